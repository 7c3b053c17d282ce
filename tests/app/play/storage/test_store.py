"""Two windows, and storage that is damaged or full."""

import json

import pytest

from app.play.record.results import HelpUsed
from app.play.storage import store as store_module
from app.play.update import timing
from tests.support.boards import NEARLY_WON
from tests.support.stored import changed, key_of
from tests.support.tabs import DAY, NOON, Memory, Tab


def test_a_killed_tab_resumes_with_its_history_and_time():
    tab = Tab("?deal=3").move("1", "a").move("2", "b", after=7000).run("undo").move("3", "c")
    assert tab.state.attempt.branches == (("1a", "2b"),)
    assert Tab("", tab.device, NOON + DAY).state.attempt == tab.state.attempt


def test_going_back_fetches_the_game_as_another_tab_has_left_it():
    one = Tab("?deal=7").move("1", "a").run("open", "deal=8")
    two = Tab("?deal=7", one.device).move("2", "b").move("3", "c")
    assert one.run("go-back").state.game == two.state.game == Tab("", one.device).state.game


def test_a_record_that_was_read_before_takes_in_another_windows_win():
    one = Tab("?deal=3").run("dialog", "statistics")
    Tab("?deal=4", one.device).win()
    assert (one.state.record.overall.won, one.catch_up().state.record.overall.won) == (0, 1)


def test_tidying_spares_a_deal_that_another_window_has_just_begun(monkeypatch):
    monkeypatch.setattr(store_module, "_KEPT_UNTOUCHED", 0)
    two = Tab("?deal=4")
    one = Tab("?deal=3", two.device).run("dialog", "statistics").run("dialog", "")
    game = two.move("1", "a").state.game
    one.win()
    assert Tab("?deal=4", one.device).state.game == game


def test_only_the_window_being_played_runs_the_clock():
    one = Tab("?deal=3").move("1", "a")
    two = Tab("?deal=3", one.device)
    for _ in range(60):
        for tab in (one, two):
            tab.do(timing.wake, after=1000)
    assert one.win().results[0].seconds == 60


def test_an_idle_window_adds_no_time_to_a_game_that_another_begins():
    one = Tab("?deal=3")
    two = Tab("?deal=3", one.device).move("1", "a", after=60_000)
    one.now = two.now
    one.catch_up().do(timing.wake, after=3000)
    assert two.do(timing.wake, after=7000).win().results[0].seconds == 7


def test_a_move_that_a_late_write_took_back_is_stored_again():
    tab = Tab("?deal=3").move("1", "a")
    earlier = dict(tab.device)
    game = tab.move("2", "b").state.game
    tab.device.update(earlier)
    assert tab.catch_up().state.game == game == Tab("", tab.device).state.game


def test_a_move_chosen_in_a_position_that_has_moved_on_is_not_made():
    one = Tab("?deal=3").move("1", "a")
    two = Tab("?deal=3", one.device).move("2", "b")
    assert one.move("3", "c").state.game == two.state.game
    assert "another window" in one.bar.text


def test_moves_that_could_not_be_saved_never_replace_another_tabs():
    one = Tab().move("1", "a")
    one.device.is_full = True
    mine = one.move("2", "b").state.game
    one.device.is_full = False
    theirs = Tab("", one.device).win().state.game
    assert one.do(timing.wake).state.game == mine
    assert "Both are in History" in one.bar.text
    later = Tab("", one.move("3", "c").device)
    assert {save.attempt().game for save in later.store.record().saves} == {one.state.game, theirs}
    assert [result.won for result in later.results] == [True]


def test_a_retried_result_is_merged_again():
    one = Tab("?deal=3")
    one.device.is_full = True
    one.move("1", "a")
    one.device.is_full = False
    Tab("", one.device, NOON + 9).win()
    assert [result.won for result in Tab("", one.move("2", "b").device).results] == [False, True]


def test_a_hint_in_one_tab_outlasts_a_move_in_another():
    one = Tab("?deal=3").move("1", "a")
    Tab("?deal=3", one.device).run("hint").think().run("dismiss").run("hint")
    assert Tab("", one.move("2", "b").device).state.attempt.help_used == HelpUsed(hints=1)


def test_two_tabs_keep_each_others_results_settings_and_notes():
    one = Tab("?deal=3").move("1", "a")
    two = Tab.on(NEARLY_WON, device=one.device)
    two.move("1", "a").set("theme", "dark").do(lambda state: state.with_note("two", 2))
    one.win().do(lambda state: state.with_note("one", 1))
    later = Tab("", one.device)
    assert [result.won for result in later.results] == [True, True]
    assert (later.state.settings.theme, later.state.settings.auto_play) == ("dark", False)
    assert (later.state.note("one"), later.state.note("two")) == (1, 2)


