import re

import pytest

from app.play import analysis
from app.play.coach.findings import BUDGETS, Finding
from app.play.coach.lines import first_move, line_of
from app.play.record.saved_mistakes import saved_mistakes_in
from app.play.state import Activity
from app.play.update import hints, moves, timing
from app.play.view import advice
from engine.notation import parse_moves
from engine.rules import is_won, legal_moves, play, replay
from solver import solve
from tests.support.boards import NEARLY_WON, NOTHING_HOME, ONE_FROM_STUCK, board
from tests.support.coaching import lit
from tests.support.tabs import CATALOGUE, Tab, playing, spoiled_game


def test_the_line_is_kept_when_the_player_picks_another_cell():
    tab = Tab.on(NEARLY_WON).set("auto_play", False).run("hint")
    line = line_of(NEARLY_WON, parse_moves(NEARLY_WON, "1a 1h ah 2h 3h 4h"))
    tab.do(hints.learn, analysis.question(tab.state), Finding("solved", line))
    tab.move("1", "d").move("1", "h").run("hint")
    assert analysis.hinted_move(tab.state)[:2] == ("d", "h")


def test_a_second_press_before_the_answer_plays_it_when_it_comes():
    tab = Tab("?deal=3").run("hint").run("hint")
    assert tab.state.game.cursor == 0
    assert (tab.think().state.game.cursor, tab.had_help) == (1, True)


def test_play_it_out_plays_pauses_steps_and_wins():
    tab = Tab("?deal=3").run("hint").think().run("play-out")
    assert tab.do(timing.wake, after=100).state.game.cursor == 1
    assert tab.do(timing.wake, after=Activity.playback_pace).state.game.cursor == 2
    assert tab.run("pause").do(timing.wake, after=5000).state.game.cursor == 2
    assert tab.run("hint").state.game.cursor == 3
    tab.run("resume")
    for _ in range(100):
        tab.do(timing.wake, after=Activity.playback_pace)
    assert tab.state.attempt.result.outcome == "solver"
    assert tab.state.game.status == "won"


def indicated(tab):
    verdict, words = advice.indication(tab.state)
    return verdict, str(words)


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


@pytest.mark.parametrize("seed", range(5))
def test_rewind_lands_on_the_last_position_that_can_be_won(seed):
    game = spoiled_game(seed)
    tab = playing(game).run("hint").think()
    assert re.match(r"The game was lost \d+ moves ago, by |That move lost the game", tab.bar.text)
    cursor = tab.run("rewind").state.game.cursor
    assert is_won(replay(tab.position, solve(tab.position).moves))
    assert not can_be_won(game.position_at(cursor + 1))
    assert tab.had_help


def test_a_deal_that_never_could_be_won_is_told_apart():
    tab = Tab("?ms=11982").move("1", "a").move("2", "b").move("3", "c").run("hint").think()
    assert tab.bar.text == "This deal could never be won, however it was played."
    assert tab.run("rewind").state.game.cursor == 3


def test_a_spent_budget_is_never_called_lost():
    tab = Tab("?ms=982&cells=2").run("hint").think(budget=50)
    assert tab.bar.text == "The solver does not know whether this can be won."
    for budget in BUDGETS[1:]:
        assert tab.labels == ["Look further"]
        assert analysis.question(tab.run("look-further").state).budget == budget
        tab.think(budget=50)
    assert (tab.bar.text.endswith("as far as it can."), tab.bar.actions) == (True, ())


def test_an_idle_game_asks_nothing_and_par_is_worked_out_once():
    assert analysis.question(Tab().state) is None
    tab = Tab("?deal=3")
    assert analysis.question(tab.state).effort == "short"
    assert 52 < tab.think().state.deal.par < 110
    assert analysis.question(Tab("?deal=3", tab.move("1", "a").device).state) is None


def test_the_indicator_is_off_until_chosen_and_then_goes_on_the_result():
    tab = Tab.on(ONE_FROM_STUCK)
    assert advice.indication(tab.state) is None
    tab.set("indicator", True)
    assert indicated(tab.move("1", "d")) == ("impossible", "Lost")
    tab.run("open", "deal=3").think()
    assert indicated(tab) == ("solved", "Can be won")
    assert tab.win().state.attempt.result.grade == "helped"


def test_play_this_plan_stops_at_its_goal():
    tab = Tab("?deal=7").run("hint").think()
    plan = tab.state.coach.plan
    assert tab.labels == ["Play this plan", "Smaller hints"]
    assert "Press Hint again to make the move." in tab.bar.text
    tab.run("play-plan")
    for _ in range(20):
        tab.do(timing.wake, after=Activity.playback_pace)
    assert plan.goal.is_met(tab.position)
    assert not plan.goal.is_met(tab.state.game.undo().position)
    assert tab.bar.text.startswith("Goal met.")
    assert tab.had_help


def test_a_nudge_shows_no_move_counts_once_and_stays_until_it_is_met_or_hidden():
    position = board("AC 9S 4D", "TH", "5S", "KC", home=NOTHING_HOME)
    tab = Tab.on(position).key("g")
    line = line_of(position, parse_moves(position, "13 12 1h"))
    tab.do(hints.learn, analysis.question(tab.state), Finding("solved", line))
    assert (
        tab.bar.text
        == "Get the Ace of clubs home, with every cell empty. It can be done in 2 moves."
    )
    assert (analysis.hinted_move(tab.state), lit(tab, "goal")) == (None, {"Ace of clubs"})
    assert tab.key("g").had_help
    assert tab.move("1", "a").bar.text == "Get the Ace of clubs home, with every cell empty."
    assert tab.move("1", "2").bar.text == "The Ace of clubs is home. Now empty 1 cell."
    assert lit(tab, "goal") == {"4 of diamonds"}
    assert tab.move("a", "3").bar.text == "Goal met. The Ace of clubs is home."
    assert tab.move("3", "a").bar is None
    assert tab.run("undo").run("undo").bar is not None
    assert tab.run("dismiss").bar is None


