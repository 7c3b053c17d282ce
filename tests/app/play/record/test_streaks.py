import random

import pytest

from app.play.base.clock import day_of
from app.play.deals.deal import daily_query
from app.play.record.figures import streaks
from app.play.update import timing
from app.play.view.next_deal import next_game
from tests.support.devices import storage_with, won
from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab

HOUR = 3_600_000
FIVE_TO_MIDNIGHT = NOON + DAY // 2 - HOUR // 12


def dailies(tab):
    return tab.state.record.daily_streak(tab.state.today)


def daily_win(day, started_at, **more):
    return won(f"{started_at}", "daily", daily_query(day), started_at, **more)


def record_of(results):
    return Tab("?deal=1", storage_with(results)).state.record


def won_days(*days_ago):
    moments = [NOON - ago * DAY for ago in days_ago]
    return storage_with([daily_win(day_of(moment), moment) for moment in moments])


@pytest.mark.parametrize(
    ("outcomes", "wins", "clean"),
    [
        ("", (0, 0), (0, 0)),
        ("ccc", (3, 3), (3, 3)),
        ("ccwuu", (3, 3), (0, 2)),
        ("ccuc", (1, 2), (1, 2)),
        ("ccd", (0, 2), (0, 2)),
        ("ccpc", (3, 3), (1, 2)),
    ],
)
def test_what_ends_a_streak_of_wins(outcomes, wins, clean):
    assert (streaks.win_streak(outcomes), streaks.clean_streak(outcomes)) == (wins, clean)


def test_leaving_a_game_warns_of_the_streak_and_winning_it_later_mends_it():
    tab = Tab("?deal=3", won_days(5, 6, 7)).move("1", "a")
    assert "ends your streak of 3 wins" in parse(tab.run("dialog", "new").sheet.body).text
    assert "ends your streak of 3 wins" in tab.run("open", "deal=4", after=9).bar.text
    assert tab.win().state.record.win_streak == (1, 3)
    assert tab.run("open", "deal=3").win().state.record.win_streak == (5, 5)


def test_a_daily_counts_until_the_end_of_the_next_day():
    tab = Tab("?daily=2026-03-06", won_days(2, 3))
    assert dailies(tab) == (2, 2)
    assert dailies(tab.win()) == (3, 3)
    assert next_game(tab.state).value == "daily=2026-03-07"
    late = Tab("?daily=2026-03-06", won_days(2, 3), NOON + DAY)
    assert (dailies(late), dailies(late.win())) == ((0, 2), (0, 2))


def test_a_streak_is_not_over_while_a_daily_that_was_started_in_time_can_be_won():
    tab = Tab("", Tab("", won_days(1, 2)).move("1", "a").device, NOON + 2 * DAY)
    assert dailies(tab) == (2, 2)
    assert dailies(tab.win()) == (3, 3)


def test_yesterdays_daily_is_offered_first_when_the_streak_hangs_on_it():
    tab = Tab("", won_days(2, 3))
    assert tab.bar.actions[0].value == "daily=2026-03-06"
    for dialog in ("new", "calendar"):
        assert (
            parse(tab.run("dialog", dialog).controls()).button("Yesterday")[1] == "daily=2026-03-06"
        )
    assert next_game(tab.run("dialog").win().state).value == "daily=2026-03-06"
    assert dailies(tab) == (2, 2)


@pytest.mark.parametrize("zone", [-11, -8, 0, 5, 14])
def test_one_game_on_each_local_day_keeps_a_streak_in_any_time_zone(zone):
    chance, results = random.Random(zone), []
    for day in range(60):
        now = NOON + day * DAY + (chance.choice([0, 8, 20, 23]) - 12 - zone) * HOUR
        record, today = record_of(results), day_of(now)
        wanted = record.day_at_stake(today) or today
        if wanted not in record.streak_days:
            results.append(daily_win(wanted, now))
        assert record_of(results).daily_streak(today).current == len(results)


def test_a_win_after_midnight_counts_for_the_day_it_was_dealt():
    tab = Tab(now=FIVE_TO_MIDNIGHT).run("dismiss").move("1", "a").do(timing.wake, after=HOUR // 6)
    assert tab.bar.actions[0].value == "daily=2026-03-08"
    assert dailies(tab.win()) == (1, 1)
    assert next_game(tab.state).value == "daily=2026-03-08"


def test_a_daily_that_was_only_looked_at_cannot_fill_in_a_streak_later():
    assert dailies(Tab("?daily=2026-03-07", Tab().device, NOON + 20 * DAY).win()) == (0, 0)


@pytest.mark.parametrize("address", ["", "?daily=2026-03-07"], ids=["resumed", "bookmarked"])
def test_an_old_daily_always_offers_todays(address):
    tab = Tab(address, Tab().move("1", "a").device, NOON + 3 * DAY)
    assert (tab.state.address, tab.bar.actions[0].value) == ("daily=2026-03-07", "daily=2026-03-10")
    assert tab.move("2", "b").bar.text == "This is the daily of 7 March 2026."
