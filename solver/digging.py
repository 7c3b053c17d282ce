"""Finds the fewest moves that uncover a card."""

from collections import deque
from collections.abc import Generator

from engine.cards import Card
from engine.position import Move, Position
from solver.layouts import NEXT, TOPS, Layouts
from solver.lines import with_auto_play
from solver.safety import is_auto_played

_STATES_PER_SLICE = 256


def way_to_uncover(
    position: Position, card: Card, *, max_states: int = 100_000
) -> Generator[int, None, tuple[Move, ...] | None]:
    """The fewest moves, with their auto-play, that leave nothing on a card. None if not found."""
    layouts = Layouts(position, is_auto_played)
    start = layouts.start_key, layouts.start
    came_from, waiting = {layouts.start_key: layouts.start_key}, deque([start])
    for states in range(1, max_states + 1):
        if not waiting:
            break
        key, layout = waiting.popleft()
        if card in layout[TOPS:NEXT]:
            return with_auto_play(position, layouts.steps_to(key, came_from))
        children = layouts.children(key, layout, came_from)
        came_from.update((child[0], key) for child in children)
        waiting.extend(child[:2] for child in children)
        if not states % _STATES_PER_SLICE:
            yield states
    return None
