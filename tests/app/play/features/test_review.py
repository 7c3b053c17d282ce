import random
import re

import pytest

from app.play.coach import knowledge
from app.play.coach.arrows import arrows
from app.play.coach.facts.lines import played_on
from app.play.coach.facts.timeline import Mistake
from app.play.deals import kinds, links
from app.play.record.saved_mistakes import saved_mistakes_in
from app.play.state import Activity
from app.play.update import timing
from app.play.update.take_back import TAKE_BACK_AFTER
from engine.deals import numbered_deal
from engine.errors import MalformedError
from engine.game import Game
from engine.notation import parse_moves
from engine.rules import legal_moves
from solver import solve
from tests.support.boards import NEARLY_WON, board
from tests.support.coaching import lit, lost_games, roundabout_win, watch
from tests.support.devices import Memory
from tests.support.markup import parse
from tests.support.planted_habits import nearest_card, planned_game
from tests.support.second_opinion import NAMES, Cards, everything_after
from tests.support.tabs import CATALOGUE, GEOMETRY, Tab, playing, spoiled_game

LOST = spoiled_game(1)
TURNS = 100


def at_the_losing_move():
    tab = playing(LOST).run("hint").think().run("review").think()
    assert re.search(r"Move \d+, .*, lost the game\. That ", parse(tab.sheet.body).text)
    return tab.press("Move")


def at_a_detour():
    tab = playing(roundabout_win()).run("review").think()
    return tab.press("Move")


def play_on(tab):
    for _ in range(120):
        tab.think().do(timing.wake, after=Activity.playback_pace)
    return tab


def test_a_mistake_is_shown_beside_a_better_move():
    tab = at_the_losing_move()
    before, played = tab.position, LOST.steps[tab.state.game.cursor].moves[0]
    assert re.fullmatch(r"Move \d+, .+, lost the game\. That .+\. Better: .+\.", tab.bar.text)
    assert lit(tab, "marked") == {NAMES[before.head(played)]}
    shown_as_played, better = tab.scene.arrows
    assert shown_as_played == (played, "played")
    assert solve(Game(before).play(better.move).position).verdict == "solved"


def test_one_safe_move_does_not_pass_a_retry_and_a_losing_one_is_taken_back():
    tab = at_the_losing_move().press("Try again").think()
    before, played = tab.position, LOST.steps[tab.state.game.cursor].moves[0]
    assert "Better" not in tab.bar.text
    assert [arrow.style for arrow in tab.scene.arrows] == ["played"]
    told = set()
    for move in legal_moves(before):
        told.add(str(tab.move(*move).think().bar.headline))
        if solve(tab.position).verdict == "solved":
            assert tab.bar.text.endswith("home, and keep the win.")
            tab.run("undo")
        assert tab.do(timing.wake, after=TAKE_BACK_AFTER).position == before
    assert str(tab.move(*played).bar.headline) == "That is the same move."
    assert told >= {"You can still win.", "That is the same move."}
    assert tab.state.activity.results == ()


def test_a_retry_is_passed_by_getting_more_cards_home_than_the_losing_move_allowed():
    tab = at_the_losing_move().press("Try again").think()
    lost = Cards.of(LOST.position_at(tab.state.game.cursor + 1))
    allowed = max(len(table.home) for table in everything_after(lost, 10_000))
    tab.set("auto_play", False)
    for move in solve(tab.position, effort="hint").moves:
        if sum(tab.position.home) > allowed:
            break
        assert tab.state.activity.results == ()
        tab.move(*move).think()
    assert (str(tab.bar.headline), tab.state.activity.results) == ("Solved.", ("first-try",))
    assert tab.press("Done").state.activity.name == "review"
    assert tab.run("leave").state.game == LOST


def test_the_solution_plays_until_the_retry_is_passed_and_is_not_a_clean_pass():
    tab = play_on(at_the_losing_move().press("Try again").think().run("solution").run("resume"))
    assert (tab.state.activity.results, tab.state.game.status) == (("passed",), "playing")


