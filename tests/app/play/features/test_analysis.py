import random

import pytest

from app.play.coach import hints, knowledge
from app.play.features.review import tree_text
from app.play.features.review.outline import Outline
from app.play.table.geometry import Spot, pile_of
from app.play.update import selection
from engine.boards import parse_board
from engine.deals import microsoft_deal
from engine.game import Game
from engine.notation import format_moves, parse_moves
from engine.position import Move
from engine.rules import legal_moves
from solver import solve
from tests.support.markup import parse
from tests.support.tabs import Tab

START = microsoft_deal(617)
LOSING = "4a 46 4b 4c 4d"


def board(address="?ms=617#analysis", **options):
    tab = Tab(address, **options)
    return tab.press("Show me anyway") if tab.state.screen.dialog else tab


def play(tab, text):
    for word in text.split():
        tab.move(*parse_moves(tab.position, word)[0])
    return tab


def lines(tab):
    return [" ".join(step.text.split()[0] for step in line) for line in tab.state.game.lines]


def headline(tab):
    return parse(tab.scene.tools).one("h2").text


def forked():
    return play(play(board(), "83 8a").run("undo"), "4a 46")


def test_it_warns_that_it_is_help_and_leaves_the_game_as_it_was():
    tab = Tab("?ms=617").move("8", "3")
    game = tab.state.game
    assert not tab.run("analyse").had_help
    play(tab.press("Show me anyway"), "8a 83").run("undo").run("leave")
    assert (tab.had_help, tab.state.game) == (True, game)


def test_lines_are_promoted_and_deleted_with_a_way_back():
    tab = forked()
    assert lines(tab.press("Make main line")) == ["83 4a 46", "83 8a"]
    assert lines(tab.key("ArrowLeft", focused="button").press("Delete from here")) == ["83 8a"]
    assert lines(tab.press("Undo")) == ["83 4a 46", "83 8a"]
    assert lines(tab.press("Delete from here").key("u")) == ["83 4a 46", "83 8a"]
    assert lines(tab.press("Delete from here").press("Back")) == ["83 8a"]


def test_the_tree_is_exported_and_walking_it_writes_nothing():
    tab = forked()
    notes = tab.state.notes
    assert tab.run("undo").run("go-to-row", "1").run("redo").state.notes == notes
    elsewhere = Tab().take_in(tab.export()).run("open", "?ms=617#analysis")
    assert lines(elsewhere) == ["83 8a", "83 4a 46"]


def test_a_reviewed_game_comes_before_earlier_analysis_of_its_deal():
    tab = play(board(), "4a 46").run("open", "ms=617").move("8", "3").run("give-up").run("review")
    assert lines(tab) == ["83", "4a 46"]


def test_two_windows_keep_each_others_lines():
    one = play(board(), "83")
    other = board(device=one.device, now=one.now + 5)
    play(one, "8a")
    play(other.catch_up(), "6a")
    assert sorted(lines(board(device=one.device))) == ["6a", "83 8a"]


def test_a_link_opens_the_same_tree_and_a_damaged_one_says_where():
    tab = forked().run("undo")
    (shared,) = tab.run("share-tree").state.events
    assert board(f"?{shared.address}").state.game == tab.state.game
    assert "cut short" in Tab(f"?{shared.address[:-2]}").told
    assert "Line 2, move 3: " in Tab(f"?{shared.address.replace('.46', '.41')}").told


def test_a_pasted_solution_becomes_a_line_that_is_copied_as_it_came():
    text = format_moves(START, solve(START).moves)
    tab = play(board(), "6a").submit("paste-line", moves=text)
    assert (tab.run("copy-line").state.events[0].text, len(lines(tab))) == (text, 2)
    assert parse_board(tab.run("copy-board").state.events[0].text) == tab.position
    assert board().submit("paste-line", moves="83 8a 12").told.startswith("Move 3 (12): ")


def test_a_late_answer_is_not_shown_against_another_position_and_none_is_sought_twice():
    tab = play(board(), LOSING)
    asked = knowledge.question(tab.state)
    lost = tab.think().state.coach.findings[asked.position]
    tab = play(board(), LOSING).run("go-to-row", "-1").do(hints.learn, asked, lost)
    assert headline(tab) == "Checking…"
    assert headline(tab.think(budget=3000)) == "Can be won"
    assert headline(tab.run("go-to-row", "4")) == "Cannot be won"
    assert knowledge.question(tab.run("go-to-row", "-1").state) is None


@pytest.mark.slow
def test_each_place_for_a_card_in_hand_has_its_verdict():
    tab = play(board(), LOSING[:-3]).think()
    seen = set()
    for source in "478":
        tab.do(selection.pick_or_place, Spot(source)).think()
        for slot, verdict in tab.scene.verdicts.items():
            after = Game(tab.position).play(Move(source, pile_of(slot))).position
            assert verdict in ("unknown", solve(after).verdict)
            seen.add(verdict)
        assert not tab.do(selection.put_back).scene.verdicts
    assert seen >= {"solved", "impossible"}


def test_a_plan_is_pointed_at_and_then_played_into_the_tree():
    tab = board().think(budget=3000)
    plan = tab.state.coach.findings[START].plans[0]
    assert tab.run("point-at-plan", "0").scene.arrows
    assert (tab.run("take-plan", "0").position, tab.scene.arrows) == (plan.end, ())


def test_the_fewest_cells_is_proved_both_ways():
    tab = board("?ms=1#analysis").run("fewer-cells")
    while "it needs" not in (said := parse(tab.scene.tools).text):
        assert tab.answer()
    count = int(said.partition("it needs ")[2][0])
    verdicts = [solve(microsoft_deal(1, cells=n)).verdict for n in (count - 1, count)]
    assert verdicts == ["impossible", "solved"]


def test_a_puzzles_link_opens_its_board():
    assert board("?puzzle=17#analysis").position == Tab("?puzzle=17").position
    assert board("?puzzle=17#analysis").state.activity.name == "review"


def test_a_rated_game_has_no_analysis():
    tab = Tab().run("rated")
    assert tab.state.is_rated
    for command, value in (("analyse", ""), ("open-analysis", ""), ("open", "?ms=1#analysis")):
        assert tab.run(command, value).state.activity.is_own_game


def test_a_full_tree_takes_no_more(monkeypatch):
    monkeypatch.setattr(tree_text, "MOST_MOVES", 4)
    tab = play(forked(), "4b")
    assert (tab.told, lines(tab)) == ("An analysis holds up to 4 moves.", ["83 8a", "83 4a 46"])


@pytest.mark.parametrize("seed", range(3))
def test_any_edits_leave_a_tree_that_is_listed_and_written_whole(seed):
    chance, tree = random.Random(seed), Game(START)
    for _ in range(150):
        tree = tree.on_line(chance.randrange(len(tree.lines))).at(chance.randrange(8))
        moves = legal_moves(tree.position)
        edits = [tree.promoted(), tree.without_branch() if tree.cursor > 2 else tree]
        tree = chance.choice(edits + [tree.play(move) for move in moves[:5]])
        assert Game.from_text(START, tree.to_text()) == tree
        outline = Outline.of(tree)
        for line, path in zip(tree.lines, outline.paths, strict=True):
            assert tuple(outline.rows[at].step for at in path) == line
