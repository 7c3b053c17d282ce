import pytest

from app.play.coach.facts.findings import Finding, Question
from app.play.coach.solving import answers
from app.play.coach.solving.protocol import finding_text, progress_text, read_question
from app.play.coach.solving.supervisor import LARGE_SEARCH, START_TIMEOUT, TIMEOUT, Supervisor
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
        self.starts, self.share = 0, None

    def start_worker(self):
        self.starts += 1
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

    def show_progress(self, share):
        self.share = share

    def report(self, states):
        self.supervisor.receive(progress_text(read_question(self.sent[-1])[0], states))

    def reply(self, message):
        number, _ = read_question(message)
        self.supervisor.receive(finding_text(number, Finding("impossible")))


def test_a_worker_is_watched_only_while_it_has_a_question_and_longer_while_it_starts():
    host = Host()
    host.supervisor.expect_questions()
    assert host.watchdog is None
    host.supervisor.ask(FIRST)
    assert host.watchdog == START_TIMEOUT
    host.supervisor.receive("")
    assert (host.place, host.watchdog) == ("worker", TIMEOUT)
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
    host.supervisor.expect_questions()
    host.supervisor.failed_to_load()
    host.supervisor.ask(FIRST)
    assert host.done == ["loading", "failed", "loading"]


def test_a_question_left_by_a_failed_load_is_asked_again_at_the_players_next_turn():
    host = Host(can_start=False)
    host.supervisor.ask(FIRST)
    host.supervisor.failed_to_load()
    host.can_start = True
    host.supervisor.ask(FIRST)
    assert host.place == "missing"
    host.supervisor.expect_questions()
    host.reply(host.sent[-1])
    assert (host.place, host.heard) == ("worker", [(FIRST, Finding("impossible"))])


def test_a_worker_starts_only_for_a_player_or_a_question_and_only_once():
    host = Host()
    host.supervisor.ask(None)
    assert host.starts == 0
    host.supervisor.expect_questions()
    host.supervisor.expect_questions()
    host.supervisor.ask(FIRST)
    assert host.starts == 1


@pytest.mark.parametrize(("states", "starts"), [(LARGE_SEARCH - 1, 1), (LARGE_SEARCH, 2)])
@pytest.mark.parametrize("ending", ["answer", None, SECOND])
def test_a_worker_is_replaced_when_a_large_search_ends(states, starts, ending):
    host = Host()
    host.supervisor.ask(FIRST)
    host.report(states)
    assert host.starts == 1
    if ending == "answer":
        host.reply(host.sent[-1])
    else:
        host.supervisor.ask(ending)
    assert (host.starts, host.done) == (starts, ["stopped"] * (starts - 1))
    host.supervisor.ask(SECOND)
    host.reply(host.sent[-1])
    assert (host.heard[-1][0], host.starts) == (SECOND, starts)


def test_a_question_that_follows_from_an_answer_keeps_the_worker_until_it_too_is_answered():
    host = Host()
    supervisor = host.supervisor = Supervisor(
        host, lambda asked, _: supervisor.ask(SECOND if asked == FIRST else None), print
    )
    supervisor.ask(FIRST)
    host.report(LARGE_SEARCH)
    host.reply(host.sent[-1])
    assert host.starts == 1
    host.reply(host.sent[-1])
    assert host.starts == 2


def test_progress_shows_only_while_the_player_waits_for_that_search():
    host = Host()
    host.supervisor.ask(FIRST)
    host.report(20)
    assert host.share is None
    host.supervisor.ask(FIRST, is_awaited=True)
    host.report(40)
    assert host.share == 0.4
    host.supervisor.ask(SECOND, is_awaited=True)
    assert host.share is None
    host.report(10)
    host.reply(host.sent[-1])
    assert host.share is None


@pytest.mark.parametrize("moves", [(Move("1", "a"),), (Move("1", "h"),)], ids=["short", "illegal"])
def test_a_line_that_does_not_win_is_never_given_as_a_hint(monkeypatch, moves):
    assert finish(answers.answer(FIRST)).verdict == "solved"

    def faulty_search(position, **limits):
        yield 0
        return Result("solved", moves, 1)

    monkeypatch.setattr(answers, "search", faulty_search)
    assert finish(answers.answer(FIRST)) == Finding("unknown", (), "hint", 100)
