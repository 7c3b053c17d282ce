"""Lessons and puzzles by real touch, mouse and keys."""

from itertools import cycle

from playwright.sync_api import expect

from app.play.coach.words.plans import goal_label
from app.play.features.lessons.course import LESSONS, Lesson
from dailies.puzzles.choice import THEMES
from dailies.puzzles.puzzle import explicit_moves
from dailies.puzzles.shipped import CHOICES, PUZZLES
from engine.game import Game
from engine.rules import finishing_moves, legal_moves
from tests.support.browser.table import PHONE, STILL, Table
from tests.support.tabs import Tab, published_catalogue


def solve_puzzle(table, number, make_move):
    puzzle = PUZZLES.puzzle(number)
    play_way(table, puzzle.start, puzzle.way, make_move)


def choose_and_play(table, puzzle, make_move):
    best, tempting, *_ = puzzle.options
    table.press(str(goal_label(tempting.goal)))
    expect(table.page.locator("#message")).to_contain_text("That plan leaves room")
    table.press(str(goal_label(best.goal)))
    play_way(table, puzzle.start, best.way, make_move)


def play_way(table, start, way, make_move):
    planned = Game(start)
    for move in explicit_moves(start, way):
        if not table.position.is_home(planned.position.head(move)):
            make_move(planned.position, move)
        planned = planned.play(move, auto_play=False)


def test_a_newcomer_fails_and_passes_every_lesson_and_ends_in_the_guided_game(open_table):
    table = open_table("", **PHONE, **STILL)
    message = table.page.locator("#message")
    table.press("Learn to play")
    inputs = cycle([table.by_finger, table.by_keys, table.by_mouse])
    for lesson, make_move in zip(LESSONS, inputs, strict=False):
        if not isinstance(lesson, Lesson):
            expect(message).to_contain_text(str(lesson.task))
            choose_and_play(table, CHOICES.puzzle(THEMES.index(lesson.theme) + 1), make_move)
            expect(message).to_contain_text(str(lesson.moral))
            table.page.locator("#offers button").first.click()
            continue
        assert table.message == str(lesson.task)
        game, exercise = Game(lesson.start), lesson.exercise
        tries = reversed(legal_moves(game.start))
        wrong = next(
            move for move in tries if not exercise.way_to_goal(game.play(move, auto_play=False))
        )
        make_move(game.start, wrong)
        table.play_for(2)
        expect(table.page.locator("#announcer")).to_contain_text("Took back")
        assert (table.position, table.message.endswith(str(lesson.advice))) == (game.start, True)
        while way := exercise.way_to_goal(game):
            make_move(game.position, way[0])
            game = game.play(way[0], auto_play=False)
        expect(message).to_contain_text(str(lesson.moral))
        table.page.locator("#offers button").first.click()
    table.pick("Next: Guided game")
    expect(table.page.locator("#title")).to_contain_text("Guided game")


def test_a_puzzle_of_choice_by_touch(open_table):
    table = open_table("?choice=7", **PHONE, **STILL)
    choose_and_play(table, CHOICES.puzzle(7), table.by_finger)
    expect(table.page.locator("#message")).to_contain_text("Solved.")


def test_the_guided_game_is_won_by_touch(open_table):
    table = open_table("?guided=1", **PHONE, **STILL, solver=True)
    twin = Tab(catalogue=published_catalogue()).run("guided")
    while not finishing_moves(twin.think().position) and twin.state.game.status != "won":
        decision, before = twin.state.activity.current(twin.state), twin.state.game
        if decision and not decision.is_made:
            label = str(goal_label(decision.best.goal))
            table.page.get_by_role("button", name=label, exact=True).tap()
            twin.press(label)
        while twin.state.game.cursor == before.cursor:
            twin.run("hint").think()
        table.by_finger(before.position, twin.state.game.steps[before.cursor].moves[0])
    if twin.state.game.status != "won":
        table.press("Finish")
    table.press("Next step")
    expect(table.page.get_by_role("button", name="Guided game")).to_contain_text("Done")


def test_a_puzzle_by_keys_is_spoken_and_leaves_the_own_game_as_it_was(open_table):
    table = open_table("?deal=1", **STILL, solver=True, clock="2027-03-08T10:00")
    table.page.keyboard.type("1f")
    own, page = (table.position, table.moves), table.page
    table.choose("Learn", "Daily puzzle")
    expect(page.locator("#announcer")).to_contain_text("in 2 moves.")
    expect(page.locator("#subtitle")).to_have_text("Daily puzzle, 8 Mar 2027 · 2 moves left")
    number = int(page.url.partition("?puzzle=")[2])
    page.keyboard.press("h")
    expect(page.locator("[data-hint]")).to_have_count(1)
    solve_puzzle(table, number, table.by_keys)
    expect(page.locator("#announcer")).to_contain_text("You can still win")
    page.keyboard.press("Escape")
    assert (table.position, table.moves) == own
    table.reload()
    table.choose("Learn")
    expect(page.locator("dialog")).to_contain_text("Solved at the first try · 1 hint")


def test_a_link_opens_a_puzzle_on_a_first_visit_and_the_rest_need_no_host(new_page, host):
    table = Table(new_page(**PHONE, **STILL, solver=False), host.url).open("?puzzle=17")
    assert table.position == PUZZLES.puzzle(17).start
    expect(table.page.locator("[data-goal]")).to_have_count(1)
    table.page.wait_for_load_state("networkidle")
    host.stop()
    table.follow("?puzzle=1")
    solve_puzzle(table, 1, table.by_finger)
    expect(table.page.locator("#subtitle")).to_contain_text("Solved")
