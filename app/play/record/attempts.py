"""One attempt at one deal: the game, its clock, and what will go on record."""

from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.deals.deal import Deal
from app.play.record.results import Aids, GameResult
from engine.game import Game
from engine.rules import finishing_moves, is_won

_MOST_BRANCHES = 20


class Attempt(NamedTuple):
    deal: Deal
    game: Game
    id: str
    dealt_at: Instant
    elapsed: int = 0
    aids: Aids = Aids()
    result: GameResult | None = None
    # The lines of play that were taken back and played over, oldest first, as their steps' texts.
    branches: tuple[tuple[str, ...], ...] = ()

    @classmethod
    def fresh(cls, deal: Deal, now: Instant, chance: int) -> "Attempt":
        return cls(deal, Game(deal.start), f"{now:x}{chance % 2**20:05x}", now)

    @property
    def has_won(self) -> bool:
        return self.result is not None and self.result.won

    @property
    def in_progress(self) -> bool:
        return self.result is not None and self.game.status != "won"

    def with_game(self, game: Game) -> "Attempt":
        """The first move puts the attempt on record. Only the first win completes it."""
        result = self.result
        if game.steps and not self.has_won:
            result = GameResult(self.id, self.deal.mode, self.deal.query, self.dealt_at)
            if game.status == "won":
                result = result._replace(
                    won=True,
                    moves=game.move_count,
                    seconds=self.elapsed // 1000,
                    par=self.deal.par,
                    aids=self.aids,
                )
        return self._replace(game=game, result=result, branches=self._branches_beside(game))

    def with_solver_move(self, game: Game) -> "Attempt":
        """Note whether a move that the solver is about to make leaves anything for the player."""
        if is_won(game.position) or finishing_moves(game.position):
            return self._replace(aids=self.aids._replace(played_out=True))
        return self

    def with_par(self, par: int) -> "Attempt":
        result = self.result._replace(par=par) if self.result and self.has_won else self.result
        return self._replace(deal=self.deal._replace(par=par), result=result)

    def _branches_beside(self, game: Game) -> tuple[tuple[str, ...], ...]:
        """A move made after an undo replaces the steps that could have been redone."""
        old, kept = self.game.steps, game.cursor - 1
        if game.steps is old or len(old) <= kept or old[kept:] == game.steps[kept:]:
            return self.branches
        branch = tuple(step.text for step in old)
        others = [other for other in self.branches if other != branch]
        return (*others, branch)[-_MOST_BRANCHES:]
