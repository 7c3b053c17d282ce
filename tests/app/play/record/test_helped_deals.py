"""Help belongs to the deal, by whatever route it was seen."""

import pytest

from app.play.deals import links
from app.play.record.results import HelpUsed
from app.play.update import timing
from tests.support.markup import parse
from tests.support.tabs import Tab


def play_it_out_then_play_again(tab):
    tab.run("play-out").think()
    while tab.state.game.status != "won":
        tab.do(timing.wake, after=700).think()
    tab.press("Play again")


def take_a_hint_then_discard(tab):
    tab.move("1", "a").run("hint").think().open_dialog("history").press("Deal 3")
    tab.press("Discard", "Discard").run("dialog")


def watch_a_replay_first(tab):
    friend = Tab("?deal=3").win().state
    tab.run("open", f"?{links.replay_address(friend.deal, friend.game)}").think().run("dialog")


def take_a_hint_on_a_link_to_the_position_in_another_tab(tab):
    (shared,) = tab.move("1", "a").run("share-position").state.events
    Tab(f"?{shared.address}", tab.device).move("2", "b").run("hint").think()


def take_a_hint_in_another_tab_that_is_never_heard_from(tab):
    Tab("?deal=3&cells=3", tab.device).run("hint").think()


@pytest.mark.parametrize(
    "see_help",
    [
        play_it_out_then_play_again,
        take_a_hint_then_discard,
        watch_a_replay_first,
        take_a_hint_on_a_link_to_the_position_in_another_tab,
        take_a_hint_in_another_tab_that_is_never_heard_from,
    ],
)
def test_no_later_win_is_clean_or_a_best(see_help):
    see_help(tab := Tab("?deal=3"))
    tab.run("open", "deal=3", after=1000).win()
    assert tab.state.attempt.result.grade == "helped"
    assert "Won with help" in parse(tab.controls()).text
    assert tab.state.record.overall.shortest is None
    assert tab.run("open", "deal=4", after=1000).win().state.attempt.result.grade == "clean"


def test_a_search_that_showed_nothing_is_not_help():
    tab = Tab("?deal=3").run("hint").press("Stop").run("play-out").run("dismiss").win()
    assert (tab.results[0].help_used, tab.results[0].grade) == (HelpUsed(), "clean")


def test_a_second_attempt_is_marked_and_left_out_of_the_form():
    tab = Tab("?deal=3").win().press("Play again").do(timing.wake, after=1000).win()
    assert [result.marks.repeat for result in tab.results] == [False, True]
    assert "Not your first attempt" in parse(tab.controls()).text
    assert tab.state.record.form == [True]


def test_a_daily_that_the_solver_finished_is_still_to_be_won():
    play_it_out_then_play_again(tab := Tab())
    assert not tab.store.record().has_won(tab.state.deal.query)
    later = Tab(f"?{tab.state.deal.query}", tab.device, tab.now + 1000)
    assert later.state.game.steps == ()
    assert later.win().state.record.daily_streak(later.state.today) == (1, 1)


@pytest.mark.parametrize("moves", [[], [("1", "a")]])
def test_a_deal_rehearsed_through_a_link_to_its_position_is_not_a_first_attempt(moves):
    tab = Tab("?deal=3")
    for move in moves:
        tab.move(*move)
    (shared,) = tab.run("share-position").state.events
    Tab(f"?{shared.address}", tab.device).win()
    assert tab.win().state.attempt.result.marks.repeat
    assert tab.state.record.form == []
