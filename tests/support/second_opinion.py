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

BEFORE = dict(zip(NAMES[4:], NAMES, strict=False))
CARD = rf"(?:{'|'.join(RANKS)}) of (?:{'|'.join(SUITS)})"


class Cards(NamedTuple):
    columns: tuple
    parked: frozenset
    cells: int
    home: frozenset
    by_suit: bool = False

    @classmethod
    def of(cls, position):
        columns = tuple(tuple(NAMES[card] for card in column) for column in position.columns)
        parked = frozenset(NAMES[card] for card in position.cells if card is not None)
        home = frozenset(NAMES).difference(parked, *columns)
        return cls(columns, parked, len(position.cells), home, position.rules.name == "bakers")

    @property
    def showing(self):
        return self.parked | {column[-1] for column in self.columns if column}

    @property
    def empty_columns(self):
        return self.columns.count(())


def _goes_on(cards, card, other):
    if cards.by_suit:
        return BEFORE.get(other) == card
    return RANK[card] + 1 == RANK[other] and COLOUR[card] != COLOUR[other]


def _runs(cards):
    """Each run that can be lifted, with the table that it leaves."""
    for card in cards.parked:
        yield (card,), cards._replace(parked=cards.parked - {card})
    for index, column in enumerate(cards.columns):
        for depth in reversed(range(len(column))):
            left = (*cards.columns[:index], column[:depth], *cards.columns[index + 1 :])
            yield column[depth:], cards._replace(columns=left)
            if not depth or not _goes_on(cards, column[depth], column[depth - 1]):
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
            if len(run) <= room and (not column or _goes_on(cards, head, column[-1])):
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


def _all_go_home(cards):
    while further := [table for _, table in next_tables(cards) if table.home != cards.home]:
        cards = further[0]
    return len(cards.home) == len(NAMES)


def check_plan(text, tables, lit):
    """`tables` runs from now, a move at a time, to where the coach left off this goal.

    `lit` is the cards that are lit as the goal. The distance that is given must be to the very
    goal that is named. This gives the number of moves to it, leaving out those that go home.
    """
    now, conditions = tables[0], []

    def with_limit(condition, every_cell, most):
        most = 0 if every_cell else int(most) if most else now.cells
        conditions.append(lambda table: condition(table) and len(table.parked) <= most)
        return distance() is not None and not conditions[-1](now)

    def distance():
        met = (at for at, table in enumerate(tables) if all(is_met(table) for is_met in conditions))
        if (end := next(met, None)) is None:
            return None
        return sum(before.home == after.home for before, after in pairwise(tables[: end + 1]))

    def is_card_goal(card, *limit):
        return lit == {card} and with_limit(lambda table: card in table.home, *limit)

    def is_column_goal(number, *limit):
        at = int(number) - 1
        return lit == {now.columns[at][0]} and with_limit(lambda t: not t.columns[at], *limit)

    def is_so_now(condition):
        conditions.append(condition)
        return condition(now)

    def is_next(card, more, where):
        [after] = [table for table in tables[1:2] if (card, table) in next_tables(now)]
        if where == "home":
            return card in after.home
        if where == "to a free cell":
            return card in after.parked
        index, column = next(each for each in enumerate(after.columns) if card in each[1])
        depth = column.index(card)
        place = f"to the {column[depth - 1]}" if depth else f"to column {index + 1}"
        return where == place and len(column) - depth - 1 == int(more or 0)

    limit = r"(?:, with (?:(every) cell empty|at most (\d) cells? in use))?"
    checks = {
        rf"The ({CARD}) can go home now": lambda card: card in tables[1].home - now.home,
        rf"Get the ({CARD}) home{limit}": is_card_goal,
        rf"Empty column (\d){limit}": is_column_goal,
        "Empty every cell": lambda: lit == now.parked and with_limit(bool, True, None),
        rf"The ({CARD}) is home": lambda card: is_so_now(lambda table: card in table.home),
        r"Nothing is left in column (\d)": lambda n: is_so_now(lambda t: not t.columns[int(n) - 1]),
        r"Now empty (\d) cells?": lambda n: with_limit(bool, None, str(len(now.parked) - int(n))),
        r"It can be done in (\d+) moves?": lambda count: conditions and int(count) == distance(),
        "It takes only moves home": lambda: conditions and distance() == 0,
        rf"Next: ({CARD})(?: and (\d+) more)? (.*)": is_next,
        "Every card can go home now": lambda: _all_go_home(now),
        "Press Hint again to make the move": lambda: "Next: " in text or "go home now" in text,
    }
    check_each_sentence(text, checks)
    return distance()


def _where(cards, card):
    """The column or cell that holds a card, as the cards under it, and the card with those
    on it.
    """
    for column in cards.columns:
        if card in column:
            return column[: column.index(card)], column[column.index(card) :]
    return ("home" if card in cards.home else "cell"), (card,)


