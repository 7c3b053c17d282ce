"""One attempt at one deal: the game, its clock, and what will go on record."""

from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.deals.deal import Deal
from app.play.record.dead_ends import is_dead_end
from app.play.record.results import GameResult, HelpUsed, Marks, Takebacks
from engine.game import Game
from engine.rules import finishing_moves, is_won

_MOST_BRANCHES = 20

# A line of play from the start of a deal, as the texts of its steps.
StepTexts = tuple[str, ...]


def step_texts(game: Game) -> StepTexts:
    return tuple(step.text for step in game.steps)


def new_id(now: Instant, random_number: int) -> str:
    return f"{now:x}{random_number % 2**20:05x}"


class Attempt(NamedTuple):
    """`branches` are the lines that were taken back and played over, oldest first.

    `winning_steps` are those of the first win, which the player may since have undone.
    """

    deal: Deal
    game: Game
    id: str
    elapsed: int = 0
    help_used: HelpUsed = HelpUsed()
    takebacks: Takebacks | None = Takebacks()
    result: GameResult | None = None
    branches: tuple[StepTexts, ...] = ()
    winning_steps: StepTexts = ()
    # The player gave up in this position. Any move or undo takes the game up again.
    is_given_up: bool = False

    @classmethod
    def fresh(cls, deal: Deal, now: Instant, random_number: int) -> "Attempt":
        return cls(deal, Game(deal.start), new_id(now, random_number))

    @property
    def has_won(self) -> bool:
        return self.result is not None and self.result.won

    @property
    def in_progress(self) -> bool:
        return self.result is not None and self.game.status != "won"

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more to play, unless moves are undone."""
        return self.is_given_up or self.game.status == "won" or is_dead_end(self.game.position)

    @property
    def is_timed(self) -> bool:
        """The clock runs from the first move to the first win, and not while the game
        stands lost.
        """
        return self.result is not None and not self.has_won and not self.is_over

    @property
    def is_strict(self) -> bool:
        return self.result is not None and self.result.is_strict

    def given_up(self) -> "Attempt":
        if self.result is None or self.has_won:
            return self
        return self._replace(result=self.result.marked(lost=True), is_given_up=True)

    def with_game(
        self, game: Game, now: Instant, random_number: int, *, strict: bool = False
    ) -> "Attempt":
        """The first move puts the attempt on record. Only the first win completes it."""
        attempt = self._replace(game=game, branches=self._branches_beside(game), is_given_up=False)
        if self.has_won or not game.steps:
            return attempt
        deal, marks = self.deal, Marks(strict=strict, unranked=self.deal.mode == "custom")
        result = self.result or GameResult(
            new_id(now, random_number), deal.mode, deal.query, now, marks=marks
        )
        if is_dead_end(game.position) or (game.status == "won" and self.help_used.played_out):
            result = result.marked(lost=True)
        if game.status != "won":
            return attempt._replace(result=result)
        result = result._replace(
            won=True,
            discarded=False,
            moves=game.move_count,
            seconds=self.elapsed // 1000,
            par=deal.par,
            help_used=self.help_used,
            takebacks=self.takebacks,
        )
        return attempt._replace(result=result, winning_steps=step_texts(game))

    def with_solver_move(self, game: Game) -> "Attempt":
        """Note whether a move that the solver is about to make leaves anything for the player."""
        if is_won(game.position) or finishing_moves(game.position):
            return self._replace(help_used=self.help_used._replace(played_out=True))
        return self

    def with_takebacks(self, *, undos: int = 0, restarts: int = 0) -> "Attempt":
        so_far = self.takebacks
        if so_far is None:
            return self
        return self._replace(takebacks=Takebacks(so_far.undos + undos, so_far.restarts + restarts))

    def with_par(self, par: int) -> "Attempt":
        result = self.result._replace(par=par) if self.result and self.has_won else self.result
        return self._replace(deal=self.deal._replace(par=par), result=result)

    def _branches_beside(self, game: Game) -> tuple[StepTexts, ...]:
        """A move made after an undo replaces the steps that could have been redone."""
        old, kept = self.game.steps, game.cursor - 1
        if game.steps == old or len(old) <= kept or old[kept:] == game.steps[kept:]:
            return self.branches
        branch = step_texts(self.game)
        others = [other for other in self.branches if other != branch]
        return (*others, branch)[-_MOST_BRANCHES:]
