"""A record that is carried between devices."""

import json

import pytest

from app.play.features.history.dialogs import past_games
from app.play.storage import exports
from tests.support.boards import NEARLY_WON
from tests.support.markup import parse
from tests.support.stored import FIXTURES, changed
from tests.support.tabs import DAY, NOON, Tab

HOUR = DAY // 24


def outcomes(tab):
    return sorted(game.outcome for game in past_games(tab.state.record))


@pytest.fixture(scope="module")
def exported():
    tab = Tab().win().run("open", "deal=3").move("1", "a")
    return tab.do(
        lambda state: state.with_note("device/draft", 1).with_note("lesson/1", 1)
    ).export()


@pytest.mark.parametrize(
    "saved_as",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2).encode(),
    ],
)
def test_importing_twice_brings_everything_once(exported, saved_as):
    tab = Tab.on(NEARLY_WON, now=NOON + 40 * DAY).move("1", "a")
    assert tab.take_in(saved_as(exported)).told == "Imported 2 games and 1 lesson."
    assert tab.take_in(exported).told == "That file has nothing new."
    later = Tab("?deal=3", tab.device)
    assert (outcomes(later), later.state.game.cursor) == (["clean", "clean", "unfinished"], 1)
    assert (later.state.note("lesson/1"), later.state.note("device/draft")) == (1, None)


def test_a_game_goes_on_from_one_device_to_the_other_and_back():
    phone = Tab().move("1", "a")
    laptop = Tab().take_in(phone.export()).move("2", "b")
    assert phone.take_in(laptop.export()).told == "Imported later moves in 1 game."
    laptop.open_dialog("won-elsewhere").submit("tick-deals", numbers="1-3")
    assert phone.take_in(laptop.export()).told == "Imported 3 ticked deals."
    assert (phone.state.game.cursor, outcomes(phone)) == (2, ["unfinished"])


def test_a_daily_that_was_won_elsewhere_is_won_on_the_table():
    assert Tab().take_in(Tab().win().export()).scene.shows_result


def test_two_endings_of_one_game_are_both_kept_and_the_win_counts():
    phone = Tab("?deal=5").move("1", "a")
    laptop = Tab("?deal=5", now=NOON + HOUR).take_in(phone.export()).win()
    phone.now += 2 * HOUR
    phone.run("give-up").run("play-out").think()
    while phone.state.game.status != "won":
        phone.run("step").think()
    for tab in (laptop.take_in(phone.export()), phone.take_in(laptop.export())):
        assert outcomes(tab) == ["clean", "solver"]
        assert [result.outcome for result in tab.results] == ["clean"]


@pytest.mark.parametrize("is_same_game", [True, False])
@pytest.mark.parametrize(("hint_at", "grade"), [(1, "helped"), (3, "clean")])
def test_an_import_shows_whether_a_win_came_after_help(is_same_game, hint_at, grade):
    laptop, phone = Tab("?deal=5").move("1", "a"), Tab("?deal=5", now=NOON + hint_at * HOUR)
    if is_same_game:
        phone.take_in(laptop.export())
    phone.run("hint").think()
    laptop.now += 2 * HOUR
    assert laptop.win().take_in(phone.export()).state.attempt.result.grade == grade
    assert [result.grade for result in phone.take_in(laptop.export()).results] == [grade]


def test_a_discard_reaches_the_other_device_and_no_import_undoes_it():
    phone = Tab("?deal=5").move("1", "a")
    laptop = Tab("?deal=5").take_in(before := phone.export())
    phone.open_dialog("history").press("Deal 5", "Discard", "Discard")
    for tab in (phone.take_in(before), laptop.take_in(phone.export()).take_in(before)):
        assert (outcomes(tab), tab.state.game.steps) == (["discarded"], ())


