"""What a chat program or a social site shows for a link to the game."""

import html
from contextlib import suppress
from urllib.parse import urlsplit

from app.bundle.errors import BuildError
from app.bundle.sources import STATIC
from engine.errors import quoted

PICTURE = "preview.jpg"

_PROPERTIES = {
    "og:type": "website",
    "og:title": "FreeCell",
    "og:description": "A daily deal that can always be won, and a coach. Free, with no accounts.",
    "og:image:width": "1200",
    "og:image:height": "630",
    "og:image:alt": "A game of FreeCell on a green table",
}


def preview_picture() -> bytes:
    return (STATIC / "icons" / PICTURE).read_bytes()


def preview_tags(site_url: str | None) -> list[str]:
    """Most programs want the picture's whole address, which only the site's owner can give."""
    folder = "" if site_url is None else _folder_of(site_url)
    properties = {"og:image": folder + PICTURE} | _PROPERTIES
    tags = [
        f'<meta property="{name}" content="{html.escape(value)}">'
        for name, value in properties.items()
    ]
    return [*tags, '<meta name="twitter:card" content="summary_large_image">']


def _folder_of(site_url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(site_url)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and not parts.query + parts.fragment
        ):
            return site_url.removesuffix("index.html").rstrip("/") + "/"
    raise BuildError(
        f"{quoted(site_url, 80)} is not a site's address: write it like https://example.org/freecell/."
    )
