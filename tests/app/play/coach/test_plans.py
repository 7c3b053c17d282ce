"""Hints as plans, the other plans, and a loss told as one plan against another."""

import re

import pytest

from app.play.coach import knowledge
from app.play.coach.facts.choices import choice_around, choices_of, told_briefly
from app.play.coach.facts.choosing import PLAN_BUDGET
from app.play.coach.facts.findings import BUDGETS, Question
from app.play.coach.facts.lines import line_after, line_of, position_after
from app.play.coach.solving.answers import answer
from app.play.coach.solving.protocol import finding_text, read_reply
from dailies.published import Published
from engine.cards import parse_card
from engine.deals import microsoft_deal
from engine.game import Game
from engine.goals import Goal
from engine.notation import parse_moves
from engine.position import Move
from engine.rules import is_won
from solver import solve
from solver.efforts import finish, verdict_of
from solver.plans import find_plans
from tests.support.boards import NOTHING_HOME, board
from tests.support.coaching import follow_hints, plans_on_the_table, read_loss, tables_of, watch
from tests.support.markup import parse
from tests.support.planted_habits import nearest_card, planned_game
from tests.support.second_opinion import Cards, check_comparison, check_plan, check_temptation
from tests.support.tabs import Tab, playing, winnable_mid_games

TABLE = board("8S AC 9S 4D", "TH", "JD 6H", "7S", "5S 8C", "9D", "QD", "KC", home=NOTHING_HOME)
# Microsoft's 617, with every cell filled in digging for the Ace of clubs.
DUG = Game.from_steps(microsoft_deal(617), ["4a", "46", "4b", "4c", "4d 4h"])


def tables(*steps):
    game = Game.from_steps(TABLE, steps)
    return [Cards.of(game.position_at(cursor)) for cursor in range(game.cursor + 1)]


@pytest.mark.slow
def test_hints_alone_win_and_a_second_opinion_finds_every_word_true():
    told = []
    for number, start in enumerate(winnable_mid_games(8)):
        told += follow_hints(Tab.on(start).set("auto_play", number % 2 == 0))
    for words in ("more room than", "costs no room", "room drops", "Empty column"):
        assert any(words in text for text in told)


@pytest.mark.parametrize("auto_play", [True, False])
@pytest.mark.parametrize("buttons", [("Play it",), ("Play this plan", "Show the rest", "Play it")])
@pytest.mark.slow
def test_hints_alone_win_the_players_own_game_by_every_button(auto_play, buttons):
    tab = Tab("?deal=7").set("auto_play", auto_play)
    wanted = ("Finish", *buttons, "Show the first move", "Next move", "Next plan")
    for _ in range(200):
        if tab.think().state.game.status != "playing":
            break
        label = next((label for label in wanted if label in tab.labels), None)
        watch(tab.press(label) if label else tab.run("hint-button"))
    assert (tab.results[-1].is_win, tab.results[-1].had_help) == (True, True)


def test_a_hint_gives_the_goal_then_the_first_move_then_the_rest():
    tab = Tab("?ms=617").run("hint-button").think()
    assert re.match(r"Empty column \d\. It takes \d+ moves, and ", tab.bar.text)
    assert (tab.labels, tab.bar.moves) == (["Show the first move", "Other plans"], ())
    assert knowledge.hinted_move(tab.state) is None
    assert len(tab.press("Show the first move").bar.moves) == 1
    assert knowledge.hinted_move(tab.state) == find_plans(tab.position)[0].moves[0]
    listed = [move.words for move in tab.press("Show the rest").bar.moves]
    tab.run("hint-button")
    assert [(move.words, move.is_done) for move in tab.bar.moves] == [
        (words, at == 0) for at, words in enumerate(listed)
    ]
    watch(tab.press("Next move", "Play this plan"))
    assert (tab.state.game.cursor, tab.labels) == (len(listed), ["Next plan", "Hide"])


def test_a_hint_passes_over_plans_that_lose_and_falls_back_on_the_solver():
    ranks = set()
    for solved in Published.load().packs["two-cells"][:6]:
        tab = Tab.on(solved.position)
        while tab.state.game.status == "playing" and len(ranks) < 3:
            advised = knowledge.fresh_plan(tab.run("nudge").think().state)
            ends = [plan.end for plan in find_plans(tab.position)]
            passed_over = ends if advised.is_hard else ends[: ends.index(advised.end)]
            assert all(verdict_of(end, PLAN_BUDGET) != "solved" for end in passed_over)
            assert verdict_of(advised.end) == "solved"
            assert advised.is_hard == tab.bar.text.startswith("This is a hard spot.")
            ranks.add("hard" if advised.is_hard else bool(passed_over))
            watch(tab.run("play-plan"))
    assert ranks == {False, True, "hard"}


def test_a_goal_stays_in_view_while_the_player_seeks_it_by_other_moves():
    tab = Tab("?ms=617").key("g").think()
    goal = tab.bar.headline
    assert (tab.move("5", "d").bar.headline, tab.labels) == (goal, ["Hide"])
    assert tab.run("undo").labels == ["Next move", "Hide"]
    assert tab.press("Hide").bar is None


