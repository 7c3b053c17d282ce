import pytest

from app.play.coach import answers
from app.play.coach.findings import Finding, Question
from app.play.coach.protocol import finding_text, read_question
from app.play.coach.supervisor import PATIENCE, START_PATIENCE, Supervisor
from engine.position import Move
from solver import Result
from solver.efforts import finish
from tests.support.boards import NEARLY_WON, ONE_FROM_STUCK

FIRST, SECOND = Question(NEARLY_WON, "hint", 100), Question(ONE_FROM_STUCK, "hint", 100)


class Host:
    def __init__(self, can_start=True):
        self.can_start, self.sent, self.done, self.heard = can_start, [], [], []
        self.supervisor = Supervisor(
            self, lambda *answer: self.heard.append(answer), lambda: self.done.append("failed")
        )
        self.supervisor.start()

    def start_worker(self):
        return self.can_start

    def stop_worker(self):
        self.done.append("stopped")

    def load_on_page(self):
        self.done.append("loading")

    def send(self, message):
        self.sent.append(message)

    def set_watchdog(self, delay):
        self.watchdog = delay

    def show_place(self, place):
        self.place = place

    def reply(self, message):
        number, _ = read_question(message)
        self.supervisor.receive(finding_text(number, Finding("impossible")))


def test_a_worker_is_watched_only_while_it_has_a_question_and_longer_while_it_starts():
    host = Host()
    assert host.watchdog is None
    host.supervisor.ask(FIRST)
    assert host.watchdog == START_PATIENCE
    host.supervisor.receive("")
    assert (host.place, host.watchdog) == ("worker", PATIENCE)
    host.reply(host.sent[-1])
    assert (host.heard, host.watchdog) == ([(FIRST, Finding("impossible"))], None)


def test_an_answer_to_an_earlier_question_is_ignored():
    host = Host()
    host.supervisor.ask(FIRST)
    host.supervisor.ask(SECOND)
    host.reply(host.sent[-2])
    assert host.heard == []


def test_a_silent_worker_is_ended_once_and_its_question_moves_to_the_page():
    host = Host()
    host.supervisor.ask(FIRST)
    host.supervisor.give_up_on_worker()
    host.supervisor.give_up_on_worker()
    host.sent.clear()
    host.supervisor.loaded_on_page()
    assert (host.done, host.place, host.watchdog) == (["stopped", "loading"], "page", None)
    assert [read_question(message)[1] for message in host.sent] == [FIRST]


def test_a_solver_that_failed_to_load_is_tried_again_for_the_next_question():
    host = Host(can_start=False)
    host.supervisor.failed_to_load()
    host.supervisor.ask(FIRST)
    assert host.done == ["loading", "failed", "loading"]


@pytest.mark.parametrize("moves", [(Move("1", "a"),), (Move("1", "h"),)], ids=["short", "illegal"])
def test_a_line_that_does_not_win_is_never_given_as_a_hint(monkeypatch, moves):
    assert finish(answers.answer(FIRST)).verdict == "solved"

    def faulty_search(position, **limits):
        yield 0
        return Result("solved", moves, 1)

    monkeypatch.setattr(answers, "search", faulty_search)
    assert finish(answers.answer(FIRST)) == Finding("unknown", (), "hint", 100)
