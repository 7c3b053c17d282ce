"""Results that are passed by link between players who each have a device of their own."""

import binascii
import json
import random
import re
import string
import zlib
from datetime import timedelta

import pytest

from app.play.base.clock import day_of
from app.play.deals import kinds
from app.play.deals.deal import daily_query
from app.play.features.friends import link
from app.play.features.friends.scores import Score, read_name
from app.play.update import timing
from engine.errors import FreeCellError
from tests.support.coaching import wander_and_win
from tests.support.devices import storage_with, won
from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab, playing, spoiled_game

DEAL = kinds.numbered(3)
# As the release of format 1 wrote Ana's win in 86 moves.
OLD_LINK = (
    "?deal=3#challenge=1eNpVjzsOAyEMRO9CvRqtP3xS5hyrLYAtqFLu-WNMEikwsh6DNZjjCPTovXAT3n"
    "1p2MLzVcO2-w6ZMTVAjFgRG6LBmE5haIEO8IAKskITRMECzjeD1TUg3lsWmDKogy6QpaZpXuI-ISfUjG"
    "QqtyANpDpbaDFZaLomRn90RZtqhPCtE5dnlRzWdNmPP9b_quPzoe7jxW9q8atm400O5_kG7D1KKw1"
    ""
)


def send(tab, name, query=None):
    query = query or tab.state.deal.query
    (shared,) = tab.submit("send-results", query=query, name=name).state.events
    return f"?{shared.address}"


def win_in(tab, seconds):
    return tab.move("1", "a").do(timing.wake, after=1000 * seconds).win()


def table(tab):
    return [row.text for row in parse(tab.sheet.body).one("ol").all("li")]


def tally(tab, period):
    body = parse(tab.open_dialog("friends", tab=period).sheet.body).one("tbody")
    return {row.one("th").text: [cell.text for cell in row.all("td")][:2] for row in body.all("tr")}


@pytest.fixture
def ana():
    return win_in(Tab("?deal=3"), 192)


def test_a_win_after_giving_up_is_not_sent_as_clean(ana):
    ben = Tab(send(ana, "Ana")).move("1", "a").run("give-up").run("dialog").win()
    assert "Undo or restart" in table(ben.open_dialog("friends"))[1]


def test_sundays_daily_leads_to_its_own_week_on_monday():
    link_of_sunday = send(Tab(now=NOON + DAY).win(), "Ana")
    ben = Tab(link_of_sunday, now=NOON + 2 * DAY).press("Results", "Week")
    assert "Week of 2 Mar 2026" in parse(ben.sheet.body).text


def test_share_asks_for_a_name_once_and_gives_no_move_away(ana):
    assert "carries your name" in parse(ana.run("share").sheet.body).text
    first = send(ana, "Ana")
    (shared,) = ana.run("share").state.events
    title, result, picture = str(shared.text).splitlines()
    assert (title, f"?{shared.address}") == ("FreeCell · Deal 3", first)
    assert result == f"🏆 Won in {ana.state.game.move_count} moves · 3:12 · no undo"
    assert set(picture) <= set("🟥🟨🟩")


def test_a_friend_is_invited_again_after_a_reload_and_keeps_their_own_game(ana):
    invitation = f"Ana won this in {ana.state.game.move_count} moves. Can you do better?"
    friend = Tab(send(ana, " Ana "), Tab("?deal=9").move("1", "a").device)
    assert (friend.bar.text, friend.state.address, friend.state.game.steps) == (
        invitation,
        "deal=3",
        (),
    )
    assert "Watch" not in parse(friend.press("Results").sheet.body).text
    assert Tab("?deal=9", friend.device).state.game.cursor == 1
    reloaded = Tab("?deal=3", friend.device)
    assert reloaded.bar.text == invitation
    assert reloaded.win().state.attempt.result.grade == "clean"


def test_a_link_leaves_a_rated_game_in_play_and_its_results_are_kept(ana):
    ben = Tab(send(ana, "Ana"), Tab("?deal=9").run("begin-rated", "any").move("1", "a").device)
    assert ben.press("Keep playing").win().state.record.rated_streak == (1, 1)
    assert table(ben.open_dialog("friends", query="deal=3"))[0].startswith("Ana")


