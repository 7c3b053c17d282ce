"""A player who types Microsoft's numbers, and works through them or through a pack."""

import pytest

from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab


def chosen(tab):
    """The numbering and the rules that "Deal by number" shows."""
    fields = parse(tab.open_dialog("number").sheet.body).all()
    return [field["value"] for field in fields if "checked" in field or "selected" in field]


def test_the_first_number_that_is_typed_is_asked_about_and_the_answer_is_remembered():
    tab = Tab()
    assert chosen(tab) == ["4"]
    tab.submit("open-number", number="617", cells="3")
    assert (str(tab.sheet.title), tab.state.deal.mode) == ("Which deal 617?", "daily")
    assert tab.press("Microsoft’s").state.address == "ms=617&cells=3"
    later = Tab("?deal=617", tab.device)
    assert (later.state.deal.number, chosen(later)) == (617, ["ms", "3"])
    assert chosen(later.submit("open-number", number="5", cells="4", numbering="deal")) == [
        "deal",
        "4",
    ]


@pytest.mark.parametrize(
    ("played", "following"),
    [
        (["ms=1"], "ms=2"),
        (["ms=2", "ms=3", "ms=1"], "ms=4"),
        (["ms=11981"], "ms=11983"),
        (["ms=1&cells=3"], "ms=2&cells=3"),
        (["pack=hard&n=7", "daily=2026-03-07"], "pack=hard&n=8"),
        (["deal=1"], "daily=2026-03-08"),
    ],
)
def test_the_next_day_opens_on_the_next_deal_to_win_with_the_daily_beside_it(played, following):
    tab = Tab()
    for query in played:
        tab.run("open", query, after=9).win()
    later = Tab("", tab.device, NOON + DAY)
    assert later.state.address == following
    assert following.startswith("daily") or later.bar.actions[0].value == "daily=2026-03-08"


def test_a_player_who_has_gone_back_to_dailies_is_not_led_to_a_pack():
    tab = Tab("", Tab("?pack=easy&n=1").win().device, NOON + 2 * DAY)
    tab.run("open", "daily=2026-03-09").win()
    assert Tab("", tab.device, NOON + 3 * DAY).state.address == "daily=2026-03-10"


def test_deals_that_were_won_elsewhere_are_passed_over():
    tab = Tab("?ms=1").submit("tick-deals", numbers="2-616").run("dialog").win()
    assert Tab("", tab.device).state.address == "ms=617"


@pytest.mark.parametrize(
    ("query", "following"),
    [("ms=7&cells=2", "ms=8&cells=2"), ("deal=7&game=bakers", "deal=8&game=bakers")],
)
def test_n_and_f2_go_on_in_the_same_series_with_the_same_rules(query, following):
    tab = Tab(f"?{query}").set("classic_controls", True)
    assert parse(tab.key("n").sheet.body).button("")[1] == following
    assert tab.run("dialog").key("F2").state.address == following


@pytest.mark.parametrize(("key", "dialog"), [("F3", "number"), ("F4", "statistics")])
def test_the_other_keys_of_windows_need_the_classic_controls(key, dialog):
    assert Tab().key(key).state.screen.dialog is None
    assert Tab().set("classic_controls", True).key(key).state.screen.dialog.name == dialog
