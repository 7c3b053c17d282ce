import pytest

from app.play.coach.lines import line_after, line_of, position_after
from app.play.coach.planning import EASY_LENGTH, plan_for
from app.play.view.coach.plans import goal_sentence
from engine.game import Game
from engine.notation import parse_moves
from engine.position import Move
from engine.rules import is_won
from tests.support.boards import NOTHING_HOME, board
from tests.support.coaching import follow_hints
from tests.support.positions import unordered
from tests.support.second_opinion import Cards, check_plan
from tests.support.tabs import Tab, winnable_mid_games

TABLE = board("8S AC 9S 4D", "TH", "JD 6H", "7S", "5S 8C", "9D", "QD", "KC", home=NOTHING_HOME)


def line(position, moves):
    return line_of(position, parse_moves(position, moves))


def test_hints_alone_win_and_a_second_opinion_finds_every_word_true():
    distances = []
    for number, start in enumerate(winnable_mid_games(12)):
        tab = Tab.on(start).set("auto_play", number % 2 == 0)
        distances += [distance for _, distance in follow_hints(tab)]
    assert sum(distance <= EASY_LENGTH for distance in distances) > 0.9 * len(distances)


@pytest.mark.parametrize(
    "falsehood",
    [
        "Get the Ace of clubs home. It can be done in 3 moves.",
        "Get the Ace of hearts home. It can be done in 2 moves.",
        "Get the Ace of clubs home, with every cell empty.",
        "Get the Ace of clubs home. It takes only moves home.",
        "Get the Ace of clubs home. Next: 4 of diamonds home.",
        "Every card can go home now.",
        "Trust me.",
    ],
)
def test_the_second_opinion_rejects_what_is_false(falsehood):
    game = Game.from_steps(TABLE, ["1a", "12", "1h"])
    tables = [Cards.of(game.position_at(cursor)) for cursor in range(4)]
    check_plan("Get the Ace of clubs home. It can be done in 2 moves.", tables, {"Ace of clubs"})
    with pytest.raises(AssertionError):
        check_plan(falsehood, tables, {"Ace of clubs"})


@pytest.mark.parametrize(
    ("moves", "first", "words"),
    [
        ("34 1a 56 12 1h", "1a 12 1h", "Get the Ace of clubs home, with at most 1 cell in use."),
        (
            "1a 12 1h 56 a5 34",
            "1a 12 1h 56 a5",
            "Get the Ace of clubs home, with every cell empty.",
        ),
        ("34 1a 3b", "34 3a", "Empty column 3, with at most 1 cell in use."),
    ],
)
def test_a_plan_puts_off_the_moves_that_its_goal_does_not_need(moves, first, words):
    mixed = line(TABLE, f"{moves} 8d")
    plan = plan_for(TABLE, mixed)
    assert plan.line[: plan.plays] == line(TABLE, first)
    assert str(goal_sentence(TABLE, plan.goal)) == words
    assert unordered(position_after(TABLE, plan.line)) == unordered(position_after(TABLE, mixed))


def test_a_line_survives_one_of_its_later_plays_being_made_first():
    start = board("QS KS", "QH KH", "KD", "KC", cells="- -")
    best = line(start, "1a 1h ah 2a 2h ah 3h 4h")
    early, astray = (Game(start).play(Move(*move), auto_play=False) for move in ("2a", "3a"))
    rest = line_after(best, start, early.steps[0])
    assert (len(rest), is_won(position_after(early.position, rest))) == (len(best) - 1, True)
    assert line_after(best, start, astray.steps[0]) is None


def test_a_card_that_can_go_home_is_not_moved_aside_to_wait():
    start = board("KD AH 9S 4C", "5D", "TH", "QD", "KC", home=(3, 0, 0, 0))
    plan = plan_for(start, line(start, "12 13 1h 2h 5a"))
    assert plan.line == line(start, "1h 13 1h 5a")
