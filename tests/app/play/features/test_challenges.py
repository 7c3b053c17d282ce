"""Challenge links, passed between players who each have a device of their own."""

import binascii
import json
import random
import string
import zlib

import pytest

from app.play.deals import kinds
from app.play.features.challenges import link
from app.play.features.challenges.entries import Entry, read_name, row_of
from app.play.update import timing
from engine.errors import FreeCellError
from engine.rules import is_won, replay
from tests.support.coaching import wander_and_win
from tests.support.markup import parse
from tests.support.tabs import NOON, Tab, playing, spoiled_game

DEAL = kinds.numbered(3)


def send(tab, name):
    (shared,) = tab.submit("send-challenge", query=tab.state.deal.query, name=name).state.events
    return f"?{shared.address}"


def win_in(tab, seconds):
    return tab.move("1", "a").do(timing.wake, after=1000 * seconds).win()


def table(tab):
    return [row.text for row in parse(tab.sheet.body).one("ol").all("li")]


@pytest.fixture
def ana():
    return win_in(Tab("?deal=3"), 192).press("Challenge a friend")


def test_a_friend_is_invited_to_the_start_of_the_deal_and_keeps_their_own_game(ana):
    moves, own = ana.state.game.move_count, Tab("?deal=9").move("1", "a")
    friend = Tab(send(ana, " Ana "), own.device)
    assert (
        friend.bar.text == f"Ana won this in {moves} moves, 3:12, with no undo. Can you do better?"
    )
    assert (friend.state.address, friend.state.game.steps) == ("deal=3", ())
    assert Tab("?deal=9", own.device).state.game.cursor == 1
    assert friend.win().state.attempt.result.grade == "clean"


def test_a_link_goes_round_three_players_and_stays_in_history(ana):
    ben = win_in(Tab(send(ana, "Ana"), now=NOON + 1), 100)
    assert parse(ben.sheet.body).text.startswith("You did better than Ana.")
    cleo = Tab(send(ben, "Ben"), now=NOON + 2).move("2", "a").run("give-up")
    assert parse(cleo.sheet.body).text.startswith("Ben did better than you.")
    reply = send(cleo, "Cléo")
    for tab in (Tab(reply, ana.device), Tab(reply, ana.device)):
        assert [row[:3] for row in table(tab)] == ["Ben", "You", "Clé"]
    later = Tab("?deal=4", ana.device).open_dialog("history").press("Deal 3", "Challenge results")
    assert table(later) == table(tab)


def test_less_help_beats_fewer_moves_and_a_second_attempt_is_labelled(ana):
    ben = Tab(send(ana, "Ana"), now=NOON + 1).run("hint").think().win()
    assert [row[:3] for row in table(ben)] == ["Ana", "You"]
    again = ana.run("restart", after=1000).win()
    assert "It was not their first attempt." in Tab(send(again, "Ana")).bar.text


def test_watching_opens_where_the_games_part_and_is_help_only_before_the_finish(ana):
    address = send(ana, "Ana")
    ben = Tab(address, now=NOON + 1).move("1", "a").move("8", "b").run("give-up").press("Watch")
    assert (ben.state.activity.name, ben.state.game.cursor) == ("review", 1)
    assert ben.told.startswith("Your games part at move")
    cleo = Tab(address, now=NOON + 2).press("Results", "Watch").run("leave").win()
    assert cleo.state.attempt.result.grade == "helped"


def test_a_name_stays_text_everywhere(ana):
    name = "<b>{name}</b> 名前 🃏"
    friend = Tab(send(ana, f"\u202e{name}"), now=NOON + 1)
    assert friend.bar.text.startswith(f"{name} won")
    assert parse(friend.win().sheet.body).one("bdi").text == name
    assert name in json.dumps(json.loads(friend.export()), ensure_ascii=False)


@pytest.mark.parametrize(("name", "cause"), [(" ", "Type the name"), ("x" * 25, "24 characters")])
def test_a_bad_name_is_refused_with_the_cause(ana, name, cause):
    assert cause in ana.submit("send-challenge", query="deal=3", name=name).told


def test_links_are_short_enough_for_chat_programs_and_keep_the_best_eight():
    chance = random.Random(1)
    games = [wander_and_win(DEAL.start, chance) for _ in range(9)]
    entries = [
        Entry(f"{chance.getrandbits(64):x}", f"Player number {n}", 400 + n, 1, False, game)
        for n, game in enumerate(games)
    ]
    site = len("https://some-name.example.org/freecell/?")
    assert min(game.move_count for game in games) >= 80
    assert site + len(link.challenge_address(DEAL, entries[:1])) <= 400
    assert site + len(address := link.challenge_address(DEAL, entries)) <= 2000
    assert link.read_entries(address, DEAL) == entries[:8]


