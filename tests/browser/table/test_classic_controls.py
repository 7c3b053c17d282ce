"""The controls of FreeCell on Windows, with a real mouse."""

from tests.support.browser.table import STILL


def test_click_to_select_double_click_and_peek_work_together(open_table):
    table = open_table("?ms=617", **STILL)
    mouse = table.page.mouse
    table.press("Use classic controls")
    mouse.click(*table.strip("QH"))
    assert table.moves == 0
    mouse.click(*table.strip("KC"))
    assert table.pile_of("QH") == table.pile_of("KC")
    mouse.dblclick(*table.strip("JD"), delay=40)
    assert (table.pile_of("JD"), table.moves) == ("a", 2)
    mouse.move(*table.strip("AD"))
    mouse.down(button="right")
    assert table.page.locator("[data-peeked]").get_attribute("data-card") == "AD"
    mouse.up(button="right")
    assert (table.page.locator("[data-peeked]").count(), table.moves) == (0, 2)
