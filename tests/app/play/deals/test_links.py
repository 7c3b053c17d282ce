import re
from datetime import date
from urllib.parse import quote

import pytest

from app.play.deals import kinds, links
from engine.deals import microsoft_deal, numbered_deal
from engine.errors import FreeCellError
from engine.game import Game
from engine.position import Move
from tests.support.boards import NEARLY_WON, NINETEEN_CARDS
from tests.support.tabs import CATALOGUE, Tab

TODAY = date(2026, 3, 7)
BOARD = kinds.custom(NINETEEN_CARDS).query


def read(address):
    return links.read_address(address, CATALOGUE, TODAY)


@pytest.mark.parametrize(
    ("address", "query", "start"),
    [
        ("?deal=123", "deal=123", numbered_deal(123)),
        ("?utm_source=x&deal=123&cells=2", "deal=123&cells=2", numbered_deal(123, 2)),
        ("?deal=%231%2C234", "deal=1234", numbered_deal(1234)),
        ("?deal=#1,234", "deal=1234", numbered_deal(1234)),
        ("?deal=+1234%20#help", "deal=1234", numbered_deal(1234)),
        ("?ms=8589934591", "ms=8589934591", microsoft_deal(2**33 - 1)),
        ("?daily=2026-01-02", "daily=2026-01-02", numbered_deal(1001)),
        ("?pack=two-cells&n=7", "pack=two-cells&n=7", numbered_deal(7, 2)),
        (f"?{BOARD.lower()}", BOARD, NINETEEN_CARDS),
    ],
)
def test_an_address_names_a_deal(address, query, start):
    deal = read(address).deal
    assert (deal.query, deal.start) == (query, start)


@pytest.mark.parametrize("address", ["", "?", "?fbclid=1", "#help"])
def test_an_address_may_name_nothing(address):
    assert read(address) is None


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?deal=0", "no deal 0"),
        ("?deal=1000001", "1 to 1,000,000"),
        ("?deal=abc", '"abc" is not a deal number'),
        ("?deal=%ff%zz%", "not a deal number"),
        ("?deal=1&cells=5", "0 to 4 free cells"),
        ("?deal=1&ms=2", "more than one deal"),
        ("?deal=1&cells=2&cells=3", "more than one deal"),
        ("?daily=2026-01-02&cells=2", "another game"),
        ("?dael=1&cells=2", "names no deal"),
        ("?ms=8589934592", "1 to 8,589,934,591"),
        ("?daily=2025-12-31", "the first was on 1 January 2026"),
        ("?daily=2026-03-08", "has not been dealt yet"),
        ("?daily=2026-02-30", "is not a date"),
        ("?pack=fiendish", "no pack called"),
        ("?pack=easy&n=201", "from 1 to 200"),
        ("?pack=easy&n=x", "not a place in a pack"),
        (f"?{BOARD[:-2]}", "The 3 of hearts is missing"),
        (f"?{BOARD}KS", "The King of spades is there twice"),
        (f"?{BOARD[:40]}", "eight columns"),
        ("?deal=1#replay=2.1a", "some of its moves are missing"),
        ("?deal=1#replay=2.1a.2a", "That free cell is taken"),
        ("?deal=1#replay=1.<b>", "is not a move"),
        ("#replay=1.1a", "names no deal"),
        ("?deal=1#replay=" + "1a." * 20_000, "the limit is 32,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_address_names_its_cause_and_leaves_the_game(address, cause):
    with pytest.raises(FreeCellError, match=cause):
        read(address)
    playing = Tab("?deal=9").move("1", "a")
    reopened = Tab(address, playing.device)
    assert reopened.state.game == playing.state.game
    assert cause in reopened.bar.text
    assert playing.run("open", address).state.game == reopened.state.game


def test_a_replay_link_opens_in_review_and_leaves_the_game():
    winner = Tab.on(NEARLY_WON).move("1", "a").run("share-replay")
    (shared,) = winner.state.events
    playing = Tab("?deal=9").move("1", "a")
    friend = Tab(f"?{shared.address}", playing.device).press("Show me")
    assert friend.state.activity.ended == winner.state.game
    assert friend.state.address == shared.address
    assert friend.run("leave").state.game == playing.state.game


def test_a_position_link_holds_the_cells_and_foundations():
    tab = Tab("?deal=9&cells=3").move("1", "b").run("share-position")
    assert read(tab.state.events[0].address).deal.start == tab.position


def test_a_game_too_long_for_a_link_says_so():
    step = Game(NEARLY_WON).play(Move("1", "a")).steps[0]
    with pytest.raises(FreeCellError, match="too long for a link"):
        links.replay_address(kinds.custom(NEARLY_WON), Game(NEARLY_WON, (step,) * 2000))


def test_a_board_with_empty_columns_opens_from_old_new_and_trimmed_links():
    deal = kinds.custom(NEARLY_WON)
    assert deal.query.endswith(".--")
    assert deal.link[-1].isalnum()
    for address in (deal.query, deal.link, deal.query.rstrip("-"), deal.query.rstrip("-.")):
        assert read(f"?{address}").deal == deal


MANGLINGS = {
    **{f"ends in {end}": lambda link, end=end: link + end for end in (*".)!,]", ").", "%29", "。")},
    "html": lambda link: link.replace("&", "&amp;"),
    "html twice": lambda link: link.replace("&", "&amp;amp;"),
    "html escaped": lambda link: link.replace("&", "&amp%3B"),
    "html by number": lambda link: link.replace("&", "&#38;"),
    "%3D": lambda link: link.replace("=", "%3D"),
    "escaped": lambda link: "?" + quote(link[1:]),
    "escaped twice": lambda link: "?" + quote(quote(link[1:])),
    "fbclid": lambda link: re.sub("(?=#)|$", "&fbclid=IwAR0_x-y", link, count=1),
    "fbclid at the very end": lambda link: f"{link}.?fbclid=IwAR0",
    "utm first": lambda link: f"?utm_source=a%26deal%3D5%26cells%3D1&{link[1:]}",
}


def shown(address):
    state = Tab(address).state
    return state.address, state.game, state.screen.news, state.notes


@pytest.mark.parametrize(
    "address",
    [
        "?deal=123&cells=2",
        "?ms=617&cells=3&game=bakers",
        "?daily=2026-01-02",
        "?pack=hard&n=12",
        f"?{kinds.custom(NEARLY_WON).link}",
        "?puzzle=17",
        "?lesson=3",
        "?ms=1&cells=3#replay=2x6.1a.2b",
    ],
    ids=lambda address: address[:20],
)
def test_a_mangled_link_opens_what_was_sent(address):
    sent = shown(address)
    assert sent[0] == address[1:]
    for name, mangle in MANGLINGS.items():
        assert shown(mangle(address)) == sent, name


def test_a_challenge_survives_mangling():
    winner = Tab("?ms=1&cells=3").win()
    (shared,) = winner.submit("send-results", query="ms=1&cells=3", name="Player 0").state.events
    for link in (mangle(f"?{shared.address}") for mangle in MANGLINGS.values()):
        assert "Player 0" in Tab(link).told
