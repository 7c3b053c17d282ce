"""A seeded monkey in a real page. FREECELL_MONKEY=2000 makes it a long run."""

import os
import random

import pytest

from tests.support.browser.table import PHONE, STILL, Table

ACTIONS = int(os.environ.get("FREECELL_MONKEY", 70))
# The middle of everything that a finger could press now.
OFFERED = """() => {
    const scope = document.querySelector("dialog[open]") ?? document.getElementById("game");
    return [...scope.querySelectorAll("button:enabled, [data-card], label.setting, summary")]
        .filter((part) => !part.matches("[data-action=import], [data-action=export], .pile"))
        .map((part) => [part, part.getBoundingClientRect()])
        .map(([part, box]) => [part, box.x + box.width / 2, box.y + Math.min(box.height / 2, 12)])
        .filter(([part, x, y]) => part.contains(document.elementFromPoint(x, y)))
        .map(([part, x, y]) => [part.matches("[data-card]"), x, y]);
}"""
GAMES = """() => {
    const text = Object.values(localStorage).join() + freecell.log.linesWith("games", '"game"');
    return [...text.replaceAll("\\\\", "").matchAll(/"game":"(\\w+)"/g)].map((found) => found[1]);
}"""
CARDS = "() => new Set([...document.querySelectorAll('#cards [data-card]')].map((card) => "
CARDS += "[card.dataset.pile, card.dataset.depth, card.dataset.pile == 'h' && card.dataset.card]"
CARDS += ".join())).size"


@pytest.mark.timeout(60 + 2 * ACTIONS)
def test_no_press_breaks_the_page_loses_a_game_or_leaves_no_way_back(new_page, site_url, tmp_path):
    chance, page = random.Random(ACTIONS), new_page(**PHONE, **STILL)
    page.context.add_init_script("navigator.share = async () => {}")
    tables = [Table(page, site_url).open(), Table(page.context.new_page(), site_url).open("?ms=1")]
    table, games = tables[1], set()
    for _ in range(ACTIONS):
        page = table.page
        match chance.choices(["press", "key", "tab", "reload", "import"], [80, 14, 3, 1.5, 1.5])[0]:
            case "press" if offered := page.evaluate(OFFERED):
                buttons = [each for each in offered if not each[0]]
                _, x, y = chance.choice(buttons if buttons and chance.random() < 0.7 else offered)
                page.touchscreen.tap(x, y)
            case "tab":
                (table := chance.choice(tables)).page.bring_to_front()
            case "reload":
                table.reload()
            case "import":
                entries = page.evaluate("freecell.log.linesWith('', '\"kind\"')").replace("\n", ",")
                file = tmp_path / "record.json"
                file.write_text(f'{{"format":"freecell-record","version":3,"entries":[{entries}]}}')
                page.set_input_files("#import-file", file)
            case _:
                page.keyboard.press(chance.choice([*"hhhurf1357o", "Enter", "Escape"]))
        table.page.wait_for_timeout(120)
        assert table.page.evaluate(CARDS) == 52
        earlier, games = games, set(table.page.evaluate(GAMES))
        assert earlier <= games
    for _ in range(8):
        table.page.keyboard.press("Escape")
    assert table.page.get_attribute("html", "data-activity") == "playing"
