"""A node is a position as the scoring searches keep it. This lists and makes its moves."""

from typing import Final

from engine.cards import Card
from engine.position import Position
from solver.building import building_tables
from solver.keys import (
    AT_HOME,
    CELL,
    FLOOR,
    PLACE_BITS,
    PLACE_COUNT,
    PLACE_MASK,
    Key,
    PackedStep,
    digits_from,
    key_of,
    places_of,
)
from solver.scored.piles import AS_BYTES, Column, Foundations, Heuristic, KnownColumns

# Columns, the cards in cells, foundations and key. A named tuple would be much slower to make.
Node = tuple[list[Column], bytes, Foundations, Key]
PILES: Final = 0
PARKED: Final = 1
FOUNDATIONS: Final = 2
KEY: Final = 3

# A step, plus the score of the node that it leads to.
Choice = int

NO_CARD = -1
_END_OF_COLUMN = b"\xff"


class SearchSpace:
    """The positions that can follow from one start, scored with one heuristic."""

    def __init__(self, position: Position, heuristic: Heuristic) -> None:
        self.heuristic = heuristic
        self.columns = KnownColumns(heuristic.weights, position.rules)
        self._kind_bit = building_tables(position.rules).kind_bit
        self.cell_count = len(position.cells)
        self.digits = digits_from(position)
        self.start = self.node_of(position)

    def node_of(self, position: Position) -> Node:
        return (
            [self.columns[bytes(cards)] for cards in position.columns],
            bytes(card for card in position.cells if card is not None),
            self.heuristic[tuple(position.home)],
            key_of(places_of(position), self.digits),
        )

    def after(self, node: Node, step: PackedStep) -> Node:
        """The node after one legal step."""
        columns, cells, home, key = node
        card, onto = step >> PLACE_BITS, step & PLACE_MASK
        columns = columns.copy()
        if card in cells:
            run, was_on = AS_BYTES[card], CELL
            cells = cells.replace(run, b"")
        else:
            for column in columns:
                if card in column.cards:
                    break
            depth = column.cards.index(card)
            run, rest = column.cards[depth:], column.under
            while rest.height > depth:
                rest = rest.under
            columns[columns.index(column)], was_on = rest, rest.top
        if onto == CELL:
            cells += run
        elif onto == AT_HOME:
            home = self.heuristic[home.raised[card & 3]]
        else:
            target = 0
            while columns[target].top != onto:
                target += 1
            columns[target] = self.columns[columns[target].cards + run]
        digits = self.digits[card]
        return columns, cells, home, key - digits[was_on] + digits[onto]

    def after_safe_moves(self, node: Node, sent: list[PackedStep] | None = None) -> Node:
        """The node once every safe card has gone home. Those steps are added to `sent`."""
        columns, cells, home, key = node
        while True:
            safe = home.safe
            for column in columns:
                if column.top in safe:
                    card, rest = column.top, column.under
                    if columns is node[PILES]:
                        columns = columns.copy()
                    columns[columns.index(column)], was_on = rest, rest.top
                    break
            else:
                for card in cells:
                    if card in safe:
                        cells, was_on = cells.replace(AS_BYTES[card], b""), CELL
                        break
                else:
                    return node if home is node[FOUNDATIONS] else (columns, cells, home, key)
            home = self.heuristic[home.raised[card & 3]]
            key -= self.digits[card][was_on]
            if sent is not None:
                sent.append(card * PLACE_COUNT + AT_HOME)

    def with_safe_steps(self, steps: list[PackedStep]) -> list[PackedStep]:
        """The same steps, with the safe foundation moves that a search makes but does not list."""
        line: list[PackedStep] = []
        node = self.after_safe_moves(self.start, line)
        for step in steps:
            line.append(step)
            node = self.after_safe_moves(self.after(node, step), line)
        return line

    def choices(self, node: Node, just_moved: Card = NO_CARD, home_bonus: int = 0) -> list[Choice]:  # noqa: C901
        """Every step to a different position, with the score of that position.

        The card `just_moved` has just moved, and could have gone anywhere else directly. Steps home
        score lower by `home_bonus`.

        This is the hot loop: it scores a step from the two piles that change, and builds no node.
        """
        columns, cells, home, _ = node
        heuristic, known, kind_bit = self.heuristic, self.columns, self._kind_bit
        score, taken_kinds, in_use = home.score, 0, []
        for column in columns:
            if column.height:
                if column.home is not home:
                    heuristic.score_cover(column, home)
                score += column.total
                taken_kinds |= column.takes
                in_use.append(column)
        cell_cost, space, next_cards = heuristic.cell, heuristic.space, home.next_cards
        for card in cells:
            score += cell_cost[card]
        free, empty = self.cell_count - len(cells), 8 - len(in_use)
        room = free + 1 << empty
        one_cell_less = score + space[free - 1][empty]
        choices = []
        for column in in_use:
            top = column.top
            if top in next_cards:
                choices.append(self._home_choice(node, top, in_use) - home_bonus)
            if free and top != just_moved:
                if column.height > 1:
                    choices.append(one_cell_less + column.to_cell)
                else:
                    choices.append(score + space[free - 1][empty + 1] + column.to_cell)
            kinds = column.kinds if empty else column.kinds & taken_kinds
            rest, size = column, 0
            while kinds and size < room:
                head, rest = rest.top, rest.under
                size += 1
                kind = kind_bit[head]
                if not kinds & kind:
                    continue
                kinds -= kind
                if head == just_moved:
                    continue
                height = rest.height
                run = column.cards[height:]
                lifted = (
                    score + rest.score + column.cover[height] - column.total + head * PLACE_COUNT
                )
                if empty and height and size * 2 <= room:
                    choices.append(lifted + known[run].score + space[free][empty - 1] + FLOOR)
                if taken_kinds & kind:
                    lifted += space[free][empty if height else empty + 1]
                    for target in in_use:
                        if target.takes == kind:
                            laid = known[target.cards + run].score - target.total
                            laid += target.cover[target.height + size] + target.top
                            choices.append(lifted + laid)
        for card in cells:
            if card in next_cards:
                choices.append(self._home_choice(node, card, in_use) - home_bonus)
            kind = taken_kinds & kind_bit[card]
            if not (kind or empty) or card == just_moved:
                continue
            lifted = score - cell_cost[card] + card * PLACE_COUNT
            if empty:
                laid = known[AS_BYTES[card]].score + space[free + 1][empty - 1]
                choices.append(lifted + laid + FLOOR)
            if kind:
                for target in in_use:
                    if target.takes == kind:
                        laid = known[target.cards + AS_BYTES[card]].score - target.total
                        laid += target.cover[target.height + 1] + target.top
                        choices.append(lifted + laid + space[free + 1][empty])
        return choices

    def _home_choice(self, node: Node, card: Card, in_use: list[Column]) -> Choice:
        """A foundation move changes which cards are wanted, so its node is scored afresh."""
        heuristic = self.heuristic
        home = heuristic[node[FOUNDATIONS].raised[card & 3]]
        score, free, empty = home.score, self.cell_count, 8
        piles = []
        for column in in_use:
            if column.top == card:
                column = column.under
            if column.height:
                score += column.score
                piles.append(column.cards)
                empty -= 1
        for parked in node[PARKED]:
            if parked != card:
                score += heuristic.cell[parked]
                free -= 1
        cards = _END_OF_COLUMN.join(piles) + _END_OF_COLUMN
        for wanted in home.next_cards:
            if above := cards.find(wanted) + 1:
                score += home.covers[wanted & 3][cards.index(_END_OF_COLUMN, above) - above]
        return score + heuristic.space[free][empty] + card * PLACE_COUNT + AT_HOME
