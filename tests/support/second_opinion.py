"""A second FreeCell, for checking what the coach says. It imports nothing from the project.

A card is its name, such as "9 of spades". Sentences are checked as the player reads them.
"""

import re
from itertools import pairwise
from typing import NamedTuple

RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
NAMES = [f"{rank} of {suit}" for rank in RANKS for suit in SUITS]
RANK = {name: RANKS.index(name.split()[0]) + 1 for name in NAMES}
COLOUR = {name: "red" if name.endswith(("diamonds", "hearts")) else "black" for name in NAMES}
_OTHER = {"red": "black", "black": "red"}
BEFORE = dict(zip(NAMES[4:], NAMES, strict=False))
CARD = rf"(?:{'|'.join(RANKS)}) of (?:{'|'.join(SUITS)})"


class Cards(NamedTuple):
    columns: tuple
    parked: frozenset
    cells: int
    home: frozenset

    @classmethod
    def of(cls, position):
        columns = tuple(tuple(NAMES[card] for card in column) for column in position.columns)
        parked = frozenset(NAMES[card] for card in position.cells if card is not None)
        home = frozenset(NAMES).difference(parked, *columns)
        return cls(columns, parked, len(position.cells), home)

    @property
    def showing(self):
        return self.parked | {column[-1] for column in self.columns if column}

    @property
    def empty_columns(self):
        return self.columns.count(())


def _goes_on(card, other):
    return RANK[card] + 1 == RANK[other] and COLOUR[card] != COLOUR[other]


def _runs(cards):
    """Each run that can be lifted, with the table that it leaves."""
    for card in cards.parked:
        yield (card,), cards._replace(parked=cards.parked - {card})
    for index, column in enumerate(cards.columns):
        for depth in reversed(range(len(column))):
            left = (*cards.columns[:index], column[:depth], *cards.columns[index + 1 :])
            yield column[depth:], cards._replace(columns=left)
            if not depth or not _goes_on(column[depth], column[depth - 1]):
                break


def next_tables(cards):
    """Every move, as its first card and the table after it. Nothing goes home by itself."""
    spare = cards.cells - len(cards.parked)
    for run, left in _runs(cards):
        head = run[0]
        if len(run) == 1 and (RANK[head] == 1 or BEFORE[head] in cards.home):
            yield head, left._replace(home=left.home | {head})
        if len(run) == 1 and spare and head not in cards.parked:
            yield head, left._replace(parked=left.parked | {head})
        for index, column in enumerate(cards.columns):
            room = (spare + 1) * 2 ** (cards.empty_columns - (not column))
            if len(run) <= room and (not column or _goes_on(head, column[-1])):
                laid = (*left.columns[:index], column + run, *left.columns[index + 1 :])
                yield head, left._replace(columns=laid)


def everything_after(cards, most):
    """Every table that can follow, or None if there are more than `most`."""
    seen, waiting = {cards._replace(columns=tuple(sorted(cards.columns)))}, [cards]
    while waiting:
        for _, table in next_tables(waiting.pop()):
            table = table._replace(columns=tuple(sorted(table.columns)))
            if table not in seen:
                seen.add(table)
                waiting.append(table)
        if len(seen) > most:
            return None
    return seen


def check_each_sentence(text, checks):
    """Every sentence must match a pattern, whose function says whether it is true."""
    for sentence in re.split(r"(?<=\.) ", text):
        for pattern, is_true in checks.items():
            if match := re.fullmatch(pattern + r"\.", sentence):
                assert is_true(*match.groups()), f"False: {sentence!r} in {text!r}"
                break
        else:
            raise AssertionError(f"Nothing checks {sentence!r} in {text!r}")


def _amount(words):
    return 0 if words is None else 1 if words in ("a", "an", "another") else int(words)


def _all_go_home(cards):
    while further := [table for _, table in next_tables(cards) if table.home != cards.home]:
        cards = further[0]
    return len(cards.home) == len(NAMES)


