"""Fills in index.html. What the first paint needs is inline, so it takes one request."""

import base64
import hashlib
import html
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from app.bundle.errors import BuildError
from app.bundle.page.faces import card_markup
from app.bundle.page.fonts import font_faces
from app.bundle.page.help_pictures import help_pictures
from app.bundle.page.messages import with_messages_marked
from app.bundle.python.runtime import PLUGINS_OFF
from app.bundle.sources import STATIC, project_file, static_text

# What the start makes is kept for good, so the garbage collector need never look at it.
START = "import gc; gc.disable(); from app.dom.main import start; start(); gc.freeze(); gc.enable()"
_LOADER = (
    "formats.js",
    "downloads.js",
    "python.js",
    "offline.js",
    "waiting.js",
    "log.js",
    "patch.js",
    "loader.js",
)


def render_page(
    settings: Mapping[str, object], head_tags: Iterable[str], node_modules: Path
) -> str:
    styles = font_faces(node_modules) + _styles()
    # Apart, so that a browser which cannot parse the loader still runs the first.
    basics = _marked("Basics", script_with(settings, "freecell.js", "language.js"))
    loader = _marked("Loader", "\n".join(map(static_text, _LOADER)))
    first_paint = _marked("Paint", static_text("first-paint.js"))
    policy = content_security_policy([basics, loader, first_paint], styles)
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        *head_tags,
        _inline("script", "Basics", basics),
        _inline("script", "Loader", loader),
        _inline("style", "Styles", styles),
    ]
    parts = {
        "head": "\n".join(head),
        "cards": card_markup(node_modules),
        "scripts": _inline("script", "Paint", first_paint)
        + _pyscript_tags(settings["interpreter"]),
    }
    return _filled(with_messages_marked(page_template()), parts)


def _styles() -> str:
    folder = STATIC / "styles"
    text = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sorted(folder.glob("*.css")))
    grain = base64.b64encode((folder / "felt.png").read_bytes()).decode()
    return text.replace("url(felt.png)", f"url(data:image/png;base64,{grain})")


def page_template() -> str:
    """index.html with all of its text, but no scripts, styles or cards."""
    page = project_file("index.html").read_text(encoding="utf-8")
    return _filled(page, {"pictures": help_pictures()})


def _filled(page: str, parts: Mapping[str, str]) -> str:
    for name, markup in parts.items():
        marker = f"<!-- build:{name} -->"
        if page.count(marker) != 1:
            raise BuildError(f"index.html must hold {marker} exactly once.")
        page = page.replace(marker, markup)
    return page


def script_with(settings: Mapping[str, object], *names: str) -> str:
    """Scripts from app/static, joined, that see `settings` as the constant BUILD."""
    constant = f"var BUILD = {json.dumps(settings, separators=(',', ':'))};"
    return "\n".join([constant, *map(static_text, names)])


def content_security_policy(scripts: Iterable[str], styles: str) -> str:
    inline_scripts = " ".join(f"'{integrity(script.encode())}'" for script in scripts)
    directives = (
        "default-src 'self'",
        # PyScript makes its hooks with Function(). The same permission covers WebAssembly.
        f"script-src 'self' 'unsafe-eval' {inline_scripts}",
        f"style-src 'self' '{integrity(styles.encode())}'",
        "font-src data:",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    )
    return "; ".join(directives)


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _marked(part: str, script: str) -> str:
    """The script, ending in a mark that tells rescue.js that it has run."""
    return f"{script}\nwindow.freecellRan{part} = true;"


def _inline(tag: str, part: str, text: str) -> str:
    if f"</{tag}" in text.lower():
        raise BuildError(f"A {tag} in app/static holds </{tag}, so it cannot be put in the page.")
    return f'<{tag} data-part="{part}">{text}</{tag}>'


def _pyscript_tags(interpreter: object) -> str:
    config = json.dumps({"interpreter": f"./{interpreter}", "plugins": PLUGINS_OFF})
    # PyScript also fetches the plugins of MicroPython, which is not used, unless told not to.
    return (
        f"<div hidden><mpy-config>{json.dumps({'plugins': PLUGINS_OFF})}</mpy-config>"
        f'<script type="py" async="false" config="{html.escape(config)}">{START}</script></div>'
    )
