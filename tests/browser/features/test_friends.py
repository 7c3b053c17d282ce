"""Links with results, passed round between browsers that share nothing else."""

from playwright.sync_api import expect

from engine.deals import microsoft_deal
from tests.support.browser.table import PHONE, STILL, Table, address_of, endgame

SHARE_SHEET = "navigator.share = async ({ text }) => (window.shared = text)"


def send(table, name):
    table.page.get_by_label("Your name").fill(name)
    table.page.keyboard.press("Enter")
    text = table.page.wait_for_function("window.shared").json_value()
    return text[text.index("?board=") :]


def names(table):
    return table.page.locator(".standings :is(b, bdi)")


def test_three_players_pass_one_link_round(new_page, site_url):
    def player(address):
        page = new_page(solver=False, **PHONE, **STILL)
        page.add_init_script(SHARE_SHEET)
        return Table(page, site_url).open(address)

    ana = player(address_of(endgame(microsoft_deal(617), moves_aside=2)))
    ana.win(ana.by_finger)
    ana.press("Share")
    ben = player(send(ana, "<i>Ana</i>"))
    expect(ben.page.locator("#message")).to_contain_text("<i>Ana</i> won this in")
    assert ben.moves == 0
    ben.page.keyboard.type("1f")
    ben.choose("Give up", "Give up")
    expect(names(ben)).to_have_text(["<i>Ana</i>", "You"])
    cleo = player(send(ben, "ベン"))
    cleo.page.keyboard.type("1fu")
    cleo.win(cleo.by_keys)
    expect(names(cleo)).to_have_text(["<i>Ana</i>", "You", "ベン"])
    ana.open(send(cleo, "Cléo"))
    expect(names(ana)).to_have_text(["You", "Cléo", "ベン"])
    ana.page.get_by_role("button", name="Watch the game of ベン").tap()
    expect(ana.page.locator("#message")).to_contain_text("Your games part at move 1")
