import pytest

from app.play import coaching, commands, timing
from app.play.findings import BUDGETS, Finding
from app.play.lines import Play, line_of, reason
from app.play.record import Aids
from app.play.review import Mark, Review, timeline
from app.play.reviewing import timeline_of
from app.play.view import messages
from engine.deals import numbered_deal
from engine.game import Game
from engine.notation import parse_moves
from engine.rules import is_won, legal_moves, play, replay
from solver import solve
from tests.support.boards import NEARLY_WON, NOTHING_HOME, ONE_FROM_STUCK, board
from tests.support.tabs import Tab, spoiled_game, winnable_mid_games


def test_following_hints_alone_wins_and_repeats_no_position():
    for number, start in enumerate(winnable_mid_games(200)):
        tab = Tab.on(start).do(commands.change_setting, "auto_play", number % 2 == 0)
        tab.run("hint").think()
        seen = {start}
        while tab.run("hint").state.game.status == "playing":
            assert tab.position not in seen
            seen.add(tab.position)
            assert coaching.question(tab.run("hint").state) is None, "the line was not kept"
        assert tab.state.game.status == "won"


def test_the_line_is_kept_when_the_player_picks_another_cell():
    tab = Tab.on(NEARLY_WON).do(commands.change_setting, "auto_play", False).run("hint")
    line = line_of(NEARLY_WON, parse_moves(NEARLY_WON, "1a 1h ah 2h 3h 4h"))
    tab.do(coaching.learn, coaching.question(tab.state), Finding("solved", line))
    tab.move("1", "d").move("1", "h").run("hint")
    assert coaching.hinted_move(tab.state)[:2] == ("d", "h")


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
    assert reason(position, line_of(position, parse_moves(position, moves))) == words


def test_a_second_press_before_the_answer_plays_it_when_it_comes():
    tab = Tab("?deal=3").run("hint").run("hint")
    assert tab.state.game.cursor == 0
    assert (tab.think().state.game.cursor, tab.state.session.aids.hints) == (1, 1)


def test_show_me_plays_pauses_steps_and_wins():
    tab = Tab("?deal=3").run("hint").think().run("show-me")
    assert tab.do(timing.wake, after=100).state.game.cursor == 1
    assert tab.do(timing.wake, after=coaching.SHOW_PACE).state.game.cursor == 2
    assert tab.run("pause").do(timing.wake, after=5000).state.game.cursor == 2
    assert tab.run("hint").state.game.cursor == 3
    tab.run("show-me")
    for _ in range(100):
        tab.do(timing.wake, after=coaching.SHOW_PACE)
    assert tab.state.session.result.aids.hints == tab.state.game.cursor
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


def playing(game):
    tab = Tab.on(game.start)
    for step in game.steps:
        tab.move(*step.moves[0])
    return tab


@pytest.mark.parametrize("seed", range(8))
def test_rewind_lands_on_the_last_position_that_can_be_won(seed):
    game = spoiled_game(seed)
    tab = playing(game).run("hint").think()
    assert tab.bar.text.startswith("This position is lost. It could last be won")
    cursor = tab.run("rewind").state.game.cursor
    assert is_won(replay(tab.position, solve(tab.position).moves))
    assert not can_be_won(game.position_at(cursor + 1))
    assert tab.state.session.aids == Aids(hints=1, rewinds=1)


def test_a_deal_that_never_could_be_won_is_told_apart():
    tab = Tab("?ms=11982").move("1", "a").move("2", "b").move("3", "c").run("hint").think()
    assert tab.bar.text == "This deal could never be won, however it was played."
    assert tab.run("rewind").state.game.cursor == 3


def test_a_spent_budget_is_never_called_lost():
    tab = Tab("?ms=11982").run("hint").think(budget=50)
    assert tab.bar.text == "The solver does not know whether this can be won."
    for budget in BUDGETS[1:]:
        assert [offer.label for offer in tab.bar.offers] == ["Look further"]
        assert coaching.question(tab.run("look-further").state).budget == budget
        tab.think(budget=50)
    assert (tab.bar.text.endswith("as far as it can."), tab.bar.offers) == (True, ())