def test_the_indicator_flags_a_losing_move_at_once_and_keeps_it_for_practice():
    game = spoiled_game(1)
    tab = Tab.on(game.start).set("indicator", True).think()
    for step in game.steps:
        assert tab.bar is None
        if tab.move(*step.moves[0]).think().bar:
            break
    assert tab.bar.text.startswith("That move lost the game. That ")
    assert tab.labels == ["Rewind", "Show me", "Why?"]
    assert (can_be_won(tab.position), solve(tab.state.game.undo().position).verdict) == (
        False,
        "solved",
    )
    [slip] = saved_mistakes_in(tab.state.notes)
    assert (slip.before, slip.move) == (tab.state.game.undo().position, step.moves[0])
    assert "can never go home" in tab.run("why").think().bar.text
    assert tab.run("rewind").position == slip.before


def test_a_loss_is_not_given_away_unasked():
    tab = playing(spoiled_game(1)).run("hint").think().run("dismiss")
    assert (tab.bar, tab.scene.flags) == (None, {})


def test_a_lost_board_is_not_called_a_deal():
    tab = Tab.on(spoiled_game(1).position).run("hint").think()
    advised = "If it comes from another game, step back in that game."
    assert tab.bar.text == f"This position is lost. {advised}"


def test_a_deal_that_the_census_proved_impossible_needs_no_search():
    number = min(CATALOGUE.impossible)
    tab = Tab(f"?deal={number}").set("indicator", True).move("1", "a")
    assert indicated(tab) == ("impossible", "Lost")
    assert tab.run("hint").bar.text == "This deal could never be won, however it was played."


def test_a_cause_that_is_not_proved_is_not_given():
    tab = Tab(f"?deal={min(CATALOGUE.impossible)}").run("why").think(budget=50)
    assert tab.bar.text == "This position is lost. The solver has not found the reason."
    assert (tab.scene.flags, tab.labels[-1]) == ({}, "Look further")


def test_a_hints_moves_are_listed_and_ticked_off_until_the_player_makes_another():
    tab = Tab("?ms=617").run("hint").think()
    listed = [move.words for move in tab.bar.moves]
    assert len(listed) > 2
    for made in (1, 2):
        tab.do(
            moves.make_move, first_move(tab.position, tab.state.coach.shown_goal.moves[made - 1 :])
        )
        assert [move.words for move in tab.bar.moves] == listed
        assert [move.is_done for move in tab.bar.moves] == [at < made for at in range(len(listed))]
    assert sum(move.is_done for move in tab.run("hint").bar.moves) == 2
    other = next(
        move
        for move in legal_moves(tab.position)
        if move.source != analysis.hinted_move(tab.state).source
    )
    assert tab.move(*other).bar is None


def test_the_hint_button_can_be_set_from_a_hint_to_name_only_the_goal_and_the_keys_do_not_change():
    tab = Tab("?ms=617").run("hint-button").think().press("Smaller hints")
    later = Tab("?ms=1", tab.device)
    assert analysis.hinted_move(later.run("hint-button").think().state) is None
    assert "It can be done in" in later.bar.text
    assert analysis.hinted_move(later.run("hint-button").state)
    assert analysis.hinted_move(Tab("?ms=2", tab.device).key("h").think().state)


def test_a_search_that_was_stopped_or_could_not_load_is_no_help():
    tab = Tab("?deal=3").move("1", "a").run("hint").press("Stop")
    tab.run("nudge").do(hints.report_missing_solver)
    assert tab.win().state.attempt.result.grade == "clean"


def test_the_warning_says_so_when_the_solver_cannot_load():
    tab = Tab("?deal=3").set("indicator", True).do(hints.report_missing_solver)
    assert str(advice.indication(tab.state)[1]) == "No solver"
    assert str(advice.indication(tab.think().state)[1]) == "Can be won"


def test_a_hint_is_prepared_only_for_a_player_who_has_used_one_and_gives_nothing_away():
    lost = spoiled_game(1)
    tab = playing(lost).think()
    assert lost.position not in tab.state.coach.findings
    device = Tab("?deal=9").run("hint").think().device
    tab = playing(lost, device=device)
    before = tab.bar, tab.scene.flags, tab.open_dialog("menu").sheet
    assert analysis.question(tab.do(timing.set_visible, False).state) is None
    tab.do(timing.set_visible, True).think()
    assert tab.state.coach.findings[lost.position].verdict == "impossible"
    assert (tab.bar, tab.scene.flags, tab.sheet) == before
    assert tab.run("dialog").run("restart").think().win().results[-1].grade == "unaided"


def test_the_first_win_found_is_shown_at_once_and_shortened_after_the_next_move():
    tab = Tab("?deal=3", Tab("?deal=9").run("hint").think().device)
    tab.answer()
    assert analysis.hinted_move(tab.run("hint").state)
    assert analysis.question(tab.state) is None
    assert analysis.question(tab.run("hint").state).effort == "hint"
