"""Choosing a plan in a lesson, a puzzle and the guided game; and the path that joins them."""

import pytest

from app.play.coach.facts.lines import first_move
from app.play.deals import kinds
from app.play.features.habits.reviews import Pattern
from app.play.features.learn import path
from app.play.features.learn.guided import NO_ARROWS, NO_QUESTIONS
from app.play.features.lessons.course import LESSONS, ChoiceLesson
from app.play.features.puzzles import progress
from dailies.puzzles.choice import theme_of
from dailies.puzzles.choice_file import load_choices, verify_choice
from dailies.puzzles.choice_mining import find_choice, has_roomier_way
from dailies.puzzles.puzzle import explicit_moves
from engine.deals import numbered_deal
from engine.errors import FreeCellError
from engine.goals import room
from engine.rules import legal_moves, replay
from solver import solve
from tests.support.coaching import watch
from tests.support.markup import parse
from tests.support.tabs import DAY, Tab, spoiled_game

METHOD = [n for n, lesson in enumerate(LESSONS, start=1) if isinstance(lesson, ChoiceLesson)]


def decision(tab):
    return tab.state.activity.current(tab.state)


def line_left(tab):
    return decision(tab).line_left(tab.state.game, tab.state.coach.findings)


def pick(tab, plan=None):
    return tab.run("pick-plan", str(decision(tab).plans.index(plan or decision(tab).best)), after=1)


def play_out(tab):
    while line := line_left(tab):
        tab.move(*first_move(tab.position, line), after=1)
    return tab


def play_guided(tab):
    """Pick well and follow each plan, and then the usual hints. Returns what help each plan had."""
    arrows = []
    while tab.think().state.game.status != "won":
        if decision(tab) is None:
            tab.run("hint")
            continue
        if not decision(tab).is_made:
            arrows.append(bool(pick(tab).scene.arrows))
        tab.move(*first_move(tab.position, line_left(tab)), after=1)
    return arrows


def step(tab):
    return str(path.next_step(tab.state).action.label)


def with_lessons_passed(tab):
    for lesson in LESSONS:
        tab.do(lambda state, name: state.with_note(f"lesson/{name}", True), lesson.name)
    return tab


@pytest.mark.parametrize("number", METHOD)
def test_a_wrong_pick_is_explained_by_its_cost_and_can_be_watched(number):
    tab = Tab(f"?lesson={number}")
    start, (rival,) = tab.position, decision(tab).rivals
    assert tab.move(*legal_moves(start)[0]).told == "Pick a plan first."
    said = pick(tab, rival).bar.text
    left = room(watch(tab.press("Show me")).position)
    assert said.startswith(f"That plan leaves room {left}.")
    assert tab.press("Done").position == start
    assert play_out(pick(tab)).bar.text.startswith("Well done.")
    assert room(tab.position) >= left + 2
    assert tab.state.note(f"lesson/{LESSONS[number - 1].name}")


@pytest.mark.parametrize("number", METHOD)
@pytest.mark.slow
def test_every_first_move_leads_to_the_goal_or_back_to_the_plan(number):
    tab, strays = Tab(f"?lesson={number}"), 0
    start, best = tab.position, decision(tab).best
    for move in legal_moves(start):
        pick(tab.run("restart")).move(*move).think()
        if line_left(tab) is None:
            strays += 1
            assert tab.bar.text.startswith("That’s off the plan.")
            assert tab.press("Go back").position == start
        assert play_out(tab).bar.text.startswith("Well done.")
        assert best.goal.is_reached(tab.position)
        assert room(tab.position) >= best.room
    assert strays


@pytest.mark.parametrize("auto_play", [True, False])
def test_a_puzzle_of_choice_shows_no_move_unasked_and_counts_misses_and_hints(auto_play):
    tab = Tab("?choice=9").set("auto_play", auto_play)
    miss = str(decision(tab).plans.index(decision(tab).rivals[0]))
    assert not pick(tab.run("pick-plan", miss).run("pick-plan", miss)).scene.arrows
    assert tab.run("hint").scene.arrows
    assert play_out(tab).bar.text.startswith("Solved.")
    assert progress.tally_of(Tab(device=tab.device).state.notes, "choice-9") == (1, 1, 0)
    assert not progress.is_solved(tab.state.notes, 9)
    assert tab.press("Next puzzle").state.address == "choice=7"


def test_every_published_puzzle_of_choice_wins_and_its_losing_plans_lose():
    for solved in load_choices():
        verify_choice(solved)
        start = solved.puzzle.start
        for option in (option for option in solved.puzzle.options if option.loses):
            assert solve(replay(start, explicit_moves(start, option.way))).verdict == "impossible"


def test_a_puzzle_whose_win_or_best_plan_is_wrong_is_refused():
    solved = load_choices()[0]
    swapped = solved.puzzle._replace(options=solved.puzzle.options[::-1])
    for wrong in (solved._replace(win=solved.win[:-3]), solved._replace(puzzle=swapped)):
        with pytest.raises(FreeCellError, match="puzzle of choice 1 is wrong"):
            verify_choice(wrong)