@pytest.mark.slow
def test_after_a_detour_only_a_better_move_passes_and_is_told_by_how_much():
    tab = at_a_detour()
    mistake, better = tab.state.activity.mistake, tab.scene.arrows[1].move
    assert f"cost about {mistake.wasted} moves" in tab.bar.text
    tab.key("t").move(*mistake.step.moves[0]).think()
    assert re.fullmatch("That is the same move.* Find a move that wins sooner.", tab.bar.text)
    tab.do(timing.wake, after=TAKE_BACK_AFTER).move(*better).think()
    saved = int(re.fullmatch(r"Better, by about (\d+) moves\.", tab.bar.text)[1])
    assert (saved >= mistake.wasted, tab.state.activity.results) == (True, ("passed",))


@pytest.mark.slow
def test_a_failed_try_still_counts_if_the_player_undoes_it_before_the_game_does():
    tab = at_a_detour()
    mistake, better = tab.state.activity.mistake, tab.scene.arrows[1].move
    tab.key("t").move(*mistake.step.moves[0]).think().run("undo")
    assert tab.position == mistake.game.position
    assert tab.move(*better).think().state.activity.results == ("passed",)


def test_mistakes_are_retried_in_turn_and_counted_off():
    tab = playing(roundabout_win()).run("review").think()
    count = len(tab.state.activity.timeline.mistakes)
    tab.press("Try them again")
    for number in range(1, count + 1):
        assert str(tab.scene.title) == f"Try again: {number} of {count}"
        tab.run("next-retry")
    assert tab.bar.text == f"Skipped. You solved 0 of {count} at the first try."


def test_with_no_obstacle_the_better_plan_can_be_watched_to_its_goal(monkeypatch):
    monkeypatch.setattr(Mistake, "obstacle", None)
    tab = at_a_detour()
    mistake = tab.state.activity.mistake
    assert mistake.better.goal.is_reached(watch(tab.press("Show me")).position)
    assert tab.press("Done").position == mistake.game.position


@pytest.mark.slow
def test_a_blunder_that_was_rewound_stays_in_the_review_of_the_win():
    tab = playing(LOST).run("hint").think().run("rewind")
    before, cursor = tab.position, tab.state.game.cursor
    play_on(tab.run("play-out")).run("review").think()
    tab.press(f"Move {LOST.moves_at(cursor) + 1}, ")
    assert "would have lost." in tab.bar.text
    assert (tab.position, tab.scene.arrows[0].move) == (before, LOST.steps[cursor].moves[0])
    assert "can never go home" in tab.press("Why?").think().bar.text
    assert tab.position == LOST.position_at(cursor + 1)
    assert tab.run("scrub", "999").state.game.status == "won"


def test_a_review_never_names_a_best_length_above_par():
    game = roundabout_win()
    tab = playing(game)
    tab.state = tab.state._replace(attempt=tab.state.attempt.with_par(60))
    summary = parse(tab.run("review").think().sheet.body).one("dl").text
    assert summary == f"Moves{game.move_count}Par60Over par{game.move_count - 60}"
    said = {tab.run("dialog").run("scrub", str(at)).bar.text for at in range(game.cursor + 1)}
    assert f"Won in {game.move_count} moves. Par is 60." in said
    assert not any("known" in text or "to go" in text for text in said)


def test_review_never_alters_the_record():
    start = board("JS QS KS", "KH", "KD", "KC")
    tab = Tab.on(start).set("auto_play", False)
    for move in parse_moves(start, "1a 1b 1h bh ah 2h 3h 4h"):
        tab.move(*move)
    stored, results = dict(tab.device), list(tab.results)
    assert "No mistake stands out." in parse(tab.run("review").think().sheet.body).text
    play_on(tab.press("Step through").move("2", "h").run("hint").think().run("play-out"))
    assert parse(tab.scene.tools).one("h2").text == "Won"
    assert Tab("", Memory(tab.device)).results == results
    assert [(result.moves, result.had_help) for result in results] == [(8, False)]
    assert {**tab.device, "freecell:notes": ""} == {**stored, "freecell:notes": ""}


