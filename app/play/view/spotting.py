"""The words and lights that help the eye to find cards and piles."""

import re

from app.play.scene import Message
from app.play.table.geometry import Slot
from app.play.table.spotting import bases_for, next_for_home
from app.play.view.words import counted
from engine.cards import SUIT_NAMES, Card, card_name, rank_of
from engine.position import Position
from engine.rules import pile_name

_NAMED = re.compile(r"\b(?:[Cc]olumns? ([1-8](?:(?:, | and | or )[1-8])*)|[Ff]ree cell ([A-D]))\b")
_ACE, _KING = 1, 13


def next_card(position: Position, suit: int) -> Message:
    card = next_for_home(position, suit)
    if card is None:
        return Message(f"All the {SUIT_NAMES[suit]} are home.")
    pile, depth = position.locate(card)
    above = len(position.cards(pile)) - depth - 1
    under = f", under {counted(above, 'card')}" if above else ""
    return Message(f"Home needs the {card_name(card)} next. It is in {pile_name(pile)}{under}.")


def places(position: Position, card: Card, trouble: str = "") -> Message:
    """Where a card could go. `trouble` is "covered", "stuck" or "run stuck" after a tap on it."""
    name = card_name(card)
    opening = {
        "": f"The {name}",
        "covered": f"The {name} is covered. It",
        "stuck": f"The {name} has nowhere to go. It",
        "run stuck": f"The run from the {name} has nowhere to go. It",
    }[trouble]
    bases = [
        f"the {card_name(base)} in {pile_name(position.locate(base)[0])}"
        for base in sought(position, card)
    ]
    if bases:
        return Message(f"{opening} fits on {' or '.join(bases)}.")
    if rank_of(card) == _ACE:
        return Message(f"{opening} can go home as soon as nothing lies on it.")
    if rank_of(card) == _KING:
        return Message(f"{opening} fits on no card, but may fill an empty column.")
    return Message(f"{opening} fits only on cards that have gone home.")


def sought(position: Position, card: Card) -> list[Card]:
    """The cards to light for this one. An Ace has no use for a Two."""
    return [] if rank_of(card) == _ACE else bases_for(position, card)


def named_slots(text: str) -> set[Slot]:
    """The columns and cells that a message speaks of.

    >>> sorted(named_slots("Empty columns 3 and 5, then free cell B, in 2 moves."))
    ['3', '5', 'b']
    """
    found = "".join(columns + cell.lower() + " " for columns, cell in _NAMED.findall(text))
    return set(re.findall(r"\b\w\b", found))