def _step_between(before, after):
    """A move as its run and its target: "home", "cell", "column" or the card that it lands on."""
    card = next(card for card, table in next_tables(before) if table == after)
    under, run = _where(after, card)
    return run, under if isinstance(under, str) else under[-1] if under else "column"


def first_obstacle(after, better):
    """Follow the tables of a better line by their cards, from the table `after` another move.

    This gives the first step that cannot be made: its number from 0, the kind of obstacle, the
    card that heads its run, and then the run and its target. It is None if nothing stops the line.
    """
    for number, (run, target) in enumerate(_step_between(*pair) for pair in pairwise(better)):
        under, lying = _where(after, run[0])
        place = under if isinstance(under, str) else under[-1] if under else "column"
        if place == target and lying[: len(run)] == run:
            continue
        moved = (table for card, table in next_tables(after) if card == run[0])
        made = next((t for t in moved if _step_between(after, t) == (run, target)), None)
        if made is None:
            return number, _kind_of_obstacle(after, run, target), run[0], run, target
        after = made
    return None


def _kind_of_obstacle(cards, run, target):
    under, lying = _where(cards, run[0])
    if under == "home" or target in cards.home:
        return "home"
    if lying != run:
        return "covered" if lying[: len(run)] == run else "split"
    if target == "cell" or (target == "column" and not cards.empty_columns):
        return target
    if target in cards.parked:
        return "parked"
    return "covered" if target in NAMES and target not in cards.showing else "room"


def check_obstacle(text, after, better):
    """`better` is the tables of the better line. `after` follows the mistake, made in its first."""
    before = better[0]
    _, kind, card, run, target = first_obstacle(after, better)
    filled = len(after.parked) - len(before.parked)

    def is_newly_covered(name):
        return len(_where(after, name)[1]) > len(_where(before, name)[1])

    claims = {
        f"That took your last free cell, and the {card} needed it": (
            kind == "cell" and filled > 0 and len(after.parked) == after.cells
        ),
        f"That took a free cell, and left none for the {card} later": kind == "cell" and filled > 0,
        f"After that, no free cell is left when the {card} needs one": kind == "cell",
        f"That took your last empty column, and the {card} needed it": (
            kind == "column" and before.empty_columns and not after.empty_columns
        ),
        f"After that, no column is empty when the {card} needs one": kind == "column",
        f"That left too little room to move the run of {len(run)} cards from the {card}": kind
        == "room",
        f"That broke up the run from the {card}, which had to move as one": kind == "split",
        f"That put the {target} in a free cell, and the {card} needed to go on it": (
            kind == "parked" and target in after.parked - before.parked
        ),
        f"That sent the {target} home, and the {card} needed to go on it": (
            kind == "home" and target in after.home - before.home
        ),
        f"That sent the {card} home, and the better way still uses it": (
            kind == "home" and card in after.home - before.home
        ),
        f"That covered the {target}, and the {card} needed to go on it": (
            kind == "covered" and target in NAMES and is_newly_covered(target)
        ),
        f"That covered the {card}, which had to go home": (
            kind == "covered" and target == "home" and is_newly_covered(card)
        ),
        f"That covered the {card}, which had to move": kind == "covered" and is_newly_covered(card),
        f"That covered the run from the {card}, which had to move": (
            kind == "covered" and len(run) > 1 and any(map(is_newly_covered, run))
        ),
        f"After that, the {target} is covered when the {card} needs to go on it": kind == "covered",
        f"After that, the {card} is covered when it needs to move": kind == "covered",
        f"After that, the {target} is in a free cell when the {card} needs to go on it": kind
        == "parked",
    }
    assert claims.get(text.removesuffix(".")), f"False, or not checked: {text!r}"
    return kind


def check_cause(text, now, future):
    """`future` is every table that can follow `now`."""
    most_home = max(len(table.home) for table in future)
    assert most_home < len(NAMES)
    stuck = re.search(rf"The ({CARD}) can never go home", text)[1]

    def is_blocked(blocker):
        [column] = [column for column in now.columns if stuck in column]
        uncovered = [table for table in future if blocker in table.showing]
        return (
            blocker in column[column.index(stuck) + 1 :]
            and uncovered
            and not any(card == blocker for table in uncovered for card, _ in next_tables(table))
        )

    def is_either_or(other):
        uncovered = [table for table in future if stuck in table.showing]
        return (
            uncovered
            and any(other in table.home for table in future)
            and not any(other in table.home for table in uncovered)
        )

    checks = {
        rf"The ({CARD}) can never go home": lambda card: all(card not in t.home for t in future),
        rf"The ({CARD}) above it never gets a place to move to": is_blocked,
        rf"You can dig down to the ({CARD}) above it, but never move that away": is_blocked,
        rf"You can uncover it or get the ({CARD}) home, but never both": is_either_or,
        r"At best, (\d+) (more )?cards? can go home": lambda count, more: (
            int(count) == most_home - (len(now.home) if more else 0)
        ),
        "No more cards can go home": lambda: most_home == len(now.home),
        "No card can go home": lambda: not most_home,
    }
    check_each_sentence(text, checks)
    return stuck
