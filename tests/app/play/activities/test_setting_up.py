"""Setting up a board, through the dialog's own buttons and keys."""

import pytest

from app.play.activities.setting_up.draft import EMPTY, parse_draft
from app.play.activities.setting_up.intents import draft_of
from engine.boards import format_board
from engine.cards import card_name, card_text
from engine.deals import microsoft_deal
from engine.position import COLUMNS
from engine.rules import pile_name
from tests.support.boards import NEARLY_WON, NINETEEN_CARDS, board, cards
from tests.support.markup import parse
from tests.support.tabs import Tab

LOST = board("KC 9C", "KD", "KH", "KS", "7C", "7S", "3C", "3S", cells="5C 5S", home=(0, 0, 0, 0))


def setting_up(**options):
    return Tab(**options).run("dialog", "set-up")


def press(tab, *labels):
    for label in labels:
        tab.run(*parse(tab.sheet.body).button(label))
    return tab


def typed(tab, keys):
    for key in keys:
        tab.key({">": "ArrowRight", "<": "ArrowLeft", "~": "Backspace"}.get(key, key))
    return tab


def pasted(position):
    return setting_up().submit("set-up-text", board=format_board(position), cells="")


def progress(tab):
    return parse(tab.sheet.body).one(role="status").text


def test_a_board_is_entered_card_by_card_and_the_rest_is_at_home():
    position = board("QS KS", "", "KD JH", cells="KH QH - -")
    tab = setting_up()
    for pile in position.piles:
        press(tab, pile_name(pile), *map(card_name, position.cards(pile)))
    assert progress(tab) == "6 placed, with the 46 other cards at home."
    assert "10 of hearts" in parse(tab.sheet.body).one(class_="home")["aria-label"]
    assert press(tab, "Play this board").position == position
    assert tab.state.dialog is None


def test_a_whole_deal_is_typed():
    deal = microsoft_deal(617)
    keys = ">".join("".join(map(card_text, column)) for column in deal.columns)
    tab = typed(setting_up(), keys.replace("TH", "10h").replace("AS", "1s"))
    assert progress(tab) == "All 52 cards are placed."
    assert draft_of(tab.state).position == deal


@pytest.mark.parametrize(
    ("keys", "first", "second"),
    [
        ("7h8h9h>8hks", "7H KS 9H", ""),
        ("7h8h>~9s", "7H 9S", ""),
        ("7h8~>9s", "7H", "9S"),
        ("7x8h<>z", "8H", ""),
        ("~~7h", "7H", ""),
    ],
)
def test_mistakes_are_mended_where_they_were_made(keys, first, second):
    piles = draft_of(typed(setting_up(), keys).state).piles
    assert (piles["1"], piles["2"]) == (cards(first), cards(second))


def test_an_unfinished_board_is_not_played_and_says_what_it_lacks():
    tab = setting_up()
    before = tab.position
    assert "first" in press(tab, "Play this board").state.dialog.news.details[0]
    typed(tab, "js")
    assert progress(tab) == "Still to place: the Queen of spades and the King of spades."
    news = press(tab, "Can it be won?").state.dialog.news
    assert news.details == ("Place the Queen of spades and 1 more first.",)
    assert tab.position == before


def test_fewer_cells_keep_as_many_cards_as_they_can():
    tab = typed(press(setting_up(), "free cell B"), "kskhkd")
    assert draft_of(tab.run("set-up-cells", "3").state).position.cells == cards("KD KS KH")
    assert draft_of(tab.run("set-up-cells", "2").state).position.cells == cards("KD KS")


def test_the_draft_outlasts_the_visit_and_a_clearing():
    tab = setting_up(device=pasted(NINETEEN_CARDS).device)
    assert draft_of(tab.state).position == NINETEEN_CARDS
    assert not draft_of(press(tab, "Clear").state).placed
    assert draft_of(press(tab, "Restore").state).position == NINETEEN_CARDS


@pytest.mark.parametrize(
    "stored", [None, 7, "1.0.KS", "1.0.KS.KS" + "." * 10, "9.0" + "." * 12, "1.5" + "." * 12]
)
def test_a_damaged_draft_is_an_empty_one(stored):
    assert parse_draft(stored) == EMPTY


def test_pasted_text_is_shown_as_cards_before_it_is_played():
    tab = pasted(NINETEEN_CARDS)
    assert tab.position != NINETEEN_CARDS
    dimmed = parse(tab.sheet.body).one(class_="deck").all(aria_pressed="true")
    assert len(dimmed) == 52
    assert press(tab, "Play this board").position == NINETEEN_CARDS


def test_text_that_is_refused_leaves_the_draft():
    tab = pasted(NEARLY_WON).run("dialog", "paste").submit("set-up-text", board="KS", cells="")
    assert (tab.state.dialog.name, draft_of(tab.state).position) == ("paste", NEARLY_WON)
    assert "missing" in tab.state.dialog.news.details[0]


@pytest.mark.parametrize(
    ("position", "answer"), [(NEARLY_WON, "Yes. The solver found a win in 6 moves"), (LOST, "No.")]
)
def test_one_tap_asks_whether_it_can_be_won_and_the_game_in_progress_waits(position, answer):
    tab = pasted(position)
    mine = tab.state.attempt
    assert press(tab, "Can it be won?").think().bar.text.startswith(answer)
    assert tab.position == position
    assert tab.run("hint").state.attempt == mine
    assert tab.state.coach.request is None
    tab.run(*parse(tab.scene.tools).button("Play"))
    assert (tab.state.attempt.game.position, tab.state.activity.name) == (position, "playing")


def test_the_address_of_a_board_ends_in_a_digit():
    assert not NEARLY_WON.cards(COLUMNS[-1])
    tab = Tab.on(NEARLY_WON)
    assert tab.state.address.endswith(".0")
    assert tab.run("share-position").state.events[0].address == tab.state.address
