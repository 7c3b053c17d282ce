"""The search's own form of a position, and the steps from one to the next."""

from typing import Final

from engine.cards import Card
from engine.position import Position
from solver.keys import (
    AT_HOME,
    CELL,
    PLACE_BITS,
    PLACE_COUNT,
    PLACE_MASK,
    TABLE,
    Key,
    PackedStep,
    digits_from,
    key_of,
    places_of,
)
from solver.scored.pieces import ALONE, KIND, Column, Foundations, Heuristic, KnownColumns

# A plain tuple, which is made much faster than a named one.
Table = tuple[list[Column], bytes, Foundations, Key]
PILES: Final = 0
HELD: Final = 1
FOUNDATIONS: Final = 2
KEY: Final = 3

# A step, plus the score of the table that it leads to.
Choice = int

NO_CARD = -1
_END_OF_COLUMN = b"\xff"


class Space:
    """The positions that can follow from one start, scored with one heuristic."""

    def __init__(self, position: Position, heuristic: Heuristic) -> None:
        self.heuristic = heuristic
        self.columns = KnownColumns(heuristic.weights)
        self.cell_count = len(position.cells)
        self.digits = digits_from(places_of(position))
        self.start = self.table_of(position)

    def table_of(self, position: Position) -> Table:
        return (
            [self.columns[bytes(cards)] for cards in position.columns],
            bytes(card for card in position.cells if card is not None),
            self.heuristic[tuple(position.home)],
            key_of(places_of(position), self.digits),
        )

    def after(self, table: Table, step: PackedStep) -> Table:
        """The table after one legal step."""
        columns, cells, home, key = table
        card, onto = step >> PLACE_BITS, step & PLACE_MASK
        columns = columns.copy()
        if card in cells:
            run, was_on = ALONE[card], CELL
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

    def settled(self, table: Table, sent: list[PackedStep] | None = None) -> Table:
        """The table once every safe card has gone home. Those steps are added to `sent`."""
        columns, cells, home, key = table
        while True:
            safe = home.safe
            for column in columns:
                if column.top in safe:
                    card, rest = column.top, column.under
                    if columns is table[PILES]:
                        columns = columns.copy()
                    columns[columns.index(column)], was_on = rest, rest.top
                    break
            else:
                for card in cells:
                    if card in safe:
                        cells, was_on = cells.replace(ALONE[card], b""), CELL
                        break
                else:
                    return table if home is table[FOUNDATIONS] else (columns, cells, home, key)
            home = self.heuristic[home.raised[card & 3]]
            key -= self.digits[card][was_on]
            if sent is not None:
                sent.append(card * PLACE_COUNT + AT_HOME)

    def with_safe_steps(self, steps: list[PackedStep]) -> list[PackedStep]:
        """A line with the safe foundation moves that a search leaves unsaid."""
        line: list[PackedStep] = []
        table = self.settled(self.start, line)
        for step in steps:
            line.append(step)
            table = self.settled(self.after(table, step), line)
        return line

    def choices(self, table: Table, resting: Card = NO_CARD, home_bonus: int = 0) -> list[Choice]:  # noqa: C901
        """Every step to a different position, with the score of that position.

        The card `resting` has just moved, and could have gone anywhere else directly. Steps home
        score lower by `home_bonus`.

        This is the hot loop: it scores a step from the two piles that change, and builds no table.
        """
        columns, cells, home, _ = table
        heuristic, known = self.heuristic, self.columns
        score, carried, in_use = home.score, 0, []
        for column in columns:
            if column.height:
                if column.home is not home:
                    heuristic.meet(column, home)
                score += column.total
                carried |= column.carries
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
                choices.append(self._home_choice(table, top, in_use) - home_bonus)
            if free and top != resting:
                if column.height > 1:
                    choices.append(one_cell_less + column.to_cell)
                else:
                    choices.append(score + space[free - 1][empty + 1] + column.to_cell)
            kinds = column.kinds if empty else column.kinds & carried
            rest, size = column, 0
            while kinds and size < room:
                head, rest = rest.top, rest.under
                size += 1
                kind = KIND[head]
                if not kinds & kind:
                    continue
                kinds -= kind
                if head == resting:
                    continue
                height = rest.height
                run = column.cards[height:]
                lifted = (
                    score + rest.score + column.cover[height] - column.total + head * PLACE_COUNT
                )
                if empty and height and size * 2 <= room:
                    choices.append(lifted + known[run].score + space[free][empty - 1] + TABLE)
                if carried & kind:
                    lifted += space[free][empty if height else empty + 1]
                    for target in in_use:
                        if target.carries == kind:
                            laid = known[target.cards + run].score - target.total
                            laid += target.cover[target.height + size] + target.top
                            choices.append(lifted + laid)
        for card in cells:
            if card in next_cards:
                choices.append(self._home_choice(table, card, in_use) - home_bonus)
            kind = carried & KIND[card]
            if not (kind or empty) or card == resting:
                continue
            lifted = score - cell_cost[card] + card * PLACE_COUNT
            if empty:
                laid = known[ALONE[card]].score + space[free + 1][empty - 1]
                choices.append(lifted + laid + TABLE)
            if kind:
                for target in in_use:
                    if target.carries == kind:
                        laid = known[target.cards + ALONE[card]].score - target.total
                        laid += target.cover[target.height + 1] + target.top
                        choices.append(lifted + laid + space[free + 1][empty])
        return choices

    def _home_choice(self, table: Table, card: Card, in_use: list[Column]) -> Choice:
        """A foundation move changes which cards are wanted, so its table is scored afresh."""
        heuristic = self.heuristic
        home = heuristic[table[FOUNDATIONS].raised[card & 3]]
        score, free, empty = home.score, self.cell_count, 8
        piles = []
        for column in in_use:
            if column.top == card:
                column = column.under
            if column.height:
                score += column.score
                piles.append(column.cards)
                empty -= 1
        for held in table[HELD]:
            if held != card:
                score += heuristic.cell[held]
                free -= 1
        cards = _END_OF_COLUMN.join(piles) + _END_OF_COLUMN
        for wanted in home.next_cards:
            if above := cards.find(wanted) + 1:
                score += home.covers[wanted & 3][cards.index(_END_OF_COLUMN, above) - above]
        return score + heuristic.space[free][empty] + card * PLACE_COUNT + AT_HOME
