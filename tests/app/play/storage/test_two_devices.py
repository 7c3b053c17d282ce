"""A record that is carried between devices, and one that does not fit."""

import json
import random

import pytest

from app.play.events import ImportRecord
from app.play.record.history import past_games
from app.play.record.results import GameResult, Takebacks
from app.play.storage.exports import export_text
from app.play.update import timing
from engine.rules import legal_moves
from tests.support.markup import parse
from tests.support.stored import FIXTURES
from tests.support.tabs import DAY, NOON, Memory, Tab, storage_with


def take_in(tab, text):
    return tab.do(lambda state: state.emit(ImportRecord(text.encode())))


def record_of(device):
    record = Tab("", Memory(device)).store.record()
    games = [(game.result, game.save and game.save.progress.steps) for game in past_games(record)]
    return sorted(games, key=repr)


def discard(tab, title):
    tab.open_dialog("history", outcome="unfinished").press(title, "Discard", "Discard")
    return tab.run("dialog")


def test_a_deal_played_differently_on_each_is_listed_once_for_each_however_often_imported():
    phone = Tab("?deal=5").move("1", "a")
    laptop = take_in(Tab("?deal=5"), export_text(phone.store)).move("2", "b")
    file = export_text(phone.move("3", "b").store)
    for visit in range(3):
        laptop = take_in(Tab("?deal=5", laptop.device, NOON + visit), file)
        assert len(record_of(laptop.device)) == 2
    assert laptop.told == "That file has no new games, lessons or puzzles."


def test_an_imported_daily_appears_on_the_table_and_is_recorded_once():
    phone = Tab().move("1", "a").move("2", "b")
    laptop = take_in(Tab(), export_text(phone.store))
    assert laptop.state.game == phone.state.game
    assert [result.won for result in laptop.win().results] == [True]


def test_a_discard_reaches_the_other_device_and_no_import_undoes_it():
    phone = Tab("?deal=5").move("1", "a")
    before = export_text(phone.store)
    laptop = take_in(Tab("?deal=5"), before)
    after = export_text(discard(phone, "Deal 5").store)
    for tab in (take_in(phone, before), take_in(take_in(laptop, after), before)):
        assert [game.outcome for game in past_games(tab.store.record())] == ["discarded"]
        assert tab.state.game.steps == ()


@pytest.mark.parametrize("seed", range(8))
def test_any_imports_in_any_order_end_alike_and_help_is_never_forgotten(seed):
    chance, now = random.Random(seed), NOON
    tabs, files = [Tab("?deal=3"), Tab("?deal=3")], []
    # The deals that each device knows to have had help, by its own play or from a file.
    helped = [set(), set()]
    for _ in range(45):
        here, now = chance.randrange(2), now + 1000
        tab = tabs[here]
        tab.now, query = now, tab.state.deal.query
        match chance.choice(
            ["move"] * 4 + ["open", "carry"] * 2 + ["hint", "win", "discard", "give up", "again"]
        ):
            case "move" if moves := legal_moves(tab.position):
                tab.move(*chance.choice(moves))
            case "open":
                tabs[here] = Tab(f"?deal={chance.choice([3, 4, 5])}", tab.device, now)
            case "carry":
                files.append((export_text(tabs[1 - here].store), set(helped[1 - here])))
                file, known = chance.choice(files)
                take_in(tab, file)
                helped[here] |= known
            case "hint" if tab.state.game.status != "won":
                tab.run("hint").think().run("dismiss")
                helped[here].add(query)
            case "win" if not tab.state.attempt.has_won:
                result = tab.run("restart").win().state.attempt.result
                assert query not in helped[here] or result.grade == "helped"
            case "discard" if any(past_games(tab.store.record(), outcome="unfinished")):
                discard(tab, "Deal")
            case "give up":
                tab.run("give-up")
            case "again":
                tab.run("restart")
    for here in (0, 1, 0):
        take_in(tabs[here].do(timing.wake), export_text(tabs[1 - here].store))
    settled = record_of(tabs[0].device)
    assert record_of(tabs[1].device) == settled
    for file, _ in files:
        assert record_of(take_in(tabs[0], file).device) == settled


