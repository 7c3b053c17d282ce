"""Nothing is lost: reloads, other tabs, damaged and full storage, export and import."""

import json

from playwright.sync_api import expect

from engine.cards import card_text
from tests.support.boards import NEARLY_WON
from tests.support.harness import PLAYABLE
from tests.support.profiles import TIMEOUT_MS
from tests.support.table import PHONE, Table, address_of

SAVE = "freecell:game:deal=3"

BOXES = """() => [...document.querySelectorAll("[data-card], [data-card] .index")].map(
    (part) => { const box = part.getBoundingClientRect(); return [box.x, box.y, box.height]; })"""


def record_figures(table):
    table.choose("Record")
    figures = table.page.locator("dialog .figures dd").all_text_contents()
    table.page.keyboard.press("Escape")
    return figures[:2]


def test_a_killed_tab_resumes_and_the_browser_is_asked_to_keep_the_data(new_page, site_url):
    first = Table(new_page(solver=False), site_url).set_clock("2027-03-08T10:00")
    first.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    first.open("?deal=3").page.keyboard.press("f")
    first.set_clock("2027-03-08T10:02:30")
    for key in "2f3fu":
        first.page.keyboard.press(key)
    position = first.position
    assert first.page.evaluate("window.asked")
    second = Table(first.page.context.new_page(), site_url).set_clock("2027-03-09T10:00")
    first.page.close()
    assert second.open().position == position
    assert second.page.text_content("#time").startswith("2:")
    second.press("Redo")
    assert second.position.cells.count(None) == 1


def test_cards_show_before_python_and_an_early_tap_is_honoured(new_page, site_url):
    table = Table(new_page(**PHONE, solver=False), site_url)
    page, held_back = table.page, []
    page.route("**/*.wasm", lambda route: held_back.append(route))

    def visit():
        page.goto(site_url, wait_until="commit")
        page.wait_for_selector("html[data-painted][data-state=loading]", state="attached")
        return page.evaluate(BOXES)

    def let_python_start():
        for _ in range(TIMEOUT_MS // 50):
            if held_back:
                break
            page.wait_for_timeout(50)
        held_back.pop().continue_()
        page.wait_for_selector(PLAYABLE, state="attached")
        return page.evaluate(BOXES)

    assert visit() == let_python_start(), "today's daily jumped"
    page.keyboard.press("f")
    last = card_text(table.position.columns[4][-1])
    assert visit() == let_python_start(), "the resumed game jumped"
    visit()
    page.touchscreen.tap(*table.strip(last))
    expect(page.locator("#deferred")).to_contain_text("will be played in a moment")
    let_python_start()
    assert table.pile_of(last) != "5"


def test_two_tabs_share_one_record_and_one_game(new_page, site_url):
    one = Table(new_page(solver=False), site_url).open("?deal=3")
    assert record_figures(one) == ["0", "0"]
    two = Table(one.page.context.new_page(), site_url).open(address_of(NEARLY_WON))
    two.page.keyboard.press("f")
    expect(two.page.locator("html")).to_have_attribute("data-state", "won")
    two.follow("?deal=3")
    two.page.keyboard.press("f")
    expect(one.page.locator("#moves")).to_have_text(str(two.moves))
    assert one.position == two.position
    assert record_figures(one) == record_figures(two) == ["2", "1"]


def test_damaged_newer_and_full_storage(open_table):
    table = open_table("?deal=1")
    page, newer = table.page, json.dumps({"version": 2})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE, '{"version":1,"ste'])
    page.evaluate("(text) => localStorage.setItem('freecell:game:deal=4', text)", newer)
    assert "set aside" in table.open("?deal=3").message
    assert page.evaluate(f"localStorage['freecell:damaged:1:{SAVE}']") == '{"version":1,"ste'
    table.follow("?deal=4")
    assert "newer version" in table.message
    page.keyboard.press("f")
    assert page.evaluate("localStorage['freecell:game:deal=4']") == newer

    table.follow("?deal=3")
    page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; ) {
                try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
            }
        }"""
    )
    page.keyboard.press("f")
    assert "storage is full" in table.message
    page.keyboard.press("f")
    assert table.position.cells.count(None) == 2


def test_a_record_moves_to_a_new_phone_once(open_table):
    old = open_table(address_of(NEARLY_WON))
    old.page.keyboard.press("f")
    with old.page.expect_download() as download:
        old.choose("Record", "Export")
    record = download.value.path().read_text()
    new = open_table()
    new.choose("Record")
    for content, told in [
        (b"\x89PNG\xff", "not a record"),
        (record[:-3].encode(), "damaged or cut short"),
        (b'["freecell-record",' + b"[" * 200_000, "damaged or cut short"),
        (b" " * 8_000_001, "too large"),
        (record.encode("utf-8-sig"), "Imported 1 result; 0 already here."),
        (record.encode("utf-16"), "Imported 0 results; 1 already here."),
    ]:
        with new.page.expect_file_chooser() as chooser:
            new.page.get_by_role("button", name="Import").click()
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        expect(new.page.locator("#dialog-message")).to_contain_text(told)
    assert new.page.locator("dialog .figures dd").all_text_contents()[:2] == ["1", "1"]
