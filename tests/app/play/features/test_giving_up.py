"""Games that are lost: given up, out of useful moves, or left while rated."""

from app.play.record.dead_ends import is_dead_end
from app.play.record.saved_mistakes import saved_mistakes_in
from app.play.update import timing
from engine.rules import is_won
from solver import solve
from tests.support.boards import NOTHING_HOME, ONE_FROM_STUCK, board
from tests.support.markup import parse
from tests.support.tabs import NOON, Tab, playing, spoiled_game, winnable_mid_games

# The 8 of hearts can go from one black 9 to the other, and nothing else can move.
BACK_AND_FORTH = board(
    "KC 9C 8H", "KD 9S", "KH", "KS", "7D", "7H", "3C", "3S", cells="5C 5S JS 5D", home=NOTHING_HOME
)


def give_up(tab):
    return tab.open_dialog("menu").press("Give up", "Give up")


def verdict(tab):
    return parse(tab.controls()).one("h2").text


def history(tab, **listing):
    rows = parse(tab.open_dialog("history", **listing).sheet.body).all("button", class_="choice")
    tab.run("dialog")
    return [row.text for row in rows]


def test_giving_up_is_a_loss_that_ends_the_streak_and_stops_the_clock():
    tab = Tab("?deal=1").win().run("open", "deal=2", after=9).move("1", "a")
    give_up(tab).do(timing.wake, after=60_000)
    assert (verdict(tab), tab.bar) == ("Not this time", None)
    later = Tab("?deal=2", tab.device, tab.now)
    assert (verdict(later), later.state.attempt.elapsed) == ("Not this time", 0)
    assert [row[:10] for row in history(later, outcome="lost")] == ["Deal 2Lost"]
    assert later.state.record.win_streak == (0, 1)


def test_a_game_that_was_given_up_can_still_be_won_but_never_cleanly():
    tab = give_up(Tab("?deal=3").move("1", "a")).win()
    assert [(result.won, result.grade) for result in tab.results] == [(True, "unaided")]
    assert history(tab)[0].startswith("Deal 3Won after giving up")


def test_the_mistake_of_a_lost_game_is_kept_for_practice():
    tab = give_up(playing(spoiled_game(1))).press("Review this game").think()
    assert len(saved_mistakes_in(tab.state.notes)) == 1
    assert "to practise later" in parse(tab.sheet.body).text


def test_running_out_of_moves_loses_the_game_without_the_solver():
    tab = Tab.on(ONE_FROM_STUCK).move("1", "d")
    assert (verdict(tab), tab.results[0].is_lost) == ("No moves left", True)
    tab = Tab.on(BACK_AND_FORTH).move("1", "2")
    assert (verdict(tab), tab.results[0].is_lost) == ("No useful moves left", True)
    assert not tab.results[0].had_help


def test_no_position_that_can_be_won_is_called_a_dead_end():
    assert not any(map(is_dead_end, winnable_mid_games(30)))
    assert not is_won(BACK_AND_FORTH)
    assert solve(BACK_AND_FORTH).verdict == "impossible"


def test_a_rated_game_refuses_undo_and_help_by_button_and_by_key():
    tab = Tab("?deal=3").run("begin-rated", "any").set("indicator", True).move("1", "a")
    for attempt in (lambda: tab.run("undo"), lambda: tab.key("h"), lambda: tab.run("play-out")):
        attempt().think()
        assert (tab.told, tab.state.game.cursor) == ("A rated game has no undo and no help.", 1)
    assert tab.win().results[0].grade == "clean"


def test_leaving_a_rated_game_warns_and_then_loses_it_for_good():
    tab = Tab("?deal=1").run("begin-rated", "any").win().run("open", "deal=2", after=9)
    tab.run("begin-rated", "any").move("1", "a")
    assert tab.run("open", "deal=3").press("Keep playing").state.address == "deal=2"
    assert tab.run("open", "deal=3").press("Leave and lose").state.address == "deal=3"
    assert tab.run("open", "deal=2").win().state.record.rated_streak == (0, 1)


def test_a_move_in_another_tab_gets_the_same_warning_and_both_tabs_learn_the_outcome():
    other = Tab("?deal=3", now=NOON + 9)
    first = Tab("?deal=2", other.device).run("begin-rated", "any").move("1", "a")
    assert str(other.catch_up().move("1", "a").sheet.title) == "Leave this game?"
    assert [result.is_rated for result in other.results] == [True]
    assert other.press("Leave and lose").move("1", "a").state.address == "deal=3"
    assert [result.is_lost for result in other.results] == [True, False]
    assert verdict(first.catch_up()) == "Not this time"


def test_the_clock_stops_while_the_solver_plays():
    tab = Tab("?deal=3").move("1", "a")
    assert tab.state.clock_runs
    assert not tab.run("play-out").state.clock_runs
