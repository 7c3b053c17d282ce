"""One person's result on one deal, how results are ranked, and what a name may be."""

import unicodedata
from typing import NamedTuple

from app.play.base.text import _, ngettext
from app.play.record.results import GameResult
from engine.cards import DECK
from engine.errors import MalformedError
from engine.game import Game
from engine.position import Position

LONGEST_NAME = 24
# How much help a game had.
NO_HELP, UNDO, HELP = range(3)

_MOST_SECONDS = _MOST_MOVES = 10**8
# Persian, Indic scripts and emoji need these two, though they print nothing.
_JOINERS = "\u200c\u200d"
# Hangul's fillers, the empty Braille cell and the like count as letters or symbols, yet are blank.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"


class Score(NamedTuple):
    """Links and notes hold it as a list, so its form must not change.

    `steps` are the game's, joined by dots. With none, the figures are only the player's word.
    """

    cards_home: int
    help_level: int
    moves: int
    seconds: int
    is_repeat: int = 0
    steps: str = ""

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(DECK)

    @property
    def rank(self) -> tuple[int, ...]:
        """The lower the better."""
        return -self.cards_home, self.help_level, self.moves if self.is_won else 0, self.seconds

    def game(self, start: Position) -> Game:
        return Game.from_steps(start, self.steps.split(".") if self.steps else ())

    def replayed(self, start: Position) -> "Score":
        """The figures that its moves reach. A move that cannot be made is an error."""
        game = self.game(start)
        figures = self._replace(cards_home=sum(game.position.home), moves=game.move_count)
        return figures if self.steps else self


def best_of(one: Score | None, other: Score) -> Score:
    """Of two accounts of one result, the one with its moves. Every device breaks a tie alike."""
    scores = (one, other) if one else (other,)
    return min(scores, key=lambda score: (score.rank, not score.steps, score))


def score_of(result: GameResult) -> Score | None:
    """None for a game that has not ended. One that the solver finished is simply not won."""
    if not (result.won or result.is_lost):
        return None
    went_back = result.grade == "unaided" if result.is_win else result.undos or result.restarts
    level = HELP if result.had_help else UNDO if went_back else NO_HELP
    home = len(DECK) if result.is_win else 0 if result.won else result.cards_home
    moves = result.moves if result.is_win else 0
    return Score(home, level, moves, result.seconds, int(result.is_repeat))


def read_score(row: object) -> Score:
    match row:
        case [int(home), int(level), int(moves), int(seconds), int(is_repeat), str(steps), *_later]:
            is_in_range = 0 <= home <= len(DECK) and NO_HELP <= level <= HELP
            if is_in_range and 0 <= moves < _MOST_MOVES and 0 <= seconds < _MOST_SECONDS:
                return Score(home, level, moves, seconds, int(bool(is_repeat)), steps)
    raise MalformedError("A result has the wrong form.")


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
