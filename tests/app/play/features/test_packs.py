from tests.support.markup import parse
from tests.support.tabs import Tab


def shown(tab):
    """The chosen tab, the numbers on the tiles, and the whole body."""
    body = parse(tab.sheet.body)
    tiles = body.one(class_="entries").all("button")
    places = [int(tile["data-value"].rpartition("=")[2]) for tile in tiles]
    return body.one(aria_pressed="true").text, places, body


def test_packs_open_on_the_page_in_play():
    pack, places, body = shown(Tab("?pack=hard&n=60").run("dialog", "packs"))
    assert (pack, places) == ("Hard", list(range(41, 61)))
    assert body.one(aria_current="true")["aria-label"] == "Deal 60"


def test_packs_open_on_the_one_played_last():
    tab = Tab("?pack=medium&n=1").move("1", "a").run("open", "deal=5")
    assert shown(tab.run("dialog", "packs"))[0] == "Medium"


def test_the_pages_hold_every_deal_once_and_end_at_the_last():
    tab, seen = Tab().run("dialog", "packs"), []
    assert shown(tab)[2].one(aria_label="Previous page")["aria-disabled"] == "true"
    while True:
        _, places, body = shown(tab)
        seen += places
        if body.one(aria_label="Next page")["aria-disabled"] == "true":
            break
        tab.run(*body.button("Next page"))
    assert seen == list(range(1, 201))
