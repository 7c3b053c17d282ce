"""What a win says, on its panel and when it is shared."""

from app.play.base.clock import day_of
from app.play.deals.deal import daily_query
from app.play.update import timing
from app.play.view.result_panel import result_panel
from app.play.view.share_text import result_text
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


def badges(tab):
    return [
        badge.text
        for found in parse(result_panel(tab.state)).all(class_="badges")
        for badge in found.children
    ]


def test_a_first_win_is_no_personal_best_and_an_undo_is_not_clean():
    assert badges(Tab.on(NEARLY_WON).move("1", "a")) == ["Your first win"]
    assert badges(Tab.on(NEARLY_WON).move("2", "a").run("undo").move("1", "a")) == [
        "Your first win"
    ]


def test_a_daily_shows_its_bests_its_streaks_and_the_week():
    tab = Tab(device=dailies_won([1, 2, 4])).win()  # On a Saturday.
    assert badges(tab) == [
        "Personal best: moves and time",
        "3-day streak",
        "4 wins in a row",
    ]
    week = parse(result_panel(tab.state)).one(class_="week")
    assert [day.text.partition(", ")[2] for day in week.children] == [
        *("Not won", "Won", "Not won", "Won", "Won", "Won", "To come")
    ]
    assert week.one(aria_current="date").text.startswith("Sat")


def test_the_last_daily_of_a_month_earns_its_mark():
    last_of_march = NOON + 24 * DAY
    tab = Tab(device=dailies_won(range(1, 31), last_of_march), now=last_of_march)
    assert not parse(tab.run("dialog", "calendar").sheet.body).all(class_="medal")
    assert badges(tab.run("dialog").win())[0] == "★ All of March"
    assert parse(tab.run("dialog", "calendar").sheet.body).all(class_="medal")


def test_a_game_that_the_solver_played_out_earns_no_praise():
    tab = Tab.on(NEARLY_WON).run("hint").think().run("play-out")
    for _ in range(10):
        tab.do(timing.wake, after=1000).think()
    assert tab.state.game.status == "won"
    assert (parse(result_panel(tab.state)).one("h2").text, badges(tab)) == (
        "Every card is home",
        [],
    )


def test_the_shared_text_has_the_streak_and_a_picture_of_the_room_in_the_cells():
    state = Tab().win().state
    lines = str(result_text(state.deal, state.attempt.result, state.game, 12)).splitlines()
    picture = lines[3].removeprefix("Free cells ")
    assert (len(picture), lines[4:]) == (10, ["🔥 12-day streak"])
    were_full = any(None not in step.after.cells for step in state.game.steps)
    assert ("🟥" in picture, picture[-1]) == (were_full, "🟩")
    assert "Free cells" not in str(
        result_text(state.deal, state.attempt.result, state.game.at(3), 12)
    )
