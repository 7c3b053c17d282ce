from tests.support.boards import NEARLY_WON, NOTHING_HOME, ONE_FROM_STUCK, board
from tests.support.tabs import Tab


def test_a_move_is_announced_with_its_column_and_what_follows_it_home():
    tab = Tab.on(board("2S AS 7H", "8C", "KC", home=NOTHING_HOME))
    assert tab.move("1", "2").listen() == (
        "7 of hearts to the 8 of clubs in column 2. Also home: Ace of spades, 2 of spades."
    )
    assert tab.run("undo").listen() == "Took back 7 of hearts to the 8 of clubs."
    assert tab.run("undo").listen() == "Nothing to undo."


def test_a_long_flow_is_counted_and_a_win_is_announced():
    assert Tab.on(NEARLY_WON).move("1", "a").listen() == (
        "King of spades to a free cell. 5 more cards went home. You won in 6 moves."
    )


def test_the_same_refusal_is_said_each_time_and_a_standing_message_once():
    tab = Tab.on(ONE_FROM_STUCK)
    assert [tab.move("1", "a").listen() for _ in range(2)] == ["That free cell is taken."] * 2
    assert tab.move("1", "d").listen().endswith("No useful moves left.")
    assert tab.do(lambda state: state, after=1000).listen() == ""


def test_the_indicator_speaks_only_when_its_verdict_changes():
    tab = Tab("?deal=3").set("indicator", True)
    assert tab.think().listen() == ""
    assert Tab.on(ONE_FROM_STUCK).set("indicator", True).move("1", "d").listen().endswith("Lost.")


def test_a_standing_message_is_not_said_again_when_a_card_is_put_back():
    tab = Tab()
    assert "New to FreeCell?" in tab.listen()
    assert tab.key(" ").listen().startswith("Holding")
    assert tab.key("Escape").listen() == "Put back."


def test_a_goal_that_follows_a_move_is_said_to_be_a_hint():
    tab = Tab("?ms=617").run("nudge").think().run("hint")
    tab.listen()
    assert " Hint: Empty column 8." in tab.run("hint").listen()
