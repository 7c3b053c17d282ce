"""Setting up a board, through the dialog's own buttons and keys."""

import pytest

from app.play.features.set_up.commands import draft_of
from app.play.features.set_up.draft import EMPTY, parse_draft
from engine.boards import format_board
from engine.cards import card_name, card_text, parse_card
from engine.deals import microsoft_deal
from engine.position import COLUMNS
from engine.rules import pile_name
from tests.support.boards import NEARLY_WON, NINETEEN_CARDS, board, cards
from tests.support.markup import parse
from tests.support.tabs import Tab

LOST = board("KC 9C", "KD", "KH", "KS", "7C", "7S", "3C", "3S", cells="5C 5S", home=(0, 0, 0, 0))


def setting_up(**options):
    return Tab(**options).run("dialog", "set-up")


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
        tab.press(pile_name(pile), *map(card_name, position.cards(pile)))
    assert progress(tab) == "The other 46 cards count as home."
    assert "10 of hearts" in parse(tab.sheet.body).one(class_="home")["aria-label"]
    assert tab.press("Play this board").position == position
    assert tab.state.screen.dialog is None


def test_a_whole_deal_is_typed():
    deal = microsoft_deal(617)
    keys = ">".join("".join(map(card_text, column)) for column in deal.columns)
    tab = typed(setting_up(), keys.replace("TH", "10h").replace("AS", "1s"))
    assert progress(tab) == "Tap two cards to swap them."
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
    assert "first" in tab.press("Play this board").told
    typed(tab, "js")
    assert progress(tab) == "Still to place: Queen of spades and King of spades."
    assert tab.press("Can it be won?").told == "Still to place: Queen of spades and 1 more."
    assert tab.position == before


def test_fewer_cells_keep_as_many_cards_as_they_can():
    tab = typed(setting_up().press("free cell B"), "kskhkd")
    assert draft_of(tab.run("set-up-cells", "3").state).position.cells == cards("KD KS KH")
    assert draft_of(tab.run("set-up-cells", "2").state).position.cells == cards("KD KS")
    assert tab.told == "No cell is left for King of hearts, so it was taken off the board."
    assert draft_of(tab.press("Undo").state).position.cells == cards("KD KS KH")


def test_the_draft_outlasts_the_visit_and_a_clearing():
    tab = setting_up(device=pasted(NINETEEN_CARDS).device)
    assert draft_of(tab.state).position == NINETEEN_CARDS
    assert not draft_of(tab.press("Clear").state).placed
    assert draft_of(tab.press("Restore").state).position == NINETEEN_CARDS


@pytest.mark.parametrize(
    "stored", [None, 7, "1.0.KS", "1.0.KS.KS" + "." * 10, "9.0" + "." * 12, "1.5" + "." * 12]
)
def test_a_damaged_draft_is_an_empty_one(stored):
    assert parse_draft(stored) == EMPTY


def test_pasted_text_is_shown_as_cards_before_it_is_played():
    tab = pasted(NINETEEN_CARDS)
    assert tab.position != NINETEEN_CARDS
    dimmed = parse(tab.press("Add cards").sheet.body).one(class_="deck").all(aria_pressed="true")
    assert len(dimmed) == 52
    assert tab.press("Play this board").position == NINETEEN_CARDS


def test_text_that_is_refused_leaves_the_draft():
    tab = pasted(NEARLY_WON).run("dialog", "paste").submit("set-up-text", board="KS", cells="")
    assert (tab.state.screen.dialog.name, draft_of(tab.state).position) == ("paste", NEARLY_WON)
    assert "missing" in tab.told


@pytest.mark.parametrize(
    ("position", "answer"), [(NEARLY_WON, "Yes. The solver found a win in 6 moves"), (LOST, "No.")]
)
def test_one_tap_asks_whether_it_can_be_won_and_the_game_in_progress_waits(position, answer):
    tab = pasted(position)
    mine = tab.state.attempt
    assert tab.press("Can it be won?").think().bar.text.startswith(answer)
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


def test_two_taps_swap_two_cards():
    tab = pasted(microsoft_deal(617)).press("7 of diamonds", "King of clubs")
    swapped = {parse_card("7D"): parse_card("KC"), parse_card("KC"): parse_card("7D")}
    expected = [
        [swapped.get(card, card) for card in column] for column in microsoft_deal(617).columns
    ]
    assert list(map(list, draft_of(tab.state).position.columns)) == expected


def test_pasting_over_a_draft_says_so_and_can_be_undone():
    tab = typed(setting_up(), "7h8h").submit(
        "set-up-text", board=format_board(NEARLY_WON), cells=""
    )
    assert tab.told == "This replaced the board that you had set up."
    assert draft_of(tab.press("Undo").state).piles["1"] == cards("7H 8H")


def test_pasted_text_outlasts_closing_the_dialog():
    tab = Tab().open_dialog("paste").run("set-up-typing", "4C <b>2C").key("Escape").run("dialog")
    assert parse(tab.open_dialog("paste").sheet.body).one("textarea").text == "\n4C <b>2C"


def test_enter_goes_on_to_the_next_pile():
    piles = draft_of(typed(typed(setting_up(), "7h>8h").key("Enter"), "9h").state).piles
    assert [piles[column] for column in "123"] == [cards(name) for name in ("7H", "8H", "9H")]
