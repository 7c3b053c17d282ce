import pytest

from app.play import knowledge
from app.play.coach.findings import BUDGETS, Finding
from app.play.coach.lines import line_of
from app.play.coach.reasons import reason_for
from app.play.record.results import Aids
from app.play.update import hints, ticks
from app.play.view import advice
from engine.notation import parse_moves
from engine.rules import is_won, legal_moves, play, replay
from solver import solve
from tests.support.boards import NEARLY_WON, NOTHING_HOME, ONE_FROM_STUCK, board
from tests.support.tabs import Tab, playing, spoiled_game, winnable_mid_games


def test_following_hints_alone_wins_and_repeats_no_position():
    for number, start in enumerate(winnable_mid_games(200)):
        tab = Tab.on(start).set("auto_play", number % 2 == 0)
        tab.run("hint").think()
        seen = {start}
        while tab.run("hint").state.game.status == "playing":
            assert tab.position not in seen
            seen.add(tab.position)
            assert knowledge.question(tab.run("hint").state) is None, "the line was not kept"
        assert tab.state.game.status == "won"


def test_the_line_is_kept_when_the_player_picks_another_cell():
    tab = Tab.on(NEARLY_WON).set("auto_play", False).run("hint")
    line = line_of(NEARLY_WON, parse_moves(NEARLY_WON, "1a 1h ah 2h 3h 4h"))
    tab.do(hints.learn, knowledge.question(tab.state), Finding("solved", line))
    tab.move("1", "d").move("1", "h").run("hint")
    assert knowledge.hinted_move(tab.state)[:2] == ("d", "h")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1b 1c 1h", "Clears the way to the Ace of clubs"),
        ("2b", "Empties column 2"),
        ("1b 21", "Clears the 9 of spades to take the 8 of hearts"),
        ("3b 3c", "Helps to empty column 3"),
        ("a2 1b", "Frees a cell"),
        ("a2 32", "Makes a place for the 6 of hearts"),
    ],
)
def test_a_reason_is_read_from_the_line(moves, words):
    position = board("AC 9S 4D", "8H", "JD 6H", "KC", cells="7S - - -", home=NOTHING_HOME)
    reason = reason_for(position, line_of(position, parse_moves(position, moves)))
    assert advice.describe_reason(reason) == words


def test_a_second_press_before_the_answer_plays_it_when_it_comes():
    tab = Tab("?deal=3").run("hint").run("hint")
    assert tab.state.game.cursor == 0
    assert (tab.think().state.game.cursor, tab.state.attempt.aids.hints) == (1, 1)


def test_show_me_plays_pauses_steps_and_wins():
    tab = Tab("?deal=3").run("hint").think().run("show-me")
    assert tab.do(ticks.wake, after=100).state.game.cursor == 1
    assert tab.do(ticks.wake, after=hints.PLAY_OUT_PACE).state.game.cursor == 2
    assert tab.run("pause").do(ticks.wake, after=5000).state.game.cursor == 2
    assert tab.run("hint").state.game.cursor == 3
    tab.run("show-me")
    for _ in range(100):
        tab.do(ticks.wake, after=hints.PLAY_OUT_PACE)
    assert tab.state.attempt.result.aids.hints == tab.state.game.cursor
    assert tab.state.game.status == "won"


def can_be_won(start):
    """An exhaustive search over the engine's own moves, which shares nothing with the solver."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        key = frozenset(position.columns), frozenset(position.cells)
        if key not in seen:
            seen.add(key)
            waiting += [play(position, move) for move in legal_moves(position)]
        if is_won(position):
            return True
    return False


@pytest.mark.parametrize("seed", range(8))
def test_rewind_lands_on_the_last_position_that_can_be_won(seed):
    game = spoiled_game(seed)
    tab = playing(game).run("hint").think()
    assert tab.bar.text.startswith("This position is lost. It could last be won")
    cursor = tab.run("rewind").state.game.cursor
    assert is_won(replay(tab.position, solve(tab.position).moves))
    assert not can_be_won(game.position_at(cursor + 1))
    assert tab.state.attempt.aids == Aids(hints=1, rewinds=1)


def test_a_deal_that_never_could_be_won_is_told_apart():
    tab = Tab("?ms=11982").move("1", "a").move("2", "b").move("3", "c").run("hint").think()
    assert tab.bar.text == "This deal could never be won, however it was played."
    assert tab.run("rewind").state.game.cursor == 3


def test_a_spent_budget_is_never_called_lost():
    tab = Tab("?ms=11982").run("hint").think(budget=50)
    assert tab.bar.text == "The solver does not know whether this can be won."
    for budget in BUDGETS[1:]:
        assert [offer.label for offer in tab.bar.offers] == ["Look further"]
        assert knowledge.question(tab.run("look-further").state).budget == budget
        tab.think(budget=50)
    assert (tab.bar.text.endswith("as far as it can."), tab.bar.offers) == (True, ())


def test_an_idle_game_asks_nothing_and_par_is_worked_out_once():
    assert knowledge.question(Tab().state) is None
    tab = Tab("?deal=3")
    assert knowledge.question(tab.state).effort == "short"
    assert 52 < tab.think().state.deal.par < 110
    assert knowledge.question(Tab("?deal=3", tab.device).state) is None


def test_the_indicator_is_off_until_chosen_and_then_goes_on_the_result():
    tab = Tab.on(ONE_FROM_STUCK)
    assert advice.indication(tab.state) is None
    tab.set("indicator", True)
    assert advice.indication(tab.move("1", "d").state) == ("impossible", "Lost")
    tab.run("open", "deal=3").think()
    assert advice.indication(tab.state) == ("solved", "Can be won")
    assert tab.win().state.attempt.result.aids == Aids(indicator=True)
