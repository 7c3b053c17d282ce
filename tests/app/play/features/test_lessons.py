import pytest

from app.play.features.lessons.course import LESSONS, Lesson
from app.play.table.geometry import Spot, cards_in, slot_of
from app.play.update import selection, timing
from app.play.update.take_back import TAKE_BACK_AFTER
from engine.cards import card_name, parse_card
from engine.position import HOME, Move
from engine.rules import legal_moves, play, refusal
from solver import solve
from solver.efforts import finish
from solver.ways import shortest_way
from tests.support.hands import flagged, stroke
from tests.support.markup import parse
from tests.support.tabs import Tab

BOARDS = {n: lesson for n, lesson in enumerate(LESSONS, start=1) if isinstance(lesson, Lesson)}
EVERY_LESSON = pytest.mark.parametrize(("number", "lesson"), BOARDS.items())


def tap_card(state, card):
    pile, depth = state.position.locate(card)
    slot = slot_of(pile, card)
    return selection.tap(state, Spot(slot, len(cards_in(state.position, slot)) - depth))


def finish_by_tapping(tab):
    while way := tab.state.activity.way:
        card = tab.position.head(way[0])
        if tab.do(tap_card, card).state.activity.way is None:
            tab.do(tap_card, card, after=400)  # A second tap tries its other place.
    return tab


def finish_by_hints(tab):
    while tab.state.activity.way:
        tab.run("hint")
    return tab


@EVERY_LESSON
def test_a_lesson_is_passed_by_taps_in_exactly_its_length(number, lesson):
    tab = Tab(f"?lesson={number}")
    assert tab.bar.text == str(lesson.task)
    finish_by_tapping(tab)
    assert (tab.bar.text, lesson.exercise.moves_left(tab.state.game)) == (
        f"Well done. {lesson.moral}",
        0,
    )
    assert solve(tab.position).verdict == "solved"
    rows = parse(Tab(device=tab.device).run("dialog", "lessons").sheet.body).all("small")
    assert [row.text for row in rows] == ["Done"]


@EVERY_LESSON
def test_every_wrong_move_is_explained_and_taken_back_and_every_right_one_passes(number, lesson):
    tab, wrong = Tab(f"?lesson={number}"), 0
    for move in legal_moves(lesson.start):
        if tab.run("restart").move(*move).state.activity.way is not None:
            assert finish_by_hints(tab).bar.text.startswith("Well done.")
            tab = Tab(f"?lesson={number}")
            continue
        wrong += 1
        explanation, after = tab.bar.text, tab.position
        assert explanation.endswith(f". {lesson.advice}")
        assert not explanation.startswith((str(lesson.advice), str(lesson.task)))
        assert len(explanation) <= 190
        assert tab.move(*legal_moves(after)[0]).position == after
        assert timing.time_to_wake(tab.state) == TAKE_BACK_AFTER
        tab.do(timing.wake, after=TAKE_BACK_AFTER).run("redo")
        assert (tab.position, tab.bar.text) == (lesson.start, explanation)
    assert wrong
    assert not tab.state.notes


def test_no_lesson_can_be_begun_with_another_card_than_the_one_it_teaches():
    taught = ["TH", "JS", "JH", "QS", "JC", "KS", "JC", "9S", "JC", "QD", "JS QD"]
    for lesson, cards in zip(BOARDS.values(), taught, strict=True):
        way = finish(shortest_way(lesson.start, lesson.exercise.goal))
        assert {*map(lesson.start.head, way.first_moves)} == {*map(parse_card, cards.split())}, (
            lesson.name
        )


def test_the_lessons_on_room_start_with_too_little():
    for lesson in (lesson for lesson in LESSONS if lesson.name in ("limit", "double")):
        run = Move("2", "5", lesson.start.run_length("2"))
        assert "there is room to move 2" in str(refusal(lesson.start, run))


def test_the_five_sent_home_too_soon_loses_the_game():
    start = LESSONS[9].start
    too_soon = Move(start.locate(parse_card("5S"))[0], HOME)
    assert solve(play(start, too_soon)).verdict == "impossible"
    assert (
        "sent home the 5 of spades, which the 4 of hearts needed"
        in Tab("?lesson=10").move(*too_soon).bar.text
    )


def test_covering_the_needed_queen_is_never_accepted():
    tab = Tab("?lesson=13").move("1", "2")
    assert tab.state.activity.way is None
    assert tab.bar.text.endswith("Don’t cover the Queen of diamonds: it must go on the black King.")


def test_advice_about_the_first_move_is_not_given_after_it():
    told = Tab("?lesson=13").move("2", "4").move("2", "8").bar.text
    assert "King" not in told
    assert "Next: Jack of spades" in told


def test_the_first_lesson_lights_the_card_to_play():
    tab = Tab("?lesson=1")
    assert (flagged(tab, "goal"), flagged(stroke(tab, "TH"), "goal")) == ({"TH"}, {"JH"})


@EVERY_LESSON
def test_no_tap_in_a_lesson_is_told_that_a_card_fits_in_a_cell_or_where_it_lies(number, lesson):
    for pile in lesson.start.piles:
        cards = lesson.start.cards(pile)
        for depth, card in enumerate(cards):
            told = Tab(f"?lesson={number}").do(tap_card, card).told
            assert "in free cell" not in told
            assert not depth or f"fit on the {card_name(cards[depth - 1])}" not in told


def test_hints_lead_through_the_course_to_the_guided_game_and_leave_the_own_game_alone():
    tab = Tab("?deal=1").move("1", "a")
    attempt = tab.state.attempt
    tab.run("lesson")
    for lesson in LESSONS:
        assert tab.scene.title == lesson.title
        while str(lesson.moral) not in tab.bar.text:
            tab.run("hint", after=1000)
        assert tab.state.attempt == attempt
        tab.run(*tab.bar.actions[0][1:])
    tab.press("Next: Guided game")
    assert (tab.state.deal.mode, str(tab.scene.title)) == ("easy", "Guided game")


def test_a_number_that_names_no_lesson_gets_a_message():
    assert Tab("?lesson=18").bar.text == 'There is no lesson "18": lessons run from 1 to 17.'
