"""A phone's share sheet, with a stand-in for the system's side of it."""

import pytest
from playwright.sync_api import expect

from app.play.deals.kinds import custom
from tests.support.boards import NEARLY_WON
from tests.support.browser.table import PHONE, STILL, address_of

SHEET = """
    navigator.offered = [];
    navigator.copied = [];
    navigator.share = async (content) => {
        navigator.offered.push(content);
        if (FAILURE) throw new DOMException("", FAILURE);
    };
    const value = { writeText: async (text) => void navigator.copied.push(text) };
    Object.defineProperty(navigator, "clipboard", { value, configurable: true });
"""


@pytest.mark.parametrize(
    ("failure", "is_copied"),
    [("", False), ("AbortError", False), ("NotAllowedError", True)],
    ids=["shared", "cancelled", "refused"],
)
def test_only_a_refused_share_is_copied_instead(open_table, failure, is_copied):
    script = SHEET.replace("FAILURE", repr(failure))
    table = open_table(address_of(NEARLY_WON), script=script, **PHONE, **STILL)
    page, url = table.page, f"{table.url}?{custom(NEARLY_WON).link}"
    table.choose("Share", "Link to this deal")
    expect(page.locator("#message")).to_have_text("Link copied." if is_copied else "")
    page.keyboard.type("1f")
    page.locator("#ending [data-action=share]").click()
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    told = "Result copied, with its link." if is_copied else ""
    expect(page.locator("#message")).to_have_text(told)
    link, result = page.evaluate("navigator.offered")
    assert link == {"title": "FreeCell", "url": url}
    assert f"{table.moves} moves" in result["text"]
    assert result["text"].split()[-1].startswith(f"{url}#challenge=")
    assert page.evaluate("navigator.copied") == ([url, result["text"]] if is_copied else [])
