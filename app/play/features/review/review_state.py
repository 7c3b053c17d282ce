"""The game that is being reviewed, and where in it the player is looking."""

from dataclasses import dataclass, field

from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.timeline import Timeline
from app.play.deals.deal import Deal
from engine.game import Game


@dataclass(frozen=True)
class ReviewState:
    reviewed: Deal
    # The game to its end.
    ended: Game
    # The same, with the lines that were taken back as its variations.
    played: Game
    # That game, or a line that it undid, at the place being looked at.
    shown: Game
    link: str
    # Whether the player played it. Otherwise it came in a link.
    is_own: bool
    timeline: Timeline = field(default_factory=Timeline)
    budget_level: int = 0
    # The mistake that the player went to. It is held, so that a closer look does not change it.
    chosen: Mistake | None = None
    # Moves of the player's own, made from `shown`.
    explored: Game | None = None

    @property
    def is_on_main_line(self) -> bool:
        return self.shown.steps == self.ended.steps

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that is about to be made on the table."""
        if self.explored:
            return None
        # A replay opens on its result, even if its first move is a mistake.
        found = self.timeline.mistakes if self.is_own or self.shown.cursor else ()
        candidates = filter(None, (self.chosen, *found))
        return next((mistake for mistake in candidates if mistake.start == self.shown), None)

    @property
    def place(self) -> int:
        """Where the table is on the timeline."""
        return self.chosen.place if self.chosen and not self.is_on_main_line else self.shown.cursor
