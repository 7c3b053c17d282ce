"""What goes on record: times, grades and bests."""

import pytest

from app.play.record.figures.achievements import achievements_of
from app.play.update import navigation, timing
from app.play.view.descriptions import describe_win
from tests.support.boards import NEARLY_WON
from tests.support.tabs import DAY, Tab

MINUTE = 60_000


def tally(tab):
    played, won, *_, shortest, fastest = tab.state.record.overall
    return played, won, shortest and shortest.moves, fastest and fastest.seconds


def test_a_game_is_played_from_its_first_move():
    tab = Tab("?deal=3")
    assert tab.results == []
    assert tally(tab.move("1", "a")) == (1, 0, None, None)


def test_winning_again_after_undo_does_not_count_twice():
    tab = Tab.on(NEARLY_WON).move("1", "a").run("undo").move("2", "a").move("1", "b", after=9000)
    assert tab.state.game.status == "won"
    assert tally(tab) == (1, 1, 6, 0)


def test_a_restart_is_the_same_attempt_until_it_is_won():
    tab = Tab("?deal=3").move("1", "a").run("restart").win()
    assert len(tab.results) == 1
    assert len(tab.run("restart").move("1", "a").results) == 2


def test_a_restart_and_redo_keep_the_time():
    tab = Tab().move("1", "a").run("restart", after=25 * MINUTE).run("redo", after=3000).win()
    assert (tab.results[0].seconds, tab.results[0].restarts) == (1503, 1)


def test_the_clock_runs_from_the_first_move_and_pauses_while_hidden():
    tab = Tab().move("1", "a", after=50_000).do(timing.set_visible, False, after=2000)
    assert timing.time_to_wake(tab.state) is None
    tab.do(timing.set_visible, True, after=DAY).do(timing.wake, after=1500)
    assert tab.state.attempt.elapsed == 3500


def test_the_clock_stops_in_a_dialog_and_in_the_help():
    tab = Tab().move("1", "d").run("dialog", "statistics", after=2000)
    assert timing.time_to_wake(tab.state) > 1000
    tab.run("dialog", after=MINUTE).do(navigation.set_in_help, True, after=1000)
    assert tab.do(navigation.set_in_help, False, after=MINUTE).state.attempt.elapsed == 3000


@pytest.mark.parametrize("jump", [8 * 60 * MINUTE, -MINUTE], ids=["sleep", "set back"])
def test_a_jump_of_the_devices_clock_counts_as_one_second(jump):
    tab = Tab().set("timer", False).move("1", "a")
    assert timing.time_to_wake(tab.state) == 1000
    tab.now += jump
    assert tab.do(timing.wake).state.attempt.elapsed == 1000


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ([], "Clean win: no undo, restart or help"),
        (["undo", "undo", "redo"], "Won with 1 undo"),
        (["restart", "redo", "undo"], "Won with 1 undo and 1 restart"),
        (["hint", "dismiss", "undo"], "Won with help"),
    ],
)
def test_a_win_says_what_it_had(commands, words):
    tab = Tab().move("1", "a")
    for command in commands:
        tab.run(command).think()
    (result,) = Tab("", tab.device).win().results
    assert str(describe_win(result)) == words


def test_help_before_the_first_move_is_not_forgotten_by_leaving():
    tab = Tab().run("hint").think().run("open", "deal=3").run("open", "daily=2026-03-07")
    assert tab.win().results[0].grade == "helped"


def test_a_game_that_the_solver_plays_out_sets_no_best_and_starts_no_streak():
    tab = Tab().run("hint").think().run("play-out")
    for _ in range(120):
        tab.do(timing.wake, after=700).think()
    record = tab.state.record
    assert str(describe_win(tab.results[0])) == "The solver finished this game, so it is not a win"
    assert tally(tab) == (1, 0, None, None)
    assert record.win_streak == record.daily_streak(tab.state.today) == (0, 0)


def test_a_personal_best_needs_an_earlier_win_to_beat_and_no_help():
    def play(seconds, *commands):
        tab.run("restart").set("auto_play", False).move("1", "a").do(
            timing.wake, after=seconds * 1000
        )
        for command in commands:
            tab.run(command).think()
        result = tab.run("finish").state.attempt.result
        achievements = achievements_of(tab.state.record, result, tab.state.today)
        return achievements.is_first_win, achievements.is_fastest, achievements.is_shortest

    tab = Tab.on(NEARLY_WON)
    assert play(9) == (True, False, False)
    assert play(9) == (False, False, False)
    assert play(5) == (False, True, False)
    assert play(2, "hint") == (False, False, False)
    assert play(1) == (False, False, False)


def test_a_replay_of_an_unfinished_game_is_help_though_that_game_is_not_on_the_table():
    tab = (
        Tab("?deal=3")
        .move("1", "a")
        .run("open", "deal=4")
        .run("open", "?deal=3#replay=1.1a")
        .press("Show me")
    )
    assert Tab("?deal=3", tab.device).win().results[0].grade == "helped"


def test_the_clock_stops_for_good_at_the_first_win():
    tab = Tab("?deal=3").move("1", "a").do(timing.wake, after=7000).win()
    tab.run("undo").run("redo", after=MINUTE)
    assert tab.state.attempt.elapsed // 1000 == tab.results[0].seconds == 7