@pytest.mark.parametrize("number", [617, 1, 2, 3, 4])
def test_the_other_plans_are_true_and_fill_in(number):
    tab = Tab(f"?ms={number}").run("nudge").think().press("Other plans")
    assert "Checking" in parse(tab.sheet.body).text
    sheet, plans = parse(tab.think().sheet.body), plans_on_the_table(tab)
    for row in sheet.all("button"):
        name, room = re.match(
            r"(?:Empty column )?(.+?)(?: home)? (?:The hint|\d+ move).* Room (\d+)", row.text
        ).groups()
        assert int(room) == plans[name][0][-1].room
        assert ("Loses" in row.text) == bool(plans[name][1])
    if said := sheet.all("p")[-1].text:
        check_temptation(said, tables_of(knowledge.fresh_plan(tab.state)), plans)
    assert number != 617 or "is tempting" in said


@pytest.mark.parametrize("auto_play", [True, False])
def test_a_preview_is_stepped_and_dropped_or_kept(auto_play):
    tab = Tab("?ms=617").set("auto_play", auto_play).run("nudge").think()
    start, plan = tab.state.game, next(p for p in find_plans(tab.position) if p.goal.card == 3)
    tab.press("Other plans", "Ace of spades", "Next", "Next", "Back")
    assert (tab.state.game.cursor, tab.state.attempt.game) == (1, start)
    assert tab.press("Drop").state.game == start
    assert tab.press("Other plans", "Ace of spades").key("Escape").state.game == start
    watch(tab.press("Other plans", "Ace of spades").think())
    assert tab.bar.text == f"Room went from 4 to {plan.room}. You can still win."
    assert (tab.press("Keep").state.activity.is_own_game, tab.position) == (True, plan.end)


def test_plans_survive_the_way_to_the_worker_and_back():
    for position in (microsoft_deal(617), DUG.position):
        finding = finish(answer(Question(position, "plans", BUDGETS[0])))
        assert read_reply(finding_text(1, finding)) == (1, finding)


def test_a_loss_is_told_as_the_plan_that_it_was_part_of_and_retried_from_its_start():
    assert read_loss(DUG)[0].startswith("Digging for the Ace of clubs fills 4 cells. ")
    tab = playing(DUG).run("hint").think()
    assert (str(tab.bar.headline), tab.labels) == (
        "That plan lost the game.",
        ["Rewind", "Show me", "Why?"],
    )
    tab.run("review").think().press("Try it again").think()
    assert tab.position == DUG.start
    for step in DUG.steps:
        if not tab.state.activity.failure:
            tab.move(*step.moves[0]).think()
    assert str(tab.bar.headline) == "That is the same plan."
    later = Tab("", tab.device, tab.now + 2 * 86_400_000).run("practise").think()
    assert (later.state.activity.name, later.position) == ("practice", DUG.start)


@pytest.mark.slow
def test_the_losses_of_a_player_who_chases_cards_are_told_as_plans():
    games = [planned_game(number, nearest_card) for number in range(1, 9)]
    lost = [game for game in games if solve(game.position).verdict == "impossible"]
    assert len(lost) > 2
    assert all(read_loss(game)[0] for game in lost)


def test_nothing_is_said_of_what_scattered_moves_meant():
    game = Game.from_steps(microsoft_deal(617), ["1a", "2b", "3c", "4d"])
    assert [choice_around(game, cursor) for cursor in range(4)] == [None] * 4
    assert read_loss(game) == (None, "cell")


def test_a_game_is_read_as_its_plans_with_the_tidying_after_each():
    game = Game.from_steps(TABLE, ["56", "1a", "12", "1h", "a5", "34", "3b"])
    first, second = choices_of(game)
    assert (first[:2], first.goal) == ((0, 5), Goal("home", parse_card("AC")))
    assert (second[:2], second.goal) == ((5, 7), Goal("column", column="3"))
    assert told_briefly([first, second], 1) == [first._replace(last=7, end=game.position)]


@pytest.mark.parametrize(
    "falsehood",
    [
        "Go for the Ace of hearts.",
        "Empty column 1.",
        "It takes 2 moves, and your room drops from 4 to 3.",
        "It takes 3 moves, and costs no room.",
        "It takes 3 moves, and leaves you more room than you have now.",
        "No other plan leaves more room.",
        "The roomier plans lose.",
        "No short plan looks safe.",
        "Every card can go home now.",
        "Trust me.",
    ],
)
def test_the_second_opinion_rejects_a_false_hint(falsehood):
    plan = tables("1a", "12", "1h"), {"Ace of clubs"}, [(tables("34")[-1], False)]
    check_plan("Go for the Ace of clubs. It takes 3 moves, and your room drops from 4 to 3.", *plan)
    with pytest.raises(AssertionError):
        check_plan(falsehood, *plan)


@pytest.mark.parametrize(
    "change",
    [
        ("2 cells", "3 cells"),
        ("Ace of clubs", "Ace of hearts"),
        ("gains", "costs no"),
        ("n 3", "n 5"),
    ],
)
def test_the_second_opinion_rejects_a_false_comparison(change):
    text = "Digging for the Ace of clubs fills 2 cells and frees nothing."
    text += " Emptying column 3 gains room."
    plans = tables("1a", "1b"), tables("34", "3a")
    check_comparison(text, *plans)
    with pytest.raises(AssertionError):
        check_comparison(text.replace(*change), *plans)


def test_a_line_survives_one_of_its_later_plays_being_made_first():
    start = board("QS KS", "QH KH", "KD", "KC", cells="- -")
    best = line_of(start, parse_moves(start, "1a 1h ah 2a 2h ah 3h 4h"))
    early, astray = (Game(start).play(Move(*move), auto_play=False) for move in ("2a", "3a"))
    rest = line_after(best, start, early.steps[0])
    assert (len(rest), is_won(position_after(early.position, rest))) == (len(best) - 1, True)
    assert line_after(best, start, astray.steps[0]) is None
