"""What lets a browser install the game: the manifest and the icons."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from app.bundle.assets import Assets
from app.bundle.sources import STATIC
from engine.sentences import N_

MANIFEST = "manifest.webmanifest"
TABLE_GREEN = "#092a1f"
_DESCRIPTION = N_("FreeCell with a winnable daily deal and hints. Works offline.")


class Installable(NamedTuple):
    fields: dict[str, object]
    links: list[str]

    def manifest(self, language: str, messages: Mapping[str, object]) -> bytes:
        words = {"lang": language, "description": messages.get(_DESCRIPTION, _DESCRIPTION)}
        return json.dumps(self.fields | words, indent=1).encode()


def add_icons(assets: Assets) -> Installable:
    def icon(name: str) -> str:
        return assets.add(name, (STATIC / "icons" / name).read_bytes())

    fields: dict[str, object] = {
        "name": "FreeCell",
        "short_name": "FreeCell",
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
    return Installable(fields, links)
