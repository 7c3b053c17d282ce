import pytest

from app.play.base.text import translate
from app.play.events import Share
from app.play.features.demonstration import Demonstration
from app.play.features.puzzles import progress
from app.play.record.notes import Note
from app.play.update import timing
from dailies.puzzles.schedule import daily_puzzle, length_of
from dailies.puzzles.shipped import PUZZLES
from engine.notation import parse_moves
from engine.position import HOME
from engine.rules import legal_moves
from tests.support.coaching import watch
from tests.support.hands import where
from tests.support.markup import parse
from tests.support.tabs import DAY, Tab


def this_try(tab):
    return tab.state.activity.this_try


def solve_it(tab):
    while this_try(tab).stage == "open":
        tab.move(*this_try(tab).next_move(), after=1)
    assert this_try(tab).stage == "solved"
    return tab


def spoil(tab):
    """Make moves after which the goal is out of reach, until the try is over."""
    while this_try(tab).stage == "open":
        game = tab.state.game
        moves = legal_moves(tab.position)
        tab.move(
            *next(m for m in moves if this_try(tab).exercise.way_to_goal(game.play(m)) is None),
            after=1,
        )
    return tab


def shared(tab):
    (event,) = tab.run("share").state.events
    return event._replace(text=translate(event.text))


@pytest.mark.parametrize("auto_play", [True, False])
@pytest.mark.parametrize("number", range(1, 13))
def test_a_puzzle_takes_its_length_whatever_auto_play_does(number, auto_play):
    tab = Tab(f"?puzzle={number}").set("auto_play", auto_play)
    assert str(tab.scene.subtitle) == f"Puzzle {number} · {length_of(number)} moves left"
    assert "goal" in tab.scene.flags.values()
    solve_it(tab).think()
    assert (this_try(tab).moves_left, tab.bar.text) == (0, "Solved. You can still win.")


def test_another_way_passes_and_is_told_if_it_loses():
    tab = Tab("?puzzle=203").set("auto_play", False)
    for move in parse_moves(tab.position, "51 25 72 c7 87 8c 18v2 1h"):
        tab.move(*move)
    assert tab.think().bar.text.startswith("Solved. But this way loses.")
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
    assert shared(tab.catch_up()).text == f"{solved.text}\nSolved in 2 tries · 1 hint"


def test_a_nudge_lights_the_card_then_names_the_move_then_plays_it():
    tab = Tab("?puzzle=2")
    move = this_try(tab).next_move()
    assert tab.run("hint").scene.flags[tab.position.head(move)] == "hint"
    assert not tab.scene.arrows
    assert tab.run("hint").scene.arrows[0].move == move
    assert tab.run("hint").state.game.steps[0].moves[0] == move
    assert Tab("?puzzle=1").move("1", "b").run("hint").bar.text == "It can’t be done in 1 move."


@pytest.mark.parametrize("way_back", [["undo"], ["restart"], ["undo", "redo", "restart"]])
def test_after_a_failed_try_undo_and_retry_give_a_clean_start_and_a_true_count(way_back):
    tab = Tab("?puzzle=1").move("1", "b").move("1", "d")
    for command in way_back:
        tab.run(command)
    assert (tab.state.game.steps, str(tab.scene.subtitle)) == ((), "Puzzle 1 · 2 moves left")
    assert shared(solve_it(tab)).text.endswith("Solved in 2 tries")


def test_the_solution_plays_itself_and_solves_nothing():
    tab = Tab("?puzzle=2").run("puzzle-solution").do(timing.wake, after=Demonstration.playback_pace)
    assert (
        tab.run("pause").do(timing.wake, after=Demonstration.playback_pace).state.game.cursor == 1
    )
    watched = watch(tab.press("Resume")).state.game
    assert this_try(tab.press("Try it myself")).exercise.is_met(watched)
    assert not progress.is_solved(tab.state.notes, 2)
    assert shared(solve_it(tab.run("restart"))).text.endswith("Solved with the solution")


def test_playing_on_is_a_saved_game_whose_hints_count():
    tab = solve_it(Tab("?puzzle=1"))
    solved = tab.position
    tab.press("Play on").run("hint").think().run("hint")
    later = Tab("", tab.device).state.attempt
    assert (later.game.start, later.game.cursor, later.result.had_help) == (solved, 1, True)


