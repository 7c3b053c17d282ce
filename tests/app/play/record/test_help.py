"""Help belongs to the deal, by whatever route it was seen."""

import pytest

from app.play.deals import links
from app.play.update import timing
from engine.notation import parse_move
from tests.support.devices import Memory
from tests.support.markup import parse
from tests.support.tabs import Tab


def play_it_out_then_play_again(tab):
    tab.run("play-out").think()
    while tab.state.game.status != "won":
        tab.do(timing.wake, after=700).think()
    tab.run("restart")


def take_a_hint_then_discard(tab):
    tab.move("1", "a").run("hint").think().open_dialog("history").press("Deal 3")
    tab.press("Discard", "Discard").run("dialog")


def watch_a_replay_first(tab):
    friend = Tab("?deal=3").win().state
    tab.run("open", f"?{links.replay_address(friend.deal, friend.game)}").press(
        "Show me"
    ).think().run("dialog")


def take_a_hint_in_another_tab_that_is_never_heard_from(tab):
    Tab("?deal=3&cells=3", tab.device).run("hint").think()


@pytest.mark.parametrize(
    "see_help",
    [
        play_it_out_then_play_again,
        take_a_hint_then_discard,
        watch_a_replay_first,
        take_a_hint_in_another_tab_that_is_never_heard_from,
    ],
)
@pytest.mark.slow
def test_no_later_win_is_clean_or_a_best(see_help):
    see_help(tab := Tab("?deal=3"))
    tab.run("open", "deal=3", after=1000).win()
    assert tab.state.attempt.result.grade == "helped"
    assert "No undo, no hints" not in parse(tab.controls()).text
    assert tab.state.record.overall.shortest is None
    assert tab.run("open", "deal=4", after=1000).win().state.attempt.result.grade == "clean"


def test_a_search_that_showed_nothing_is_not_help():
    tab = Tab("?deal=3").run("hint").press("Stop").run("play-out").run("dismiss").win()
    assert tab.results[0].grade == "clean"


def test_a_second_attempt_is_marked_and_left_out_of_the_form():
    tab = Tab("?deal=3").win().run("restart").do(timing.wake, after=1000).win()
    assert [result.is_repeat for result in tab.results] == [False, True]
    assert "first" in parse(tab.open_dialog("history").sheet.body).text
    assert tab.state.record.trend.games == 1


def test_a_daily_that_the_solver_finished_is_still_to_be_won():
    play_it_out_then_play_again(tab := Tab())
    assert not tab.state.record.has_won(tab.state.deal.query)
    later = Tab(f"?{tab.state.deal.query}", tab.device, tab.now + 1000)
    assert later.state.game.steps == ()
    assert later.win().state.record.daily_streak(later.state.today) == (1, 1)


@pytest.mark.parametrize("is_rated", [False, True])
def test_a_replay_link_says_first_that_it_is_help_and_need_not_be_watched(is_rated):
    playing = (Tab("?deal=3").run("begin-rated", "any") if is_rated else Tab("?deal=3")).move(
        "1", "a"
    )
    tab = Tab("?deal=3#replay=1.1a", playing.device)
    assert ("with help" in parse(tab.sheet.body).text, tab.had_help) == (True, False)
    tab.press("Show me" if is_rated else "Play it first")
    assert (tab.state.activity.is_own_game, tab.win().results[0].grade) == (True, "clean")


def test_a_replay_of_a_deal_that_is_won_opens_at_once():
    tab = Tab("?deal=3#replay=1.1a", Tab("?deal=3").win().device)
    assert (tab.state.activity.is_own_game, tab.results[0].grade) == (False, "clean")


def test_a_game_that_is_proved_lost_and_left_is_a_loss_and_can_be_given_up_and_shared():
    tab = Tab("?deal=4&cells=2")
    for word in ["6h", "14", "76", "83", "2a", "24", "5b", "15"]:
        tab.move(*parse_move(tab.position, word))
    assert "Give up" in parse(tab.run("hint").think().open_dialog("menu").sheet.body).text
    left = Tab("?deal=5", Memory(tab.device))
    assert [result.outcome for result in left.results] == ["lost"]
    left.open_dialog("history").press("Deal 4", "Share")
    (shared,) = left.submit("send-results", query="deal=4&cells=2", name="A").state.events
    assert "of 52 home" in str(shared.text)
    assert [result.outcome for result in tab.run("dialog").press("Rewind").results] == [
        "unfinished"
    ]
