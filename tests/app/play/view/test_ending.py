"""What a win says, on its panel and when it is shared."""

import pytest

from app.play.base.clock import day_of
from app.play.deals.deal import daily_query
from app.play.features.friends.share_text import result_text
from app.play.update import timing
from app.play.view.ending import ending
from tests.support.boards import NEARLY_WON
from tests.support.devices import storage_with, won
from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab


def dailies_won(days_ago, now=NOON):
    """Each is slower and longer than any game that these tests play."""
    moments = [now - ago * DAY for ago in days_ago]
    return storage_with(
        won(f"{then:x}00000", "daily", daily_query(day_of(then)), then, 300, 900, undos=1)
        for then in moments
    )


def praise(tab):
    return parse(ending(tab.state)).one(class_="glad").text


def trophy(markup):
    box = parse(markup).one(class_="trophy")
    return box.one(class_="cup").get("data-metal"), box.one("small").text


def test_a_first_win_is_praised_as_one_even_with_an_undo():
    assert praise(Tab.on(NEARLY_WON).move("2", "a").run("undo").move("1", "a")) == "Your first win"


def test_a_daily_shows_its_best_its_streak_and_the_way_to_a_trophy():
    tab = Tab(device=dailies_won([1, 2, 4])).win()
    assert praise(tab) == "A new best time"
    assert parse(ending(tab.state)).one(class_="figures").children[-1].text == "Day streak3"
    assert trophy(ending(tab.state)) == (None, "1 more for bronze")
    assert tab.press("Next game").state.deal.mode == "easy"


@pytest.mark.parametrize(
    ("earlier", "metal", "to_go"),
    [
        (4, "bronze", "10 more for silver"),
        (14, "silver", "16 more for gold"),
        (30, "gold", "Every day won"),
    ],
)
def test_the_win_that_earns_a_trophy_says_so_once(earlier, metal, to_go):
    last_of_march = NOON + 24 * DAY
    tab = Tab(device=dailies_won(range(1, earlier + 1), last_of_march), now=last_of_march)
    assert trophy(tab.run("dialog", "calendar").sheet.body)[0] != metal
    assert praise(tab.run("dialog").win()) == f"{metal.title()} for March"
    assert trophy(tab.run("dialog", "calendar").sheet.body) == (metal, to_go)
    assert "March" not in praise(tab.run("dialog").run("restart", after=9).win())


def test_a_past_day_won_late_counts_for_its_own_month_on_the_shelf():
    tab = Tab("?daily=2026-02-01", dailies_won(range(7, 11))).win()
    places = parse(tab.run("dialog", "trophies").sheet.body).all("button")
    assert [place.text for place in places] == [
        *("January, No trophy yet", "February, Bronze", "March, No trophy yet")
    ]


def test_a_game_that_the_solver_played_out_earns_no_praise():
    tab = Tab.on(NEARLY_WON).run("hint").think().run("play-out")
    for _ in range(10):
        tab.do(timing.wake, after=1000).think()
    assert parse(ending(tab.state)).one("h2").text == "Every card is home"
    assert praise(tab) == "The solver took it from there"


def test_the_shared_text_has_the_streak_and_a_picture_of_the_room_in_the_cells():
    state = Tab().win().state
    lines = str(result_text(state.deal, state.attempt.result, state.game, 12)).splitlines()
    picture = lines[2].removeprefix("Free cells ")
    assert (len(picture), lines[3:]) == (10, ["🔥 12-day streak"])
    were_full = any(None not in step.after.cells for step in state.game.steps)
    assert ("🟥" in picture, picture[-1]) == (were_full, "🟩")
    assert "Free cells" not in str(
        result_text(state.deal, state.attempt.result, state.game.at(3), 12)
    )