def test_an_idle_game_asks_nothing_and_par_is_worked_out_once():
    assert coaching.question(Tab().state) is None
    tab = Tab("?deal=3")
    assert coaching.question(tab.state).effort == "short"
    assert 52 < tab.think().state.deal.par < 110
    assert coaching.question(Tab("?deal=3", tab.device).state) is None


def test_the_indicator_is_off_until_chosen_and_then_goes_on_the_result():
    tab = Tab.on(ONE_FROM_STUCK)
    assert messages.indication(tab.state) is None
    tab.do(commands.change_setting, "indicator", True)
    assert messages.indication(tab.move("1", "d").state) == ("impossible", "Lost")
    tab.run("open", "deal=3").think()
    assert messages.indication(tab.state) == ("solved", "Can be won")
    assert tab.win().state.session.result.aids.summary() == "No hints, live indicator"


def test_review_marks_the_losing_move_and_accepts_any_move_that_keeps_the_win():
    game = spoiled_game(1)
    tab = playing(game).run("hint").think().run("review").think()
    (slip,) = [mark for mark in timeline_of(tab.state, tab.state.review).marks if mark.is_losing]
    tab.run("scrub", str(slip.cursor))
    assert tab.bar.text.endswith("lost the game.")
    outcomes = set()
    for move in legal_moves(game.position_at(slip.cursor)):
        tab.run("try-again").move(*move).think()
        keeps_the_win = solve(tab.position).verdict == "solved"
        assert tab.bar.text.startswith("That keeps the win" if keeps_the_win else "That loses")
        outcomes.add(keeps_the_win)
    assert outcomes == {True, False}
    assert tab.run("close-review").state.game == game


def test_review_never_alters_the_record():
    start = board("JS QS KS", "KH", "KD", "KC")
    tab = Tab.on(start).do(commands.change_setting, "auto_play", False)
    for move in parse_moves(start, "1a 1b 1h bh ah 2h 3h 4h"):
        tab.move(*move)
    stored = dict(tab.device)
    tab.run("review").think()
    assert timeline_of(tab.state, tab.state.review).to_go == [8, 7, 6, 5, 4, 3, 2, 1, 0]
    tab.move("2", "h").run("hint").think().run("show-me")
    for _ in range(9):
        tab.do(timing.wake, after=coaching.SHOW_PACE)
    assert tab.bar.text == "Won in 8 moves, as practice."
    assert tab.store.results() == [tab.state.session.result._replace(aids=Aids())]
    assert tab.device.keys() == stored.keys()


def test_the_largest_detours_are_marked():
    start = numbered_deal(3)
    moves = solve(start).moves
    game = Game(start)
    for move in moves:
        game = game.play(move, auto_play=False)
    # Stand-in lines: the player's own length, less five moves up to step 10 and two more up to 4.
    saving = [7] * 5 + [5] * 6 + [0] * len(moves)
    findings = {
        game.position_at(cursor): Finding("solved", (Play(0, 0),) * (len(moves) - cursor - saved))
        for cursor, saved in zip(range(len(moves)), saving, strict=False)
    }
    assert timeline(Review(None, game, ""), findings, BUDGETS[0]).marks == [Mark(10, wasted=5)]


def test_a_game_that_can_still_be_won_cannot_be_reviewed():
    assert Tab("?deal=3").move("1", "a").run("review").state.review is None


def test_review_does_not_blame_a_move_in_a_game_that_was_already_lost():
    game = spoiled_game(1)
    tab = playing(game).run("hint").think().run("review").think().run("redo")
    tab.move(*legal_moves(tab.position)[0]).think()
    assert tab.bar.text == "The game was already lost here."
    assert tab.run("dismiss").state.review is None