def test_a_failed_try_outlasts_a_reload_and_says_what_went_wrong():
    tab = Tab("?puzzle=351")
    for name in ("TC", "3C"):
        tab.move(where(tab, name), tab.position.free_cell)
    assert tab.bar.text.startswith("Out of moves. It went wrong at 10 of clubs to a free cell.")
    assert shared(solve_it(Tab("?puzzle=351", tab.device))).text.endswith("Solved in 2 tries")


def test_playing_on_before_the_goal_is_met_gives_up_the_first_try():
    tab = Tab("?puzzle=1").press("Play on")
    assert shared(solve_it(tab.run("puzzle", "1"))).text.endswith("Solved in 2 tries")


def test_the_daily_puzzle_keeps_its_name_after_midnight_and_can_be_shared_later():
    tab = Tab().run("daily-puzzle")
    tab.now += DAY
    text = shared(solve_it(tab)).text
    assert text.startswith("FreeCell: Daily puzzle, 7 Mar 2026")
    later = Tab("", tab.device, tab.now + 9 * DAY).open_dialog("puzzles").press("Share result")
    assert str(later.state.events[0].text) == text


def test_the_level_rises_after_two_clean_solves_and_falls_after_a_skip():
    tab, met = Tab().run("next-puzzle"), []
    for play in (solve_it, solve_it, solve_it, solve_it, spoil, solve_it):
        met.append(this_try(tab).puzzle)
        play(tab).run("next-puzzle", after=1)
    assert [puzzle.length for puzzle in met] == [2, 2, 3, 3, 4, 3]
    assert len(set(met)) == len(met)
    levels = parse(tab.run("dialog", "puzzles").sheet.body).one(class_="levels")
    assert [bar["value"] for bar in levels.all("progress")] == ["2", "3"]
    assert this_try(tab.run(*levels.button("Level 6"))).puzzle.length == 7


def test_the_daily_puzzle_follows_the_date_and_has_a_result_to_share():
    tab = Tab().run("daily-puzzle")
    number = daily_puzzle(tab.state.today)
    heading, _, result = shared(solve_it(tab)).text.splitlines()
    assert (result, shared(tab).address) == ("Solved at the first try", f"puzzle={number}")
    assert heading.startswith("FreeCell: Daily puzzle, ")
    assert this_try(tab.run("daily-puzzle", after=DAY)).puzzle.number == number + 1


def test_an_export_carries_progress_and_a_later_miss_elsewhere_unsolves_nothing():
    here = solve_it(Tab("?puzzle=1"))
    there = spoil(solve_it(Tab("?puzzle=2")).run("puzzle", "1")).run("restart", after=DAY)
    for source, target in ((here, there), (there, here)):
        exported = source.export()
        notes = target.take_in(exported).state.notes
        assert [progress.tally_of(notes, number).is_clean for number in (1, 2)] == [True, True]


@pytest.mark.parametrize("value", [True, "x", [1], [-1, 0, 0], [0, 0, "0"], {"misses": 1}])
def test_a_damaged_note_is_no_result(value):
    notes = {"puzzle-solved/1": Note(1, value), "puzzle-tried/1": Note(1, value)}
    assert (progress.tally_of(notes, 1), progress.suited_length(notes)) == (None, 2)


@pytest.mark.parametrize("number", ["0", "99999", "abc", "", "-1", "1.5", "9" * 5000])
def test_a_number_that_names_no_puzzle_gets_a_message(number):
    tab = Tab(f"?puzzle={number}")
    assert tab.state.activity.is_own_game
    assert tab.bar.text.endswith(f"puzzles run from 1 to {len(PUZZLES.numbers)}.")


def test_a_hint_under_play_on_is_help_with_the_puzzle():
    tab = Tab("?puzzle=351").press("Play on").run("hint").think().run("puzzle", "351", after=9)
    assert shared(solve_it(tab)).text.endswith("Solved in 2 tries · With help")


def test_the_first_solve_stands_on_both_devices():
    first = solve_it(Tab("?puzzle=351").press("Solution").run("puzzle", "351"))
    later = solve_it(Tab("?puzzle=351", now=first.now + DAY))
    for tab, other in ((first, later), (later, first)):
        tab.take_in(other.export())
        assert shared(tab).text.endswith("Solved with the solution")
