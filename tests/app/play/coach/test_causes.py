import pytest

from app.play.coach import knowledge
from app.play.coach.facts.findings import BUDGETS, Question
from app.play.coach.solving import protocol
from app.play.coach.solving.answers import answer
from engine.rules import legal_moves
from solver.efforts import finish
from tests.support.coaching import lost_games, read_cause, watch
from tests.support.second_opinion import Cards, check_cause, everything_after
from tests.support.tabs import Tab, spoiled_game


def lost_positions():
    """Each game at its end, and a few moves before it if it was already lost there."""
    for cells in (4, 3, 2):
        for game in lost_games(5, cells):
            for back in (0, 3, 6):
                tab = Tab.on(game.at(game.cursor - back).position).run("hint").think()
                if knowledge.current_loss(tab.state):
                    yield tab.run("dismiss")


@pytest.mark.slow
def test_a_second_opinion_finds_every_word_of_a_cause_true():
    pages = [page for tab in lost_positions() for page in read_cause(tab, 2000) or ()]
    assert len(pages) > 40
    for kind in (
        "can never move",
        "can reach",
        "never both",
        "At best",
    ):
        assert any(kind in page for page in pages), kind


def test_the_second_opinion_rejects_a_cause_that_is_false():
    tab = Tab.on(spoiled_game(1).position)
    page, *_ = read_cause(tab, 2000)
    now = Cards.of(tab.position)
    stuck = page.partition(". ")[0]
    for falsehood in (
        "At best, 51 cards can go home.",
        "You can uncover it or get the King of clubs home, but never both.",
        f"The {now.columns[0][0]} that lies on it can never move to move to.",
    ):
        with pytest.raises(AssertionError):
            check_cause(f"{stuck}. {falsehood}", now, everything_after(now, 2000))


def test_a_cause_crosses_to_the_page_whole():
    finding = finish(answer(Question(spoiled_game(1).position, "cause", BUDGETS[0])))
    assert finding.cause.blocks
    assert protocol.read_reply(protocol.finding_text(4, finding)) == (4, finding)


def test_the_best_try_is_watched_on_a_copy_of_the_game():
    tabs = (tab.run("why").think() for tab in lost_positions())
    tab = next(tab for tab in tabs if len(knowledge.current_cause(tab.state).best_try) > 3)
    attempt, cause = tab.state.attempt, knowledge.current_cause(tab.state)
    watch(tab.run("best-try"))
    assert tab.bar.text.startswith(f"It runs out with {cause.most_home} card")
    assert sum(tab.position.home) == cause.most_home
    for _ in range(60):
        tab.run("undo")
    assert tab.position == attempt.game.position
    scripted = tab.scene.arrows[0].move
    tab.move(*next(move for move in legal_moves(tab.position) if move != scripted))
    assert tab.bar.text == "You have left the line."
    assert sum(watch(tab.press("Watch again")).position.home) == cause.most_home
    assert tab.run("leave").state.attempt == attempt
