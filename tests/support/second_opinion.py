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

    @property
    def room(self):
        return self.cells - len(self.parked) + 2 * self.empty_columns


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


def replayed(cards, moves):
    """The tables along some moves, each a card and "home", "cell", "column" or a card under it."""
    tables = [cards]
    for card, target in moves:
        moved = (table for head, table in next_tables(tables[-1]) if head == card)
        tables.append(next(table for table in moved if _place_of(table, card) == target))
    return tables


def _place_of(cards, card):
    under, _ = _where(cards, card)
    return under if isinstance(under, str) else under[-1] if under else "column"


def _in_the_way(cards):
    return sum(
        any(RANK[under] < RANK[card] for under in column[:depth])
        for column in cards.columns
        for depth, card in enumerate(column)
    )


def _is_next(cards, card):
    return card not in cards.home and (RANK[card] == 1 or BEFORE[card] in cards.home)


def _rival_checks(end, rivals):
    """`rivals` are the other plans, each as the table at its end and whether it loses."""
    roomier = [(table, loses) for table, loses in rivals if table.room > end.room]
    open_ = [table for table, loses in roomier if not loses]
    return {
        "No other plan leaves more room": lambda: rivals and not roomier,
        "The roomier plans lose": lambda: roomier and not open_,
        "It gets more cards home than the roomier plans": lambda: (
            open_ and all(len(end.home) > len(table.home) for table in open_)
        ),
        "It clears more cards off lower ones than the roomier plans": lambda: (
            open_ and all(_in_the_way(end) < _in_the_way(table) for table in open_)
        ),
    }


def check_plan(text, tables, lit, rivals=()):
    """`tables` runs from now to the end of the plan, with one for each move that the player makes.

    `lit` is the cards that are lit as the goal.
    """
    now, end, length = tables[0], tables[-1], len(tables) - 1

    def is_card_goal(card):
        return lit == {card} and _is_next(now, card) and card in end.home

    def is_column_goal(number):
        at = int(number) - 1
        return lit == {now.columns[at][0]} and any(not table.columns[at] for table in tables)

    takes = r"It takes (\d+) moves?, and"
    checks = {
        rf"Go for the ({CARD})": is_card_goal,
        r"Empty column (\d)": is_column_goal,
        rf"{takes} leaves you more room than you have now": lambda count: (
            int(count) == length and end.room > now.room
        ),
        rf"{takes} costs no room": lambda count: int(count) == length and end.room == now.room,
        rf"{takes} your room drops from (\d+) to (\d+)": lambda *said: (
            [*map(int, said)] == [length, now.room, end.room] and end.room < now.room
        ),
        "This is a hard spot": lambda: "No short plan" in text,
        "No short plan looks safe": lambda: all(loses is not False for _, loses in rivals),
        rf"The solver gets the ({CARD}) home in (\d+) moves?": lambda card, count: (
            is_card_goal(card) and int(count) == length
        ),
        "Every card can go home now": lambda: _all_go_home(now),
    }
    check_each_sentence(text, checks | _rival_checks(end, rivals))


def check_progress(text, tables, following=None):
    """What is said partway through a plan or after it. `following` is the table one move on."""
    start, now = tables[0], tables[-1]

    def is_next(card, more, where):
        assert (card, following) in next_tables(now)
        column = next((n for n, cards in enumerate(following.columns, 1) if card in cards), None)
        named = {"home": "home", "cell": "to a free cell", "column": f"to column {column}"}
        place, run = _place_of(following, card), _where(following, card)[1]
        return where == named.get(place, f"to the {place}") and len(run) - 1 == int(more or 0)

    checks = {
        rf"Next: ({CARD})(?: and (\d+) more)? (.*)": is_next,
        rf"The ({CARD}) is home": lambda card: card in now.home - start.home,
        r"You emptied column (\d)": lambda n: any(not t.columns[int(n) - 1] for t in tables[1:]),
        "Now tidy up": lambda: (
            len(following.parked) < len(now.parked) or following.home != now.home
        ),
        r"Room stayed at (\d+)": lambda number: start.room == now.room == int(number),
        r"Room went from (\d+) to (\d+)": lambda a, b: (int(a), int(b)) == (start.room, now.room),
    }
    check_each_sentence(text, checks)


def _cost_checks(subject, tables_of):
    """What may be said of a plan's cost. `tables_of` finds a plan's tables from its name."""

    def cost(claim):
        def is_true(name, *numbers):
            tables = tables_of(name)
            return tables and claim(tables[0], tables[-1], *map(int, numbers))

        return is_true

    def uses(start, end, columns, cells=0):
        has_filled = len(end.parked) - len(start.parked) == cells
        return has_filled and start.empty_columns - end.empty_columns == columns

    def fills(start, end, count):
        return len(end.parked) - len(start.parked) == count and end.room < start.room

    return {
        f"({subject}) gains room": cost(lambda start, end: end.room > start.room),
        f"({subject}) costs no room": cost(lambda start, end: end.room == start.room),
        rf"({subject}) uses up (\d) empty columns?": cost(uses),
        rf"({subject}) uses up (\d) empty columns? and (\d) cells?": cost(uses),
        rf"({subject}) gives up (\d) empty columns? for (\d) cells?": cost(
            lambda start, end, columns, cells: uses(start, end, columns, -cells)
        ),
        rf"({subject}) fills (\d) cells?": cost(fills),
        rf"({subject}) fills (\d) cells? and frees nothing": cost(
            lambda start, end, count: (
                fills(start, end, count)
                and (end.home, end.empty_columns) == (start.home, start.empty_columns)
            )
        ),
    }


