"""Choosing a game by its number, its mode or its address."""

from playwright.sync_api import expect

from engine.deals import microsoft_deal, numbered_deal


def test_a_number_gives_the_same_cards_as_it_does_natively(open_table):
    table = open_table("?deal=1")
    assert table.position == numbered_deal(1)
    for address, deal in [
        ("?deal=1000000", numbered_deal(1_000_000)),
        ("?deal=77777&cells=2", numbered_deal(77777, cells=2)),
        ("?ms=11982", microsoft_deal(11982)),
        ("?ms=8589934591&cells=3", microsoft_deal(2**33 - 1, cells=3)),
    ]:
        table.follow(address)
        assert (table.position, table.page.url) == (deal, table.url + address)


def test_choosing_a_game(open_table):
    table = open_table("?deal=5")
    page = table.page
    page.keyboard.press("f")
    in_progress = table.position
    page.keyboard.press("n")
    table.pick("Deal by number")
    number = page.get_by_label("Deal number")
    for typed, told in [("0", "no deal 0"), ("<img src=x>", '"<img src=x>" is not a deal number')]:
        number.fill(typed)
        number.press("Enter")
        expect(page.locator("#dialog-message")).to_contain_text(told)
    number.fill("")
    number.press_sequentially("urfn")
    assert (number.input_value(), table.position) == ("urfn", in_progress)
    number.fill(" #1,234 ")
    number.press("Enter")
    table.pick("This game’s own")
    assert (table.position, page.url) == (numbered_deal(1234), f"{table.url}?deal=1234")
    table.press("Go back")
    assert table.position == in_progress
    for path, address in [
        (["Packs", "Two cells", "Next"], "?pack=two-cells&n=1"),
        (["Random"], "?deal="),
    ]:
        table.press("New")
        table.pick(*path)
        assert address in page.url
    page.go_back()
    expect(page.locator("#title")).to_have_text("Two cells pack, no. 1")
    table.follow("?deal=5")
    table.open("?deal=<img src=x>1")
    assert '"<img src=x>1" is not a deal number' in table.message
    assert (table.position, page.url) == (in_progress, f"{table.url}?deal=5")
    assert page.locator("img").count() == 0
    table.press("Restart")
    assert (table.position, table.moves) == (numbered_deal(5), 0)
