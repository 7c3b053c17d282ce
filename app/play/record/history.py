"""The games that have been played, as a list to look through."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.play.record.results import GameResult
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
    def is_unfinished(self) -> bool:
        return (
            self.save.is_unfinished if self.save else not self.result.won and not self.is_given_up
        )

    @property
    def is_given_up(self) -> bool:
        return self.save is None and self.result.discarded

    @property
    def is_won(self) -> bool:
        return self.result.won and not self.is_unfinished


OUTCOMES: dict[str, Callable[[PastGame], bool]] = {
    "": lambda game: True,
    "unfinished": lambda game: game.is_unfinished,
    "won": lambda game: game.is_won,
    "clean": lambda game: game.is_won and game.result.grade == "clean",
    "unaided": lambda game: game.is_won and game.result.grade == "unaided",
    "helped": lambda game: game.is_won and game.result.grade == "helped",
    "discarded": lambda game: game.is_given_up,
}


def past_games(record: Record, mode: str = "", outcome: str = "") -> Iterator[PastGame]:
    """The newest first. A game that two windows took different ways is listed for each."""
    saves: dict[str, list[SavedGame]] = {}
    for save in record.saves:
        if save.result:
            saves.setdefault(save.result.id, []).append(save)
    is_wanted = OUTCOMES[outcome]
    for result in record.newest_first():
        if mode and result.mode != mode:
            continue
        # Most of a long record is wins with no save, which need no closer look to be ruled out.
        if result.id not in saves and outcome and not _may_match(result, outcome):
            continue
        games = [PastGame(result, save) for save in saves.get(result.id, ())]
        yield from filter(is_wanted, games or [PastGame(result, None)])


def find_game(record: Record, result_id: str, save_id: str) -> PastGame | None:
    result = record.find(result_id)
    saves = (s for s in record.saves if s.id == save_id and s.result and s.result.id == result_id)
    return PastGame(result, next(saves, None)) if result else None


def _may_match(result: GameResult, outcome: str) -> bool:
    if outcome in ("unfinished", "discarded"):
        return not result.won
    return result.won and outcome in ("won", result.grade)