def ten_years():
    times = (NOON - days * DAY for days in range(1, 3650, 3))
    return [
        GameResult(f"{at:x}", "numbered", "deal=9", at, True, 90, 99, 80, takebacks=Takebacks())
        for at in times
    ]


def test_an_import_that_does_not_fit_keeps_unfinished_games_and_the_newest_results():
    full = Tab("?deal=4", storage_with(ten_years())).win().run("open", "deal=3").move("1", "a")
    small = Tab()
    small.device.room = 30_000
    take_in(small, export_text(full.store))
    assert "The oldest" in small.told
    kept = Tab("?deal=3", small.device)
    assert kept.state.game.cursor == 1
    assert 100 < len(kept.results) < 1000
    assert kept.results == full.results[-len(kept.results) :]


def test_making_room_in_storage_that_results_fill_keeps_every_total():
    tab = Tab("?deal=3", storage_with(ten_years()))
    tab.device.room = tab.device.used
    assert "not being saved" in tab.move("1", "a").bar.text
    tab.press("Make room")
    later = Tab("?deal=3", tab.device)
    assert (tab.state.device.storage_fault, later.state.game.cursor) == ("", 1)
    assert later.results[:-1] == ten_years()[::-1]


def test_the_record_that_version_2_exported_is_imported_whole():
    file = (FIXTURES / "every-feature-record-2.json").read_text(encoding="utf-8")
    tab = take_in(Tab(now=NOON + 30 * DAY), file)
    theirs, ours = json.loads(file), json.loads(export_text(tab.store))
    assert sorted(ours["results"]) == sorted(theirs["results"])
    assert (len(ours["games"]), ours["notes"]) == (len(theirs["games"]), theirs["notes"])


def test_deals_ticked_and_unticked_on_each_device_are_all_kept():
    phone = Tab().submit("tick-deals", numbers="1-616, 618")
    laptop = Tab(now=NOON + 1).submit("tick-deals", numbers="1000-1009")
    old_file = export_text(laptop.store)
    take_in(phone, old_file).submit("tick-deals", numbers="1-616, 1000-1008")
    for tab in (take_in(laptop, export_text(phone.store)), take_in(phone, old_file)):
        assert parse(tab.open_dialog("won-elsewhere").sheet.body).one("textarea").text == (
            "1-616, 1000-1008"
        )


@pytest.mark.parametrize("is_same_game", [True, False])
@pytest.mark.parametrize(("hint_at", "grade"), [(NOON + 1000, "helped"), (NOON + 2 * DAY, "clean")])
def test_an_import_shows_whether_a_win_came_after_help(is_same_game, hint_at, grade):
    phone, laptop = Tab("?deal=5").move("1", "a"), Tab("?deal=5", now=NOON + DAY)
    if is_same_game:
        take_in(laptop, export_text(phone.store))
    phone.now = hint_at
    phone.run("hint").think()
    laptop.win().run("review", after=1000)
    take_in(laptop, export_text(phone.store))
    take_in(phone, export_text(laptop.store))
    assert laptop.state.attempt.result.grade == grade
    for tab in (phone, laptop):
        assert [result.grade for result in tab.results if result.won] == [grade]


def test_a_reset_that_comes_in_an_import_is_announced_with_a_way_back():
    phone = Tab("?deal=1").win()
    take_in(phone, export_text(Tab(now=NOON + 1000).run("reset").store))
    assert phone.told.endswith("Your statistics count from 7 March 2026.")
    assert phone.store.record().overall.played == 0
    assert phone.press("Count my earlier games again").store.record().overall.played == 1


def test_undoing_a_second_reset_goes_back_to_the_first():
    tab = Tab("?deal=1").win().run("reset", after=9).run("open", "deal=2", after=9).win()
    assert tab.run("reset", after=9).press("Undo").store.record().overall.played == 1
