"""The games that have been played, as a list to look through."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from app.play.record.results import GameResult, Grade
from app.play.record.saves import SavedGame
from app.play.record.totals import Record


class PastGame(NamedTuple):
    """`save` is None once the moves are no longer kept."""

    result: GameResult
    save: SavedGame | None

    @property
    def key(self) -> dict[str, str]:
        """The arguments with which `find_game` finds it."""
        return {"result_id": self.result.id, "save_id": self.save.id if self.save else ""}

    @property
    def outcome(self) -> str:
        """A win's grade, or else "played-out", "lost", "discarded" or "unfinished"."""
        return _outcome_of(self.result, self.save)


def past_games(record: Record, mode: str = "", outcome: str = "") -> Iterator[PastGame]:
    """The newest first. A game that two windows took different ways is listed for each.

    `outcome` is one of a `PastGame`, or "won" for any grade of win.
    """
    saves: dict[str, list[SavedGame | None]] = {}
    for save in record.saves:
        if save.result:
            saves.setdefault(save.result.id, []).append(save)
    wanted = get_args(Grade) if outcome == "won" else (outcome,)
    is_win_wanted = outcome in ("won", "played-out", *get_args(Grade))
    for result in record.newest_first():
        # Most of a long record is wins with no save, which need no closer look to be ruled out.
        is_ruled_out = outcome and result.won != is_win_wanted and result.id not in saves
        if is_ruled_out or (mode and result.mode != mode):
            continue
        for copy in saves.get(result.id, (None,)):
            if not outcome or _outcome_of(result, copy) in wanted:
                yield PastGame(result, copy)


def find_game(record: Record, result_id: str, save_id: str) -> PastGame | None:
    result = record.find(result_id)
    saves = (s for s in record.saves if s.id == save_id and s.result and s.result.id == result_id)
    return PastGame(result, next(saves, None)) if result else None


def _outcome_of(result: GameResult, save: SavedGame | None) -> str:
    if result.won and (save is None or save.is_won):
        return result.grade if result.is_win else "played-out"
    if result.is_lost:
        return "lost"
    return "discarded" if save is None and result.discarded else "unfinished"
