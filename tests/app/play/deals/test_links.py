from datetime import date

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
    friend = Tab(f"?{shared.address}", playing.device)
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


def test_sharing_a_win_gives_no_move_away():
    tab = Tab().run("hint").think().move("1", "a").do(lambda state: state, after=252_000).win()
    moves = tab.state.game.move_count
    ((shared, address),) = tab.run("share").state.events
    *words, picture = str(shared).splitlines()
    assert (words, address) == (
        [
            "FreeCell: Daily, 7 Mar 2026 · Easy · Par 80",
            f"Won in {moves} moves, 4:12",
            "Won with help: 1 hint",
        ],
        "daily=2026-03-07",
    )
    assert set(picture.removeprefix("Free cells ")) <= set("🟥🟨🟩")


def test_a_board_with_empty_columns_opens_from_old_new_and_trimmed_links():
    deal = kinds.custom(NEARLY_WON)
    assert deal.query.endswith(".--")
    assert deal.link[-1].isalnum()
    for address in (deal.query, deal.link, deal.query.rstrip("-"), deal.query.rstrip("-.")):
        assert read(f"?{address}").deal == deal
