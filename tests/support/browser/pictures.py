"""Takes the README's screenshots and the picture for link previews, and draws the icons.

python -m tests.support.browser.pictures
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from app.bundle.page.previews import PICTURE
from app.bundle.site import build_site
from app.bundle.sources import ROOT, STATIC
from engine.rules import play
from solver import solve
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.profiles import Profile, SharedTable
from tests.support.browser.screens import CLOCK, daily_about_to_be_won, regular_player, review
from tests.support.browser.table import DESKTOP, PHONE

IMAGES = ROOT / "docs" / "images"
TABLET = {"width": 810, "height": 1080}
GAP, CORNER = 36, 40


def picture_of(table):
    table.page.mouse.move(0, 0)
    table.page.evaluate("document.activeElement.blur()")
    table.page.wait_for_load_state("networkidle")
    table.page.wait_for_timeout(600)
    return Image.open(io.BytesIO(table.page.screenshot())).convert("RGBA")


def under_way(table, viewport, pack_place, moves):
    """A pack deal, some moves along its solution."""
    table.reset(viewport=viewport, solver=True, clock=CLOCK, storage=regular_player())
    planned = table.open(f"?pack=medium&n={pack_place}").position
    for move in solve(planned, effort="hint").moves[:moves]:
        card, planned = planned.head(move), play(planned, move)
        if not table.position.is_home(card):
            table.by_mouse(table.position, move)
            table.play_for(5)
    return table


def with_a_hint(table):
    table.page.keyboard.press("h")
    table.page.wait_for_selector("[data-hint]")
    return table


def phone_screens(table):
    size = PHONE["viewport"]
    yield picture_of(with_a_hint(under_way(table, size, 12, 14)))

    def start_in_the_dark(address, **options):
        return table.reset(viewport=size, color_scheme="dark", **options).open(address)

    yield picture_of(review(start_in_the_dark))

    table.reset(viewport=size, clock=CLOCK, storage=regular_player()).open().choose("Dailies")
    yield picture_of(table)

    table.reset(viewport=size, clock=CLOCK, storage=daily_about_to_be_won()).open()
    table.press("Finish")
    table.page.wait_for_selector("html[data-cascading]")
    table.page.wait_for_selector("html:not([data-cascading])")
    table.settle()
    yield picture_of(table)


def side_by_side(pictures):
    width, height = pictures[0].size
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width, height), CORNER, fill=255)
    row = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for place, picture in enumerate(pictures):
        row.paste(picture, ((width + GAP) * place, 0), rounded)
    return row


def draw_icons(browser):
    """They are square, since each system cuts its own corners."""
    drawing = (STATIC / "icons" / "icon.svg").read_text(encoding="utf-8").replace(' rx="96"', "")
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 0; display: grid">{drawing}')
        icon = Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize()
        icon.save(STATIC / "icons" / f"icon-{size}.png", optimize=True)


def take_pictures(browser, url):
    draw_icons(browser)
    touch = {"has_touch": True, "is_mobile": True}
    phone = SharedTable(Profile(browser, device_scale_factor=1.5, **touch), url)
    side_by_side(list(phone_screens(phone))).save(IMAGES / "phone.webp", quality=88)

    tablet = under_way(SharedTable(Profile(browser, **touch), url), TABLET, 5, 20)
    tablet.choose("Settings")
    tablet.page.get_by_role("radio", name="Large print").check()
    tablet.page.get_by_role("radio", name="Blue").check()
    tablet.page.keyboard.press("Escape")
    picture_of(tablet).save(IMAGES / "tablet.webp", quality=88)

    desktop = SharedTable(Profile(browser), url)
    hinted = with_a_hint(under_way(desktop, DESKTOP["viewport"], 3, 10))
    picture_of(hinted).save(IMAGES / "desktop.webp", quality=88)
    preview = picture_of(under_way(desktop, {"width": 1200, "height": 630}, 3, 10))
    preview.convert("RGB").save(STATIC / "icons" / PICTURE, quality=82)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder) / "site")
        with serve(site) as host:
            take_pictures(launch_chromium(playwright), host.url)