def test_a_link_goes_round_three_players(ana):
    ben = win_in(Tab(send(ana, "Ana"), now=NOON + 1), 100)
    assert "You did better than Ana." in parse(ben.sheet.body).text
    cleo = Tab(send(ben, "Ben"), now=NOON + 2).move("2", "a").run("give-up")
    assert "Ben did better than you." in parse(cleo.sheet.body).text
    assert "passes on your friends’" in parse(cleo.sheet.body).text
    reply = send(cleo, "Cléo")
    for tab in (Tab(reply, ana.device), Tab(reply, ana.device)):
        assert [row[:3] for row in table(tab)] == ["Ben", "You", "Clé"]
    later = Tab("?deal=4", ana.device).open_dialog("history").press("Deal 3", "Share")
    assert table(later) == table(tab)


def test_a_person_shows_once_after_a_new_name_a_better_game_and_a_second_device(ana):
    first = send(ana, "Anna")
    laptop = win_in(Tab("?deal=3", now=NOON + DAY), 150)
    ben = Tab(send(laptop, "A."), Tab(first, now=NOON + 1).win().device)
    assert len(table(ben)) == 3
    ben = Tab(send(laptop.take_in(ana.export()), "Ana"), ben.device)
    cleo = Tab(send(ben, "Ben"), Tab(first).device).press("Results")
    assert [row[:3] for row in table(cleo)] == ["Ben", "Ana"]
    assert "2:30" in table(cleo)[1]
    assert len(table(Tab(send(ben, "Ben"), ana.device))) == 2


def test_a_hidden_friend_is_left_out_of_tables_and_links_until_shown(ana):
    ben = Tab(send(ana, "Ana"), now=NOON + 1).win().press("Week", "Hide Ana")
    assert list(tally(ben, "week")) == ["You"]
    assert [person.name for person in link.read_people(send(ben, "Ben"), DEAL)] == ["Ben"]
    assert list(tally(ben.open_dialog("friends", tab="week").press("Show Ana"), "week")) == [
        "You",
        "Ana",
    ]


def test_watching_opens_where_the_games_part_and_says_first_if_it_is_help(ana):
    address = send(ana, "Ana")
    ben = Tab(address, now=NOON + 1).move("1", "a").move("8", "b").win().press("Watch")
    assert (ben.state.activity.is_own_game, ben.state.game.cursor) == (False, 1)
    assert ben.told.startswith("Your games part at move")
    cleo = Tab(address, now=NOON + 2).move("1", "a").run("give-up").press("Watch")
    assert not cleo.had_help
    assert table(cleo.press("Show me").run("leave").open_dialog("friends"))[1].endswith("No undo")
    assert cleo.run("dialog").win().state.attempt.result.grade == "helped"


def test_less_help_beats_fewer_moves(ana):
    ben = Tab(send(ana, "Ana"), now=NOON + 1).run("hint").think().run("dismiss").win()
    assert [row[:3] for row in table(ben)] == ["Ana", "You"]


def test_a_game_that_the_solver_finished_or_the_coach_called_lost_is_sent_as_not_won():
    ben = Tab("?deal=3").move("1", "a").run("play-out").think()
    while ben.state.game.status != "won":
        ben.do(timing.wake, after=700).think()
    for tab in (ben, playing(spoiled_game(1)).run("hint").think()):
        assert Tab(send(tab, "Ben")).bar.text == "Ben did not win this. Can you?"


def test_a_link_of_format_1_opens_and_its_sender_is_known_again_by_name(ana):
    ben = Tab(OLD_LINK)
    assert ben.bar.text.startswith("Ana won this in")
    rows = table(Tab(send(ana, "ana"), ben.win().device))
    assert sorted(row[:3] for row in rows) == ["You", "ana"]


def test_a_name_stays_text_everywhere(ana):
    name = "<b>{name}</b> 名前 🃏"
    friend = Tab(send(ana, f"\u202e{name}"), now=NOON + 1)
    assert friend.bar.text.startswith(f"{name} won")
    assert parse(friend.win().sheet.body).one("bdi").text == name


@pytest.mark.parametrize(("name", "cause"), [(" ", "Type the name"), ("x" * 25, "24 characters")])
def test_a_bad_name_is_refused_with_the_cause(ana, name, cause):
    assert cause in ana.submit("send-results", query="deal=3", name=name).told


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800 \u2800", "\ufe0f", "\u034f\u200d", "\u115f\u1160"]
)
def test_a_name_with_nothing_visible_in_it_is_no_name(name):
    with pytest.raises(FreeCellError, match="Type the name"):
        read_name(name)
    assert read_name(f"❤{name}").startswith("❤")


