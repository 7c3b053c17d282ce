"""What other versions have stored, and the record as a file."""

import json
import re

import pytest

from app.play.base.settings import Settings
from app.play.events import ImportRecord
from app.play.features.set_up.commands import draft_of
from app.play.record.history import past_games
from app.play.record.results import HelpUsed, Takebacks
from app.play.record.saved_mistakes import note_name, saved_mistakes_in
from app.play.storage.documents import MAX_IMPORT_BYTES
from app.play.storage.exports import export_text
from app.play.update import timing
from tests.support.boards import NEARLY_WON, cards
from tests.support.markup import parse
from tests.support.stored import FIXTURES, changed, key_of, stored_by
from tests.support.tabs import DAY, NOON, Tab, spoiled_game

OLD_SAVE, MONTH = "freecell:game:deal=3", "freecell:record:2026-03"


def import_file(tab, text, encoding="utf-8"):
    return tab.do(lambda state: state.emit(ImportRecord(text.encode(encoding)))).bar.text


def test_what_version_1_stored_still_opens():
    tab = Tab("", stored_by("storage-1"))
    attempt = tab.state.attempt
    assert (attempt.deal.query, attempt.elapsed, attempt.help_used) == (
        "deal=3",
        9000,
        HelpUsed(hints=1),
    )
    assert ([step.text for step in attempt.game.steps], attempt.game.cursor) == (["1a", "2b"], 1)
    assert tab.state.settings == Settings(theme="dark", left_handed=True)
    assert [(result.mode, result.won) for result in tab.results] == [
        ("custom", True),
        ("numbered", False),
    ]
    assert tab.bar is None
    imported = Tab()
    import_file(imported, (FIXTURES / "record-1.json").read_text())
    assert imported.results == tab.results


def test_version_1_streaks_stand_its_wins_can_be_reviewed_and_none_is_called_clean():
    tab = Tab("", stored_by("three-days-1"), NOON + 2 * DAY)
    record = tab.store.record()
    assert (record.daily_streak(tab.state.today), record.win_streak) == ((3, 3), (3, 3))
    assert [result.grade for result in tab.results[:3]] == ["unaided", "helped", "unaided"]
    assert tab.run("undo").state.attempt.takebacks is None
    assert [len(save.progress.winning_steps) > 52 for save in record.saves] == [
        False,
        True,
        True,
        True,
    ]


def test_what_version_2_stored_still_opens():
    tab = Tab("", stored_by("storage-2"), NOON + DAY)
    attempt = tab.state.attempt
    assert (attempt.deal.query, attempt.elapsed, attempt.takebacks) == (
        "deal=3",
        9000,
        Takebacks(1, 0),
    )
    assert ([step.text for step in attempt.game.steps], attempt.branches) == (
        ["1a", "3c"],
        (("1a", "2b"),),
    )
    assert (tab.state.settings.felt, tab.state.note("lesson/1")) == ("blue", True)
    assert (tab.results[0].won, tab.results[0].grade) == (True, "clean")
    imported = Tab("?deal=3")
    import_file(imported, (FIXTURES / "record-2.json").read_text())
    assert (imported.results, imported.state.note("lesson/1")) == (tab.results, True)
    assert imported.run("open", "deal=4").run("open", "deal=3").state.attempt == attempt


def test_no_key_of_version_1_is_written_so_its_page_can_go_on():
    before = stored_by("storage-1")
    tab = Tab("", stored_by("storage-1")).set("theme", "light").run("redo").win()
    assert {key: tab.device[key] for key in before} == before
    assert [result.won for result in tab.results] == [True, True]


def test_a_version_1_page_that_saves_a_stale_game_takes_back_no_move():
    tab = Tab("", stored_by("storage-1")).run("redo").move("3", "c")
    tab.device[OLD_SAVE] = changed(tab.device[OLD_SAVE], saved_at=NOON + DAY, elapsed=9500)
    assert tab.catch_up().state.game.cursor == Tab("?deal=3", tab.device).state.game.cursor == 3


@pytest.mark.parametrize(("moves_here", "lines"), [(0, {"1a,4d"}), (1, {"1a,4d", "1a,3c"})])
def test_moves_made_in_a_version_1_page_are_kept(moves_here, lines):
    tab = Tab("", stored_by("storage-1"), NOON + 20_000).do(timing.wake, after=1000)
    if moves_here:
        tab.move("3", "c")
    tab.device[OLD_SAVE] = changed(
        tab.device[OLD_SAVE], steps="1a,4d", cursor=2, saved_at=tab.now + 1
    )
    saves = tab.catch_up().store.record().saves
    assert {",".join(save.progress.steps) for save in saves if save.is_unfinished} == lines
    assert (tab.state.game.cursor, len(tab.results)) == (2, 2)


