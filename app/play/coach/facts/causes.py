"""Why a position is lost, read from a search of everything that can follow it."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from app.play.coach.facts.lines import Line
from engine.cards import Card, rank_of, suit_of
from engine.position import COLUMNS, Position


class BlockedCard(NamedTuple):
    """`card` is the lowest of its suit that can never go home.

    `blocker` lies above it, can be uncovered, and can never be moved off. With no pin, the card can
    be uncovered, but never while the one before it is home.
    """

    card: Card
    blocker: Card | None


class Cause(NamedTuple):
    """`blocks` has the plainest first. `best_try` reaches `most_home`, and runs out."""

    most_home: int
    blocks: tuple[BlockedCard, ...]
    best_try: Line = ()


def blocks_of(
    position: Position, never_home: Iterable[Card], uncovered: Container[Card]
) -> tuple[BlockedCard, ...]:
    """`uncovered` holds each card that some continuation leaves with nothing on it."""
    blocks = [BlockedCard(card, _blocker_of(position, card, uncovered)) for card in never_home]
    return tuple(sorted(blocks, key=lambda block: _explaining_order(position, block)))


def _blocker_of(position: Position, card: Card, uncovered: Container[Card]) -> Card | None:
    """The first card above this one that can be reached. What lies under it never shows."""
    pile, depth = position.locate(card)
    if card in uncovered or pile not in COLUMNS:
        return None
    return next(above for above in position.cards(pile)[depth:] if above in uncovered)


def _explaining_order(position: Position, block: BlockedCard) -> tuple[bool, int, int]:
    """A pinned card is the easiest to understand: one that is wanted soon, and a low one."""
    turns_away = rank_of(block.card) - position.home[suit_of(block.card)]
    return block.blocker is None, turns_away, block.card
