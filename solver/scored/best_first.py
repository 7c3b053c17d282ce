"""The search that finds wins. Given time, it visits every position that can be reached."""

from typing import Literal

from solver.keys import AT_HOME, PLACE_BITS, PLACE_MASK, WON, Key, PackedStep
from solver.lines import LinkedSteps, steps_of
from solver.scored.frontier import Frontier, Penalties
from solver.scored.nodes import FOUNDATIONS, KEY, NO_CARD, Node, SearchSpace

Verdict = Literal["solved", "impossible", "unknown"]

STATES_PER_SLICE = 64


class BestFirst:
    """Expands the most promising node next. After a win, `steps` holds the line."""

    def __init__(self, space: SearchSpace, penalties: Penalties) -> None:
        self.space = space
        self.frontier = Frontier(penalties)
        self.expanded: list[tuple[Node, LinkedSteps, int]] = []
        self.steps: list[PackedStep] = []
        start = space.after_safe_moves(space.start)
        self.seen: set[Key] = {start[KEY]}
        # The node to expand next, its path, its distance, and the card that has just moved.
        self._next: tuple[Node, LinkedSteps, int, int] = start, None, 0, NO_CARD

    def advance(self, most: int) -> Verdict:
        """Expand up to `most` more nodes."""
        space, frontier, expanded, seen = self.space, self.frontier, self.expanded, self.seen
        node, path, depth, just_moved = self._next
        while node[KEY] != WON:
            if most <= 0:
                self._next = node, path, depth, just_moved
                return "unknown"
            most -= 1
            expanded.append((node, path, depth))
            frontier.add(node[FOUNDATIONS], depth, space.choices(node, just_moved, frontier.move))
            while node[KEY] in seen:
                if not (choice := frontier.pop()):
                    return "impossible"
                number, step = choice
                parent, path, depth = expanded[number]
                node = moved = space.after(parent, step)
                if moved[KEY] not in seen:
                    node = space.after_safe_moves(moved)
            seen.add(node[KEY])
            frontier.note_taken(step)
            path = (step, path)
            depth += step & PLACE_MASK != AT_HOME
            just_moved = step >> PLACE_BITS if node is moved else NO_CARD
        self.steps = steps_of(path)
        return "solved"

    def adopt(self, node: Node, path: LinkedSteps, depth: int) -> None:
        """Expand a node that another search has reached. It must be new here, and not won."""
        self.seen.add(node[KEY])
        self.expanded.append((node, path, depth))
        self.frontier.add(
            node[FOUNDATIONS], depth, self.space.choices(node, NO_CARD, self.frontier.move)
        )
