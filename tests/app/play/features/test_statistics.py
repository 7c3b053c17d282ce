"""What Statistics says of a record, short or long, and starting it afresh."""

import random

import pytest

from app.play.record.figures.trend import trend_of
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


def sentence_for(before, now):
    """Twenty games of each kind. A kind is what its game has, given the game's number."""
    games = [easy_win(n, **(before if n < 20 else now)(n)) for n in range(40)]
    return shown(Tab("?deal=1", storage_with(games))).one("p", class_="form").text


@pytest.mark.parametrize(
    ("before", "now", "said"),
    [
        (lambda n: {"undos": 9 + n % 9}, lambda n: {"undos": 1 + n % 9}, "you need fewer undos"),
        (lambda n: {"undos": 2 + n % 9}, lambda n: {"undos": 1 + n % 9}, "No clear change"),
        (lambda n: {"undos": 1 + n % 9}, lambda n: {"undos": 9 + n % 9}, "less well"),
        (lambda n: {"had_help": n % 4 > 0}, lambda n: {}, "you win more often"),
        (lambda n: {"had_help": n % 4 > 0, "mode": "hard"}, lambda n: {}, "No clear change"),
        (lambda n: {"moves": 99 + n % 7}, lambda n: {"moves": 90 + n % 7}, "wins are shorter"),
        (lambda n: {"elapsed": 9**9 if n == 3 else 10**5}, lambda n: {}, "No clear change"),
    ],
)
def test_a_change_is_named_only_if_it_is_more_than_chance_or_easier_deals(before, now, said):
    assert said in sentence_for(before, now)


def test_a_steady_player_is_seldom_ever_told_that_they_have_improved():
    chance, praised = random.Random(1), 0
    for _ in range(60):
        games = [
            easy_win(n, undos=chance.randrange(9), moves=chance.randint(85, 120))._replace(
                elapsed=chance.randrange(10**6), had_help=chance.random() < 0.3
            )
            for n in range(60)
        ]
        trends = (trend_of(games[:count]) for count in range(10, 61, 2))
        praised += any(figure.change > 0 for trend in trends for figure in trend[1:])
    assert praised < 6


def test_with_no_games_there_are_no_figures():
    body = shown(Tab())
    assert body.text.startswith("Finish a game, and your results will show here.")
    assert body.all("table") == body.all("figure") == []


def test_three_games_are_told_apart():
    tab = Tab("?deal=1").win().run("open", "deal=2", after=9).move("1", "a").run("undo").win()
    tab.run("open", "deal=3&cells=3", after=9).run("hint").think().win()
    body = shown(tab)
    found = {name: cells for name, *cells in rows(body)}
    assert (found["Won without help"], found["Wins"], found["Clean wins"]) == (
        ["66%"],
        ["3", "3"],
        ["0", "1"],
    )
    assert found["Other deals · 3 cells"][0] == "0% 0 of 1"


def test_helped_wins_and_the_solvers_games_flatter_no_figure():
    helped = [easy_win(n, moves=60, elapsed=5000, had_help=True) for n in range(1000)]
    solvers = [easy_win(n, solver_finished=True) for n in range(1000, 2000)]
    tab = Tab("", storage_with([*helped, *solvers, *map(easy_win, range(2000, 3000))]))
    body = shown(tab)
    assert ["Easy", "33% 1,000 of 3,000", "+10", "1:40"] in rows(body)
    assert rows(body)[-1] == ["Easy", "90", "1:40"]
    assert not tab.state.record.has_won("pack=easy&n=1500")


def test_a_custom_board_counts_in_no_streak():
    tab = Tab.on(NEARLY_WON).win()
    assert (tab.state.record.win_streak, tab.state.record.trend.games) == ((0, 0), 0)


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
    assert rows(shown(later))[1] == ["Won without help", "100%"]