def check_plan(text, tables, lit):
    """`tables` runs from now, a move at a time, to where the coach left off this goal.

    `lit` is the cards that are lit as the goal.
    """
    now, end = tables[0], tables[-1]
    paid = sum(before.home == after.home for before, after in pairwise(tables))
    spent = len(end.parked) - len(now.parked)
    borrowed = max(len(table.parked) for table in tables) - len(now.parked)
    emptied = re.search(r"Empty column (\d)", text)
    columns_spent = now.empty_columns - end.empty_columns + bool(emptied)
    distance = r"(?:in (\d+) moves?|by sending cards home)"
    space = r"(?:(a|\d) cells?)?(?: and )?(?:(an|another|\d) empty columns?)?"
    is_about_cells = " back in " in text or " back by " in text or "every cell" in text

    def is_column_emptied(number, moves):
        column = int(number) - 1
        is_lit = lit == {now.columns[column][0]}
        return is_lit and any(not t.columns[column] for t in tables) and _amount(moves) == paid

    def is_cost(cells, columns, cells_gained, columns_gained):
        told = _amount(cells) - _amount(cells_gained), _amount(columns) - _amount(columns_gained)
        return told == (0 if is_about_cells else spent, columns_spent)

    def is_next(card, more, where, uncounted):
        [after] = [table for table in tables[1:2] if (card, table) in next_tables(now)]
        if where == "home":
            return card in after.home and bool(uncounted) == bool(paid)
        if where == "to a free cell":
            return card in after.parked
        index, column = next(each for each in enumerate(after.columns) if card in each[1])
        depth = column.index(card)
        place = f"to the {column[depth - 1]}" if depth else f"to empty column {index + 1}"
        return where == place and len(column) - depth - 1 == _amount(more)

    checks = {
        rf"The ({CARD}) can go home now": lambda card: card in tables[1].home - now.home,
        rf"Free the ({CARD}) {distance}": lambda card, moves: (
            lit == {card} and card in end.home - now.home and _amount(moves) == paid
        ),
        rf"Empty column (\d) {distance}": is_column_emptied,
        rf"Empty every cell {distance}": lambda moves: (
            lit == now.parked and not end.parked and _amount(moves) == paid
        ),
        rf"The ({CARD}) is home": lambda card: card in now.home,
        r"Column (\d) is empty": lambda number: not now.columns[int(number) - 1],
        rf"Get (a|\d) cells? back {distance}": lambda cells, moves: (
            -spent >= _amount(cells) and _amount(moves) == paid
        ),
        r"You get the cell(s?) back": lambda many: (
            not spent and (borrowed > 1 if many else borrowed == 1)
        ),
        rf"It (?:costs {space})?(?: but )?(?:gains {space})?": is_cost,
        rf"Next: ({CARD})(?: and (\d+) more)? ([^,]*)(, which is not counted)?": is_next,
        "Every card can go home now": lambda: _all_go_home(now),
        "Then every card can go home": lambda: _all_go_home(end),
        "Hint again plays it": lambda: True,
    }
    check_each_sentence(text, checks)
    assert "Next:" in text or "Hint again" not in text or re.match(rf"The {CARD} can go", text)
    if "Next:" in text and not is_about_cells and "card can go home" not in text:
        assert "It costs" in text or (spent <= 0 and columns_spent <= 0), f"Hidden cost: {text!r}"
    return paid


def check_cause(text, now, future):
    """`future` is every table that can follow `now`."""
    most_home = max(len(table.home) for table in future)
    assert most_home < len(NAMES)
    stuck = re.search(rf"The ({CARD}) can never go home", text)[1]

    def is_pinned(pin, colour, rank):
        [column] = [column for column in now.columns if stuck in column]
        wants = (None, None) if RANK[pin] == 13 else (_OTHER[COLOUR[pin]], RANKS[RANK[pin]])
        uncovered = [table for table in future if pin in table.showing]
        return (
            pin in column[column.index(stuck) + 1 :]
            and (colour, rank) == wants
            and uncovered
            and not any(card == pin for table in uncovered for card, _ in next_tables(table))
        )

    def is_either_or(other):
        uncovered = [table for table in future if stuck in table.showing]
        return (
            uncovered
            and any(other in table.home for table in future)
            and not any(other in table.home for table in uncovered)
        )

    places = r"a free cell or (?:an empty column|a (red|black) (\w+))"
    checks = {
        rf"The ({CARD}) can never go home": lambda card: all(card not in t.home for t in future),
        rf"The ({CARD}) covering it never gets {places} to move to": is_pinned,
        rf"Digging to the ({CARD}) covering it never leaves {places} for that card": is_pinned,
        rf"You can uncover it or get the ({CARD}) home, but never both": is_either_or,
        r"At best, (\d+) (more )?cards? can go home": lambda count, more: (
            int(count) == most_home - (len(now.home) if more else 0)
        ),
        "No more cards can go home": lambda: most_home == len(now.home),
        "No card can go home": lambda: not most_home,
    }
    check_each_sentence(text, checks)
    return stuck
