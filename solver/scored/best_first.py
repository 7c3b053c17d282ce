"""The search that finds wins. Given time, it visits every position that can be reached."""

from typing import Literal

from solver.keys import AT_HOME, PLACE_BITS, PLACE_MASK, WON, Key, PackedStep
from solver.lines import Trail, steps_of
from solver.scored.frontier import Charges, Frontier
from solver.scored.tables import FOUNDATIONS, KEY, NO_CARD, Space, Table

Verdict = Literal["solved", "impossible", "unknown"]

STATES_PER_SLICE = 64


class BestFirst:
    """Expands the most promising table next. After a win, `steps` holds the line."""

    def __init__(self, space: Space, charges: Charges) -> None:
        self.space = space
        self.frontier = Frontier(charges)
        self.expanded: list[tuple[Table, Trail, int]] = []
        self.steps: list[PackedStep] = []
        start = space.settled(space.start)
        self.seen: set[Key] = {start[KEY]}
        # The table to expand next, its trail, its distance, and the card that has just moved.
        self._next: tuple[Table, Trail, int, int] = start, None, 0, NO_CARD

    def advance(self, most: int) -> Verdict:
        """Expand up to `most` more tables."""
        space, frontier, expanded, seen = self.space, self.frontier, self.expanded, self.seen
        table, trail, spent, resting = self._next
        while table[KEY] != WON:
            if most <= 0:
                self._next = table, trail, spent, resting
                return "unknown"
            most -= 1
            expanded.append((table, trail, spent))
            frontier.add(table[FOUNDATIONS], spent, space.choices(table, resting, frontier.move))
            while table[KEY] in seen:
                if not (choice := frontier.pop()):
                    return "impossible"
                number, step = choice
                parent, trail, spent = expanded[number]
                table = moved = space.after(parent, step)
                if moved[KEY] not in seen:
                    table = space.settled(moved)
            seen.add(table[KEY])
            frontier.note_taken(step)
            trail = (step, trail)
            spent += step & PLACE_MASK != AT_HOME
            resting = step >> PLACE_BITS if table is moved else NO_CARD
        self.steps = steps_of(trail)
        return "solved"

    def adopt(self, table: Table, trail: Trail, spent: int) -> None:
        """Expand a table that another search has reached. It must be new here, and not won."""
        self.seen.add(table[KEY])
        self.expanded.append((table, trail, spent))
        self.frontier.add(
            table[FOUNDATIONS], spent, self.space.choices(table, NO_CARD, self.frontier.move)
        )
