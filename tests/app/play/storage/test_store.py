import json
from pathlib import Path

import pytest

from app.play.base.settings import Settings
from app.play.events import ImportRecord
from app.play.record.results import Aids
from app.play.storage import formats
from app.play.storage.store import KEPT_GAMES
from app.play.update import ticks
from tests.support.boards import NEARLY_WON
from tests.support.tabs import DAY, NOON, Memory, Tab

FIXTURES = Path(__file__).parent / "fixtures"
SAVE = "freecell:game:deal=3"


def test_what_version_1_stored_still_opens():
    tab = Tab("", Memory(json.loads((FIXTURES / "storage-1.json").read_text())))
    session = tab.state.attempt
    assert (session.deal.query, session.elapsed, session.aids) == ("deal=3", 9000, Aids(hints=1))
    assert ([step.text[:2] for step in session.game.steps], session.game.cursor) == (
        ["1a", "2b"],
        1,
    )
    assert tab.state.settings == Settings(theme="dark", left_handed=True)
    assert [(result.mode, result.won) for result in tab.store.results()] == [
        ("custom", True),
        ("numbered", False),
    ]
    assert formats.read_export((FIXTURES / "record-1.json").read_bytes()) == tab.store.results()
    assert tab.bar is None


def test_a_killed_tab_resumes_with_its_history_and_time():
    tab = Tab("?deal=3").move("1", "a").move("2", "b", after=7000).run("undo")
    assert Tab("", tab.device, NOON + DAY).state.attempt == tab.state.attempt


def test_with_no_game_in_progress_the_site_opens_on_todays_daily():
    for tab in (Tab("?deal=3"), Tab.on(NEARLY_WON).move("1", "a")):
        assert Tab("", tab.device, NOON + DAY).state.address == "daily=2026-03-08"


def test_a_daily_in_progress_survives_any_number_of_other_deals():
    tab = Tab().move("1", "a")
    daily = tab.state.game
    for number in range(1, 2 * KEPT_GAMES):
        tab.run("open", f"deal={number}", after=1000)
    assert len(tab.store.headings()) <= KEPT_GAMES + 2
    assert tab.run("open", "daily=2026-03-07").state.game == daily


@pytest.mark.parametrize("leave", [("restart",), ("random",), ("open", "ms=1")])
def test_leaving_a_game_can_be_undone(leave):
    tab = Tab("?deal=3").move("1", "a")
    game = tab.state.game
    assert tab.run(*leave).state.game.cursor == 0
    assert tab.run(tab.bar.offers[0].command).state.game == game
    assert Tab("", tab.device).state.game == game


def test_won_games_are_not_unfinished_and_only_the_latest_are_kept():
    tab = Tab.on(NEARLY_WON).move("1", "a")
    won = tab.state.attempt
    tab.run("open", "deal=1", after=1000)
    assert not any(heading.in_progress for heading in tab.store.headings())
    assert tab.run("open", won.deal.query).state.attempt == won
    for number in range(2, KEPT_GAMES + 4):
        tab.run("open", f"deal={number}", after=1000)
    assert tab.store.attempt(won.deal.query) is None


def test_restarting_twice_loses_no_move():
    tab = Tab("?deal=3").move("1", "a").move("2", "b", after=4000)
    game = tab.state.game
    tab.run("restart").run("restart").run("undo").do(ticks.wake, after=9000)
    assert (tab.state.attempt.elapsed, tab.bar.offers[0].label) == (0, "Go back")
    assert Tab("", tab.device).run("redo").run("redo").state.game == game


def test_a_hint_in_one_tab_outlasts_a_move_in_another():
    one = Tab("?deal=3").move("1", "a")
    Tab("?deal=3", one.device).run("hint").run("dismiss").run("hint")
    one.catch_up()
    assert one.move("2", "b").store.attempt("deal=3").aids == Aids(hints=1)


def test_two_tabs_keep_each_others_results():
    one = Tab("?deal=3").move("1", "a")
    two = Tab.on(NEARLY_WON, device=one.device)
    assert len(one.store.results()) == len(two.store.results()) == 1
    two.move("1", "a")
    one.win()
    assert [result.won for result in Tab("", one.device).store.results()] == [True, True]


def test_a_tab_follows_another_in_the_same_game_without_writing():
    one = Tab("?deal=3")
    two = Tab("?deal=3", one.device).move("1", "a")
    stored = dict(one.device)
    assert one.catch_up().state.game == two.state.game
    assert one.device == stored


def import_file(state, content):
    return state.emit(ImportRecord(content))


def changed(text, **fields):
    return json.dumps(json.loads(text) | fields)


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
        lambda text: changed(text, elapsed=-1),
        lambda text: changed(text, dealt_at=10**30),
        lambda text: changed(text, aids=["<b>", 0, False, False]),
        lambda text: changed(text, mode="new"),
        lambda text: changed(text, version="1"),
    ],
)
def test_a_damaged_save_is_set_aside_and_reported(damage):
    device = Tab("?deal=3").move("1", "a").device
    device[SAVE] = damaged = damage(device[SAVE])
    tab = Tab("?deal=3", device)
    assert "set aside" in tab.bar.text
    tab.move("2", "a")
    assert device[f"freecell:damaged:1:{SAVE}"] == damaged
    assert Tab("", device).state.game == tab.state.game


def test_nothing_from_a_newer_version_is_touched():
    device = Tab("?deal=3").move("1", "a").set("timer", False).device
    device.update({key: changed(text, version=2) for key, text in device.items()})
    stored = dict(device)
    tab = Tab("?deal=3", device)
    assert "newer version" in tab.bar.text
    assert tab.win().state.game.status == "won"
    assert device == stored


def test_full_storage_is_told_once_and_catches_up_when_there_is_room():
    tab = Tab("?deal=3")
    tab.device.is_full = True
    assert tab.move("1", "a").bar.text == "Storage is full."
    assert tab.move("2", "b").bar is None
    tab.device.is_full = False
    reopened = Tab("", tab.move("3", "c").device)
    assert (reopened.state.game, len(reopened.store.results())) == (tab.state.game, 1)


def test_a_damaged_save_is_kept_when_there_is_no_room_to_set_it_aside():
    device = Memory({SAVE: "{"})
    device.is_full = True
    tab = Tab("?deal=3", device)
    device.is_full = False
    assert tab.move("1", "a").device[SAVE] == "{"


@pytest.fixture(scope="module")
def exported():
    return formats.export_text(Tab().win().run("open", "deal=3").move("1", "a").store.results())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_importing_twice_brings_everything_once(exported, encoding):
    tab = Tab.on(NEARLY_WON, now=NOON + 40 * DAY).move("1", "a")
    for told in ("Imported 2 results; 0 already here.", "Imported 0 results; 2 already here."):
        assert tab.do(import_file, exported.encode(encoding)).bar.text == told
    assert [result.won for result in tab.store.results()].count(True) == 2
    assert len(tab.store.results()) == 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a record"),
        (lambda text: '{"version": 1, "results": []}', "not a record"),
        (lambda text: text[:-5], "damaged or cut short"),
        (lambda text: text.replace('"numbered"', '"<img>"'), "damaged or cut short"),
        (lambda text: changed(text, version=2), "newer version"),
        (lambda text: text + " " * formats.MAX_IMPORT_BYTES, "at most 8 MB"),
    ],
)
def test_a_wrong_file_changes_nothing_and_says_why(exported, spoil, cause):
    tab = Tab()
    stored = dict(tab.device)
    assert cause in tab.do(import_file, spoil(exported).encode()).bar.text
    assert tab.device == stored