@pytest.mark.parametrize("count", [6, 40])
def test_six_people_and_seven_days_fit_in_a_link_and_more_never_make_it_longer(count):
    chance, today, people = random.Random(1), day_of(NOON), []
    steps = [".".join(s.text for s in wander_and_win(DEAL.start, chance).steps) for _ in range(6)]
    for number in range(count):
        scores = {
            daily_query(today - timedelta(ago)): Score(52, 1, *chance.sample(range(80, 900), 2))
            for ago in range(7)
        }
        scores[DEAL.query] = Score(52, 1, 0, 400, 0, steps[number % 6]).replayed(DEAL.start)
        people.append(link.Person((f"{chance.getrandbits(40):x}",), f"Player {number}", 1, scores))
    address = link.address_with(DEAL, people, today)
    assert len(f"https://some-name.example.org/freecell/?{address}") < 2000
    assert max(map(len, re.findall(r"[\w=-]+", address))) < 300
    received = link.read_people(address, DEAL)
    assert len(received) == count
    if count == 6:
        assert received[0] == people[0]
        assert [{q: s[:5] for q, s in p.scores.items()} for p in received] == [
            {q: s[:5] for q, s in p.scores.items()} for p in people
        ]


def test_a_link_that_is_cut_anywhere_says_so_and_still_offers_the_deal(ana):
    address = send(ana, "Ana")
    for end in range(address.index("=2") + 1, len(address) - 1, 9):
        tab = Tab(address[:end])
        assert (tab.state.address, "cut short or damaged" in tab.bar.text) == ("deal=3", True)


def test_no_edit_of_a_link_shows_checked_figures_that_its_moves_do_not_reach(ana):
    chance, accepted = random.Random(25), 0
    score = [52, 0, 1, 9, 0, ".".join(step.text for step in ana.state.game.steps[:9])]
    text = json.dumps(["2026-03-07", [[["a1"], "Ana", 1, score, [1, 52, 0, 90, 60, 0]]]])
    for _ in range(400):
        at, put = chance.randrange(len(text)), chance.choice(["", *string.hexdigits, *'h. "[-'])
        edited = text[:at] + put + text[at + chance.choice([0, 1, 3]) :]
        code = binascii.b2a_base64(zlib.compress(edited.encode()), newline=False).decode()
        try:
            (person,) = link.read_people(f"deal=3#challenge=2{code}2", DEAL)
        except FreeCellError:
            continue
        accepted += 1
        assert not person.scores[DEAL.query].is_won
    assert 0 < accepted < 200


def test_a_result_from_another_deal_is_refused(ana):
    tab = Tab(send(ana, "Ana").replace("deal=3", "deal=4"))
    assert (tab.state.address, "cannot be replayed" in tab.bar.text) == ("deal=4", True)


@pytest.mark.parametrize("seed", range(2))
def test_a_month_of_links_gives_the_true_table_in_any_order_late_or_twice(seed):
    chance, first_day = random.Random(seed), NOON - 6 * DAY
    devices = {name: storage_with([]) for name in ("Ana", "Ben", "Cléo", "Dev")}
    links, truth = [], {name: [0, 0] for name in devices}
    for now in range(first_day, first_day + 30 * DAY, DAY):
        query, moves = daily_query(day_of(now)), chance.sample(range(80, 120), len(devices))
        played = {name: count for name, count in zip(devices, moves, strict=True) if count % 4}
        for name, count in played.items():
            tab = Tab(chance.choice(links[-4:] or [""]), devices[name], now)
            tab.store.log.add(won(f"{name}{now}", "daily", query, now, count))
            links.append(send(tab.catch_up(), name + chance.choice(["", "", "!"]), query))
            truth[name][0] += 1
            truth[name][1] += len(played) > 1 and count == min(played.values())
    tables = []
    for order in (links, chance.sample(links, len(links)) + links[:9]):
        watcher = Tab(now=now)
        for address in order:
            watcher.run("open", address)
        tables.append(tally(watcher, "month"))
    assert tables[0] == tables[1]
    del tables[0]["You"]
    assert {name.rstrip("!"): list(map(int, row)) for name, row in tables[0].items()} == truth