def _goes_for(name, tables):
    """Whether the moves met the goal that is named, or took at least two cards off it."""
    start, end = tables[0], tables[-1]
    if name.startswith("Emptying"):
        at = int(name[-1]) - 1
        return start.columns[at] and any(not table.columns[at] for table in tables)
    card = name.removeprefix("Digging for the ")
    taken_off = len(_where(start, card)[1]) - len(_where(end, card)[1])
    return _is_next(start, card) and (card in end.home or taken_off >= 2)


_PLAN = rf"Digging for the {CARD}|Emptying column \d|Another way"


def check_comparison(text, played, better):
    """Two sentences: of the tables that were `played`, and then of the `better` plan's."""
    theirs, ours = re.split(r"(?<=\.) ", text)
    goal = re.match(_PLAN, theirs)[0]
    assert played[0] == better[0]
    for sentence, tables in ((theirs, played), (ours, better)):
        name = re.match(_PLAN, sentence)[0]
        assert _goes_for(goal if name == "Another way" else name, tables), text
        # The caller proves these two.
        verdict = "loses that way" if tables is played else "keeps the win"
        checks = _cost_checks(_PLAN, lambda name, tables=tables: tables)
        check_each_sentence(sentence, checks | {f"(?:{_PLAN}) {verdict}": lambda: True})
    assert "keeps the win" in ours or better[-1].room > played[-1].room, text


def check_temptation(text, advised, plans):
    """`plans` has each plan's tables and whether it loses, by its card, or else by its column."""
    cards = [name for name in plans if name in NAMES]
    end = advised[-1]

    def is_nearest(card):
        return len(_where(advised[0], card)[1]) == min(len(_where(advised[0], c)[1]) for c in cards)

    checks = {
        rf"(?:Go for the|Empty column) ({CARD}|\d)": lambda name: plans[name][0][-1] == end,
        rf"The ({CARD}) is tempting, but that plan loses": lambda c: is_nearest(c) and plans[c][1],
        rf"The ({CARD}) is tempting(?:, but leaves less room)?": lambda card: (
            is_nearest(card) and plans[card][0][-1].room < end.room
        ),
    }
    rivals = [(tables[-1], loses) for tables, loses in plans.values() if tables[-1] != end]
    costs = _cost_checks("That plan", lambda name: plans[re.search(CARD, text)[0]][0])
    check_each_sentence(text, checks | costs | _rival_checks(end, rivals))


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
    return _where(after, card)[1], _place_of(after, card)


def first_obstacle(after, better):
    """Follow the tables of a better line by their cards, from the table `after` another move.

    This gives the first step that cannot be made: its number from 0, the kind of obstacle, the
    card that heads its run, and then the run and its target. It is None if nothing stops the line.
    """
    for number, (run, target) in enumerate(_step_between(*pair) for pair in pairwise(better)):
        place, lying = _place_of(after, run[0]), _where(after, run[0])[1]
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
        f"The {card} needed that last cell": (
            kind == "cell" and filled > 0 and len(after.parked) == after.cells
        ),
        f"That left no cell for the {card} later": kind == "cell" and filled > 0,
        f"The {card} then finds no free cell": kind == "cell",
        f"The {card} needed that empty column": (
            kind == "column" and before.empty_columns and not after.empty_columns
        ),
        f"The {card} then finds no empty column": kind == "column",
        f"That left no room to move {len(run)} cards from the {card}": kind == "room",
        f"That split the run from the {card}": kind == "split",
        f"That parked the {target}, which the {card} needed": (
            kind == "parked" and target in after.parked - before.parked
        ),
        f"That sent home the {target}, which the {card} needed": (
            kind == "home" and target in after.home - before.home
        ),
        f"That sent the {card} home too soon": (
            kind == "home" and card in after.home - before.home
        ),
        f"That covered the {target}, which the {card} needed": (
            kind == "covered" and target in NAMES and is_newly_covered(target)
        ),
        f"That covered the {card}, which had to go home": (
            kind == "covered" and target == "home" and is_newly_covered(card)
        ),
        f"That covered the {card}, which had to move": kind == "covered" and is_newly_covered(card),
        f"That covered the run from the {card}, which had to move": (
            kind == "covered" and len(run) > 1 and any(map(is_newly_covered, run))
        ),
        f"The {card} then finds the {target} covered": kind == "covered",
        f"The {card} is then covered when needed": kind == "covered",
        f"The {card} then finds the {target} in a cell": kind == "parked",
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
        rf"The ({CARD}) that lies on it can never move": is_blocked,
        rf"You can reach the ({CARD}) that lies on it, but never move it": is_blocked,
        rf"You can uncover it or get the ({CARD}) home, but never both": is_either_or,
        r"At best, (\d+) (more )?cards? can go home": lambda count, more: (
            int(count) == most_home - (len(now.home) if more else 0)
        ),
        "No more cards can go home": lambda: most_home == len(now.home),
        "No card can go home": lambda: not most_home,
    }
    check_each_sentence(text, checks)
    return stuck
