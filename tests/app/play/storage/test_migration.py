"""What each release has stored or exported opens whole."""

import json
import re
from itertools import count

import pytest

from app.play.base.settings import Settings
from app.play.features.history.dialogs import past_games
from app.play.features.set_up.commands import draft_of
from app.play.record.attempts import Attempt
from app.play.record.saved_mistakes import note_name, saved_mistakes_in
from tests.support.boards import cards
from tests.support.devices import KilledError
from tests.support.markup import parse
from tests.support.stored import FIXTURES, changed, stored_by
from tests.support.tabs import CATALOGUE, DAY, NOON, Tab, spoiled_game

STORED = [
    *("storage-1", "three-days-1", "storage-2"),
    *("every-feature-2", "marks-and-notes-2", "two-weeks-2"),
]


def file_of(name):
    return (FIXTURES / f"{name}.json").read_bytes()


def lines_of(game):
    return [[step.text for step in line] for line in game.lines]


def figures(tab):
    record = tab.state.record
    streaks = (record.win_streak, record.clean_streak, record.rated_streak)
    return {
        "now": tab.now,
        "games": [[game.query, game.outcome, game.moves] for game in past_games(record)],
        "streaks": [list(run) for run in (*streaks, record.daily_streak(tab.state.today))],
        "totals": list(record.overall[:6]),
    }


def test_format_1_resumes_its_game_and_keeps_its_settings():
    tab = Tab("", stored_by("storage-1"))
    attempt = tab.state.attempt
    assert (attempt.deal.query, attempt.elapsed, attempt.result.had_help) == ("deal=3", 9000, True)
    assert (lines_of(attempt.game), attempt.game.cursor) == ([["1a", "2b"]], 1)
    assert (tab.state.settings, tab.bar) == (Settings(theme="dark", left_handed=True), None)
    for each in (tab, Tab().take_in(file_of("record-1"))):
        assert [(r.mode, r.won) for r in each.results] == [("custom", True), ("numbered", False)]


def test_format_1_streaks_stand_its_wins_can_be_reviewed_and_none_is_called_clean():
    tab = Tab("", stored_by("three-days-1"), NOON + 2 * DAY)
    record = tab.state.record
    assert (record.daily_streak(tab.state.today), record.win_streak) == ((3, 3), (3, 3))
    assert [result.grade for result in tab.results[:3]] == ["unaided", "helped", "unaided"]
    assert {Attempt.resumed(r, CATALOGUE).ending.status for r in tab.results[:3]} == {"won"}
    assert tab.win().state.attempt.result.grade == "unaided"


def test_format_2_keeps_the_lines_that_were_taken_back():
    tab = Tab("", stored_by("storage-2"), NOON + DAY)
    attempt = tab.state.attempt
    assert (attempt.deal.query, attempt.elapsed, attempt.result.undos) == ("deal=3", 9000, 1)
    assert lines_of(attempt.game) == [["1a", "2b"], ["1a", "3c"]]
    assert (tab.state.settings.felt, tab.state.note("lesson/1")) == ("blue", True)
    imported = Tab("?deal=3", now=tab.now).take_in(file_of("record-2"))
    assert (figures(imported), imported.state.attempt) == (figures(tab), attempt)


def test_every_feature_of_format_2_opens():
    tab = Tab("", stored_by("every-feature-2"), NOON + 2 * DAY)
    outcomes = ["clean", "unaided", "helped", "solver", "discarded", "unfinished"]
    assert [result.outcome for result in tab.results] == outcomes
    assert (tab.state.game, tab.state.settings.felt) == (spoiled_game(1), "blue")
    assert draft_of(tab.state).piles["1"] == cards("7H")
    for each in (tab, Tab(now=tab.now).take_in(file_of("every-feature-record-2"))):
        assert each.results == tab.results
        learning = parse(each.open_dialog("learn").sheet.body).text
        assert re.search(r"Lessons ?1 of \d+.*1 of \d+ solved.*1 of 1 due", learning)
    # The coach finds the same mistake again, and must give it the same name.
    (mistake,) = saved_mistakes_in(tab.run("hint").think().state.notes)
    assert (mistake.name, mistake.title) == (note_name(mistake.before), "Custom board")


