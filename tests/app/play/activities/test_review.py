from app.play.activities.review.chart import timeline_plot
from app.play.coach.findings import BUDGETS, Finding, Loss
from app.play.coach.lines import Play
from app.play.coach.timeline import Mark, Timeline, timeline
from app.play.record.results import Aids
from app.play.update import hints, ticks
from engine.deals import numbered_deal
from engine.game import Game
from engine.notation import parse_moves
from engine.rules import legal_moves
from solver import solve
from tests.support.boards import board
from tests.support.markup import parse
from tests.support.tabs import Memory, Tab, playing, spoiled_game


def test_review_marks_the_losing_move_and_accepts_any_move_that_keeps_the_win():
    game = spoiled_game(1)
    tab = playing(game).run("hint").think().run("review").think()
    (slip,) = [mark for mark in tab.state.activity.timeline(tab.state).marks if mark.is_losing]
    tab.run("scrub", str(slip.cursor))
    assert tab.bar.text.endswith("lost the game.")
    outcomes = set()
    for move in legal_moves(game.position_at(slip.cursor)):
        tab.run("try-again").move(*move).think()
        keeps_the_win = solve(tab.position).verdict == "solved"
        assert tab.bar.text.startswith("That keeps the win" if keeps_the_win else "That loses")
        outcomes.add(keeps_the_win)
    assert outcomes == {True, False}
    assert tab.run("leave").state.game == game


def test_review_never_alters_the_record():
    start = board("JS QS KS", "KH", "KD", "KC")
    tab = Tab.on(start).set("auto_play", False)
    for move in parse_moves(start, "1a 1b 1h bh ah 2h 3h 4h"):
        tab.move(*move)
    stored, results = dict(tab.device), list(tab.store.results())
    tab.run("review").think()
    assert tab.state.activity.timeline(tab.state).to_go == [8, 7, 6, 5, 4, 3, 2, 1, 0]
    tab.move("2", "h").run("hint").think().run("show-me")
    for _ in range(9):
        tab.do(ticks.wake, after=hints.PLAY_OUT_PACE)
    assert tab.bar.text == "Won in 8 moves, as practice."
    assert Tab("", Memory(tab.device)).store.results() == results
    assert [(result.moves, result.aids) for result in results] == [(8, Aids())]
    assert tab.device == stored


def test_the_largest_detours_are_marked():
    start = numbered_deal(3)
    moves = solve(start).moves
    game = Game(start)
    for move in moves:
        game = game.play(move, auto_play=False)
    # Stand-in lines: the player's own length, less five moves up to step 10 and two more up to 4.
    saving = [7] * 5 + [5] * 6 + [0] * len(moves)
    findings = {
        game.position_at(cursor): Finding("solved", (Play(0, 0),) * (len(moves) - cursor - saved))
        for cursor, saved in zip(range(len(moves)), saving, strict=False)
    }
    assert timeline(game, findings, BUDGETS[0]).marks == [Mark(10, wasted=5)]


def test_a_game_that_can_still_be_won_cannot_be_reviewed():
    assert Tab("?deal=3").move("1", "a").run("review").state.activity.name == "playing"


def test_review_does_not_blame_a_move_in_a_game_that_was_already_lost():
    game = spoiled_game(1)
    tab = playing(game).run("hint").think().run("review").think().run("redo")
    tab.move(*legal_moves(tab.position)[0]).think()
    assert tab.bar.text == "The game was already lost here."
    assert tab.run("dismiss").state.activity.name == "playing"


def test_the_chart_places_the_curve_the_marks_and_the_loss():
    plot = timeline_plot(
        Timeline([40, 50, 25, None, None], [Mark(0, 11), Mark(2)], Loss(2, 3, None))
    )
    drawing = parse(plot)
    assert drawing.one("polyline")["points"] == "0.0,20.0 25.0,0.0 50.0,50.0"
    assert [(dot["class"], dot["cx"], dot["cy"]) for dot in drawing.all("circle")] == [
        ("detour", "0.0%", "20.0%"),
        ("losing", "50.0%", "50.0%"),
    ]
    assert (drawing.one("rect")["x"], drawing.one("text").text) == ("50.0", "Lost")