def test_a_game_that_can_still_be_won_cannot_be_reviewed():
    assert Tab("?deal=3").move("1", "a").run("review").state.activity.name == "playing"


def test_review_does_not_blame_a_move_in_a_game_that_was_already_lost():
    tab = at_the_losing_move().run("redo")
    tab.move(*legal_moves(tab.position)[-1]).think()
    assert (parse(tab.scene.tools).one("h2").text, tab.bar) == ("Cannot be won", None)
    assert tab.run("dismiss").state.activity.name == "playing"


def test_the_recipient_of_a_replay_can_play_its_deal():
    address = links.replay_address(kinds.custom(LOST.start), LOST)
    tab = Tab(f"?{address}").press("Show me").think()
    assert saved_mistakes_in(tab.state.notes) == []
    tab.press("Play this deal")
    assert (tab.state.activity.name, tab.state.game) == ("playing", Game(LOST.start))
    assert tab.had_help


def test_help_through_a_link_to_ones_own_unfinished_game_is_counted():
    tab = Tab("?deal=3").move("1", "a")
    linked = Tab(f"?{links.replay_address(tab.state.deal, tab.state.game)}", tab.device)
    assert knowledge.hinted_move(linked.run("hint").think().state)
    assert Tab("?deal=3", tab.device).had_help


def test_a_replay_link_cut_short_anywhere_is_refused():
    game = Game(NEARLY_WON).play(legal_moves(NEARLY_WON)[0])
    address = links.replay_address(kinds.custom(NEARLY_WON), game)
    older = re.sub(r"x\d+", "", address)
    today = Tab().state.today
    for whole in (address, older):
        assert links.read_address(whole, CATALOGUE, today).replay == game
    moves = len(address.partition("#replay=")[2])
    for cut in (*(address[:-count] for count in range(1, moves + 1)), older[:-6]):
        with pytest.raises(MalformedError, match="damaged"):
            links.read_address(cut, CATALOGUE, today)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_any_buttons_in_any_order_leave_the_players_game_alone(seed):
    chance = random.Random(seed)
    tab = playing(LOST).set("auto_play", seed != 1).set("indicator", seed == 2)
    visited = set()
    for _ in range(TURNS):
        if tab.state.activity.is_own_game:
            tab.run("dismiss").run("hint").think().run("review")
        visited.add(tab.state.activity.name)
        markup = tab.sheet.body if tab.state.screen.dialog else tab.scene.tools
        buttons = [each for each in parse(markup).all("button") if each.get("data-action")]
        presses = [(button["data-action"], button["data-value"]) for button in buttons]
        if not tab.state.screen.dialog:
            presses += [action[1:] for action in tab.bar.actions] * 6 if tab.bar else []
            presses += [(key, "") for key in ("hint", "nudge", "redo", "finish", "next-mistake")]
        moves = legal_moves(tab.position)
        if moves and not tab.state.screen.dialog and chance.random() < 0.25:
            tab.move(*chance.choice(moves))
        else:
            tab.run(*chance.choice(presses))
        tab.listen()
        arrows(tab.state, tab.scene, GEOMETRY)
        if chance.random() < 0.7:
            tab.think(budget=2000).do(timing.wake, after=chance.choice((100, 1500)))
        assert tab.state.attempt.game == LOST
    assert {"review", "retry"} <= visited


def lost_two_cell_game():
    start = numbered_deal(4, 2)
    game = Game(start)
    for word in ("6h", "14", "76", "83", "2a", "24", "5b", "15"):
        game = game.play(parse_moves(game.position, word)[0])
    return game


def retrying(game):
    return (
        playing(game).run("hint").think().run("review").think().press("Move", "Try again").think()
    )


def test_a_passed_retry_does_not_go_on_saying_so_once_the_game_is_lost():
    tab = retrying(lost_two_cell_game())
    for word in ("26", "24", "8b", "83", "23"):
        tab.move(*parse_moves(tab.position, word)[0]).think()
    assert tab.bar.text.startswith("Solved.")
    chance = random.Random(1)
    while solve(tab.position).verdict == "solved":
        tab.move(*chance.choice(legal_moves(tab.position))).think()
    assert tab.bar.text == "This position is lost."


