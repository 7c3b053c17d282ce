"""The grid of Microsoft's 32,000, and the list of deals won elsewhere."""

import pytest

from app.play.features.microsoft_deals.number_list import read_numbers
from tests.support.markup import parse
from tests.support.tabs import Tab


def marks(tab):
    tiles = parse(tab.sheet.body).one(class_="entries deal-grid").all("button")
    assert len(tiles) == 100
    return {int(tile.text): tile["data-result"] for tile in tiles if tile["data-result"]}


def test_the_grid_shows_what_was_won_lost_and_started_with_four_cells():
    tab = Tab("?ms=1").win().run("open", "ms=2", after=9).move("1", "a").run("give-up")
    tab.run("open", "ms=3", after=9).move("1", "a").run("open", "ms=4&cells=3", after=9).win()
    tab.open_dialog("number").press("Microsoft’s 32,000 deals")
    assert marks(tab) == {1: "won", 2: "lost", 3: "started"}
    assert tab.press("Next: Microsoft deal 21 of 32,000 won").state.address == "ms=2"


def test_deals_won_elsewhere_are_ticked_and_count_in_no_statistic():
    tab = Tab().submit("tick-deals", numbers="1-11990, 11992")
    later = Tab("", tab.device).open_dialog("microsoft")
    assert [marks(later).get(n) for n in (11981, 11982, 11991)] == ["won", "impossible", None]
    assert parse(later.sheet.body).text.startswith("Next: Microsoft deal 1199111,990 of 32,000 won")
    assert later.state.record.overall.played == 0
    assert parse(later.press("Tick").sheet.body).one("textarea").text == "1-11990, 11992"


@pytest.mark.parametrize(
    "text",
    [
        "1-3, 618",
        "1,2,3,618",
        "Games I have won\r\n\r\n1\r\n2\r\n3\r\n618\r\n",
        "#1 – #3; #618.",
        '"1 TO 3"\t"618"',
        "618 1..3 2",
        "１-３、６１８",  # noqa: RUF001
        "１－３，６１８",  # noqa: RUF001
    ],
)
def test_a_list_is_read_however_it_is_typed(text):
    assert read_numbers(text) == {1, 2, 3, 618}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-11,982", '"11,982" could be one number or two'),
        ("616-1", "runs backwards"),
        ("5, 32001", '"32001" is outside'),
        ("5, six", '"six" is not a number'),
        ("none", "has no numbers"),
        ("1 " * 200_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_list_names_its_cause_and_loses_nothing(text, cause):
    tab = Tab().submit("tick-deals", numbers="7").open_dialog("won-elsewhere")
    assert cause in tab.submit("tick-deals", numbers=text).told
    assert marks(tab.open_dialog("microsoft")) == {7: "won"}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1. 845\n2. 7-9", "4 deals: 7-9, 845"),
        ("", "No deal will be ticked."),
        ("12 345", '"12 345" could be one number or two.'),
        (", ".join(map(str, range(1, 200, 2))), "51, 53, …, 197, 199"),
    ],
    ids=lambda text: text[:12],
)
def test_what_was_read_is_shown_before_anything_is_ticked(typed, shown):
    tab = Tab().open_dialog("won-elsewhere").run("type-deals", typed)
    assert shown in parse(tab.sheet.body).text
    assert marks(tab.open_dialog("microsoft")) == {}
