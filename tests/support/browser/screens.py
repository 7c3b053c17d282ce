"""Every screen of the game, for the tests of layout and of accessibility.

A screen is a function that is given `start`, which takes the options of `open_table`. It brings
the screen up and returns the table. Each of the game's dialogs is a screen without being listed.
"""

from functools import cache, partial
from pathlib import Path

from app.play.base.clock import day_of
from app.play.deals import kinds, links
from app.play.deals.deal import daily_query, pack_query
from app.play.record.results import GameResult
from app.play.registry.index import feature_index
from app.play.scene import Action
from app.play.view.controls import action_buttons, message_markup
from engine.boards import format_board
from engine.rules import finishing_moves
from solver import solve
from tests.support.boards import NINETEEN_CARDS, ONE_FROM_STUCK
from tests.support.browser.table import address_of, utc
from tests.support.devices import Memory, as_local_storage, storage_with, won
from tests.support.longest_message import longest_message
from tests.support.tabs import DAY, Tab, playing, published_catalogue, spoiled_game

# A Sunday, whose daily has the longest heading, in a month that spans six weeks.
CLOCK = "2026-11-29T10:00"

_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
_SCOPE = """() => document.querySelector("dialog[open]") ? "dialog[open]"
    : document.activeElement.closest("#help") ? "#help" : "#game" """
_SAY = """([message, buttons]) => {
    Object.assign(document.getElementById("bar").dataset, { shown: "", long: "" });
    document.getElementById("message").innerHTML = message;
    document.getElementById("offers").innerHTML = buttons;
}"""
OPEN_DIALOG = """(name) => {
    const button = document.querySelector("#tools [data-action=dialog]");
    const usual = button.dataset.value;
    button.dataset.value = name;
    button.click();
    button.dataset.value = usual;
}"""

SCREENS = {}
MAIN_SCREENS = (
    *("first_visit", "hint", "win", "gave_up", "calendar_dialog"),
    *("menu_dialog", "new_dialog", "settings_dialog", "statistics_dialog", "review_summary"),
)


def screen(bring_up):
    SCREENS[bring_up.__name__] = bring_up
    return bring_up


def scope_of(table):
    """A selector for the part of the page that the player is looking at."""
    return table.page.evaluate(_SCOPE)


def layout_faults(table, scope="#game"):
    return table.page.evaluate(_FAULTS, scope)


def say_the_most(table):
    """Put the game's longest message in the bar."""
    message = longest_message()
    table.page.evaluate(_SAY, [message_markup(message).html, action_buttons(message.actions).html])
    return table


@cache
def regular_player():
    """The storage of someone who has played a daily and a pack deal on each of 120 days."""
    now, results = int(utc(CLOCK).timestamp() * 1000), []
    for ago in range(1, 121):
        then = now - ago * DAY
        deals = {"daily": daily_query(day_of(then)), "three-cells": pack_query("three-cells", ago)}
        for place, (mode, query) in enumerate(deals.items()):
            game, undos = f"{then + place:x}00000", int(ago * 37 % 150 < ago + 20)
            result = won(game, mode, query, then, 76 + ago * 7 % 50, 3700 + ago, undos=undos)
            results.append(result if (ago + place) % 70 else GameResult(game, mode, query, then))
    return as_local_storage(storage_with(results))


@cache
def daily_about_to_be_won(clock=CLOCK, *, is_regular=True):
    """A player's storage, with that day's daily played until it can be finished."""
    now = int(utc(clock).timestamp() * 1000)
    tab = Tab(
        device=Memory(regular_player() if is_regular else {}),
        now=now,
        catalogue=published_catalogue(),
    )
    tab.set("auto_play", False)
    for move in solve(tab.position).moves:
        if not finishing_moves(tab.position):
            tab.move(*move, after=4000)
    return as_local_storage(tab.device)


def _dialog(name, start):
    table = start(storage=regular_player())
    table.page.evaluate(OPEN_DIALOG, name)
    table.page.wait_for_selector("dialog[open]")
    return table


# These are all but empty without a game or a board to show, and have screens of their own below.
_FILLED_BELOW = {"summary", "share-analysis", "game"}
SCREENS |= {
    f"{n}_dialog": partial(_dialog, n) for n in feature_index().dialogs if n not in _FILLED_BELOW
}


@screen
def first_visit(start):
    return start()


@screen
def tallest_column_with_everything_on(start):
    table = start(address_of(NINETEEN_CARDS))
    table.switch("Warn me when I cannot win", "Left-handed")
    return say_the_most(table)


@screen
def longest_heading(start):
    table = start("?ms=8589934591&cells=2")
    table.switch("Warn me when I cannot win")
    table.page.evaluate("moves.textContent = 1234; time.textContent = '10:00:00'")
    return say_the_most(table)


@screen
def hint(start):
    table = start(solver=True)
    table.press("Hint")
    table.page.wait_for_selector("[data-goal]")
    return table


@screen
def lost(start):
    game = spoiled_game(1)
    table = start(address_of(game.start), storage=dict(playing(game).device), solver=True)
    table.press("Hint")
    table.page.get_by_role("button", name="Show me").wait_for()
    return table


