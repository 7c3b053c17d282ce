"""The player's own game of one deal, and what its moves put on record."""

from datetime import date
from typing import Any, NamedTuple

from app.play.base.clock import Instant
from app.play.base.text import _
from app.play.deals import kinds, links
from app.play.deals.deal import Deal
from app.play.deals.position_code import board_code, parse_board_code
from app.play.record.dead_ends import is_dead_end
from app.play.record.entries import fingerprint
from app.play.record.results import GameResult
from dailies.catalogue import Catalogue
from engine.errors import MalformedError
from engine.game import Game
from engine.rules import finishing_moves, is_won


def new_id(now: Instant, random_number: int) -> str:
    return f"{now:x}{random_number % 2**20:05x}"


def deal_of(result: GameResult, catalogue: Catalogue) -> Deal:
    if result.board:
        start, title = parse_board_code(result.board), kinds.title_of(result.query)
        return Deal(result.mode, result.query, title, start, result.tier, result.par)
    deal = links.read_deal(result.query, catalogue, date.max)
    if deal is None:
        raise MalformedError(_("That game cannot be opened. Reload to update, and try again."))
    return deal._replace(mode=result.mode, par=result.par or deal.par)


class Attempt(NamedTuple):
    """`result` is None until the first move, which puts the game on record."""

    deal: Deal
    game: Game
    result: GameResult | None = None
    # The player asked for a new game of a deal that they had won, so that one is not resumed.
    is_played_again: bool = False

    @classmethod
    def fresh(cls, deal: Deal) -> "Attempt":
        return cls(deal, Game(deal.start))

    @classmethod
    def resumed(cls, result: GameResult, catalogue: Catalogue) -> "Attempt":
        """The moves are checked by replaying them."""
        deal = deal_of(result, catalogue)
        return cls(deal, Game.from_text(deal.start, result.tree), result)

    @property
    def id(self) -> str:
        return self.result.game if self.result else ""

    @property
    def elapsed(self) -> int:
        return self.result.elapsed if self.result else 0

    @property
    def has_won(self) -> bool:
        return self.result is not None and self.result.won

    @property
    def is_given_up(self) -> bool:
        return self.result is not None and self.result.given_up

    @property
    def in_progress(self) -> bool:
        return self.result is not None and self.game.status != "won"

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more to play, unless moves are undone."""
        return self.is_given_up or self.game.status == "won" or is_dead_end(self.game.position)

    @property
    def is_timed(self) -> bool:
        """The clock runs from the first move to the first win, but not while the game is lost."""
        return self.result is not None and not self.has_won and not self.is_over

    @property
    def is_rated(self) -> bool:
        return self.result is not None and self.result.is_rated

    @property
    def ending(self) -> Game | None:
        """The game at its first win, or else where it stands lost."""
        line, game = self.result and self.result.winning_line, self.game
        if self.has_won:
            return game.on_line(line) if type(line) is int and line < len(game.lines) else None
        return game if self.is_over or (self.result and self.result.proved_lost) else None

    def noting(self, **changes: Any) -> "Attempt":
        """Change the result, unless there is none yet or a win has fixed it."""
        if self.result is None or self.has_won:
            return self
        return self._replace(result=self.result._replace(**changes))

    def given_up(self) -> "Attempt":
        return self.noting(lost=True, given_up=True)

    def begun_as_rated(self, level: str, now: Instant, random_number: int) -> "Attempt":
        result = self._first_result(now, random_number)._replace(strict=True, level=level)
        return self._replace(result=self.result or result)

    def with_game(self, game: Game, now: Instant, random_number: int) -> "Attempt":
        if not game.steps:
            return self
        result = self.result or self._first_result(now, random_number)
        is_still_lost = result.proved_lost and game.cursor > self.game.cursor
        attempt = Attempt(self.deal, game, result).noting(given_up=False, proved_lost=is_still_lost)
        if game.status != "won":
            return attempt
        return attempt.noting(
            won_at=now,
            moves=game.move_count,
            winning_line=game.line_index,
            lost=result.lost or result.solver_finished,
        )

    def with_solver_move(self, game: Game, now: Instant, random_number: int) -> "Attempt":
        """Note whether a move that the solver is about to make leaves anything for the player."""
        if not (is_won(game.position) or finishing_moves(game.position)):
            return self
        begun = self._replace(result=self.result or self._first_result(now, random_number))
        return begun.noting(solver_finished=True)

    def after_turn(self, undos: int) -> "Attempt":
        """Count the undos of a turn that has changed the game, and see if it has lost it."""
        if self.result is None:
            return self
        is_lost = self.result.lost or is_dead_end(self.game.position)
        return self.noting(undos=self.result.undos + undos, lost=is_lost)

    def restarted(self) -> "Attempt":
        restarts = self.result.restarts + 1 if self.result else 0
        again = self._replace(game=self.game.at(0))
        return again.noting(restarts=restarts, given_up=False, proved_lost=False)

    def with_par(self, par: int) -> "Attempt":
        result = self.result and self.result._replace(par=par)
        return self._replace(deal=self.deal._replace(par=par), result=result)

    def _first_result(self, now: Instant, random_number: int) -> GameResult:
        deal = self.deal
        return GameResult(
            new_id(now, random_number),
            deal.mode,
            deal.query,
            now,
            cards=fingerprint(deal.start),
            board=board_code(deal.start) if deal.tier else "",
            tier=deal.tier,
            par=deal.par,
            unranked=deal.mode == "custom",
        )
