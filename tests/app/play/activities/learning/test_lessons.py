import pytest

from app.play.activities.learning.lessons.activity import WRONG_MOVE_PAUSE
from app.play.activities.learning.lessons.course import LESSONS
from app.play.update import selection, ticks
from engine.cards import parse_card
from engine.position import HOME, Move
from engine.rules import legal_moves, play, refusal
from solver import solve
from solver.efforts import finish
from solver.ways import shortest_way
from tests.support.markup import parse
from tests.support.tabs import Tab

EVERY_LESSON = pytest.mark.parametrize(("number", "lesson"), list(enumerate(LESSONS, start=1)))


def finish_by_tapping(tab):
    while way := tab.state.activity.way:
        tab.do(selection.tap_card, tab.position.head(way[0]))
    return tab


@EVERY_LESSON
def test_a_lesson_is_passed_by_taps_in_exactly_its_length(number, lesson):
    tab = Tab(f"?lesson={number}")
    assert tab.bar.text == lesson.task
    finish_by_tapping(tab)
    assert (tab.bar.text, lesson.challenge.moves_left(tab.state.game)) == (
        f"Well done. {lesson.moral}",
        0,
    )
    assert solve(tab.position).verdict == "solved"
    rows = parse(Tab(device=tab.device).run("dialog", "lessons").sheet.body).all("small")
    assert [row.text for row in rows] == ["Done"]


@EVERY_LESSON
def test_a_wrong_move_is_explained_and_taken_back(number, lesson):
    tab, wrong = Tab(f"?lesson={number}"), 0
    for move in legal_moves(lesson.start)[-4:]:
        if tab.run("restart").move(*move).state.activity.way is not None:
            continue
        wrong += 1
        explanation, after = tab.bar.text, tab.position
        assert explanation.startswith("Not that one. ")
        assert len(explanation) <= 140
        assert tab.move(*legal_moves(after)[0]).position == after
        assert ticks.time_to_wake(tab.state) == WRONG_MOVE_PAUSE
        tab.do(ticks.wake, after=WRONG_MOVE_PAUSE).run("redo")
        assert (tab.position, tab.bar.text) == (lesson.start, explanation)
    assert wrong
    assert not tab.state.notes


def test_no_lesson_can_be_begun_with_another_card_than_the_one_it_teaches():
    taught = ["TH", "JS", "JH", "QS", "JC", "KS", "JC", "7H", "TH", "9S"]
    for lesson, card in zip(LESSONS, taught, strict=True):
        way = finish(shortest_way(lesson.start, lesson.challenge.goal))
        assert {*map(lesson.start.head, way.first_moves)} == {parse_card(card)}, lesson.name


def test_the_lessons_on_room_start_with_too_little():
    for lesson in (lesson for lesson in LESSONS if lesson.name in ("limit", "double")):
        run = Move("2", "5", lesson.start.run_length("2"))
        assert "there is room to move 2" in str(refusal(lesson.start, run))


def test_the_five_sent_home_too_soon_loses_the_game():
    start = LESSONS[-1].start
    too_soon = Move(start.locate(parse_card("5S"))[0], HOME)
    assert solve(play(start, too_soon)).verdict == "impossible"
    assert "needs that 5" in Tab(f"?lesson={len(LESSONS)}").move(*too_soon).bar.text


def test_a_first_visit_offers_the_lessons_once():
    tab = Tab()
    assert [offer.label for offer in tab.bar.offers] == ["Learn to play", "No thanks"]
    assert tab.run("dismiss").bar is None
    assert Tab(device=tab.device).bar is None
    assert Tab().move("1", "a").bar is None


def test_hints_lead_through_the_course_to_an_easy_deal_and_leave_the_own_game_alone():
    tab = Tab("?deal=1").move("1", "a")
    attempt = tab.state.attempt
    tab.run("lesson")
    for lesson in LESSONS:
        assert tab.scene.title == lesson.title
        while lesson.moral not in tab.bar.text:
            tab.run("hint", after=1000)
        assert tab.state.attempt == attempt
        tab.run(*tab.bar.offers[0][1:])
    assert (tab.state.deal.mode, tab.state.activity.is_on_record) == ("easy", True)


def test_a_number_that_names_no_lesson_gets_a_message():
    assert Tab("?lesson=11").bar.text == 'There is no lesson "11": lessons run from 1 to 10.'
