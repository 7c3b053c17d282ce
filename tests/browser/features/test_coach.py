"""Hints, rewind, review and links, with the real solver behind them."""

import re

import pytest
from playwright.sync_api import expect

from app.play.deals import kinds, links
from engine.boards import format_board
from engine.cards import card_name, card_text, parse_card
from engine.deals import numbered_deal
from solver.plans import find_plans
from tests.support.boards import NINETEEN_CARDS
from tests.support.browser.profiles import TIMEOUT_MS
from tests.support.browser.table import PHONE, STILL, Table, address_of, endgame
from tests.support.coaching import roundabout_win
from tests.support.tabs import spoiled_game

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def follow_hints(table):
    seen = set()
    while table.state == "playing":
        assert table.position not in seen
        seen.add(table.position)
        table.page.keyboard.press("h")
        card = table.page.wait_for_selector("[data-hint]").get_attribute("data-card")
        was_in = table.pile_of(card)
        assert table.page.locator('[data-glow="hint"]').count() == 1
        table.page.keyboard.press("h")
        assert table.pile_of(card) != was_in
    assert table.state == "won"


def test_hints_alone_win_with_auto_play_on_and_off(open_table):
    table = open_table(address_of(endgame(numbered_deal(3, cells=2))), solver=True, **STILL)
    follow_hints(table)
    expect(table.page.locator("html")).to_have_attribute("data-solver", "worker")
    expect(table.page.locator("#ending")).to_contain_text("You won")
    table.switch("Safe auto-play")
    table.follow(address_of(endgame(numbered_deal(31), moves_aside=4)))
    expect(table.page.locator("#subtitle")).to_contain_text("Par ")
    table.page.keyboard.press("g")
    expect(table.page.locator("[data-goal]").first).to_be_attached()
    assert table.page.locator("[data-hint], [data-arrow]").count() == 0
    table.press("Hint")
    expect(table.page.locator("[data-arrow]")).to_be_visible()
    table.choose("Show the solution")
    table.press("Pause")
    paused_at = table.moves
    table.press("Step")
    assert table.moves == paused_at + 1
    table.page.keyboard.press("Escape")
    follow_hints(table)


@pytest.mark.parametrize(
    "sabotage",
    [
        "window.Worker = function () { throw new Error('no workers'); }",
        # This one starts, and then dies without a word.
        """const Real = Worker;
        window.Worker = function (...how) {
            const worker = new Real(...how);
            if (how[1].type) worker.addEventListener("message", () => worker.terminate());
            return worker;
        }""",
    ],
    ids=["cannot start", "dies"],
)
def test_hints_go_on_without_the_worker(new_page, site_url, sabotage):
    page = new_page()
    page.add_init_script(sabotage)
    Table(page, site_url).open().press("Hint")
    page.get_by_role("button", name="Show the first move").click()
    page.wait_for_selector("[data-hint]")
    expect(page.locator("html")).to_have_attribute("data-solver", "page")


def test_a_lost_game_is_rewound_reviewed_and_sent_as_a_link(open_table):
    game = spoiled_game(1)
    table = open_table(address_of(game.start), solver=True, **PHONE, **STILL)
    page, message = table.page, table.page.locator("#message")
    table.switch("Warn me when I cannot win")
    expect(page.locator("#indicator")).to_have_text("Can be won")
    for cursor, step in enumerate(game.steps):
        table.by_keys(game.position_at(cursor), step.moves[0])
    expect(page.locator("#indicator")).to_have_text("Lost")
    table.press("Hint")
    expect(message).to_contain_text("That parked the J♥")
    expect(page.locator("#announcer")).to_contain_text("That parked the Jack of hearts")
    table.press("Why?")
    stuck = page.wait_for_selector("[data-stuck]").get_attribute("data-card")
    assert f"The {card_name(parse_card(stuck))} can never go home." in table.message
    table.choose("Give up", "Give up")
    table.choose("Review")
    page.get_by_role("button", name="lost the game").tap()
    expect(page.locator("#announcer")).to_contain_text("Better: ")
    expect(page.locator("[data-arrow]")).to_have_count(2)
    cursor = int(page.input_value("#scrubber"))
    slip = game.steps[cursor].moves[0]
    marked = page.locator("[data-marked]")
    expect(marked).to_have_attribute("data-card", card_text(game.position_at(cursor).head(slip)))
    table.press("Try again")
    table.by_keys(table.position, slip)
    expect(message).to_contain_text("That is the same move.")
    expect(page.locator("#announcer")).to_contain_text("Took back")
    assert table.position == game.position_at(cursor)
    # The solver judges a try a moment after its last move.
    hinted, solved = page.locator("[data-hint]"), message.filter(has_text="Solved.")
    while not solved.count():
        page.keyboard.press("h")
        expect(hinted.or_(solved).first).to_be_visible()
        if hinted.count():
            page.keyboard.press("h")
    table.press("Close")
    table.press("Close")
    assert table.position == game.position
    table.press("Rewind")
    assert table.position == game.position_at(cursor)
    expect(page.locator("#indicator")).to_have_text("Can be won")

    link = links.replay_address(kinds.custom(game.start), game)
    table.open(f"?{link[:-3]}")
    assert ("damaged" in table.message, table.position) == (True, game.position_at(cursor))
    table.open(f"?{link}")
    page.locator("#scrubber").press("End")
    assert (table.position, page.url) == (game.position, f"{table.url}?{link}")


