import re

import pytest

from engine.boards import format_board
from engine.cards import card_text
from engine.notation import format_moves, parse_moves
from engine.rules import is_won, replay
from solver import solve
from tests.support.boards import NEARLY_WON
from tests.support.coaching import careless_game, tables_around
from tests.support.second_opinion import NAMES, SUITS, Cards, everything_after, first_obstacle


@pytest.fixture(scope="module")
def lost():
    """A game in which cards went home by themselves before it was lost."""
    return careless_game(5)


def review(freecell, start, moves, *options):
    return freecell("review", "-", moves, *options, stdin=format_board(start))


def test_the_losing_move_and_its_cause_are_exact(freecell, lost):
    moves = [move for step in lost.steps for move in step.moves]
    [record] = review(freecell, lost.start, format_moves(lost.start, moves), "--json").records
    number = record["losing_move"]
    before, after = replay(lost.start, moves[: number - 1]), replay(lost.start, moves[:number])
    future = everything_after(Cards.of(after), 50_000)
    never = [card for card, name in enumerate(NAMES) if all(name not in t.home for t in future)]
    lowest = [[card for card in never if NAMES[card].endswith(suit)][:1] for suit in SUITS]
    assert (record["verdict"], solve(before).verdict) == ("impossible", "solved")
    assert record["most_home"] == max(len(table.home) for table in future)
    assert record["never_home"] == [card_text(card) for found in lowest for card in found]
    assert sum(replay(after, parse_moves(after, record["best_try"])).home) == record["most_home"]
    assert is_won(replay(before, parse_moves(before, record["mistakes"][-1]["better"])))

    better = parse_moves(before, record["mistakes"][-1]["better"])
    step, kind, card = first_obstacle(*tables_around(before, moves[number - 1], better))[:3]
    expected = {"move": step + 1, "kind": kind, "card": card_text(NAMES.index(card))}
    assert record["mistakes"][-1]["obstacle"] == expected

    unsaid = " ".join(step.text.split()[0] for step in lost.steps)
    told = review(freecell, lost.start, unsaid).out
    cursor = next(at for at in range(lost.cursor) if lost.position_at(at) == before)
    assert re.search(rf"Move {cursor + 1}, .*, lost the game.\n  (That|After that)", told)
    assert cursor + 1 < number
    assert told.count("can never go home") == len(record["never_home"])


def test_what_is_not_proved_is_null(freecell):
    for deal, moves, options, verdict in [
        ("ms:11982", "1a", ("--max-states", 50), "unknown"),
        ("ms:11982", "1a 2b 3c 4d", ("--max-states", 2000), "impossible"),
        ("3", "1a", (), "solved"),
    ]:
        [record] = freecell("review", deal, moves, *options, "--json").records
        fields = [record[name] for name in ("verdict", "losing_move", "most_home", "never_home")]
        assert fields == [verdict, None, None, None]


def test_a_clean_win_says_so(freecell):
    told = review(freecell, NEARLY_WON, "1a 1h ah 2h 3h 4h").out
    assert told == "-: Won in 6 moves.\nNo mistake stands out.\n"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("1a 2a", "Move 2 (2a)"), ("1z", "not a move"), ("1a " * 5001, "5,000")],
    ids=["illegal", "malformed", "too many"],
)
def test_bad_moves_get_one_line(freecell, moves, cause):
    status, out, err = freecell("review", 3, moves)
    assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)