def test_a_tab_follows_another_in_the_same_game_without_writing():
    one = Tab("?deal=3")
    two = Tab("?deal=3", one.device).move("1", "a")
    stored = dict(one.device)
    assert one.catch_up().state.game == two.state.game
    assert one.device == stored


def test_the_game_on_the_table_outlives_evicted_storage():
    tab = Tab("?deal=3").move("1", "a")
    tab.device.clear()
    later = Tab("", tab.catch_up().move("2", "b").device)
    assert (later.state.game, len(later.results)) == (tab.state.game, 1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "",
        lambda text: "null",
        lambda text: "[" * 100_000,
        lambda text: '["]",' * 100_000,
        lambda text: changed(text, steps="1a,2a"),
        lambda text: changed(text, cursor=5),
        lambda text: changed(text, times={"w": -1}),
        lambda text: changed(text, played_at=10**30),
        lambda text: changed(text, aids=["<b>", 0, False, False, 0, False]),
        lambda text: changed(text, board="...."),
        lambda text: changed(text, version="1"),
    ],
)
def test_a_damaged_save_is_set_aside_and_reported(damage):
    device = Tab("?deal=3").move("1", "a").device
    key = key_of(device, "deal=3")
    device[key] = damaged = damage(device[key])
    tab = Tab("?deal=3", device)
    assert "set aside" in tab.bar.text
    tab.move("2", "a")
    assert device[f"freecell:damaged:1:{key}"] == damaged
    assert Tab("", device).state.game == tab.state.game


def test_a_damaged_month_is_kept_when_there_is_no_room_to_set_it_aside():
    device = Memory({"freecell:record:2026-03": "{"})
    device.is_full = True
    tab = Tab("?deal=3", device).move("1", "a")
    assert device == {"freecell:record:2026-03": "{"}
    device.is_full = False
    assert len(Tab("", tab.move("2", "b").device).results) == 1
    assert device["freecell:damaged:1:freecell:record:2026-03"] == "{"


def test_full_storage_is_told_until_there_is_room():
    tab = Tab("?deal=3")
    tab.device.is_full = True
    told = "This browser’s storage is full. Your play is not being saved."
    assert tab.move("1", "a").bar.text == tab.move("2", "b").bar.text == told
    tab.device.is_full = False
    assert tab.do(timing.wake, after=1000).bar is None
    reopened = Tab("", tab.device)
    assert (reopened.state.game, len(reopened.results)) == (tab.state.game, 1)


def kept_deals(tab):
    return [save.query for save in reversed(tab.store.record().saves)]


def test_full_storage_drops_untouched_deals_then_the_oldest_wins_moves_and_no_result():
    tab = Tab("?deal=1").move("1", "a")
    for number in (2, 3):
        tab.run("open", f"deal={number}", after=1000).win()
    Tab("?deal=4", tab.device, tab.now + 1)
    tab.run("open", "deal=5", after=1000)
    tab.device.room = tab.device.used
    assert kept_deals(tab.move("1", "a")) == ["deal=1", "deal=2", "deal=3", "deal=5"]
    tab.device.room = tab.device.used
    assert kept_deals(tab.move("2", "b")) == ["deal=1", "deal=3", "deal=5"]
    assert "moves of your oldest wins were dropped" in tab.bar.text
    assert len(Tab("", tab.device).results) == 4


def test_nothing_is_dropped_for_a_write_that_would_still_not_fit():
    tab = Tab("?deal=2").win().run("open", "deal=3")
    tab.device.room = tab.device.used
    assert "deal=2" in kept_deals(tab.do(lambda state: state.with_note("large", "x" * 9000)))


def test_the_moves_of_the_latest_wins_and_of_every_unfinished_game_are_kept(monkeypatch):
    monkeypatch.setattr(store_module, "KEPT_GAMES", 2)
    tab = Tab("?deal=1").move("1", "a")
    for number in (2, 3, 4):
        tab.run("open", f"deal={number}", after=1000).win()
    assert (kept_deals(tab), len(tab.results)) == (["deal=1", "deal=3", "deal=4"], 4)


@pytest.mark.parametrize("browser", ["safari", "ios"])
def test_erasure_is_explained_in_the_record_and_after_a_few_wins(browser):
    tab = Tab.on(NEARLY_WON, browser=browser)
    told = [tab.run("restart", after=9).move("1", "a").bar for _ in range(4)]
    assert [bar and bar.actions[0].command for bar in told] == [None, None, "export", None]
    assert "seven days" in tab.run("dialog", "statistics").sheet.body.html
    assert "seven days" not in Tab().run("dialog", "statistics").sheet.body.html
    installed = Tab(browser="home-screen")
    assert installed.bar.actions[0].command == "import"
    assert "import" not in json.dumps(Tab("", installed.device, browser="home-screen").bar)