@pytest.mark.parametrize("number", METHOD)
def test_no_short_way_beats_the_room_that_a_lesson_gives_for_the_wrong_plan(number):
    (rival,) = decision(Tab(f"?lesson={number}")).rivals
    assert not has_roomier_way(rival.start, rival.goal, rival.room)


@pytest.mark.slow
def test_mining_gives_a_puzzle_that_replays():
    solved = find_choice(60)
    verify_choice(solved)
    assert solved.puzzle.start != numbered_deal(solved.puzzle.deal)


def test_the_guided_game_thins_its_help_and_counts_as_helped():
    tab = Tab().run("guided")
    arrows = play_guided(tab)
    assert arrows == [count < NO_ARROWS for count in range(1, len(arrows) + 1)]
    assert NO_ARROWS <= len(arrows) <= NO_QUESTIONS
    assert [game.outcome for game in tab.results] == ["helped"]
    assert tab.press("Next step").state.screen.dialog.name == "learn"


def test_the_guided_game_outlasts_a_reload_an_undo_and_a_move_of_ones_own():
    tab = pick(Tab().run("guided").think()).run("hint")
    again = Tab(f"?{tab.state.address}", tab.device).think()
    assert (str(again.scene.title), again.position) == ("Guided game", tab.position)
    assert again.run("undo").think().bar.text.startswith("Which plan")
    again.move("1", "a").think()
    assert decision(again).best.start == again.position
    assert again.run("restart").think().scene.message.text.startswith("Which plan")


def test_the_guided_game_keeps_its_guide_under_another_activity():
    tab = pick(Tab().run("guided").think())
    for opened in (("lesson", "3"), ("analyse", "")):
        assert not tab.run(*opened).state.activity.is_own_game
        assert str(tab.run("leave").scene.title) == "Guided game"
    assert len(tab.run("guided").state.activities) == 2
    tab = pick(tab.think()).run("hint").run("hint").run("open", "deal=3")
    assert str(tab.press("Go back").scene.title) == "Guided game"


def test_no_one_button_is_right_in_every_lesson_or_in_most_puzzles():
    places = [decision(Tab(f"?choice={number}")) for number in range(1, 61)]
    firsts = [each.plans[0] == each.best for each in places]
    assert 0 < sum(firsts[:6]) < 5
    assert 15 < sum(firsts) < 36


def test_the_guided_game_tells_of_a_loss_unasked_and_goes_on_after_a_rewind():
    tab = Tab.on(spoiled_game(0).start).run("begin-guided")
    for made in spoiled_game(0).steps:
        tab.move(*made.moves[0])
    assert "lost" in tab.think().bar.text
    assert decision(tab.press("Rewind").think()).best.start == tab.position


def test_the_guided_game_spoils_no_game_of_the_players_own():
    tab = Tab("?pack=easy&n=1").move("1", "a")
    own = tab.state.deal
    assert tab.run("guided").state.deal != own
    assert not tab.state.record.had_help(own)


def test_the_next_step_leads_from_the_first_lesson_to_rated_games():
    tab = Tab()
    assert step(tab) == "Send cards home"
    with_lessons_passed(tab).open_dialog("learn").press("Next: Guided game")
    play_guided(tab)
    for _ in range(3):
        play_out(pick(tab.open_dialog("learn").press("Next: Which plan?")))
    tab.press("Next step", "Next: Easy pack").win()
    assert tab.results[-1].outcome == "clean"
    for _ in range(5):
        tab.press("Next step", "Next: Rated game", "Deal").win()
    assert step(tab) in ("Medium pack", "Hard pack")


def test_a_due_mistake_and_then_a_weakness_come_before_the_rest(monkeypatch):
    tab = with_lessons_passed(Tab()).run("guided").run("leave").win()
    monkeypatch.setattr(path, "main_pattern", lambda state: Pattern("nearest-card", [], 5))
    tab.run("open", f"?{kinds.custom(spoiled_game(0).start).query}").set("auto_play", True)
    for made in spoiled_game(0).steps:
        tab.move(*made.moves[0])
    tab.run("hint").think()
    for _ in range(3):
        assert "nearest card" in str(path.next_step(tab.state).reason)
        tab.open_dialog("learn").press("Next: Which plan?")
        assert theme_of(tab.state.activity.number) == "trap"
        play_out(pick(tab))
    assert step(tab) == "Easy pack"
    assert step(Tab(device=tab.device, now=tab.now + DAY)) == "Your mistakes"


def test_only_a_player_who_has_used_learn_meets_it_after_a_game():
    tab = Tab("?deal=1").win()
    assert "Next step" not in parse(tab.controls()).text
    assert step(tab) == "Count your room"
    assert "Next step" in parse(with_lessons_passed(tab).controls()).text