def test_another_move_before_a_failed_one_is_taken_back_does_not_clear_the_failure():
    tab = retrying(LOST)
    tab.move(*LOST.steps[tab.state.game.cursor].moves[0])
    assert tab.bar.text.endswith("home, and keep the win.")
    tab.move(*legal_moves(tab.position)[0])
    assert not tab.state.activity.is_first_try()


def test_nothing_of_a_retry_outlives_it_and_the_game_still_says_that_it_is_lost():
    tab = retrying(lost_two_cell_game()).run("nudge").think()
    assert knowledge.shown_plan(tab.state)
    tab.run("leave").run("leave")
    assert (knowledge.shown_plan(tab.state), tab.labels) == (None, ["Rewind", "Show me", "Why?"])


def test_the_one_answer_comes_before_the_tree():
    tab = at_the_losing_move()
    assert "go-to-row" not in tab.scene.tools.html
    assert "go-to-row" in tab.press("Step through").scene.tools.html


def test_a_try_at_a_mistake_stays_on_the_board_as_a_line():
    tab = play_on(at_the_losing_move().press("Try again").think().run("solution").run("resume"))
    tried = tab.state.game.without_redo().steps
    assert tab.press("Done").state.game.lines == (LOST.steps, tried)


def test_a_review_finds_the_same_whether_or_not_par_was_known_when_it_opened():
    early, late = playing(roundabout_win()), playing(roundabout_win()).think()
    assert (early.state.deal.par, bool(late.state.deal.par)) == (None, True)
    texts = [parse(tab.run("review").think().sheet.body).text for tab in (early, late)]
    assert texts[0] == texts[1]
    assert "cost about" in texts[0]


@pytest.mark.slow
def test_a_lost_games_review_passes_over_small_detours():
    for game in lost_games(3):
        mistakes = (
            playing(game).run("hint").think().run("review").think().state.activity.timeline.mistakes
        )
        assert mistakes[-1].is_losing
        assert all(mistake.wasted >= 6 or mistake.room_lost for mistake in mistakes[:-1])


def test_the_hint_button_of_a_retry_works_as_the_games_does():
    tab = retrying(lost_two_cell_game()).press("Hint").think()
    assert knowledge.hinted_move(tab.state) is None
    assert knowledge.hinted_move(tab.press("Hint").think().state)
    assert not tab.state.activity.is_first_try()


def test_a_plan_that_threw_away_room_is_retried_until_one_keeps_more():
    tab = playing(planned_game(6, nearest_card)).run("give-up").run("review").think()
    [costly, *_] = [each for each in tab.state.activity.timeline.mistakes if each.room_lost]
    tab.press(f"The plan from move {costly.start.move_count + 1} threw away room")
    mistake = tab.state.activity.mistake
    assert tab.position == mistake.choice.start
    assert f"with room of {mistake.choice.room + 1} left" in tab.press("Try again").think().bar.text
    for step in mistake.game.steps[mistake.choice.first : mistake.choice.last]:
        tab.move(*step.moves[0]).think()
    assert tab.state.activity.results == ()
    while tab.position != mistake.choice.start:
        tab.run("undo")
    for step in played_on(Game(tab.position), mistake.better.line).steps:
        tab.move(*step.moves[0]).think()
    assert tab.state.activity.results == ("first-try",)


def test_the_summary_tells_the_game_as_its_plans_and_each_leads_to_its_table():
    tab = playing(roundabout_win()).run("review").think()
    choices = tab.state.activity.timeline.choices
    rows = parse(tab.sheet.body).one(class_="rows plans").all("button")
    assert [row.one("b").text for row in rows] == [f"Room {Cards.of(c.end).room}" for c in choices]
    tab.run(rows[-1]["data-action"], rows[-1]["data-value"])
    assert tab.position == choices[-1].start
    assert tab.bar.text.startswith(f"Plan {len(choices)} of {len(choices)}: ")
