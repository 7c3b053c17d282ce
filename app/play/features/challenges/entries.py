"""One player's result in a challenge, and how results are ranked."""

import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from app.play.base.text import _, ngettext
from app.play.record.attempts import Attempt
from engine.errors import MalformedError
from engine.game import Game
from engine.position import Position

MOST_ENTRIES = 8
LONGEST_NAME = 24
# How much help a game had.
NO_HELP, UNDO, HELP = range(3)

_MOST_SECONDS = 10**8
_LONGEST_ID = 40
# Persian, Indic scripts and emoji need these two, though they print nothing.
_JOINERS = "\u200c\u200d"
# Hangul's fillers, the empty Braille cell and the like count as letters or symbols, yet are blank.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"


class Entry(NamedTuple):
    """Whether it was won, and in how many moves, is known only from `game`, which was replayed.

    `id` is that of the result on the player's own record.
    """

    id: str
    name: str
    seconds: int
    help_level: int
    is_repeat: bool
    game: Game

    @property
    def cards_home(self) -> int:
        return sum(self.game.position.home)

    @property
    def is_won(self) -> bool:
        return self.game.status == "won"

    @property
    def rank(self) -> tuple[int, int, int, int]:
        """The lower the better."""
        return -self.cards_home, self.help_level, self.game.move_count, self.seconds


def best_entries(entries: Iterable[Entry]) -> list[Entry]:
    """The best first, and each game once."""
    best: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: entry.rank):
        best.setdefault(entry.id, entry)
    return list(best.values())


def own_entry(attempt: Attempt, name: str) -> Entry | None:
    """None unless the player has won this game, or lost it and left it so."""
    result, ending = attempt.result, attempt.ending
    if result is None or ending is None or result.solver_finished or result.discarded:
        return None
    went_back = result.undos or result.restarts or result.undos_unknown
    level = HELP if result.had_help else UNDO if went_back else NO_HELP
    return Entry(result.game, name, result.seconds, level, result.is_repeat, ending.without_redo())


def read_name(text: str) -> str:
    name = " ".join(text.split())
    name = "".join(letter for letter in name if letter.isprintable() or letter in _JOINERS)
    if not any(map(_is_visible, name)):
        raise MalformedError(_("Type the name that your friends will see."))
    if len(name) > LONGEST_NAME:
        raise MalformedError(
            ngettext(
                "A name can have {count} character at most.",
                "A name can have {count} characters at most.",
                LONGEST_NAME,
            )
        )
    return name


def _is_visible(letter: str) -> bool:
    """Marks, such as accents and the selectors of emoji, show nothing without a letter."""
    return unicodedata.category(letter)[0] in "LNPS" and letter not in _BLANK_LETTERS


def row_of(entry: Entry) -> list[Any]:
    """As links and notes hold it, so its form must not change."""
    steps = ".".join(step.text for step in entry.game.steps)
    return [entry.id, entry.name, entry.seconds, entry.help_level, int(entry.is_repeat), steps]


def read_row(row: object, start: Position) -> Entry:
    """Its moves are replayed, and one that cannot be made is an error."""
    match row:
        case [str(id_), str(name), int(seconds), int(level), int(is_repeat), str(steps), *_later]:
            if 0 <= seconds < _MOST_SECONDS and NO_HELP <= level <= HELP and len(id_) < _LONGEST_ID:
                game = Game.from_steps(start, steps.split(".") if steps else ())
                return Entry(id_, read_name(name), seconds, level, bool(is_repeat), game)
    raise MalformedError("A result has the wrong form.")
