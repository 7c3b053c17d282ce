"""The parts of Pyodide and PyScript that the site ships."""

import json
import re
from pathlib import Path

from app.bundle.sources import Files

_SOURCE_MAP_COMMENT = re.compile(rb"^//# sourceMappingURL=.*$", re.MULTILINE)
_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
PLUGINS_OFF = [f"!{plugin}" for plugin in _PLUGINS]


def pyodide_scripts(node_modules: Path) -> Files:
    package = node_modules / "pyodide"
    return {
        # Many hosts know no media type for .mjs, and browsers refuse a module without one.
        "pyodide.js": _script(package / "pyodide.mjs"),
        "pyodide.asm.js": _script(package / "pyodide.asm.js"),
    }


def pyodide_wasm(node_modules: Path) -> bytes:
    return (node_modules / "pyodide" / "pyodide.asm.wasm").read_bytes()


def pyodide_lock(node_modules: Path) -> dict[str, object]:
    """Pyodide's list of packages, with none in it."""
    lock = json.loads((node_modules / "pyodide" / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def pyscript_files(node_modules: Path) -> Files:
    dist = node_modules / "@pyscript" / "core" / "dist"
    wanted = ("core.js", "core-*.js", "error-*.js")
    return {path.name: _script(path) for pattern in wanted for path in dist.glob(pattern)}


def _script(path: Path) -> bytes:
    return _SOURCE_MAP_COMMENT.sub(b"", path.read_bytes())
