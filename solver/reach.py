"""Searches everything that can still happen from a lost position, to explain the loss.

Auto-play is applied throughout, which changes no answer. Whatever a line does with a card that
auto-play would have sent home, it can do without that card.
"""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from engine.cards import DECK, Card, card_of, rank_of, suit_of
from engine.position import Move, Position
from solver.layouts import NEXT, TOPS, Layouts, heights_of
from solver.lines import with_auto_play
from solver.safety import is_auto_played

_STATES_PER_SLICE = 256


class Reach(NamedTuple):
    """What some line can do. Only if `complete` is it proved that no line does more."""

    complete: bool
    most_home: int  # the most cards home at once
    top_ranks: tuple[int, ...]  # by suit, the highest rank that can go home
    best_try: tuple[Move, ...]  # a short line to `most_home`, with its auto-play
    uncovered: frozenset[Card]  # can be last in a column, in a cell or home
    states: int

    @property
    def never_home(self) -> tuple[Card, ...]:
        """For each suit that has one, the lowest card that no line sent home."""
        return tuple(card_of(top + 1, suit) for suit, top in enumerate(self.top_ranks) if top < 13)


def reach(position: Position, *, max_states: int = 100_000) -> Generator[int, None, Reach]:
    """Visit every position that can follow, nearest first, yielding the states so far."""
    layouts = Layouts(position, is_auto_played)
    start = layouts.start_key, layouts.start
    parents = {layouts.start_key: layouts.start_key}
    waiting = deque([start])
    # The first key met with each state of the foundations.
    stages = {bytes(layouts.start[NEXT:]): layouts.start_key}
    exposed = set(layouts.start[TOPS:NEXT])
    states = 0
    while waiting and states < max_states:
        key, layout = waiting.popleft()
        for child_key, child, _ in layouts.children(key, layout, parents):
            parents[child_key] = key
            waiting.append((child_key, child))
            stages.setdefault(bytes(child[NEXT:]), child_key)
            exposed.update(child[TOPS:NEXT])
        states += 1
        if not states % _STATES_PER_SLICE:
            yield states
    best = max(stages, key=lambda stage: sum(heights_of(stage)))
    top_ranks = tuple(map(max, zip(*map(heights_of, stages), strict=True)))
    home = {card for card in DECK if rank_of(card) <= top_ranks[suit_of(card)]}
    return Reach(
        complete=not waiting,
        most_home=sum(heights_of(best)),
        top_ranks=top_ranks,
        best_try=with_auto_play(position, layouts.steps_to(stages[best], parents)),
        uncovered=frozenset(exposed.intersection(DECK) | home),
        states=states,
    )
