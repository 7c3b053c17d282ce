"""The player's own losing moves come back as practice."""

import pytest

from app.play.base.clock import day_of
from app.play.record.saved_mistakes import saved_mistakes_in
from app.play.table.gestures import Sample
from app.play.update import pointer, timing
from solver.efforts import solve
from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab, playing, spoiled_game

HOUR = DAY // 24


def after_a_loss():
    """The storage of someone whose losing move the coach has found, and that mistake."""
    tab = playing(spoiled_game(1)).run("hint").think()
    (mistake,) = saved_mistakes_in(tab.state.notes)
    assert solve(mistake.before).verdict == "solved"
    return tab.device, mistake


def visit(device, days):
    return Tab("?pack=easy&n=1", device, NOON + days * DAY)


def save_the_game(tab):
    tab.set("auto_play", False)
    for move in solve(tab.position).moves:
        if tab.move(*move).think().state.activity.is_over:
            break
    return tab


def passes(tab):
    return [mistake.passes for mistake in saved_mistakes_in(tab.state.notes)]


def test_a_mistake_is_offered_a_day_later_and_goes_after_two_passes_at_the_first_try():
    device, mistake = after_a_loss()
    assert visit(device, 0).bar is None
    for days, fails_first, expected in ((1, False, [1]), (4, True, [1]), (12, False, [])):
        tab = visit(device, days)
        own, results = tab.state.attempt, tab.results
        assert tab.press("Practise").think().position == mistake.before
        if fails_first:
            tab.move(*mistake.move).think().do(timing.wake, after=5000)
        assert passes(save_the_game(tab).run("leave")) == expected
        assert (tab.state.attempt, tab.results) == (own, results)
        assert visit(device, days).bar is None


@pytest.mark.parametrize("setback", ["failure", "solution", "solution after a skip"])
def test_a_failure_or_help_outlasts_a_reload(setback):
    device, mistake = after_a_loss()
    tab = visit(device, 1).press("Practise").think()
    if setback == "solution after a skip":
        tab.press("Skip")
    tab.move(*mistake.move) if setback == "failure" else tab.press("Solution")
    assert passes(save_the_game(visit(device, 1).press("Practise").think())) == [0]


def test_a_mistake_is_due_on_the_players_next_calendar_day_even_with_a_game_on_the_table():
    device, _ = after_a_loss()  # At noon UTC, which is 23:00 at UTC+11.

    def in_sydney(hours):
        return Tab("", device, NOON + hours * HOUR, local_day=lambda at: day_of(at + 11 * HOUR))

    assert in_sydney(0).state.game.cursor
    assert (in_sydney(0).told, in_sydney(1).told) == ("", "1 mistake is due.")
    assert Tab("", device, NOON + DAY).labels == ["Today’s daily", "Practise"]


def test_a_skipped_mistake_stays_due_until_it_is_discarded_and_that_can_be_undone():
    device, mistake = after_a_loss()
    visit(device, 1).press("Practise", "Skip")
    other = visit(device, 1)
    assert other.labels[0] == "Practise"
    tab = visit(device, 1).open_dialog("mistakes").press("Discard")
    assert other.catch_up().run("practise").state.activity.is_own_game
    assert visit(device, 2).bar is None
    assert saved_mistakes_in(tab.press("Put it back").state.notes) == [mistake]


def test_the_second_half_of_a_double_tap_on_discard_is_ignored():
    tab = visit(after_a_loss()[0], 1).open_dialog("mistakes")
    tab.state, _ = pointer.press_control(tab.state, Sample(0, 9, 9, 1000), is_toolbar=False)
    tab.press("Discard")
    assert pointer.press_control(tab.state, Sample(0, 9, 9, 1150), is_toolbar=False)[1]


def test_the_mistake_of_a_game_that_was_given_up_is_kept_unasked():
    tab = playing(spoiled_game(1)).run("give-up").rest()
    assert [mistake.before for mistake in saved_mistakes_in(tab.state.notes)] == [
        after_a_loss()[1].before
    ]
    assert not tab.results[0].had_help


def test_a_review_does_not_promise_practice_at_a_mistake_that_was_discarded():
    device, mistake = after_a_loss()
    tab = Tab("", device).run("discard-mistake", mistake.name).run("hint").think()
    summary = parse(tab.run("review").think().sheet.body).text
    assert "lost the game" in summary
    assert "to practise" not in summary
