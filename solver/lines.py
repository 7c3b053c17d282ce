"""Lines of play: as the search keeps them, and as moves on the real table."""

from collections.abc import Iterable
from typing import Optional

from engine import position as piles
from engine.cards import Card
from engine.position import CELLS, COLUMNS, Move, Position
from engine.rules import play, replay, safe_moves
from solver.pieces import CELL, HOME, TABLE
from solver.tables import Space, Step

# The steps that led to a table, last first, sharing their beginning with other trails.
Trail = Optional[tuple[Step, "Trail"]]  # noqa: UP045


def steps_of(trail: Trail) -> list[Step]:
    steps = []
    while trail:
        step, trail = trail
        steps.append(step)
    return steps[::-1]


def cost(steps: Iterable[Step]) -> int:
    """Every win sends the same cards home, so only the other moves tell two wins apart."""
    return sum(step & 63 != HOME for step in steps)


def with_safe_steps(space: Space, steps: Iterable[Step]) -> list[Step]:
    """A line with the safe foundation moves that the search leaves unsaid."""
    sent: list[Card] = []
    table = space.settled(space.start, sent)
    line = [card << 6 | HOME for card in sent]
    for step in steps:
        sent.clear()
        table = space.settled(space.after(table, step), sent)
        line += [step, *[card << 6 | HOME for card in sent]]
    return line


def moves_of(position: Position, steps: Iterable[Step]) -> tuple[Move, ...]:
    """Steps as moves between named piles, using the first empty cell or column."""
    cells = CELLS[: len(position.cells)]
    cards = {pile: list(position.cards(pile)) for pile in position.piles}
    place = {card: pile for pile in cards for card in cards[pile]}
    moves = []
    for step in steps:
        head, onto = step >> 6, step & 63
        source = place[head]
        if onto == HOME:
            cards[source].pop()
            moves.append(Move(source, piles.HOME))
            continue
        if onto in (CELL, TABLE):
            target = next(pile for pile in (cells if onto == CELL else COLUMNS) if not cards[pile])
        else:
            target = place[onto]
        depth = cards[source].index(head)
        run = cards[source][depth:]
        del cards[source][depth:]
        cards[target] += run
        for card in run:
            place[card] = target
        moves.append(Move(source, target, len(run)))
    return tuple(moves)


def with_auto_play(position: Position, steps: Iterable[Step]) -> tuple[Move, ...]:
    """Steps as moves, with the game's auto-play before the first and after each."""
    moves = list(safe_moves(position))
    position = replay(position, moves)
    for step in steps:
        [move] = moves_of(position, [step])
        position = play(position, move)
        sent = safe_moves(position)
        position = replay(position, sent)
        moves += [move, *sent]
    return tuple(moves)