def test_a_link_that_is_cut_anywhere_says_so_and_still_offers_the_deal(ana):
    address = send(ana, "Ana")
    for end in range(address.index("=1") + 1, len(address) - 1, 9):
        tab = Tab(address[:end])
        assert (tab.state.address, "cut short or damaged" in tab.bar.text) == ("deal=3", True)


def test_no_edit_of_a_link_gives_a_result_that_its_moves_do_not_reach(ana):
    chance, accepted = random.Random(25), 0
    text = json.dumps([row_of(Entry("1", "Ana", 9, 0, False, ana.state.game))])
    for _ in range(400):
        at, put = chance.randrange(len(text)), chance.choice(["", *string.hexdigits, *'h. "[-'])
        edited = text[:at] + put + text[at + chance.choice([0, 1, 3, 40]) :]
        code = binascii.b2a_base64(zlib.compress(edited.encode()), newline=False).decode()
        try:
            (entry,) = link.read_entries(f"deal=3#challenge=1{code}1", DEAL)
        except FreeCellError:
            continue
        moves = [move for step in entry.game.steps for move in step.moves]
        end, accepted = replay(DEAL.start, moves), accepted + 1
        assert (entry.is_won, entry.rank[0], entry.rank[2]) == (
            is_won(end),
            -sum(end.home),
            len(moves),
        )
    assert 0 < accepted < 200


def test_a_result_from_another_deal_is_refused(ana):
    tab = Tab(send(ana, "Ana").replace("deal=3", "deal=4"))
    assert (tab.state.address, "cannot be replayed" in tab.bar.text) == ("deal=4", True)


def test_a_lost_daily_is_shared_by_its_cards_home():
    tab = Tab().move("1", "a").run("give-up")
    (shared,) = tab.open_dialog("share").press("Share result").state.events
    assert (
        str(shared.text).splitlines()[1] == f"Lost, with {sum(tab.position.home)} cards of 52 home"
    )
    assert shared.address == "daily=2026-03-07"


def test_a_lost_game_has_the_help_seen_before_it_ended_and_no_more(ana):
    address = send(ana, "Ana")
    ben = Tab(address, now=NOON + 1).move("1", "a").run("give-up").press("Watch").run("leave")
    assert table(ben.open_dialog("challenge"))[1].endswith("No undo or help")
    assert table(ben.run("dialog").move("2", "b").run("give-up"))[1].endswith("With help")
    cleo = Tab(address, now=NOON + 2).move("1", "a")
    Tab("?deal=3&cells=3", cleo.device).run("hint").think()
    assert table(cleo.run("give-up"))[1].endswith("With help")


def test_a_win_after_giving_up_is_not_said_to_have_had_an_undo():
    tab = Tab("?deal=3").move("1", "a").run("give-up").win()
    assert "with no undo" in Tab(send(tab, "Ana")).bar.text


def test_a_game_that_the_solver_finished_still_ends_on_the_table(ana):
    ben = Tab(send(ana, "Ana"), now=NOON + 1).move("1", "a").run("play-out").think()
    while ben.state.game.status != "won":
        ben.do(timing.wake, after=700).think()
    assert parse(ben.sheet.body).text.startswith("The solver finished your game")


def test_strict_play_does_not_allow_watching_first(ana):
    ben = Tab(send(ana, "Ana"), now=NOON + 1).set("strict", True).move("1", "a")
    ben.open_dialog("challenge").press("Watch")
    assert ben.told == "Strict play allows no undo and no help."
    assert ben.run("dialog").win().state.record.strict_streak == (1, 1)


def test_the_ninth_is_told_that_the_link_leaves_them_out(ana):
    entries = [Entry(f"id{n}", f"Player {n}", n, 0, False, ana.state.game) for n in range(8)]
    nina = Tab(f"?{link.challenge_address(DEAL, entries)}").move("1", "a").run("give-up")
    assert "yours is left out" in parse(nina.sheet.body).text
    (shared,) = nina.submit("send-challenge", query="deal=3", name="Nina").state.events
    assert "Player 0 won this" in str(shared.text)


def test_a_game_that_the_coach_has_called_lost_can_be_sent():
    tab = playing(spoiled_game(1)).run("hint").think()
    assert "Ana got" in Tab(send(tab, "Ana")).bar.text


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800 \u2800", "\ufe0f", "\u034f\u200d", "\u115f\u1160"]
)
def test_a_name_with_nothing_visible_in_it_is_no_name(name):
    with pytest.raises(FreeCellError, match="Type the name"):
        read_name(name)
    assert read_name(f"❤{name}").startswith("❤")
