"""Nothing is lost: reloads, other tabs, damaged and full storage, export and import."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.boards import NEARLY_WON
from tests.support.browser.harness import PLAYABLE
from tests.support.browser.profiles import TIMEOUT_MS
from tests.support.browser.table import PHONE, STILL, Table, address_of
from tests.support.stored import stored_by

SAVE = "freecell:in-play:1"

OUTBOX_IS_EMPTY = "() => !Object.keys(localStorage).some((key) => key.includes(':outbox:'))"

BOXES = """() => [...document.querySelectorAll("[data-card], [data-card] .index")].map(
    (part) => { const box = part.getBoundingClientRect(); return [box.x, box.y, box.height]; })"""


def record_figures(table):
    table.choose("Statistics")
    figures = table.page.locator("dialog td small").all_text_contents()
    table.page.keyboard.press("Escape")
    return figures


def seconds_shown(table):
    minutes, seconds = table.page.text_content("#time").split(":")
    return 60 * int(minutes) + int(seconds)


def test_two_pages_share_one_game_and_one_clock_through_a_freeze_an_eviction_and_a_kill(
    new_page, site_url
):
    one = Table(new_page(solver=False), site_url).open("?deal=3")
    assert record_figures(one) == []
    two = Table(one.page.context.new_page(), site_url).open(address_of(NEARLY_WON))
    two.page.keyboard.type("1f")
    expect(two.page.locator("html")).to_have_attribute("data-state", "won")
    two.follow("?deal=3")
    two.page.keyboard.type("1f")
    expect(one.page.locator("#moves")).to_have_text(str(two.moves))
    assert one.position == two.position
    one.play_for(70)
    two.play_for(10)
    assert 10 <= seconds_shown(two) < 70

    lifecycle = one.page.context.new_cdp_session(one.page)
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})
    two.page.keyboard.type("2f3fu")
    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})
    one.page.evaluate("dispatchEvent(new Event('pageshow'))")
    expect(one.page.locator("#moves")).to_have_text(str(two.moves))
    assert record_figures(one) == record_figures(two) == ["0 of 1", "1 of 1"]

    one.page.close()
    two.page.evaluate("localStorage.clear(); indexedDB.deleteDatabase('freecell')")
    two.page.evaluate("dispatchEvent(new Event('pageshow'))")
    expect(two.page.locator("#message")).to_contain_text("put back")
    two.page.keyboard.type("ru")
    position = two.position
    assert two.open().position == position
    assert seconds_shown(two) >= 10
    assert record_figures(two) == ["0 of 1", "1 of 1"]
    two.press("Redo")
    assert two.position.cells.count(None) == 1


def test_the_browser_is_asked_to_keep_the_data_after_a_win_and_not_at_a_first_move(open_table):
    table = open_table(
        "?deal=3", script="navigator.storage.persist = async () => asked++; asked = 0"
    )
    table.page.keyboard.type("1f")
    assert (table.moves, table.page.evaluate("asked")) == (1, 0)
    table.follow(address_of(NEARLY_WON))
    table.page.keyboard.type("1f")
    assert table.page.evaluate("asked") == 1


def test_what_version_1_stored_is_resumed_listed_reviewed_and_discarded(open_table):
    table = open_table(
        storage=stored_by("three-days-1"), clock="2026-03-09T18:00", **PHONE, **STILL
    )
    page = table.page
    assert (page.text_content("#title"), table.moves) == ("Microsoft deal 617", 2)
    assert seconds_shown(table) >= 65
    table.choose("Statistics")
    expect(page.get_by_role("row", name="Dailies 3 3")).to_be_visible()
    table.press("Close")
    table.choose("Statistics", "History")
    page.get_by_label("Outcome").select_option(label="Unfinished")
    for name in ("Microsoft deal 617", "Discard", "Discard"):
        page.wait_for_timeout(550)  # Or a press in the same place is a double tap.
        page.locator("dialog").get_by_role("button", name=name).click()
    expect(page.locator("dialog")).to_contain_text("No game matches.")
    page.get_by_label("Outcome").select_option(label="With help")
    for name in ("Daily, 8 Mar 2026", "Review"):
        page.wait_for_timeout(550)
        page.locator("dialog").get_by_role("button", name=name).click()
    expect(page.locator("#subtitle")).to_contain_text("Daily, 8 Mar 2026")
    expect(page.locator("html")).to_have_attribute("data-activity", "review")


def test_cards_show_before_python_and_do_not_jump(new_page, site_url):
    table = Table(new_page(**PHONE, solver=False), site_url)
    page, held_back = table.page, []
    page.route("**/wasm-*", lambda route: held_back.append(route))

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
    page.keyboard.type("1f")
    assert visit() == let_python_start(), "the resumed game jumped"


def test_damaged_newer_and_full_storage(open_table):
    table = open_table("?deal=1")
    page, newer = table.page, json.dumps({"version": 99})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE, '{"version":3,"ent'])
    assert "set aside" in table.open("?deal=3").message
    assert page.evaluate(f"localStorage['freecell:damaged:1:{SAVE}']") == '{"version":3,"ent'
    page.evaluate("(text) => localStorage.setItem('freecell:owner', text)", newer)
    assert "newer version" in table.open("?deal=4").message
    page.keyboard.press("f")
    assert page.evaluate("localStorage['freecell:owner']") == newer

    page.evaluate(
        """() => {
            localStorage.clear();
            for (let size = 1 << 22, n = 0; size; ) {
                try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
            }
        }"""
    )
    table.open("?deal=3")
    expect(page.locator("#message")).to_contain_text("Your games are kept")
    page.keyboard.type("ff")
    page.evaluate("freecell.log.sync()")
    page.evaluate("freecell.log.sync()")
    table.reload()
    assert table.position.cells.count(None) == 2


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => ({})",
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
        "IDBObjectStore.prototype.put = () => { throw { name: 'QuotaExceededError' }; }",
    ],
    ids=["hangs", "refused", "full"],
)
def test_play_goes_on_from_the_outbox_when_the_database_fails(new_page, site_url, fault):
    table = Table(new_page(solver=False, **STILL), site_url)
    table.page.add_init_script(f"if (!sessionStorage.mended) {fault}")
    # Reading works in a database that is only full, so it takes a write to find that out.
    table.open(address_of(NEARLY_WON)).page.keyboard.press("f" if "Quota" in fault else "Shift")
    expect(table.page.locator("#message")).to_contain_text("full record")
    table.page.keyboard.press("f")
    with table.page.expect_download() as download:
        table.choose("Statistics", "Export")
    assert '"won_at"' in download.value.path().read_text()
    table.page.evaluate("sessionStorage.mended = 1")
    table.open("?deal=3").page.wait_for_function(OUTBOX_IS_EMPTY)
    assert "won_at" in table.page.evaluate("freecell.log.linesWith('games', 'won_at')")


def test_a_browser_inside_an_app_says_that_it_cannot_export(open_table):
    named = (
        "Object.defineProperty(navigator, 'userAgent', { value: 'Instagram', configurable: true })"
    )
    table = open_table(script=named)
    table.choose("Statistics", "Export")
    expect(table.page.locator("#dialog-message")).to_contain_text("Nothing was exported")


def test_a_record_moves_to_a_new_phone_once(open_table, tmp_path):
    old = open_table(address_of(NEARLY_WON))
    old.page.keyboard.press("f")
    with old.page.expect_download() as download:
        old.choose("Statistics", "Export")
    record = download.value.path().read_text()
    new = open_table()
    new.choose("Statistics")
    for content, told in [
        (b"\x89PNG\xff", "not a record"),
        (record[:-3].encode(), "cut short or damaged"),
        (b'["freecell-record",' + b"[" * 200_000, "is damaged"),
        (record.encode("utf-8-sig"), "Imported 1 game."),
        (record.encode("utf-16"), "nothing new"),
    ]:
        with new.page.expect_file_chooser() as chooser:
            new.page.get_by_role("button", name="Import").click()
        (path := tmp_path / f"{len(content)}.json").write_bytes(content)
        chooser.value.set_files(path)
        expect(new.page.locator("#dialog-message")).to_contain_text(told)
    assert new.page.locator("dialog td small").all_text_contents() == ["1 of 1"]


def test_a_move_is_stored_though_the_page_closes_before_its_frame(open_table):
    table = open_table("?ms=617", **PHONE)
    table.page.evaluate("""() => addEventListener("pointerup", () => {
        const steps = () => Object.keys(localStorage).filter((key) => key.includes(":in-play:"))
            .map((key) => JSON.parse(localStorage[key]).entry.tree.at(-1));
        const before = steps();
        dispatchEvent(new Event("pagehide"));
        window.stored = [before, steps()];
    }, { once: true })""")
    table.page.touchscreen.tap(*table.strip("KC"))
    assert table.page.evaluate("stored") == [[], ["1"]]
