"""Takes a screenshot of every screen on a phone and on a desktop, and lays them out in sheets.

python -m tests.support.browser.screen_sheet SITE FOLDER [SCREEN ...]
"""

import sys
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.pictures import picture_of
from tests.support.browser.profiles import Profile, SharedTable
from tests.support.browser.screens import CLOCK, SCREENS
from tests.support.browser.table import DESKTOP, PHONE, STILL

# For each device: its size, how many screens go across and down a sheet, and their scale there.
DEVICES = {"phone": (PHONE["viewport"], 5, 2, 1), "desktop": (DESKTOP["viewport"], 3, 4, 0.45)}
CAPTION, GAP = 18, 8


def screenshots(browser, url, viewport, names):
    table = SharedTable(Profile(browser, has_touch=True, is_mobile=viewport["width"] < 500), url)

    def start(address="", **options):
        return table.reset(viewport=viewport, clock=CLOCK, **STILL, **options).open(address)

    for name in names:
        yield name, picture_of(SCREENS[name](start))


def sheet_of(pictures, across, scale):
    width, height = (round(side * scale) for side in pictures[0][1].size)
    rows = -(-len(pictures) // across)
    sheet = Image.new("RGB", ((width + GAP) * across, (height + CAPTION) * rows), "white")
    for place, (name, picture) in enumerate(pictures):
        x, y = (width + GAP) * (place % across), (height + CAPTION) * (place // across)
        ImageDraw.Draw(sheet).text((x + 2, y + 3), name, fill="black")
        sheet.paste(picture.resize((width, height), Image.LANCZOS), (x, y + CAPTION))
    return sheet


def main(site, folder, *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, serve(site) as host:
        browser = launch_chromium(playwright)
        for device, (viewport, across, down, scale) in DEVICES.items():
            pictures = list(screenshots(browser, host.url, viewport, names or SCREENS))
            for number, first in enumerate(range(0, len(pictures), across * down), start=1):
                sheet = sheet_of(pictures[first : first + across * down], across, scale)
                sheet.save(Path(folder) / f"{device}-{number}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
