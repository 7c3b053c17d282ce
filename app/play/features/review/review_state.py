"""What is on the analysis board, and where in it the player is looking."""

from dataclasses import dataclass, field

from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.plans import Plan
from app.play.coach.facts.timeline import Timeline
from app.play.deals.deal import Deal
from app.play.features.review.outline import Outline
from engine.game import Game


@dataclass(frozen=True)
class ReviewState:
    reviewed: Deal
    # The game as far as it was played.
    ended: Game
    # The same, with the lines that were taken back as its variations.
    played: Game
    # Those moves and every line tried on the board, at the place being looked at.
    tree: Game
    link: str
    # Whether the player played it. Otherwise it came in a link.
    is_own: bool
    # Whether the game's choices are studied and marked. Otherwise the board is for analysis alone.
    is_review: bool = True
    outline: Outline = field(default_factory=Outline)
    timeline: Timeline = field(default_factory=Timeline)
    budget_level: int = 0
    # The mistake that the player went to. It is held, so that a closer look does not change it.
    chosen: Mistake | None = None
    # The part of the panel that a small screen shows: "plans", "moves" or neither.
    pane: str = ""
    pointed: Plan | None = None
    asks_cells: bool = False
    # The tree as it was before a line was promoted or deleted, until it changes again.
    before_edit: Game | None = None
    # The stored tree as this board last saw it, which shows if another window has changed it.
    stored: str | None = None

    @property
    def place(self) -> int:
        """Where the table is on the timeline, or where its line left the game."""
        return min(self.tree.cursor, self.tree.shared_steps(self.ended.steps))

    @property
    def is_in_game(self) -> bool:
        """Whether the moves that led here are those that were played."""
        return self.place == self.tree.cursor

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that is about to be made on the table."""
        # A replay opens on its result, even if its first move is a mistake.
        found = self.timeline.mistakes if self.is_own or self.tree.cursor else ()
        return self.chosen or next(filter(self._is_next, found), None)

    def _is_next(self, mistake: Mistake) -> bool:
        start, tree = mistake.start, self.tree
        return start.cursor == tree.cursor and tree.shared_steps(start.steps) > tree.cursor
