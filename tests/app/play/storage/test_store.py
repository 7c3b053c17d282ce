"""Several windows on one device, and storage that is damaged, full, refused or cleared."""

import json

import pytest

from app.play.update import timing
from tests.support.boards import NEARLY_WON
from tests.support.devices import Memory
from tests.support.stored import changed, key_of
from tests.support.tabs import DAY, NOON, Tab


def test_a_killed_tab_resumes_with_every_line_and_its_time():
    tab = Tab("?deal=3").move("1", "a").move("2", "b", after=7000).run("undo").move("3", "c")
    later = Tab("", tab.device, NOON + DAY).state.attempt
    assert (later, later.elapsed, len(later.game.lines)) == (tab.state.attempt, 7000, 2)


def test_every_game_keeps_its_moves_and_only_a_few_stay_in_local_storage():
    tab = Tab()
    for number in range(1, 31):
        tab.run("open", f"deal={number}", after=9).move("1", "a")
    assert sum(":in-play:" in key for key in tab.device) == 10
    assert not [key for key in tab.device if ":outbox:" in key]
    assert all(Tab(f"?deal={n}", tab.device).state.game.cursor == 1 for n in range(1, 31))


def test_going_back_fetches_the_game_as_another_tab_has_left_it():
    one = Tab("?deal=7").move("1", "a").run("open", "deal=8")
    two = Tab("?deal=7", one.device).move("2", "b").move("3", "c")
    assert one.press("Go back").state.game == two.state.game == Tab("", one.device).state.game


def test_only_the_window_being_played_runs_the_clock():
    one = Tab("?deal=3").move("1", "a")
    two = Tab("?deal=3", one.device)
    for _ in range(60):
        for tab in (one, two):
            tab.do(timing.wake, after=1000)
    assert one.catch_up().win().results[0].seconds == 60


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


def test_two_tabs_that_have_not_heard_of_each_other_lose_no_note_setting_or_result():
    one = Tab("?deal=3").move("1", "a")
    two = Tab.on(NEARLY_WON, device=one.device)
    one.device.is_slow = True
    two.move("1", "a").set("theme", "dark").do(lambda state: state.with_note("two", 2))
    one.win().do(lambda state: state.with_note("one", 1).with_note("device/one", 3))
    later = Tab("", one.device)
    assert [result.won for result in later.results] == [True, True]
    assert (later.state.settings.theme, later.state.settings.auto_play) == ("dark", False)
    assert [later.state.note(name) for name in ("one", "two", "device/one")] == [1, 2, 3]


def test_a_tab_follows_another_in_the_same_game_without_writing():
    one = Tab("?deal=3")
    two = Tab("?deal=3", one.device).move("1", "a")
    stored = dict(one.device)
    assert one.catch_up().state.game == two.state.game
    assert one.device == stored


def test_a_deal_that_is_being_played_again_does_not_go_back_to_its_win():
    tab = Tab("?deal=3").win().run("restart")
    assert tab.catch_up().state.game.steps == ()


def test_an_entry_leaves_the_outbox_only_when_it_has_been_committed():
    tab = Tab.on(NEARLY_WON)
    tab.device.is_slow = True
    tab.move("1", "a")
    assert (sum(":outbox:" in key for key in tab.device), tab.device.pages) == (1, {})
    tab.database.answer()
    assert (sum(":outbox:" in key for key in tab.device), len(tab.device.pages)) == (0, 1)


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_the_database_play_goes_on_from_the_outbox_and_is_told_once(fault):
    device = Memory()
    device.database_fault = fault
    tab = Tab("?deal=1", device)
    assert "full record" in tab.told
    for number in range(2, 15):
        assert "full record" not in tab.run("open", f"deal={number}", after=9).move("1", "a").told
    assert len(Tab().take_in(Tab("", device).export()).results) == 13
    device.database_fault = ""
    assert (len(Tab("", device).results), [k for k in device if ":outbox:" in k]) == (13, [])


def test_storage_that_is_cleared_under_an_open_page_is_put_back():
    tab = Tab.on(NEARLY_WON).move("1", "a").run("open", "deal=3", after=9).move("1", "a")
    tab.device.clear()
    tab.device.pages.clear()
    assert "put back" in tab.catch_up().told
    later = Tab("", tab.move("2", "b").device)
    assert (later.state.game, later.results) == (tab.state.game, tab.results)
    assert len(later.results) == 2


def test_with_local_storage_full_the_log_takes_every_move():
    tab = Tab("?deal=3")
    tab.device.is_full = True
    assert "Your games are kept" in tab.move("1", "a").told
    assert Tab("?deal=3", tab.move("2", "b").device).state.game == tab.state.game


