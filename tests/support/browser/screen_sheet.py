"""Takes a screenshot of every screen on each device, and lays them out on a sheet for each.

python -m tests.support.browser.screen_sheet SITE FOLDER [SCREEN ...] [--device D] [--theme T]
"""

import argparse
import io
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import sync_playwright

from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.profiles import Profile, SharedTable
from tests.support.browser.screens import CLOCK, MAIN_SCREENS, SCREENS
from tests.support.browser.table import PHONE, STILL

# For each device: its width and height, how many screens go across a sheet, and their scale there.
DEVICES = {
    "small-phone": (360, 640, 5, 1),
    "phone": (412, 892, 5, 1),
    "sideways": (844, 390, 3, 0.75),
    "tablet": (820, 1180, 5, 0.5),
    "desktop": (1440, 900, 3, 0.46),
}
THEMES = ("light", "dark")
CAPTION, GAP = 18, 8


def screenshots(table, names, looks):
    """For each device and theme, every screen's name and picture. A screen is brought up once."""

    def start(address="", **options):
        table.reset(viewport=PHONE["viewport"], clock=CLOCK, **STILL, **options)
        return table.open(address)

    found, page = {look: [] for look in looks}, table.page
    for name in names:
        try:
            SCREENS[name](start)
        except PlaywrightTimeoutError:
            print(f"{name} did not come up, so its picture shows how far it got.")
        page.mouse.move(0, 0)
        page.evaluate("document.activeElement.blur()")
        for device, theme in looks:
            width, height, *_ = DEVICES[device]
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(color_scheme=theme)
            table.next_frame()
            if name == "how_to_play":
                page.evaluate("document.getElementById('help').scrollIntoView()")
            picture = Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=95)))
            found[device, theme].append((name, picture))
    return found


def sheet_of(pictures, across, scale):
    width, height = (round(side * scale) for side in pictures[0][1].size)
    across, rows = min(across, len(pictures)), -(-len(pictures) // across)
    sheet = Image.new("RGB", ((width + GAP) * across, (height + CAPTION) * rows), "white")
    for place, (name, picture) in enumerate(pictures):
        x, y = (width + GAP) * (place % across), (height + CAPTION) * (place // across)
        ImageDraw.Draw(sheet).text((x + 2, y + 3), name, fill="black")
        sheet.paste(picture.resize((width, height), Image.LANCZOS), (x, y + CAPTION))
    return sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("folder", type=Path)
    parser.add_argument("screens", nargs="*", help="their names, or 'main' for the ten main ones")
    parser.add_argument("--device", action="append", choices=DEVICES)
    parser.add_argument("--theme", action="append", choices=THEMES)
    asked = parser.parse_args()
    names = MAIN_SCREENS if asked.screens == ["main"] else asked.screens or SCREENS
    looks = [(d, theme) for d in asked.device or DEVICES for theme in asked.theme or THEMES]
    asked.folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, serve(asked.site) as host:
        profile = Profile(launch_chromium(playwright), has_touch=True, is_mobile=True)
        found = screenshots(SharedTable(profile, host.url), names, looks)
    for (device, theme), pictures in found.items():
        sheet = sheet_of(pictures, *DEVICES[device][2:])
        sheet.save(asked.folder / f"{device}-{theme}.png")


if __name__ == "__main__":
    main()
