import pytest

from app.play.coach.findings import BUDGETS, Finding, Loss
from app.play.coach.habits import habit_of
from app.play.coach.lines import line_of
from app.play.coach.timeline import Mistake, Timeline, study
from app.play.features.review.chart import timeline_plot
from app.play.view.coach.habits import habit_sentences
from engine.game import Game
from engine.notation import parse_moves
from tests.support.boards import NOTHING_HOME, board
from tests.support.markup import parse

ENDGAME = board("JS QS KS", "KH", "KD", "KC")


def test_a_cost_is_the_growth_of_the_best_win_and_needs_both_sides_searched():
    def won_by(position, moves):
        return {position: Finding("solved", line_of(position, parse_moves(position, moves)))}

    game = Game.from_steps(ENDGAME, ["25v1"])
    findings = won_by(ENDGAME, "1a 1b 1h bh ah 2h 3h 4h")
    assert study(game, (), findings, BUDGETS[0]).question.position == game.position
    findings |= won_by(game.position, "5a a2 1a 1b 1h bh ah 2h 3h 4h")
    timeline = study(game, (), findings, BUDGETS[0])
    assert (timeline.wasted, [m.wasted for m in timeline.mistakes]) == ((0, 3), [3])
    assert timeline.question is None


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1a 2b", "4 of diamonds and Queen of hearts went to free cells with no quick way"),
        ("3a 5b", "6 of hearts and 8 of clubs went to free cells when a column would"),
        ("1a a7 3a a4", "4 of diamonds and 6 of hearts were moved and at once moved again"),
        ("17v1 38v1", "4 of diamonds and 6 of hearts each took an empty column"),
    ],
)
def test_a_habit_is_named_only_if_it_came_twice_and_cost_something(moves, words):
    start = board("8S 4D", "8D QH", "2D 6H", "7S", "5H 8C", "9D", home=NOTHING_HOME)
    game = Game.from_steps(start, moves.split())
    every_move = dict.fromkeys(range(game.cursor), 2)
    assert str(habit_sentences(habit_of(game, every_move, None))).startswith(words)
    assert habit_of(game, {}, None) is None
    assert habit_of(game, {game.cursor - 1: 9}, None) is None


def test_the_chart_has_a_scale_and_places_the_curve_the_mistakes_and_the_loss():
    mistakes = (Mistake(None, 0, (), None, wasted=11), Mistake(None, 2, (), None))
    drawing = parse(timeline_plot(Timeline((0, 11, 15), mistakes, Loss(2, 3, None)), steps=4))
    assert drawing.one("polyline")["points"] == "0.0,100.0 25.0,45.0 50.0,25.0"
    assert [(dot["class"], dot["cx"], dot["cy"]) for dot in drawing.all("circle")] == [
        ("detour", "0.0%", "100.0%"),
        ("losing", "50.0%", "25.0%"),
    ]
    assert drawing.one("rect")["x"] == "50.0"
    assert [label.text for label in drawing.all("text")] == ["20", "0", "Lost"]