def test_a_detour_is_failed_and_then_passed_and_the_next_is_skipped(open_table):
    game = roundabout_win()
    link = links.replay_address(kinds.custom(game.start), game)
    table = open_table(f"?{link}", solver=True, **PHONE, **STILL)
    page, message = table.page, table.page.locator("#message")

    def choose(name):
        page.get_by_role("button", name=re.compile(name)).last.press("Enter")

    page.locator("[data-action=watch-replay]").press("Enter")
    choose("^Summary")
    page.wait_for_selector("#review-status[data-finished]", state="attached", timeout=TIMEOUT_MS)
    choose("cost about")
    choose("^Try again")
    before = table.position
    played = next(s.moves[0] for at, s in enumerate(game.steps) if game.position_at(at) == before)
    table.by_finger(before, played)
    expect(page.locator("#announcer")).to_contain_text("Took back")
    expect(message).to_contain_text("That is the same move.")
    choose("^Solution")
    choose("^Step")
    expect(message).to_contain_text("Better, by about")
    choose("^Done")
    choose("^Summary")
    choose("^Try them again")
    choose("^Skip")
    expect(page.locator("#title")).to_have_text("Try again: 2 of 3")


def test_other_plans_are_compared_previewed_and_kept_by_touch_and_by_keys(open_table):
    table = open_table("?ms=617", solver=True, **PHONE, **STILL)
    page, start = table.page, table.position
    table.press("Hint")
    expect(page.locator("#announcer")).to_contain_text("It takes", timeout=TIMEOUT_MS)
    assert page.locator("[data-hint]").count() == 0
    table.press("Other plans")
    expect(page.locator("#dialog")).to_contain_text("is tempting")
    page.locator("[data-action=preview]").last.tap()
    page.locator("#offers").get_by_role("button", name="Drop").tap()
    assert table.position == start
    page.get_by_role("button", name="Other plans").press("Enter")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Keep").last.press("Enter")
    assert table.position == find_plans(start)[0].end


def test_microsoft_11982_is_reported_as_never_winnable(open_table):
    table = open_table("?ms=11982", solver=True)
    table.press("Hint")
    table.page.wait_for_selector("#message:has-text('could never be won')")


def test_a_board_is_pasted_copied_and_linked(open_table):
    table = open_table(solver=True, **CLIPBOARD)
    page, text = table.page, format_board(NINETEEN_CARDS)
    table.press("New")
    table.pick("Set up a board", "Paste")
    for pasted, told in [(text.replace("KS", ""), "K♠"), ("<b>" * 30_000, "64 KB")]:
        page.locator("textarea").fill(pasted)
        table.press("Show as cards")
        expect(page.locator("#dialog-message")).to_contain_text(told)
    page.locator("textarea").fill("My game\n" + text.lower().replace("td", "10♦"))
    table.press("Show as cards")
    table.press("Play this board")
    assert table.position == NINETEEN_CARDS
    ways = [("Copy board", "Copied.", text), ("Link to position", "Link copied.", page.url)]
    for button, told, copied in ways:
        table.choose("Share", button)
        expect(page.locator("#message")).to_have_text(told)
        assert page.evaluate("navigator.clipboard.readText()") == copied
