from app.play.record.slips import slips_in
from app.play.update import ticks
from solver import solve
from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab, playing, spoiled_game


def after_a_loss():
    """The storage of someone whose losing move the coach has found, and that slip."""
    tab = playing(spoiled_game(1)).run("hint").think()
    (slip,) = slips_in(tab.state.notes)
    assert solve(slip.before).verdict == "solved"
    return tab.device, slip


def visit(device, days):
    return Tab("?pack=easy&n=1", device, NOON + days * DAY)


def press(tab, words):
    return tab.run(*parse(tab.run("dialog", "slips").sheet.body).button(words))


def save_the_game(tab):
    tab.set("auto_play", False)
    for move in solve(tab.position).moves:
        if tab.move(*move).think().state.activity.is_over:
            break
    return tab


def test_a_slip_is_offered_a_day_later_and_goes_after_two_clean_passes():
    device, slip = after_a_loss()
    assert visit(device, 0).bar is None
    for days, fails_first, passes in ((1, False, 1), (4, True, 1), (12, False, None)):
        tab = visit(device, days)
        own, results = tab.state.attempt, tab.results
        assert tab.bar.offers[0].label == "Your slips"
        assert press(tab, "Practise 1 slip").think().position == slip.before
        if fails_first:
            tab.move(*slip.move).think().do(ticks.wake, after=5000)
        save_the_game(tab).run("leave")
        assert [kept.passes for kept in slips_in(tab.state.notes)] == ([passes] if passes else [])
        assert (tab.state.attempt, tab.results) == (own, results)
        assert visit(device, days).bar is None


def test_a_skipped_slip_stays_due_until_it_is_discarded():
    device, _ = after_a_loss()
    press(visit(device, 1), "Practise").run("next-retry")
    other = visit(device, 1)
    assert other.bar.offers[0].label == "Your slips"
    press(visit(device, 1), "Discard")
    assert other.catch_up().run("practise").state.activity.is_on_record
    assert visit(device, 2).bar is None
