"""Moves that name a card and where it goes: `AD out`, or `3 of hearts to the 4 of clubs`."""

import re
from typing import NamedTuple

from engine.cards import Card, CardName
from engine.errors import IllegalMoveError, MalformedError, quoted
from engine.notation import format_move, illegal_move_in_list
from engine.position import COLUMNS, HOME, Move, Pile, Position
from engine.reading.spellings import ENGLISH, one_word_for_each_card
from engine.reading.text import WORD
from engine.rules import play
from engine.sentences import N_

_LONGEST = 200
_COLUMN = "(?:COLUMN|PILE|STACK|CASCADE)"
_MOVE = re.compile(
    r"(?:(?:MOVE|STEP|PUT|PLAY|SEND|THEN|THE|AN?|\d++[.:]?|[-•]) )*+(?P<card>\S+)"
    r"(?: AND \S+ MORE(?: CARDS?)?)?(?: FROM(?: \S+){1,3}?)?(?: GOES)?"
    r"(?P<to> (?:TO|ON TO|ONTO|ON|INTO|IN|->|→))?(?: THE| AN?| ITS)? (?:"
    r"(?P<home>OUT|HOME(?: CELL)?|FOUNDATIONS?(?: PILE)?)"
    r"|(?P<cell>(?:EMPTY )?(?:TEMP|(?:FREE[ -]?)?CELL))(?: (?P<letter>[A-D]))?"
    rf"|(?:EMPTY )?COLUMN (?P<number>[1-8])|EMPTY(?: {_COLUMN})?"
    rf"|(?P<onto>\S+)(?: IN {_COLUMN})?)(?: \d++[.:]?)?"
)
_NUMBERED = re.compile(r"\d++[.:]\s.{1,40} (?:to|on|onto|home)\b", re.IGNORECASE)


class _Step(NamedTuple):
    text: str
    card: Card
    goes_to: Card | str
    """The card that it is put on, a pile, or "cell" or "column" for the first empty one."""


def read_moves_by_card(position: Position, lines: list[str]) -> list[str]:
    """The moves, found by playing them. Titles above them and totals below are passed over."""
    texts = [line.partition("#")[0].strip() for line in lines]
    steps = list(map(_steps_in, texts))
    found = [index for index, on_line in enumerate(steps) if on_line]
    # A numbered line among the titles is a move with a typing error.
    found = sorted(found + [at for at, text in enumerate(texts) if found and _NUMBERED.match(text)])
    words: list[str] = []
    for index in range(found[0], found[-1] + 1) if found else ():
        if not steps[index] and WORD.search(texts[index]):
            reason = N_(
                'Line {line}: {text} is not a move such as "AD out", "3H to 4C", '
                '"6 of spades to a free cell" or "KS to empty pile".'
            )
            raise MalformedError(reason, line=index + 1, text=quoted(texts[index]))
        for step in steps[index]:
            try:
                move = _move(position, step)
                word, position = format_move(position, move), play(position, move)
            except IllegalMoveError as error:
                raise illegal_move_in_list(len(words) + 1, step.text, error) from None
            words.append(word)
    return words


def _steps_in(line: str) -> list[_Step]:
    """The moves of one line. Several may have commas, semicolons or full stops between them."""
    if step := _step(line):
        return [step]
    parts = [
        _step(part.strip()) for part in re.split(r"[,;]|(?<=[^\d\s])\. ", line) if part.strip()
    ]
    return list(filter(None, parts)) if all(parts) else []


def _step(text: str) -> _Step | None:
    words = " ".join(WORD.findall(text.upper().removesuffix(".")))
    match = len(words) <= _LONGEST and _MOVE.fullmatch(one_word_for_each_card(words))
    if not match or len(cards := ENGLISH.cards_in(match["card"])) != 1:
        return None
    if match["onto"]:
        onto = ENGLISH.cards_in(match["onto"])
        return _Step(text, cards[0], onto[0]) if match["to"] and len(onto) == 1 else None
    if match["cell"]:
        return _Step(text, cards[0], (match["letter"] or "cell").lower())
    return _Step(text, cards[0], HOME if match["home"] else match["number"] or "column")


def _move(position: Position, step: _Step) -> Move:
    source, depth = position.locate(step.card)
    if source == HOME:
        raise IllegalMoveError(N_("The {card} has already gone home."), card=CardName(step.card))
    return Move(source, _target(position, step.goes_to), len(position.cards(source)) - depth)


def _target(position: Position, goes_to: Card | str) -> Pile:
    if isinstance(goes_to, int):
        pile, _ = position.locate(goes_to)
        if pile not in COLUMNS or position.cards(pile)[-1] != goes_to:
            reason = N_("The {card} is not at the end of a column.")
            raise IllegalMoveError(reason, card=CardName(goes_to))
        return pile
    if goes_to == "cell" and not position.free_cell:
        raise IllegalMoveError(N_("There is no empty cell."))
    if goes_to == "column":
        if () not in position.columns:
            raise IllegalMoveError(N_("There is no empty column."))
        return COLUMNS[position.columns.index(())]
    return position.free_cell if goes_to == "cell" and position.free_cell else goes_to