def test_what_a_later_version_adds_is_carried_through_play_export_and_import():
    device = Tab("?deal=3").move("1", "a").set("timer", False).device
    key, (row,) = key_of(device, "deal=3"), json.loads(device[MONTH])["results"]
    longer = [*row[:8], [*row[8], "new help"], *row[9:], "new column"]
    strangers = [["x", "spider", "spider=1", NOON, True, *row[5:]], {"new": "kind of row"}]
    device[MONTH] = changed(device[MONTH], results=[longer, *strangers], extra=1)
    for each in (key, "freecell:preferences", "freecell:last"):
        device[each] = changed(device[each], extra=1)
    device["freecell:preferences"] = changed(device["freecell:preferences"], felt="tartan")
    tab = Tab("", device).win()
    assert (tab.bar, tab.state.record.overall[:2]) == (None, (2, 2))
    assert "Another kind of game" in parse(tab.run("dialog", "history").sheet.body).text
    assert json.loads(device["freecell:preferences"])["felt"] == "tartan"
    assert all(json.loads(device[each])["extra"] for each in (key, MONTH, "freecell:preferences"))
    elsewhere = Tab()
    import_file(elsewhere, export_text(tab.store))
    for store in (tab.store, elsewhere.store):
        exported = json.loads(export_text(store))
        won = next(r for r in exported["results"] if isinstance(r, list) and r[0] == row[0])
        assert (won[4], won[8][-1], won[-1]) == (True, "new help", "new column")
        assert all(stranger in exported["results"] for stranger in strangers)
        assert exported["games"][0]["extra"] == 1


def test_nothing_from_a_newer_version_is_touched():
    device = Tab("?deal=3").move("1", "a").set("timer", False).device
    device.update({key: changed(text, version=3) for key, text in device.items()})
    stored = dict(device)
    tab = Tab("?deal=3", device)
    assert "newer version" in tab.bar.text
    assert tab.win().state.game.status == "won"
    assert {key: device[key] for key in stored} == stored


@pytest.fixture(scope="module")
def exported():
    tab = Tab().win().run("open", "deal=3").move("1", "a")
    tab.do(lambda state: state.with_note("device/draft", 1).with_note("lesson/1", 1))
    return export_text(tab.store)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_importing_twice_brings_everything_once(exported, encoding):
    tab = Tab.on(NEARLY_WON, now=NOON + 40 * DAY).move("1", "a")
    for told in (
        "Imported 2 results and 1 lesson.",
        "That file has no new games, lessons or puzzles.",
    ):
        assert import_file(tab, exported, encoding) == told
    later = Tab("?deal=3", tab.device)
    assert sorted(result.won for result in later.results) == [False, True, True]
    assert (len(later.store.record().saves), later.state.game.cursor) == (3, 1)
    assert [name for name in later.state.notes if name.startswith("lesson/")] == ["lesson/1"]


def test_an_import_that_cannot_be_stored_says_so(exported):
    tab = Tab()
    tab.device.is_full = True
    assert import_file(tab, exported) == (
        "This browser’s storage is full. The oldest 2 results could not be imported. Keep the file."
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a record"),
        (lambda text: '{"version": 1, "results": []}', "not a record"),
        (lambda text: text[:-5], "damaged or cut short, at line 1, character "),
        (lambda text: changed(text, games=[{}]), "damaged, at game 1."),
        (lambda text: changed(text, version=1, results=[["a", 5]]), "damaged, at result 1."),
        (lambda text: changed(text, version=3), "newer version"),
        (lambda text: text + " " * MAX_IMPORT_BYTES, "at most 16 MB"),
    ],
)
def test_a_wrong_file_changes_nothing_and_says_why(exported, spoil, cause):
    tab = Tab()
    stored = dict(tab.device)
    assert cause in import_file(tab, spoil(exported))
    assert tab.device == stored


def test_everything_that_the_release_of_version_2_stored_opens_whole():
    tab = Tab("", stored_by("every-feature-2"), NOON + 2 * DAY)
    grades = [
        (result.mode, result.won and result.grade, result.discarded) for result in tab.results
    ]
    assert grades == [
        ("daily", "clean", False),
        ("numbered", "unaided", False),
        ("microsoft", "helped", False),
        ("easy", "helped", False),
        ("numbered", False, True),
        ("custom", False, False),
    ]
    assert (tab.state.game, tab.state.settings.felt) == (spoiled_game(1), "blue")
    assert draft_of(tab.state).piles["1"] == cards("7H")
    learning = parse(tab.open_dialog("learn").sheet.body).text
    assert re.search(r"Lessons1 of \d+ done.*Puzzles1 of \d+ solved.*1 of 1 due", learning)
    # The coach finds the same mistake again, and must give it the same name.
    (mistake,) = saved_mistakes_in(tab.run("hint").think().state.notes)
    assert (mistake.name, mistake.title) == (note_name(mistake.before), "Custom board")


def test_the_marks_notes_and_packed_months_that_version_2_has_gained_still_open():
    tab = Tab("", stored_by("marks-and-notes-2"), now=NOON + 41 * DAY)
    outcomes = {game.result.query: game.outcome for game in past_games(tab.store.record())}
    assert outcomes == {
        "deal=1": "clean",
        "deal=2": "lost",
        "deal=3": "helped",
        "deal=4": "discarded",
        "deal=5&game=bakers": "unfinished",
    }
    assert (tab.state.address, tab.state.game.cursor) == ("deal=5&game=bakers", 1)
    assert tab.store.record().strict_streak == (0, 1)
    assert "Ana did better" in parse(tab.open_dialog("challenge", query="deal=2").sheet.body).text
    assert "616 of 32,000 won" in parse(tab.open_dialog("microsoft").sheet.body).text
    assert tab.run("open", "deal=2").state.attempt.is_given_up
