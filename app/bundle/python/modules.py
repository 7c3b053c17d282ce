"""Which Python modules the browser needs, found by following import statements."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from app.bundle.errors import BuildError
from app.bundle.sources import PACKAGES, ROOT, Files

ENTRY_MODULES = ("app.dom.main", "app.dom.worker", "solver")


class BrowserCode(NamedTuple):
    sources: Files
    outside_imports: list[str]
    """Dotted names from outside the project. The last part may be an attribute, not a module."""


def browser_code(root: Path = ROOT, entries: tuple[str, ...] = ENTRY_MODULES) -> BrowserCode:
    """Everything that the entry modules import, inside functions too."""
    sources: Files = {}
    outside: set[str] = set()
    waiting = list(entries)
    while waiting:
        name = waiting.pop()
        if name.partition(".")[0] not in PACKAGES:
            outside.add(name)
            continue
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        path = _source_path(root, name)
        if path and path not in sources:
            sources[path] = (root / path).read_bytes()
            waiting.extend(_imports(path, sources[path]))
    return BrowserCode(sources, sorted(outside))


def _source_path(root: Path, name: str) -> str | None:
    *package, last = name.split(".")
    folder = root.joinpath(*package)
    # Names are compared, since a file system that ignores case finds game.py for the class Game.
    present = {path.name for path in folder.iterdir()} if folder.is_dir() else set()
    if last in present and (folder / last / "__init__.py").is_file():
        return "/".join([*package, last, "__init__.py"])
    return "/".join([*package, f"{last}.py"]) if f"{last}.py" in present else None


def _imports(path: str, source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}.") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            module = ".".join([*package, node.module] if node.module else package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