def test_what_a_later_version_adds_is_carried_through_import_and_export(exported):
    game = next(entry for entry in json.loads(exported)["entries"] if entry["kind"] == "game")
    later = [game | {"id": "1", "game": "x", "query": "spider=1", "new": 1}, {"kind": "trophy"}]
    tab = Tab().take_in(changed(exported, entries=later))
    assert sorted(json.loads(tab.export())["entries"], key=len) == later[::-1]
    assert "Another kind of game" in parse(tab.open_dialog("history").sheet.body).text


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a record"),
        (lambda text: '{"version": 1, "results": []}', "not a record"),
        (lambda text: changed(text, entries=5), "not a record"),
        (lambda text: text[:-5], "cut short or damaged on line 4"),
        (lambda text: text.replace("\n]", ",\n]"), "no comma before"),
        (lambda text: '["freecell-record",' + "[" * 9000, "nested"),
        (lambda text: changed(text, version=4), "newer version"),
        (lambda text: text + " " * 2_000_000, "at most 2 MB"),
    ],
)
def test_a_wrong_file_changes_nothing_and_says_why(exported, spoil, cause, monkeypatch):
    monkeypatch.setattr(exports, "MAX_IMPORT_BYTES", 2_000_000)
    tab = Tab()
    stored = dict(tab.device)
    assert cause in tab.take_in(spoil(exported)).told
    assert (tab.device, tab.device.pages) == (stored, {})


@pytest.mark.parametrize("kind", ['"GAME"', '" game"', '""', "null"])
def test_a_damaged_kind_is_not_taken_for_a_later_versions(exported, kind):
    file = exported.replace('"kind":"game"', f'"kind":{kind}', 1)
    assert Tab().take_in(file).told.endswith("1 damaged entry was left out.")


@pytest.mark.parametrize("is_old", [True, False])
def test_a_damaged_card_costs_one_entry_and_no_later_import(exported, is_old):
    file = (FIXTURES / "every-feature-record-2.json").read_text() if is_old else exported
    tab = Tab().take_in(file.replace("4C8SJD", "4C8SXD"))
    assert tab.told.endswith("1 damaged entry was left out.")
    assert Tab("", tab.device).take_in(file).scene.shows_result


def test_deals_ticked_and_unticked_on_each_device_are_all_kept():
    def tick(tab, numbers):
        return tab.submit("tick-deals", numbers=numbers)

    phone, laptop = tick(Tab(), "1-616, 618"), tick(Tab(now=NOON + 1), "1000-1009")
    tick(phone.take_in(old_file := laptop.export()), "1-616, 1000-1008")
    for tab in (laptop.take_in(phone.export()), phone.take_in(old_file)):
        listed = parse(tab.open_dialog("won-elsewhere").sheet.body).one("textarea").text
        assert listed == "1-616, 1000-1008"


def played(tab):
    return tab.state.record.overall.played


def test_a_reset_that_comes_in_an_import_is_announced_with_a_way_back():
    phone = Tab("?deal=1").win().take_in(Tab(now=NOON + 1000).run("reset").export())
    assert (phone.told.endswith("count from 7 March 2026."), played(phone)) == (True, 0)
    assert played(phone.press("Count my earlier games again")) == 1


def test_a_reset_that_another_device_took_back_does_not_cancel_this_ones():
    phone = Tab("?deal=1").win().run("reset", after=9)
    laptop = Tab(now=NOON + DAY).run("reset").press("Undo")
    assert played(phone.take_in(laptop.export())) == 0


def test_undoing_a_second_reset_goes_back_to_the_first():
    tab = Tab("?deal=1").win().run("reset", after=9).run("open", "deal=2", after=9).win()
    assert played(tab.run("reset", after=9).press("Undo")) == 1


def test_a_game_in_play_at_a_reset_counts_when_it_is_won():
    tab = Tab("?deal=1").move("1", "a").run("reset", after=9).run("dialog", after=9)
    assert (played(tab), tab.win().state.record.overall.won) == (0, 1)


def test_games_count_after_a_reset_that_was_made_with_the_clock_a_year_ahead():
    ahead = Tab("?deal=1", now=NOON + 365 * DAY).win().run("reset", after=9)
    tab = Tab("?deal=2", ahead.device).win()
    assert (played(tab), played(tab.run("reset", after=9))) == (1, 0)


def test_a_loss_on_one_device_is_kept_beside_a_win_that_went_on_from_the_same_moves():
    phone = Tab("?deal=5").move("1", "a")
    laptop = Tab("?deal=5", now=NOON + HOUR).take_in(phone.export()).win()
    assert outcomes(laptop.take_in(phone.run("give-up").export())) == ["clean", "lost"]


def test_of_two_wins_of_one_game_the_first_counts():
    phone = Tab("?deal=5").move("1", "a")
    laptop = Tab("?deal=5", now=NOON + HOUR).take_in(phone.export()).move("2", "b").win()
    phone.run("undo").win()
    assert [result.outcome for result in laptop.take_in(phone.export()).results] == ["unaided"]
