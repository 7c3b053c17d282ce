"""A position in letters that a URL need not escape, for links, saves and the worker."""

from functools import lru_cache

from app.play.base.text import _
from engine.cards import DECK, RANKS, Card, CardName, card_of, card_text, parse_card
from engine.errors import MalformedError
from engine.position import Position
from engine.variants import FREECELL, GAMES

_GAMES_BY_LETTER = {rules.letter: rules for rules in GAMES.values()}
_HOME_RANKS = "0" + RANKS
_EMPTY_CELL = "--"
_EMPTY_LAST_COLUMN = "0"
_WRONG_SHAPE = _("It does not have foundations, free cells and eight columns.")


@lru_cache(maxsize=4)  # Every move saves its game's first position.
def board_code(position: Position) -> str:
    """Foundations, cells and eight columns, joined by dots, after the letter of the game."""
    home = "".join(_HOME_RANKS[top] for top in position.home)
    cells = "".join(_EMPTY_CELL if card is None else card_text(card) for card in position.cells)
    columns = ["".join(map(card_text, column)) or _EMPTY_CELL for column in position.columns]
    return position.rules.letter + ".".join([home, cells, *columns])


def without_trailing_dashes(query: str) -> str:
    """An empty last column as a digit, since a chat program may take dashes for punctuation.

    >>> without_trailing_dashes("board=KKKQ.----.KS.--.--.--.--.--.--.--")
    'board=KKKQ.----.KS.--.--.--.--.--.--.0'
    """
    stem = query.removesuffix(_EMPTY_CELL)
    return query if stem == query else stem + _EMPTY_LAST_COLUMN


def parse_board_code(code: str) -> Position:
    """Empty columns at the end may have been trimmed off, so long as no card went with them."""
    code = code.upper()
    rules = _GAMES_BY_LETTER.get(code[:1], FREECELL)
    parts = code.removeprefix(rules.letter).removesuffix(f".{_EMPTY_LAST_COLUMN}").split(".")
    is_cut = len(parts) < 10
    if not 2 < len(parts) <= 10 or len(parts[0]) != 4 or not set(parts[0]) <= set(_HOME_RANKS):
        raise MalformedError(_WRONG_SHAPE)
    parts += [""] * (10 - len(parts))
    home = tuple(map(_HOME_RANKS.index, parts[0]))
    cells, *piles = map(_parse_cards, parts[1:])
    columns = tuple(tuple(card for card in pile if card is not None) for pile in piles)
    cards = [card for pile in (cells, *columns) for card in pile]
    cards += [card_of(rank + 1, suit) for suit, top in enumerate(home) for rank in range(top)]
    for card in DECK:
        if cards.count(card) != 1 and is_cut:
            raise MalformedError(_WRONG_SHAPE)
        if cards.count(card) > 1:
            raise MalformedError(_("The {card} is there twice.", card=CardName(card)))
        if card not in cards:
            raise MalformedError(_("The {card} is missing.", card=CardName(card)))
    return Position(columns, cells, home, rules)


def _parse_cards(text: str) -> tuple[Card | None, ...]:
    pairs = [text[at : at + 2] for at in range(0, len(text), 2)]
    return tuple(None if pair == _EMPTY_CELL else parse_card(pair) for pair in pairs)
