"""What Statistics says of a record, short or long, and starting it afresh."""

import pytest

from app.play.features.statistics.chart import form_points
from app.play.features.statistics.dialog import form_sentence
from tests.support.boards import NEARLY_WON
from tests.support.devices import storage_with, won
from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab


def shown(tab):
    return parse(tab.open_dialog("statistics").sheet.body)


def rows(body):
    return [[cell.text for cell in row.children] for row in body.all("tr")]


def easy_win(number, **changes):
    started = NOON - (4000 - number) * DAY // 4
    win = won(f"{number}", "easy", f"pack=easy&n={number}", started, 90, 100, 80)
    return win._replace(**changes)


@pytest.mark.parametrize(
    ("before", "now", "ending"),
    [(9, 13, "help, up from 9."), (13, 9, "help, down from 13."), (9, 9, "the same as before.")],
)
def test_form_compares_the_last_twenty_games_with_the_twenty_before(before, now, ending):
    form = [number < wins for wins in (before, now) for number in range(20)]
    said = str(form_sentence(form))
    assert said.startswith(f"You won {now} of your last 20 without undo or help")
    assert said.endswith(ending)


def test_with_no_games_there_are_no_figures():
    body = shown(Tab())
    assert body.text.startswith("Finish a game, and your results will show here.")
    assert body.all("table") == body.all("figure") == []


def test_three_games_are_told_apart():
    tab = Tab("?deal=1").win().run("open", "deal=2", after=9).move("1", "a").run("undo").win()
    tab.run("open", "deal=3&cells=3", after=9).run("hint").think().win()
    body = shown(tab)
    assert body.text.startswith("You won 1 of your last 3 without undo or help.")
    assert [row[:2] for row in rows(body)[1:3]] == [
        ["Other deals", "100% 2 of 2"],
        ["Other deals · 3 cells", "0% 0 of 1"],
    ]
    assert rows(body)[4:7] == [["Wins", "3", "3"], ["Clean wins", "0", "1"], ["Dailies", "0", "0"]]


def test_helped_wins_and_the_solvers_games_flatter_no_figure():
    helped = [easy_win(n, moves=60, elapsed=5000, had_help=True) for n in range(1000)]
    solvers = [easy_win(n, solver_finished=True) for n in range(1000, 2000)]
    tab = Tab("", storage_with([*helped, *solvers, *map(easy_win, range(2000, 3000))]))
    body = shown(tab)
    assert rows(body)[1] == ["Easy", "33% 1,000 of 3,000", "+10", "1:40"]
    assert rows(body)[-1] == ["Easy", "90", "1:40"]
    assert body.one("svg", class_="chart trend")["aria-label"] == "Clean wins went from 0% to 100%"
    assert len(form_points(tab.state.record.form)) == 30
    assert not tab.state.record.has_won("pack=easy&n=1500")


def test_a_custom_board_counts_in_no_streak():
    tab = Tab.on(NEARLY_WON).win()
    assert (tab.state.record.win_streak, tab.state.record.form) == ((0, 0), [])


def test_starting_afresh_outlasts_an_old_tab_and_an_import_and_has_a_way_back():
    tab = Tab("?deal=1").win()
    old_tab, old_file = Tab("?deal=1", tab.device), tab.export()
    tab.open_dialog("statistics").press("Start afresh")
    assert parse(tab.sheet.body).button("Export first") == ("export", "")
    tab.press("Reset the statistics")
    old_tab.run("undo").run("redo")
    tab.catch_up().take_in(old_file)
    later = Tab("", tab.device, tab.now + DAY)
    assert shown(later).all("table") == []
    assert len(later.results) == 1
    later.press("Start afresh", "Count all my games again")
    assert shown(later).text.startswith("You won your first game")