def test_with_nowhere_to_save_that_is_told_until_there_is():
    tab = Tab("?deal=3")
    tab.device.is_full, tab.device.database_fault = True, "full"
    told = "This browser’s storage is full. Your play is not being saved."
    assert tab.move("1", "a").bar.text == tab.move("2", "b").bar.text == told
    assert Tab("?deal=3").take_in(tab.export()).state.game == tab.state.game
    tab.device.is_full = False
    assert "not being saved" not in tab.do(timing.wake, after=1000).told
    assert Tab("", tab.device).state.game == tab.state.game


def with_entry(text, **fields):
    return changed(text, entry=json.loads(text)["entry"] | fields)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "",
        lambda text: "null",
        lambda text: "[" * 100_000,
        lambda text: changed(text, version="1"),
        lambda text: with_entry(text, elapsed=-1),
        lambda text: with_entry(text, started_at=10**30),
        lambda text: with_entry(text, undos="<b>"),
    ],
)
def test_a_damaged_save_is_set_aside_and_reported(damage):
    device = Tab("?deal=3").move("1", "a").device
    key = key_of(device, "deal=3")
    device[key] = damaged = damage(device[key])
    tab = Tab("?deal=3", device)
    assert "set aside" in tab.bar.text
    assert device[f"freecell:damaged:1:{key}"] == damaged
    assert Tab("", tab.move("2", "a").device).state.game == tab.state.game


@pytest.mark.parametrize("tree", ["0.0.1a.2a~0.2", "0.0.1a~0.5", "?"])
def test_a_save_whose_moves_cannot_be_made_is_reported_and_gives_way_to_a_new_game(tree):
    device = Tab("?deal=3").move("1", "a").device
    key = key_of(device, "deal=3")
    device[key] = with_entry(device[key], tree=tree)
    tab = Tab("?deal=3", device, NOON + 9)
    assert "damaged" in tab.told
    assert Tab("", tab.move("2", "a").device).state.game == tab.state.game


def test_nothing_from_a_newer_version_is_written_over():
    device = Tab("?deal=3").move("1", "a").set("timer", False).device
    device.update({key: changed(text, version=4) for key, text in device.items()})
    stored, device.database_fault = dict(device), "newer"
    tab = Tab("?deal=3", device)
    assert "newer version" in tab.bar.text
    assert tab.win().state.game.status == "won"
    assert {key: device[key] for key in stored} == stored


@pytest.mark.parametrize("browser", ["safari", "mac-safari", "ios"])
def test_erasure_is_explained_in_the_record_and_after_a_few_wins(browser):
    tab = Tab.on(NEARLY_WON, browser=browser)
    told = [tab.run("restart", after=9).move("1", "a").bar for _ in range(4)]
    assert [bar and bar.actions[0].command for bar in told] == [None, None, "export", None]
    explained = tab.run("dialog", "statistics").sheet.body.html
    assert ("Add to Dock" if browser == "mac-safari" else "Home Screen") in explained
    assert "seven days" not in Tab().run("dialog", "statistics").sheet.body.html


@pytest.mark.parametrize(
    ("page", "command"),
    [({"browser": "home-screen"}, "import"), ({"browser": "safari", "is_framed": True}, "own-tab")],
)
def test_a_browser_that_keeps_the_record_apart_is_explained_once(page, command):
    first = Tab("?deal=1", **page)
    assert first.bar.actions[0].command == command
    assert Tab("?deal=1", first.device, **page).bar is None
    assert Tab("?deal=1", is_framed=True).bar is None


def test_carrying_on_another_way_that_a_game_was_taken_keeps_the_way_in_play():
    phone = Tab("?deal=5").move("1", "a")
    laptop = Tab("?deal=5", now=NOON + 9000).take_in(phone.export()).move("2", "b")
    phone.move("3", "b").take_in(laptop.export())
    phone.open_dialog("history").press("Deal 5", "Carry on").move("4", "c")
    trees = {save.tree for save in Tab("", phone.device).state.record.games_of("deal=5")}
    assert trees == {"0.0.1a-ah.3b~0.2", "0.0.1a-ah.2b.4c~0.3"}


def test_an_undo_stands_when_the_clock_has_been_put_back():
    phone = Tab("?deal=5").move("1", "a").move("2", "b")
    laptop = Tab("?deal=5", now=NOON - DAY).take_in(phone.export()).run("undo")
    assert phone.take_in(laptop.export()).state.game.cursor == 1
