import pytest

from app.play.coach.facts.findings import BUDGETS, Finding, Loss, with_finding
from app.play.coach.facts.habits import habit_of
from app.play.coach.facts.lines import line_of
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.timeline import Timeline, study
from app.play.coach.solving.answers import answer
from app.play.coach.words.habits import habit_sentences
from app.play.coach.words.plans import comparison
from app.play.features.review.chart import room_plot
from engine.game import Game
from engine.notation import parse_moves
from solver.efforts import finish
from tests.support.boards import NOTHING_HOME, board
from tests.support.coaching import tables_of
from tests.support.markup import parse
from tests.support.planted_habits import most_room, nearest_card, planned_game
from tests.support.second_opinion import Cards, check_comparison

ENDGAME = board("JS QS KS", "KH", "KD", "KC")


def test_a_cost_is_the_growth_of_the_best_win_and_needs_both_sides_searched():
    def won_by(position, moves):
        return {position: Finding("solved", line_of(position, parse_moves(position, moves)))}

    game = Game.from_steps(ENDGAME, ["25v1"])
    findings = won_by(ENDGAME, "1a 1b 1h bh ah 2h 3h 4h")
    assert study(game, findings, BUDGETS[0]).question.position == game.position
    findings |= won_by(game.position, "5a a2 1a 1b 1h bh ah 2h 3h 4h")
    timeline = study(game, findings, BUDGETS[0])
    assert (timeline.wasted, [m.wasted for m in timeline.mistakes]) == ((0, 3), [3])
    assert timeline.question is None


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1a 2b", "4 of diamonds and Queen of hearts went to cells with no quick way"),
        ("3a 5b", "6 of hearts and 8 of clubs went to cells, but fitted"),
        ("1a a7 3a a4", "4 of diamonds and 6 of hearts each moved twice"),
        ("17v1 38v1", "4 of diamonds and 6 of hearts are low, and each took"),
    ],
)
def test_a_habit_is_named_only_if_it_came_twice_and_cost_something(moves, words):
    start = board("8S 4D", "8D QH", "2D 6H", "7S", "5H 8C", "9D", home=NOTHING_HOME)
    game = Game.from_steps(start, moves.split())
    every_move = dict.fromkeys(range(game.cursor), 2)
    assert str(habit_sentences(habit_of(game, every_move, None))).startswith(words)
    assert habit_of(game, {}, None) is None
    assert habit_of(game, {game.cursor - 1: 9}, None) is None


def test_the_chart_shows_the_room_the_mistakes_and_the_loss():
    game = Game.from_steps(
        board("8S 4D", "8D QH", *["2D", "7S", "5H", "9D", "9C", "9S"], home=NOTHING_HOME),
        ["1a", "2b", "1c", "2d"],
    )
    mistakes = (Mistake(None, 0, (), None, room_lost=2), Mistake(None, 2, (), None))
    drawing = parse(room_plot(game, Timeline(mistakes=mistakes, loss=Loss(2, 3, None))))
    assert drawing.one("polyline")["points"] == "0.0,50.0 25.0,62.5 50.0,75.0 75.0,62.5 100.0,50.0"
    assert [(dot["class"], dot["cx"], dot["cy"]) for dot in drawing.all("circle")] == [
        ("costly", "0.0%", "50.0%"),
        ("losing", "50.0%", "75.0%"),
    ]
    assert drawing.one("rect")["x"] == "50.0"
    assert [label.text for label in drawing.all("text")] == ["8+", "0", "Lost"]


def studied(game):
    findings = {}
    while not (timeline := study(game, findings, BUDGETS[0])).is_first_pass_done:
        findings = with_finding(
            findings, timeline.question.position, finish(answer(timeline.question))
        )
    return timeline


@pytest.mark.slow
def test_a_player_who_chases_cards_is_told_of_costly_plans_and_of_the_habit():
    games = [planned_game(number, nearest_card) for number in range(1, 7)]
    timelines = [studied(game) for game in games]
    assert sum(timeline.habit_of_choices is not None for timeline in timelines) >= 4
    assert any(timeline.habit and timeline.habit.kind == "nearest-card" for timeline in timelines)
    costly = [m for timeline in timelines for m in timeline.mistakes if m.room_lost]
    assert costly
    for mistake in costly:
        cursors = range(mistake.choice.first, mistake.choice.last + 1)
        played = [Cards.of(mistake.game.position_at(cursor)) for cursor in cursors]
        better = tables_of(mistake.better)
        check_comparison(str(comparison(mistake.choice, mistake.better)), played, better)
        assert better[-1].room - played[-1].room == mistake.room_lost


@pytest.mark.slow
def test_a_player_who_keeps_room_is_told_neither_but_has_a_best_choice():
    for number in range(1, 4):
        game = planned_game(number, most_room)
        timeline = studied(game)
        assert 4 <= len(timeline.choices) <= 12
        assert timeline.choices[-1].last == game.cursor
        assert timeline.best_choice
        assert timeline.habit_of_choices is None
