"""What lets a browser install the game: the manifest and the icons."""

import json
from typing import NamedTuple

from app.bundle.assets import Assets
from app.bundle.sources import STATIC

MANIFEST = "manifest.webmanifest"
TABLE_GREEN = "#17553f"


class Installable(NamedTuple):
    manifest: bytes
    links: list[str]


def add_icons(assets: Assets) -> Installable:
    def icon(name: str) -> str:
        return assets.add(name, (STATIC / "icons" / name).read_bytes())

    manifest = {
        "name": "FreeCell",
        "short_name": "FreeCell",
        "description": "FreeCell with a winnable daily deal and hints. Works offline.",
        "lang": "en",
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": TABLE_GREEN,
        "theme_color": TABLE_GREEN,
        "icons": [
            {
                "src": icon(f"icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    links = [
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="icon" href="{icon("icon.svg")}" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{icon("icon-180.png")}">',
    ]
    return Installable(json.dumps(manifest, indent=1).encode(), links)
