"""Moves that name a card and where it goes, as patsolve's do: `AD out`, `3H to 4C`."""

import re
from typing import NamedTuple

from engine.cards import Card, card_name
from engine.errors import IllegalMoveError, MalformedError, quoted
from engine.notation import format_move
from engine.position import COLUMNS, HOME, Move, Pile, Position
from engine.reading.spellings import ENGLISH
from engine.reading.text import WORD
from engine.rules import play

_PLACES = {
    "home": re.compile("OUT|HOME|FOUNDATIONS?"),
    "cell": re.compile("(?:EMPTY )?(?:TEMP|(?:FREE ?)?CELL)"),
    "column": re.compile("EMPTY(?: PILE| COLUMN| STACK| CASCADE)?"),
}
_JOINING_WORDS = ("TO", "ON", "ONTO", "->", "→")
_SPARE_WORDS = ("MOVE", "A", "AN", "THE")
_MOVE_NUMBER = re.compile(r"\d++[.:]?")


class _Step(NamedTuple):
    card: Card
    goes_to: Card | str
    """The card that it is put on, or a key of _PLACES."""


def read_moves_by_card(position: Position, lines: list[str]) -> list[str]:
    """The moves, found by playing them. Titles above them and totals below are passed over."""
    texts = [line.partition("#")[0].strip() for line in lines]
    steps = [_step(text) for text in texts]
    found = [index for index, step in enumerate(steps) if step]
    words: list[str] = []
    for index in range(found[0], found[-1] + 1) if found else ():
        if step := steps[index]:
            try:
                move = _move(position, step)
                word, position = format_move(position, move), play(position, move)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"Move {len(words) + 1} ({texts[index]}): {error}") from None
            words.append(word)
        elif WORD.search(texts[index]):
            raise MalformedError(
                f"Line {index + 1}: {quoted(texts[index])} is not a move such as "
                '"AD out", "3H to 4C", "6S to temp" or "KS to empty pile".'
            )
    return words


def _step(text: str) -> _Step | None:
    words = [
        word
        for word in WORD.findall(text.upper().removesuffix("."))
        if word not in _SPARE_WORDS and not _MOVE_NUMBER.fullmatch(word)
    ]
    if len(words) < 2 or len(cards := ENGLISH.cards_in(words[0])) != 1:
        return None
    is_joined = words[1] in _JOINING_WORDS
    target = " ".join(words[2:] if is_joined else words[1:])
    if is_joined and len(onto := ENGLISH.cards_in(target)) == 1:
        return _Step(cards[0], onto[0])
    places = (place for place, pattern in _PLACES.items() if pattern.fullmatch(target))
    return next((_Step(cards[0], place) for place in places), None)


def _move(position: Position, step: _Step) -> Move:
    source, depth = position.locate(step.card)
    if source == HOME:
        raise IllegalMoveError(f"The {card_name(step.card)} has already gone home.")
    return Move(source, _target(position, step), len(position.cards(source)) - depth)


def _target(position: Position, step: _Step) -> Pile:
    if isinstance(step.goes_to, int):
        pile, _ = position.locate(step.goes_to)
        if pile not in COLUMNS or position.cards(pile)[-1] != step.goes_to:
            raise IllegalMoveError(f"The {card_name(step.goes_to)} is not at the end of a column.")
        return pile
    if step.goes_to == "home":
        return HOME
    piles = position.cell_names if step.goes_to == "cell" else COLUMNS
    if empty := [pile for pile in piles if not position.cards(pile)]:
        return empty[0]
    raise IllegalMoveError(f"There is no empty {step.goes_to}.")
