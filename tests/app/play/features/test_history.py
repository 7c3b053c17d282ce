"""The history, and what can be done from it."""

from tests.support.devices import storage_with, won
from tests.support.markup import parse
from tests.support.tabs import NOON, Tab


def listed(tab, **listing):
    body = parse(tab.open_dialog("history", **listing).sheet.body)
    return [row.text for row in body.all("button", class_="choice")]


def test_a_won_game_keeps_its_review_and_share_text_whatever_is_played_after():
    tab = Tab().win()
    won = tab.state.game
    (shared,) = tab.submit("send-results", query=tab.state.deal.query, name="A").state.events
    tab.run("undo").run("undo").run("restart").move("1", "a")
    for number in range(1, 30):
        tab.run("open", f"deal={number}", after=1000)
    tab = Tab("", tab.device, tab.now).open_dialog("history", mode="daily", outcome="won")
    assert tab.press("Daily", "Share").state.events == (shared,)
    assert (
        tab.open_dialog("history", outcome="won").press("Daily", "Review").state.activity.name
        == "review"
    )
    assert tab.run("dialog").run("scrub", "999").state.game == won
    tab.open_dialog("history", mode="daily", outcome="won").press("Daily", "Play again")
    assert (tab.state.address, tab.state.game.steps) == ("daily=2026-03-07", ())


def test_every_unfinished_game_is_listed_told_apart_and_can_be_carried_on():
    tab = Tab()
    for cells in (2, 3, 4):
        for number in (5, 6):
            tab.run("open", f"deal={number}&cells={cells}", after=1000).move("1", "a")
    rows = listed(tab, outcome="unfinished")
    assert len(set(rows)) == 6
    assert rows[-1] == "Deal 5Unfinished · 2 cells · 1 of 52 home · 0:01 · 7 Mar 2026"
    assert listed(tab, mode="daily") == listed(tab, outcome="won") == []
    tab.run("dialog", "history").press("Deal 5Unfinished · 3 cells", "Carry on")
    assert (tab.state.address, tab.state.game.cursor) == ("deal=5&cells=3", 1)


def test_discarding_warns_of_the_streak_and_stays_on_record_in_every_tab():
    tab = Tab().win().run("open", "deal=1", after=9).win().run("open", "deal=2", after=9)
    other = Tab("?deal=2", tab.move("1", "a").device)
    tab.run("dialog", "history").press("Deal 2", "Discard")
    assert "ends your streak of 2 wins" in parse(tab.sheet.body).text
    assert tab.press("Discard").state.game.steps == ()
    for each in (tab, other.catch_up(), Tab("", tab.device)):
        assert listed(each, outcome="unfinished") == []
        assert listed(each, outcome="discarded") == [
            "Deal 2Discarded · 0 of 52 home · 0:00 · 7 Mar 2026"
        ]
        assert each.state.record.win_streak == (0, 2)


def test_a_long_history_is_shown_a_page_at_a_time():
    wins = [won(f"{n}", "numbered", f"deal={n}", NOON + n) for n in range(1, 46)]
    tab = Tab("", storage_with(wins)).run("dialog", "history").press("Older", "Older")
    assert [row.partition("Clean")[0] for row in listed(tab, first=40)] == [
        f"Deal {number}" for number in (5, 4, 3, 2, 1)
    ]
    assert "did not keep its moves" in parse(tab.press("Deal 3").sheet.body).text
