"""A game's tree laid out as a list, with each variation under the move that it replaces."""

from typing import NamedTuple

from engine.game import Game, Step
from engine.position import Position

# At least this many rows are listed before and after the move just made.
_ROWS_EACH_WAY = 20


class Row(NamedTuple):
    """A step, and the first of the tree's lines that plays it. `cursor` is the place after it."""

    line: int
    cursor: int
    depth: int
    before: Position
    step: Step
    begins_line: bool


class Outline(NamedTuple):
    """It is made once for each change of the tree, so that walking a large one costs nothing."""

    rows: tuple[Row, ...] = ()
    # For each line, the row of each of its steps.
    paths: tuple[tuple[int, ...], ...] = ((),)

    @classmethod
    def of(cls, tree: Game) -> "Outline":
        lines = tree.lines
        rows: list[Row] = []
        paths: list[list[int]] = [[] for _ in lines]
        # Lines that agree up to a cursor. With `is_chosen` they agree on the next step too.
        waiting = [(list(range(len(lines))), 0, 0, False)] if tree.steps else []
        while waiting:
            together, cursor, depth, is_chosen = waiting.pop()
            branches: dict[str, list[int]] = {}
            for index in together:
                if cursor < len(lines[index]):
                    branches.setdefault(lines[index][cursor].text, []).append(index)
            if not branches:
                continue
            first, *others = branches.values()
            for index in first:
                paths[index].append(len(rows))
            line = lines[first[0]]
            before = line[cursor - 1].after if cursor else tree.start
            rows.append(Row(first[0], cursor + 1, depth, before, line[cursor], is_chosen))
            waiting.append((first, cursor + 1, depth, False))
            waiting += [(other, cursor, depth + 1, True) for other in reversed(others)]
        return cls(tuple(rows), tuple(map(tuple, paths)))

    def place(self, tree: Game) -> int:
        """The row of the move just made, or -1 at the start."""
        return self.paths[tree.line_index][tree.cursor - 1] if tree.cursor else -1

    def around(self, tree: Game) -> range:
        """The rows that are listed. They seldom change, so that a step redraws little."""
        first = max(0, self.place(tree) // _ROWS_EACH_WAY - 1) * _ROWS_EACH_WAY
        return range(first, min(first + 3 * _ROWS_EACH_WAY, len(self.rows)))
