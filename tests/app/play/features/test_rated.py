"""Rated games, and the rating that is worked out from them."""

import pytest

from app.play.record.figures.rating import Rating
from solver import solve
from tests.support.devices import storage_with, won
from tests.support.markup import parse
from tests.support.stored import stored_by
from tests.support.tabs import DAY, NOON, Tab


def rated_wins(level, count):
    return [
        won(f"{level}{n}", level, f"pack={level}&n={n}", NOON - DAY + n, strict=True, level=level)
        for n in range(1, count + 1)
    ]


def test_a_first_rated_game_is_easy_and_refuses_undo_and_help():
    tab = Tab().open_dialog("rated").press("Deal").move("1", "a")
    for command in ("undo", "hint", "play-out"):
        assert "no undo" in tab.run(command).think().told
    assert (tab.state.deal.mode, tab.state.game.cursor, tab.had_help) == ("easy", 1, False)


@pytest.mark.slow
def test_a_win_raises_the_rating_alike_on_every_device_and_can_be_reviewed():
    tab = Tab().run("rated").win()
    rating = tab.state.record.rating
    assert (rating.points > Rating().points, rating.text[-1]) == (True, "?")
    assert not tab.run("review").think().state.activity.is_own_game
    assert Tab().take_in(tab.export()).state.record.rating == tab.state.record.rating == rating


@pytest.mark.parametrize("leave", [("open", "deal=1"), ("rated",)])
def test_leaving_loses_even_before_the_first_move_and_in_another_tab(leave):
    first = Tab().run("rated")
    tab = Tab("", first.device)
    assert tab.run(*leave).press("Keep playing").state.attempt == first.state.attempt
    warning = str(tab.run(*leave).sheet.body)
    tab.press("Leave and lose")
    assert f"would fall to {tab.state.record.rating.points:.0f}." in warning
    assert tab.state.deal.query != first.state.deal.query
    assert tab.state.record.rating.points < Rating().points


def test_a_lost_rated_game_stays_a_loss_when_it_is_played_on_to_a_win():
    tab = Tab().run("rated").move("1", "a").run("give-up")
    rating = tab.state.record.rating
    assert tab.run("undo").win().state.record.ratings == [rating]


def test_the_level_follows_the_rating_and_the_question_mark_goes():
    games = [game._replace(lost=n % 3 == 0) for n, game in enumerate(rated_wins("two-cells", 40))]
    tab = Tab("", storage_with(games)).run("rated")
    assert (tab.state.deal.mode, tab.state.record.rating.text.isdecimal()) == ("two-cells", True)
    assert "rating went from" in tab.open_dialog("statistics").sheet.body.html


def test_an_expert_who_has_used_up_a_pack_is_dealt_a_new_deal_that_can_be_won():
    tab = Tab("", storage_with(rated_wins("one-cell", 200))).run("rated")
    assert tab.bar.text.startswith("Finding a deal")
    while not tab.state.activity.is_own_game:
        tab.answer()
    deal, result = tab.state.deal, tab.state.attempt.result
    assert (deal.mode, len(deal.start.cells), result.level) == ("numbered", 1, "one-cell")
    assert solve(deal.start).verdict == "solved"


def test_the_streak_of_strict_play_carries_over_and_gives_no_rating():
    tab = Tab("", stored_by("marks-and-notes-2"), NOON + 41 * DAY)
    assert tab.state.record.ratings == []
    assert tab.run("rated").win().run("rated", after=9).win().state.record.rated_streak == (2, 2)
    assert "Rated wins22" in parse(tab.open_dialog("statistics").sheet.body).text
