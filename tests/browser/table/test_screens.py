"""On every screen, nothing is cut, covered or out of reach, and axe-core finds nothing."""

from functools import partial
from itertools import product

import pytest

from app.play.base.settings import FELTS
from tests.support.browser.screens import CLOCK, SCREENS, layout_faults, say_the_most, scope_of
from tests.support.browser.table import PHONE, STILL

SIZES = [(320, 568), (390, 844), (568, 320), (768, 1024), (1200, 620), (2560, 1440)]
# A dialog stops growing at a phone's width.
DIALOG_SIZES = [(320, 568), (390, 844), (568, 320), (2560, 1440)]
LOOKS = list(product(FELTS, ("light", "dark")))

_DRESS = "(data) => Object.assign(document.documentElement.dataset, data)"
_SET_ASIDE = """(scope) => document.querySelectorAll(`:is(#help, #game):not(${scope})`)
    .forEach((part) => (part.style.contentVisibility = "hidden"))"""
_AXE = """async ([scope, options]) => {
    const found = await axe.run(scope, { resultTypes: ["violations"], ...options });
    return found.violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`);
}"""


@pytest.fixture
def start(open_table):
    return partial(open_table, **PHONE, **STILL, clock=CLOCK)


def axe_violations(table, axe_source, felt, theme, **options):
    page, scope = table.page, scope_of(table)
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source)
    page.evaluate(_DRESS, {"felt": felt, "theme": theme})
    return page.evaluate(_AXE, [scope, options])


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_fits_at_every_size_and_passes_axe(start, axe_source, name):
    table, faults = SCREENS[name](start), {}
    felt, theme = LOOKS[list(SCREENS).index(name) % len(LOOKS)]
    faults[f"axe, {felt}, {theme}"] = axe_violations(table, axe_source, felt, theme)
    scope = scope_of(table)
    # What cannot be seen is still laid out, and drawing it would take most of the test's time.
    table.page.evaluate("document.documentElement.style.opacity = 0")
    # So would laying out, at every size, the parts that are not being checked.
    table.page.evaluate(_SET_ASIDE, scope)
    for width, height in SIZES if scope == "#game" else DIALOG_SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        for large_print in ("false", "true"):
            table.page.evaluate(_DRESS, {"largePrint": large_print})
            if scope == "#game":
                table.next_frame()
            faults[f"{width} x {height}, large print {large_print}"] = layout_faults(table, scope)
    found = [f"{where}: {'; '.join(what[:4])}" for where, what in faults.items() if what]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("name", ["win", "packs_dialog", "review"])
def test_axe_finds_enough_contrast_on_every_felt_in_both_themes(start, axe_source, name):
    table = SCREENS[name](start)
    # Axe passes over text on a gradient, so the felt is laid flat at its lightest.
    table.page.evaluate("game.style.backgroundImage = 'none'")
    found = {
        look: axe_violations(table, axe_source, *look, runOnly=["color-contrast"]) for look in LOOKS
    }
    assert not any(found.values()), found


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("#title", "width: 30px; overflow: hidden; white-space: nowrap", "title does not fit"),
        ("#undo", "translate: 0 40px", "undo is off the screen"),
        ("#undo", "translate: 30px", "undo overlaps redo"),
        ("#footing", "translate: 0 -500px", "bar covers"),
    ],
)
def test_the_layout_check_notices_a_fault(start, selector, style, fault):
    table = say_the_most(start())
    table.page.eval_on_selector(selector, "(part, style) => (part.style.cssText = style)", style)
    assert fault in "\n".join(layout_faults(table))