def test_the_marks_ticks_challenges_and_packed_months_of_format_2_open():
    tab = Tab("", stored_by("marks-and-notes-2"), now=NOON + 41 * DAY)
    assert {game.query: game.outcome for game in tab.results} == {
        "deal=1": "clean",
        "deal=2": "lost",
        "deal=3": "helped",
        "deal=4": "discarded",
        "deal=5&game=bakers": "unfinished",
    }
    assert (tab.state.address, tab.state.game.cursor) == ("deal=5&game=bakers", 1)
    assert tab.state.record.rated_streak == (0, 1)
    assert "Ana" in parse(tab.open_dialog("friends", query="deal=2").sheet.body).text
    assert "616 of 32,000 won" in parse(tab.open_dialog("microsoft").sheet.body).text
    assert tab.run("open", "deal=2").state.attempt.is_given_up
    assert tab.run("open", "deal=3").run("restart").win().state.attempt.result.grade == "helped"


def test_the_figures_are_those_that_format_2s_release_worked_out():
    expected = json.loads(file_of("two-weeks-figures"))
    stored = Tab("", stored_by("two-weeks-2"), expected["now"])
    imported = Tab(now=expected["now"]).take_in(file_of("two-weeks-record-2"))
    assert figures(stored) == figures(imported) == expected
    assert stored.take_in(file_of("two-weeks-record-2")).told == "That file has nothing new."


def test_format_3_opens_as_it_was_stored_and_exported():
    stored = json.loads(file_of("storage-3"))
    device = stored_by("storage-3")
    device.pages = device.pop("indexedDB")
    for tab in (Tab("", device), Tab("?deal=4").take_in(file_of("record-3"))):
        assert [result.outcome for result in tab.results] == ["helped", "lost", "unfinished"]
        assert (lines_of(tab.state.game), tab.state.note("lesson/build")) == (
            [["1a"], ["2a"]],
            True,
        )
    assert len(stored["indexedDB"]) == 3


@pytest.mark.parametrize("name", STORED)
def test_a_migration_that_is_cut_short_at_any_write_goes_on_next_time(name):
    whole = Tab("", stored_by(name), NOON + 60 * DAY)
    for writes in count():
        device = stored_by(name)
        device.writes_left = writes
        try:
            Tab("", device, whole.now)
            break
        except KilledError:
            later = Tab("", device, whole.now)
            assert (figures(later), later.state.notes) == (figures(whole), whole.state.notes)
            assert later.state.attempt == whole.state.attempt
    assert writes > 3
    assert device == whole.device | {"freecell:owner": device["freecell:owner"]}
    assert not [key for key in device if re.match("freecell:(save|game|record|results|notes)", key)]


def test_nothing_old_is_removed_until_the_log_has_it():
    device = stored_by("every-feature-2")
    device.database_fault = "blocked"
    tab = Tab("", device).run("open", "deal=8").move("1", "a")
    assert stored_by("every-feature-2").items() <= device.items()
    assert (Tab("", device).state.game, len(tab.results)) == (tab.state.game, 7)


@pytest.mark.parametrize(("moves_here", "ways"), [(0, 1), (1, 2)])
def test_what_an_old_page_stores_later_is_taken_in(moves_here, ways):
    tab, key = Tab("", stored_by("storage-1"), NOON + 20_000), "freecell:game:deal=3"
    if moves_here:
        tab.run("redo").move("3", "c")
    old_save = stored_by("storage-1")[key]
    tab.device[key] = changed(old_save, steps="1a,2b,4d", cursor=3, saved_at=tab.now + 9)
    later = Tab("", tab.device)
    assert (len(later.state.record.games_of("deal=3")), len(later.results)) == (ways, 2)
    assert lines_of(later.state.game) == [["1a", "2b", "4d"]]


def test_a_key_that_an_old_page_writes_during_the_migration_is_not_removed():
    device, key = stored_by("storage-1"), "freecell:game:deal=3"
    device.is_slow = True
    tab = Tab("", device)
    device[key] = changed(device[key], steps="1a,2b,4d", cursor=3)
    tab.database.answer()
    assert lines_of(Tab("", device).state.game) == [["1a", "2b", "4d"]]