@screen
def show_me(start):
    table = lost(start)
    table.press("Show me")
    table.page.get_by_role("button", name="Without the mistake").wait_for()
    return table


@screen
def no_moves_left(start):
    table = start(address_of(ONE_FROM_STUCK))
    table.page.keyboard.type("1f")
    return table


@screen
def gave_up(start):
    game = spoiled_game(1)
    table = start(address_of(game.start), storage=dict(playing(game).device))
    table.choose("Give up", "Give up")
    return table


@screen
def modern_deck(start):
    table = start("?ms=2")
    table.choose_deck("Modern")
    return table


@screen
def midnight_deck(start):
    table = start("?ms=2")
    table.choose_deck("Midnight")
    return table


@screen
def win(start):
    table = start(f"?{daily_query(utc(CLOCK).date())}", storage=daily_about_to_be_won())
    table.press("Finish")
    table.page.wait_for_selector("#ending h2")
    return table


@screen
def challenge_results(start):
    friend = Tab("?deal=3").win()
    (shared,) = friend.submit("send-results", query="deal=3", name="Ж" * 24).state.events
    own = Tab("?deal=3", now=friend.now + 1).move("1", "a").run("give-up")
    table = start(f"?{shared.address}", storage=dict(own.device))
    table.page.wait_for_selector(".standings")
    return table


@screen
def friends_week(start):
    today = f"?{daily_query(utc(CLOCK).date())}"
    friend = Tab(
        today,
        Memory(daily_about_to_be_won()),
        int(utc(CLOCK).timestamp() * 1000),
        catalogue=published_catalogue(),
    )
    (shared,) = (
        friend.run("finish").submit("send-results", query=today[1:], name="Άννα").state.events
    )
    table = start(f"?{shared.address}")
    table.page.evaluate(OPEN_DIALOG, Action.dialog("", "friends", tab="week").value)
    table.page.wait_for_selector("dialog[open]")
    return table


@screen
def bakers_game(start):
    return start("?ms=8589934591&cells=2&game=bakers")


@screen
def no_cells(start):
    return start("?pack=no-cells&n=200")


@screen
def past_win(start):
    table = _dialog("history", start)
    table.page.locator("#dialog-body .rows button").first.click()
    return table


@screen
def month_all_won(start):
    table = _dialog(Action.dialog("", "calendar", year=2026, month=10).value, start)
    table.page.wait_for_selector(".cup[data-metal=gold]")
    return table


@screen
def review_summary(start):
    game = spoiled_game(1)
    table = start(f"?{links.replay_address(kinds.custom(game.start), game)}", solver=True)
    table.press("Show me anyway")
    table.page.locator("#activity").get_by_role("button", name="Summary").click()
    table.page.get_by_role("button", name="lost the game").wait_for()
    return table


@screen
def review(start):
    table = review_summary(start)
    table.page.get_by_role("button", name="lost the game").click()
    table.page.wait_for_selector("#message:has-text('Better')")
    return table


@screen
def analysis(start):
    table = start("?ms=617#analysis=36x0.0.83.8a.83~0.1.4a.46.4b~0.0.6a~1.3", solver=True)
    table.press("Show me anyway")
    table.page.wait_for_selector("[data-action=take-plan][data-verdict]")
    return table


@screen
def analysis_moves(start):
    table = analysis(start)
    table.page.locator("[data-action=pane][data-value=moves]").dispatch_event("click")
    return table


@screen
def analysis_share(start):
    table = analysis(start)
    table.press("Share")
    return table


@screen
def retry(start):
    table = review(start)
    table.press("Try again")
    return say_the_most(table)


@screen
def lesson(start):
    table = start("?lesson=7")
    table.page.touchscreen.tap(*table.strip("QS"))
    table.page.wait_for_selector(".task")
    return table


@screen
def lesson_of_choice(start):
    return start("?lesson=8")


@screen
def wrong_plan(start):
    table = start("?choice=8")
    table.page.locator("[data-action=pick-plan]").last.click()
    table.page.wait_for_selector("[data-action=show-pick]")
    return table


@screen
def guided_game(start):
    table = start("?guided=1", solver=True)
    table.page.wait_for_selector("[data-action=pick-plan]")
    return table


@screen
def puzzle(start):
    return say_the_most(start("?puzzle=107"))


@screen
def pasted_board(start):
    table = _dialog("paste", start)
    table.page.locator("textarea").fill(format_board(NINETEEN_CARDS))
    table.press("Show as cards")
    return table


@screen
def board_being_entered(start):
    table = _dialog("set-up", start)
    table.page.keyboard.type("7dad5c3s5s8c2d\n10d7cqdac6d8h\nkh")
    table.press("Play this board")
    return table


@screen
def verdict_on_a_board(start):
    table = pasted_board(start)
    table.page.get_by_role("button", name="Can it be won?").press("Enter")
    return table


@screen
def how_to_play(start):
    table = start()
    table.page.keyboard.press("?")
    return table
