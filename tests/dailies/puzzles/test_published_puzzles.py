"""The committed puzzles, and the guards on their file."""

import random
import shutil
from datetime import date, timedelta
from hashlib import sha256

import pytest

from dailies.files import DATA_DIR
from dailies.puzzles import selection
from dailies.puzzles.published import PUZZLES_FILE, load_puzzles, save_puzzles, verify_puzzle
from dailies.puzzles.puzzle import list_text
from dailies.puzzles.schedule import DAILY_PUZZLES, GOAL_KINDS, LENGTHS, WEEK, daily_puzzle
from dailies.puzzles.shipped import PUZZLES
from dailies.puzzles.site_copy import verified_puzzle_module
from engine.errors import FreeCellError
from engine.goals import parse_goal
from engine.position import HOME
from engine.rules import legal_moves, play
from tests.support.positions import unordered

PUBLISHED = load_puzzles()


def seeded_sample():
    """One puzzle of each length with each goal."""
    shuffled = random.Random(1).sample([solved.puzzle for solved in PUBLISHED], len(PUBLISHED))
    return {(puzzle.length, puzzle.goal.kind): puzzle for puzzle in shuffled}


def fewest_moves(start, goal, limit):
    """Brute force over the engine's own moves, with no auto-play. None if `limit` is too few."""
    seen, layer = set(), [start]
    for length in range(limit + 1):
        further = []
        while layer:
            position = layer.pop()
            if unordered(position) in seen:
                continue
            seen.add(unordered(position))
            if goal.is_met(start, position):
                return length
            for move in legal_moves(position):
                if move.target == HOME or length < limit:
                    (layer if move.target == HOME else further).append(play(position, move))
        layer = further
    return None


@pytest.mark.slow
def test_brute_force_finds_no_shorter_way():
    sample = seeded_sample()
    assert set(sample) == {(length, kind) for length in LENGTHS for kind in GOAL_KINDS}
    for puzzle in sample.values():
        assert fewest_moves(puzzle.start, puzzle.goal, puzzle.length - 1) is None, puzzle
        if puzzle.length <= 3:
            assert fewest_moves(puzzle.start, puzzle.goal, puzzle.length) == puzzle.length


def test_no_puzzle_of_the_sample_is_obvious():
    for puzzle in seeded_sample().values():
        assert selection.is_good_start(puzzle.start)
        assert not selection.is_obvious(puzzle.start, puzzle.goal, puzzle.length)


def test_published_puzzles_never_change():
    text = list_text(solved.puzzle for solved in PUBLISHED[:DAILY_PUZZLES])
    assert sha256(text.encode()).hexdigest()[:16] == "277b713b8b6e520e"
    assert len({solved.puzzle.deal for solved in PUBLISHED}) == len(PUBLISHED)


def test_each_date_keeps_its_puzzle_and_the_week_grows_longer():
    monday = date(2027, 3, 8)
    numbers = [daily_puzzle(monday + timedelta(days)) for days in range(DAILY_PUZZLES)]
    assert numbers[0] == 428
    assert sorted(numbers) == list(range(1, DAILY_PUZZLES + 1))
    assert tuple(PUZZLES.puzzle(number).length for number in numbers[:7]) == WEEK


def test_the_browser_gets_the_same_puzzles():
    (source,) = verified_puzzle_module().values()
    module = {}
    exec(source, module)
    assert [*map(module["PUZZLES"].puzzle, PUZZLES.numbers)] == [p for p, _ in PUBLISHED]


def test_puzzles_can_only_be_added(tmp_path):
    save_puzzles(PUBLISHED[:2], tmp_path)
    save_puzzles(PUBLISHED[:3], tmp_path)
    changed = PUBLISHED[1]._replace(puzzle=PUBLISHED[1].puzzle._replace(deal=5))
    for puzzles in (PUBLISHED[:2], [PUBLISHED[0], changed, PUBLISHED[2]]):
        with pytest.raises(FreeCellError, match="is published, and may not change"):
            save_puzzles(puzzles, tmp_path)
    assert load_puzzles(tmp_path) == PUBLISHED[:3]


def test_the_replay_finds_each_kind_of_fault():
    solved = PUBLISHED[1]
    puzzle = solved.puzzle
    faults = {
        "do not win": solved._replace(win=solved.win[:-3]),
        "not suit its number": solved._replace(puzzle=puzzle._replace(number=3)),
        "not lead to its goal": solved._replace(puzzle=puzzle._replace(goal=parse_goal("home:KS"))),
        "puzzle 2 is wrong": solved._replace(puzzle=puzzle._replace(deal=1)),
    }
    for message, wrong in faults.items():
        with pytest.raises(FreeCellError, match=message):
            verify_puzzle(wrong)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda rows: [rows[0], *rows[2:]], "Line 2 .* is not puzzle 1"),
        (lambda rows: rows[:9], "need 630 puzzles, not 8"),
        (lambda rows: [rows[0], rows[1][:-3], *rows[2:]], "puzzle 1 is wrong"),
    ],
)
def test_a_damaged_file_stops_the_build(tmp_path, damage, message):
    path = shutil.copy(DATA_DIR / PUZZLES_FILE, tmp_path / PUZZLES_FILE)
    path.write_text("\n".join(damage(path.read_text().splitlines())))
    with pytest.raises(FreeCellError, match=message):
        verified_puzzle_module(tmp_path)
