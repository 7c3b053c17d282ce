from datetime import date

import pytest

from app.play.record.results import Tally, streaks, tallies_by_mode
from app.play.update import opening, ticks
from app.play.view.dialogs.calendar import countdown
from app.play.view.ending import ending
from tests.support.boards import NEARLY_WON
from tests.support.tabs import DAY, NOON, Tab

MINUTE = 60_000
FIVE_TO_MIDNIGHT = NOON + DAY // 2 - 5 * MINUTE


def streak(tab):
    return streaks(tab.store.results(), tab.state.today)


def test_a_game_is_played_from_its_first_move():
    tab = Tab("?deal=3")
    assert tab.store.results() == []
    assert tallies_by_mode(tab.move("1", "a").store.results()) == {
        "numbered": Tally(1, 0, None, None)
    }


def test_winning_again_after_undo_does_not_count_twice():
    tab = Tab.on(NEARLY_WON).move("1", "a").run("undo").move("2", "a").move("1", "b", after=9000)
    assert tab.state.game.status == "won"
    assert tallies_by_mode(tab.store.results()) == {"custom": Tally(1, 1, 6, 0)}


def test_a_restart_is_the_same_attempt_until_it_is_won():
    tab = Tab("?deal=3").move("1", "a").run("restart").win()
    assert len(tab.store.results()) == 1
    assert len(tab.run("restart").move("1", "a").store.results()) == 2


def test_the_clock_runs_from_the_first_move_and_pauses_while_hidden():
    tab = Tab().move("1", "a", after=50_000).do(ticks.set_visible, False, after=2000)
    assert ticks.time_to_wake(tab.state) is None
    tab.do(ticks.set_visible, True, after=DAY).do(ticks.wake, after=1500)
    assert tab.do(ticks.wake, after=-60_000).state.attempt.elapsed == 3500


def test_a_streak_needs_each_daily_on_its_own_day():
    tab = Tab().win()
    for day in (1, 2, 4):
        tab = Tab("", tab.device, NOON + day * DAY).win()
    assert streak(tab) == (1, 3)
    assert streak(tab.run("open", "daily=2026-03-10").win()) == (1, 3)
    assert streaks(tab.store.results(), date(2026, 3, 12)) == (1, 3)
    assert streaks(tab.store.results(), date(2026, 3, 13)) == (0, 3)


def test_a_win_after_midnight_counts_for_the_day_it_was_dealt():
    tab = Tab(now=FIVE_TO_MIDNIGHT).do(ticks.wake, after=10 * MINUTE)
    assert tab.bar.offers[0].value == "daily=2026-03-08"
    assert streak(tab.win()) == (1, 1)
    assert 'data-value="daily=2026-03-08"' in ending(tab.state).html


def test_the_countdown_is_to_midnight_utc():
    assert countdown(Tab().state) == "Next daily in 12 h 0 min"
    assert countdown(Tab(now=FIVE_TO_MIDNIGHT + 1).state) == "Next daily in 5 min"


@pytest.mark.parametrize("chance", [499, 500, 1_000_499])
def test_random_skips_the_deals_that_cannot_be_won(chance):
    (event,) = opening.open_random(Tab().state._replace(chance=chance)).events
    assert (event.deal.query, event.deal.mode) == ("deal=502", "random")


def test_a_deal_that_cannot_be_won_says_so():
    assert "cannot be won" in Tab("?deal=500").bar.text
    assert "cannot be won" in Tab().run("open", "deal=501&cells=2").bar.text


def test_a_pack_offers_its_first_deal_still_to_win():
    tab = Tab("?pack=easy&n=1").win()
    assert 'data-value="pack=easy&amp;n=2"' in ending(tab.state).html
    assert "1 of 200 won" in tab.run("dialog", "packs:easy").sheet.body.html


def test_a_daily_that_was_only_looked_at_cannot_fill_in_a_streak_later():
    assert streak(Tab("?daily=2026-03-07", Tab().device, NOON + 20 * DAY).win()) == (0, 0)


def test_resuming_an_old_daily_offers_todays():
    tab = Tab("", Tab().move("1", "a").device, NOON + 3 * DAY)
    assert (tab.state.address, tab.bar.offers[0].value) == ("daily=2026-03-07", "daily=2026-03-10")
