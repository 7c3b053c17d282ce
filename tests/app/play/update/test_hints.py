import re

import pytest

from app.play.coach import advice, hints, knowledge
from app.play.coach.facts.findings import BUDGETS
from app.play.record.saved_mistakes import saved_mistakes_in
from app.play.state import Activity
from app.play.update import timing
from engine.rules import is_won, legal_moves, play, replay
from solver import solve
from tests.support.boards import ONE_FROM_STUCK
from tests.support.coaching import watch
from tests.support.tabs import CATALOGUE, Tab, playing, spoiled_game


def test_a_plan_is_kept_when_the_player_picks_another_cell():
    tab = Tab("?ms=617").run("hint").think()
    while knowledge.hinted_move(tab.state).target != "a":
        tab.run("hint").run("hint")
    rest = knowledge.moves_left(tab.state)[1:]
    assert (
        knowledge.moves_left(tab.move(knowledge.hinted_move(tab.state).source, "d").state) == rest
    )


@pytest.mark.slow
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
        tab.think().do(timing.wake, after=Activity.playback_pace)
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
@pytest.mark.slow
def test_rewind_lands_on_the_last_position_that_can_be_won(seed):
    game = spoiled_game(seed)
    tab = playing(game).run("hint").think()
    assert re.match(".* lost the game", tab.bar.text)
    cursor = tab.run("rewind").state.game.cursor
    assert is_won(replay(tab.position, solve(tab.position).moves))
    assert not can_be_won(game.position_at(cursor + 1))
    assert tab.had_help


def test_a_deal_that_never_could_be_won_is_told_apart():
    tab = Tab("?ms=11982").move("1", "a").move("2", "b").move("3", "c").run("hint").think()
    assert tab.bar.text == "This deal could never be won."
    assert tab.run("rewind").state.game.cursor == 3


def test_a_spent_budget_is_never_called_lost():
    tab = Tab("?ms=982&cells=2").run("hint").think(budget=50)
    assert tab.bar.text == "It is not known whether this can be won."
    for budget in BUDGETS[1:]:
        assert tab.labels == ["Look further"]
        assert knowledge.question(tab.run("look-further").state).budget == budget
        tab.think(budget=50)
    assert (tab.bar.text.endswith("look no further."), tab.bar.actions) == (True, ())


def test_an_idle_game_asks_nothing_and_par_is_worked_out_once():
    assert knowledge.question(Tab().state) is None
    tab = Tab("?deal=3")
    assert knowledge.question(tab.state).effort == "short"
    assert 52 < tab.think().state.deal.par < 110
    assert knowledge.question(Tab("?deal=3", tab.move("1", "a").device).state) is None


def test_the_indicator_is_off_until_chosen_and_then_goes_on_the_result():
    tab = Tab.on(ONE_FROM_STUCK)
    assert advice.indication(tab.state) is None
    tab.set("indicator", True)
    assert indicated(tab.move("1", "d")) == ("impossible", "Lost")
    tab.run("open", "deal=3").think()
    assert indicated(tab) == ("solved", "Can be won")
    assert tab.win().state.attempt.result.grade == "helped"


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
    advised = "If it is from another game, step back there."
    assert tab.bar.text == f"This position is lost. {advised}"


def test_a_deal_that_the_census_proved_impossible_needs_no_search():
    number = min(CATALOGUE.impossible)
    tab = Tab(f"?deal={number}").set("indicator", True).move("1", "a")
    assert indicated(tab) == ("impossible", "Lost")
    assert tab.run("hint").bar.text == "This deal could never be won."


def test_a_cause_that_is_not_proved_is_not_given():
    tab = Tab(f"?deal={min(CATALOGUE.impossible)}").run("why").think(budget=50)
    assert tab.bar.text == "This position is lost. The reason is not known."
    assert (tab.scene.flags, tab.labels[-1]) == ({}, "Look further")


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
    assert knowledge.question(tab.do(timing.set_visible, False).state) is None
    tab.do(timing.set_visible, True).think()
    assert tab.state.coach.findings[lost.position].verdict == "impossible"
    assert (tab.bar, tab.scene.flags, tab.sheet) == before
    assert tab.run("dialog").run("restart").think().win().results[-1].grade == "unaided"


def test_after_a_pause_for_thought_a_hint_and_the_next_need_no_search():
    tab = Tab("?deal=3", Tab("?deal=9").run("hint").think().device).think()
    assert knowledge.hinted_move(tab.run("hint").state)
    watch(tab.run("hint").think().run("play-plan"))
    assert knowledge.hinted_move(tab.run("hint").state)
    assert knowledge.question(tab.state) is None
