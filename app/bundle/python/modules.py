"""Which Python modules the browser needs, found by following import statements."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from app.bundle.errors import BuildError
from app.bundle.sources import PACKAGES, ROOT, Files

PAGE_ENTRY = "app.dom.main"
WORKER_ENTRY = "app.dom.solving.worker"
# Imported only to decode files. In the browser a paste is already text.
_NATIVE_ONLY = ("charset_normalizer",)
_FOR_TYPES = ("TYPE_CHECKING", "typing.TYPE_CHECKING")


class Modules(NamedTuple):
    sources: Files
    outside_imports: list[str]
    """Dotted names from outside the project. The last part may be an attribute, not a module."""


class BrowserCode(NamedTuple):
    first: Modules
    """What importing the page's entry module imports. The first move waits for these."""
    rest: Modules
    """What is imported only inside a function, by name, or by the worker."""


def browser_code(
    root: Path = ROOT,
    page: str = PAGE_ENTRY,
    worker: str = WORKER_ENTRY,
    *,
    generated: Files | None = None,
    imported_by_name: Iterable[str] = (),
) -> BrowserCode:
    """A module whose path is in `generated` is shipped with that text in place of its own."""
    first = _follow(root, [page], generated or {}, into_functions=False)
    everything = _follow(
        root, [page, worker, *imported_by_name], generated or {}, into_functions=True
    )
    rest = Modules(
        {path: text for path, text in everything.sources.items() if path not in first.sources},
        [name for name in everything.outside_imports if name not in first.outside_imports],
    )
    return BrowserCode(first, rest)


def _follow(root: Path, entries: list[str], generated: Files, *, into_functions: bool) -> Modules:
    sources: Files = {}
    outside: set[str] = set()
    waiting = list(entries)
    while waiting:
        name = waiting.pop()
        if name.partition(".")[0] in _NATIVE_ONLY:
            continue
        if name.partition(".")[0] not in PACKAGES:
            outside.add(name)
            continue
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        path = _source_path(root, name)
        if path and path not in sources:
            sources[path] = generated.get(path) or (root / path).read_bytes()
            waiting.extend(_imports(path, sources[path], into_functions))
    return Modules(sources, sorted(outside))


def _source_path(root: Path, name: str) -> str | None:
    *package, last = name.split(".")
    folder = root.joinpath(*package)
    # Names are compared, since a file system that ignores case finds game.py for the class Game.
    present = {path.name for path in folder.iterdir()} if folder.is_dir() else set()
    if last in present and (folder / last / "__init__.py").is_file():
        return "/".join([*package, last, "__init__.py"])
    return "/".join([*package, f"{last}.py"]) if f"{last}.py" in present else None


@cache  # The first modules are followed twice.
def _parse(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}.") from error


def _imports(path: str, source: bytes, into_functions: bool) -> Iterator[str]:
    for node in _statements(_parse(path, source), into_functions):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            module = ".".join([*package, node.module] if node.module else package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _statements(node: ast.AST, into_functions: bool) -> Iterator[ast.AST]:
    """The statements under a node, without those that only a type checker reads."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not into_functions:
        return
    yield node
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.If) and ast.unparse(node.test) in _FOR_TYPES:
        children = node.orelse
    for child in children:
        if not isinstance(child, ast.expr):
            yield from _statements(child, into_functions)
