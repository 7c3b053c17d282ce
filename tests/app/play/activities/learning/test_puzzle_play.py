import pytest

from app.play.activities.learning.puzzles import progress
from app.play.activities.learning.puzzles.activity import SOLUTION_PACE
from app.play.events import ImportRecord, Share
from app.play.record.notes import Note
from app.play.state import State
from app.play.storage.exports import export_text
from app.play.update import ticks
from dailies.puzzles.schedule import daily_puzzle, length_of
from dailies.puzzles.shipped import PUZZLES
from engine.notation import parse_moves
from engine.position import HOME
from engine.rules import legal_moves
from tests.support.markup import parse
from tests.support.tabs import DAY, Tab


def trial(tab):
    return tab.state.activity.trial


def solve_it(tab):
    while trial(tab).stage == "open":
        tab.move(*trial(tab).next_move(), after=1)
    assert trial(tab).stage == "solved"
    return tab


def spoil(tab):
    """Make moves after which the goal is out of reach, until the try is over."""
    while trial(tab).stage == "open":
        game = tab.state.game
        moves = legal_moves(tab.position)
        tab.move(
            *next(m for m in moves if trial(tab).challenge.way_on(game.play(m)) is None), after=1
        )
    return tab


def shared(tab):
    return next(event for event in tab.run("share").state.events if isinstance(event, Share))


@pytest.mark.parametrize("auto_play", [True, False])
@pytest.mark.parametrize("number", range(1, 13))
def test_a_puzzle_takes_its_length_whatever_auto_play_does(number, auto_play):
    tab = Tab(f"?puzzle={number}").set("auto_play", auto_play)
    assert tab.scene.subtitle == f"Puzzle {number} · {length_of(number)} moves left"
    assert "goal" in tab.scene.flags.values()
    solve_it(tab).think()
    assert (trial(tab).moves_left, tab.bar.text) == (0, "Solved. The game can still be won.")


def test_another_way_passes_and_is_told_if_it_loses():
    tab = Tab("?puzzle=203").set("auto_play", False)
    for move in parse_moves(tab.position, "51 25 72 c7 87 8c 18v2 1h"):
        tab.move(*move)
    assert tab.think().bar.text.startswith("Solved. But this way loses the game.")
    assert progress.is_solved(tab.state.notes, 203)


def test_a_failed_try_allows_no_more_moves_and_counts_once():
    tab = spoil(Tab("?puzzle=1"))
    assert tab.bar.text.startswith("Out of moves")
    failed = tab.position
    extra = next(move for move in legal_moves(failed) if move.target != HOME)
    assert tab.move(*extra).position == failed
    tab.run("undo").run("restart").run("hint")
    solve_it(Tab("?puzzle=1", tab.device))
    solved = Share("FreeCell: Puzzle 1\nEmpty a column in 2 moves", "puzzle=1")
    assert shared(tab) == solved
    assert shared(tab.catch_up()).text == f"{solved.text}\nSolved in 2 tries, with 1 nudge"


def test_a_nudge_lights_the_card_then_names_the_move_then_plays_it():
    tab = Tab("?puzzle=2")
    move = trial(tab).next_move()
    assert tab.run("hint").scene.flags[tab.position.head(move)] == "hint"
    assert not tab.scene.arrows
    assert tab.run("hint").scene.arrows[0].move == move
    assert tab.run("hint").state.game.steps[0].moves[0] == move
    spoil(tab.run("restart")).run("undo").run("hint")
    assert tab.bar.text == "From here, the goal cannot be met in 1 move."


def test_the_solution_plays_itself_and_solves_nothing():
    tab = Tab("?puzzle=2").run("puzzle-solution").do(ticks.wake, after=SOLUTION_PACE)
    assert tab.run("pause").do(ticks.wake, after=SOLUTION_PACE).state.game.cursor == 1
    tab.run("puzzle-solution")
    while tab.state.activity.wake_at(tab.state):
        tab.do(ticks.wake, after=SOLUTION_PACE)
    assert trial(tab).challenge.is_met(tab.state.game)
    assert not progress.is_solved(tab.state.notes, 2)
    assert shared(solve_it(tab.run("restart"))).text.endswith("Solved after seeing the solution")


def test_playing_on_to_a_win_leaves_the_own_game_and_the_record_alone():
    tab = Tab("?deal=1").move("1", "a")
    attempt, results = tab.state.attempt, tab.results
    solve_it(tab.run("puzzle", "1", after=0)).run("play-on", after=60_000).win()
    assert tab.bar.text.startswith("Won, ")
    assert trial(tab.run("leave")).stage == "solved"
    assert (tab.run("leave").state.attempt, tab.results) == (attempt, results)


def test_the_level_rises_after_two_clean_solves_and_falls_after_a_skip():
    tab, met = Tab().run("next-puzzle"), []
    for play in (solve_it, solve_it, solve_it, solve_it, spoil, solve_it):
        met.append(trial(tab).puzzle)
        play(tab).run("next-puzzle", after=1)
    assert [puzzle.length for puzzle in met] == [2, 2, 3, 3, 4, 3]
    assert len(set(met)) == len(met)
    levels = parse(tab.run("dialog", "learn").sheet.body).one(class_="levels")
    assert [bar["value"] for bar in levels.all("progress")] == ["2", "3", "0", "0", "0", "0"]
    assert trial(tab.run(*levels.button("Level 6"))).puzzle.length == 7


def test_the_daily_puzzle_follows_the_date_and_has_a_result_to_share():
    tab = Tab().run("daily-puzzle")
    number = daily_puzzle(tab.state.today)
    heading, _, result = shared(solve_it(tab)).text.splitlines()
    assert (result, shared(tab).address) == ("Solved at the first try", f"puzzle={number}")
    assert heading.startswith("FreeCell: Daily puzzle, ")
    assert trial(tab.run("daily-puzzle", after=DAY)).puzzle.number == number + 1


def test_an_export_carries_progress_and_a_later_miss_elsewhere_unsolves_nothing():
    here = solve_it(Tab("?puzzle=1"))
    there = spoil(solve_it(Tab("?puzzle=2")).run("puzzle", "1")).run("restart", after=DAY)
    for source, target in ((here, there), (there, here)):
        exported = ImportRecord(export_text(source.store).encode())
        notes = target.do(State.emit, exported).state.notes
        assert [progress.tally_of(notes, number).is_clean for number in (1, 2)] == [True, True]


@pytest.mark.parametrize("value", [True, "x", [1], [-1, 0, 0], [0, 0, "0"], {"misses": 1}])
def test_a_damaged_note_is_no_result(value):
    notes = {"puzzle-solved/1": Note(1, value), "puzzle-tried/1": Note(1, value)}
    assert (progress.tally_of(notes, 1), progress.suited_length(notes)) == (None, 2)


@pytest.mark.parametrize("number", ["0", "99999", "abc", "", "-1", "1.5", "9" * 5000])
def test_a_number_that_names_no_puzzle_gets_a_message(number):
    tab = Tab(f"?puzzle={number}")
    assert tab.state.activity.is_on_record
    assert tab.bar.text.endswith(f"puzzles run from 1 to {len(PUZZLES.numbers)}.")
