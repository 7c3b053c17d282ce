"""What the player keeps doing: the idle review, and what Statistics makes of it."""

from itertools import islice
from typing import get_args

import pytest

from app.play.coach import knowledge
from app.play.coach.facts.habits import HabitName
from app.play.coach.facts.obstacles import ObstacleKind
from app.play.features.habits.view import remedies
from app.play.registry import screens
from app.play.update import timing
from tests.support.devices import Memory
from tests.support.markup import parse
from tests.support.planted_habits import games_of, play_on
from tests.support.tabs import Tab, playing, spoiled_game


def statistics(tab):
    return parse(tab.open_dialog("statistics").sheet.body)


@pytest.mark.slow
def test_a_habit_is_told_with_its_positions_once_the_evidence_is_enough():
    tab, games = Tab(), games_of("cell", seed=1)
    for played in islice(games, 3):
        assert statistics(play_on(tab, *played)).all(class_="pattern") == []
    told = next(
        found
        for played in islice(games, 17)
        if (found := statistics(play_on(tab, *played)).all(class_="pattern"))
    )
    assert "losses came from running out of free cells.Lesson: Win back the cells" in told[0].text
    assert not any(result.had_help for result in tab.results)
    tab = Tab("", Memory(tab.device), tab.now).open_dialog("statistics").press("Practise").think()
    assert tab.state.activity.name == "practice"
    assert tab.position.cells.count(None) >= 1


def test_idle_review_gives_way_to_play_and_stops_while_the_page_is_hidden():
    tab = playing(spoiled_game(1)).think()
    assert tab.do(screens.use_idle_time).state.idle_task is None
    findings = tab.run("give-up").do(screens.use_idle_time).state.coach.findings
    asked = knowledge.question(tab.state)
    assert asked == tab.state.idle_task.question
    assert knowledge.question(tab.do(timing.set_visible, False).state) is None
    assert knowledge.question(tab.do(timing.set_visible, True).run("undo").state) is None
    assert knowledge.question(tab.run("hint").state) != asked
    tab.run("dismiss").open_dialog("menu").think()
    assert (tab.state.idle_task, tab.state.coach.findings) == (None, findings)


def test_a_game_that_was_reviewed_while_idle_can_be_won_without_help():
    tab = playing(spoiled_game(1)).run("give-up").rest()
    assert tab.run("restart").win().results[-1].grade == "unaided"


@pytest.mark.parametrize("kind", [*get_args(ObstacleKind), *get_args(HabitName)])
def test_every_kind_leads_to_a_lesson(kind):
    tab = Tab()
    assert (
        tab.run(*parse(remedies(tab.state, kind)).button("Lesson")).state.activity.name == "lesson"
    )


def test_the_review_of_a_loss_offers_the_lesson_for_its_obstacle():
    tab = playing(spoiled_game(1)).run("give-up").press("Review this game").think()
    assert str(tab.press("Lesson").scene.title) == "Leave a place to land"
