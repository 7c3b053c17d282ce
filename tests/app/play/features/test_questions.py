"""What a player who cannot see the table can ask of it."""

import pytest

from app.play.coach import knowledge
from tests.support.tabs import Tab


def table():
    return Tab("?ms=617").think().move("1", "a").move("6", "b")


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (
            "1c",
            "Column 1, from the card you can move: 4 of spades, 4 of clubs, King of diamonds, 10 "
            "of hearts, 10 of diamonds, 7 of diamonds.",
        ),
        ("s", "Cells: Jack of diamonds, 6 of clubs and 2 empty. Nothing is home."),
        (
            "d",
            "Wanted next: Ace of spades in column 7, under 4; Ace of clubs in column 4, under 5; "
            "Ace of hearts in column 8, under 5; Ace of diamonds in column 2, under 6.",
        ),
        (
            "8p",
            "The Queen of hearts can go on the King of spades in column 2, on the King of clubs "
            "in column 3 or to a free cell.",
        ),
        (
            "o",
            "Moves: Jack of clubs to the Queen of hearts in column 8; Queen of hearts to the King"
            " of spades in column 2; Queen of hearts to the King of clubs in column 3; any last "
            "card to a free cell.",
        ),
    ],
)
def test_a_key_answers_aloud_again_when_asked_and_moves_nothing(keys, answer):
    tab = table()
    game = tab.state.game
    for key in keys:
        said = tab.key(key).listen()
    assert said == answer
    assert tab.key("y").listen() == said
    assert (tab.state.game, tab.had_help, knowledge.question(tab.state)) == (game, False, None)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("jd", "The Jack of diamonds is in free cell A, with nothing on it."),
        ("A D", "The Ace of diamonds is in column 2, under 7 of spades, Queen of clubs"),
        ("1x", "not a card"),
    ],
)
def test_a_card_is_found_by_its_name(typed, answer):
    assert answer in table().key("l").submit("ask-card", card=typed).told


def test_the_same_questions_are_in_one_dialog_for_a_touch_screen():
    tab = table()
    by_keys = [tab.key(key).told for key in "1csdo"][1:]
    tab.open_dialog("ask")
    labels = ("Read column 1", "Cells", "Which cards", "What moves")
    assert [tab.press(label).told for label in labels] == by_keys
    assert tab.submit("ask-card", card="AD", question="places").told.endswith("cannot move now.")
