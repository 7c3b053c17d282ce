"""The build's jobs that run inside Pyodide. run_pyodide.mjs starts them.

Whatever this file imports is shipped to players, so it imports only what they need anyway.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path

JOB = Path("/job")
INPUTS = JOB / "inputs"
EMBEDDED = Path("/embedded")
OUR_FOLDERS = ("app/", "dailies/", "engine/", "solver/")
BROWSER_MODULES = ("js", "polyscript", "_pyscript")


class Anything:
    """Stands in for the page, far enough for modules to be imported."""

    def __getattr__(self, name: str) -> "Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **keywords: object) -> "Anything":
        return self

    def __or__(self, other: object) -> "Anything":
        return self

    __ror__ = __or__


def copy_pyscript() -> None:
    """Write out the Python that PyScript carries inside its script."""
    for path, source in _sources_under(EMBEDDED).items():
        _write(path, source)


def list_library() -> None:
    """List the files of the standard library that each part of the game makes Python load."""
    _stand_in_for_the_browser()
    imports = json.loads((INPUTS / "imports.json").read_text())
    first = _library_after_importing(imports["first"])
    rest = _library_after_importing(imports["rest"]) - first
    _write("used.json", json.dumps({"first": sorted(first), "rest": sorted(rest)}).encode())


def compile_sources() -> None:
    for part in ("first", "rest"):
        for path, source in sorted(_sources_under(INPUTS / part).items()):
            _write(f"{part}/{path}c", _bytecode(path, source))


def check_imports() -> None:
    """Prove that every module loads from the archives, and that the first part loads alone."""
    modules = json.loads((INPUTS / "modules.json").read_text())
    _stand_in_for_the_browser()
    sys.path += map(str, (INPUTS / "first").iterdir())
    _import_files(["pyscript", *modules["first"]])
    for archive in (INPUTS / "rest").iterdir():
        importlib.import_module("app.dom.later_imports").add_archive(str(archive))
    _import_files(modules["rest"])


def _library_after_importing(names: list[str]) -> set[str]:
    for name in names:
        _import_module_or_attribute(name)
    # A module that is frozen into the interpreter has a file, but does not come from it.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = [spec.origin for spec in specs if spec and spec.origin]
    library = "/lib/python{}{}.zip/".format(*sys.version_info)
    return {path.removeprefix(library) for path in loaded if path.startswith(library)}


def _import_files(paths: list[str]) -> None:
    for path in paths:
        try:
            importlib.import_module(_module_name(path))
        except Exception as error:
            raise ImportError(f"{path}: {error!r}") from error


def _stand_in_for_the_browser() -> None:
    node = importlib.import_module("js")
    stand_in = Anything()
    # PyScript reads its configuration as it is imported.
    vars(stand_in).update(JSON=node.JSON, Reflect=node.Reflect)
    vars(stand_in).update(config=node.Object.new(), js_modules=node.Object.new())
    sys.modules.update(dict.fromkeys(BROWSER_MODULES, stand_in))  # type: ignore[arg-type]


def _import_module_or_attribute(name: str) -> None:
    parent, _, last = name.rpartition(".")
    if not (parent and hasattr(importlib.import_module(parent), last)):
        importlib.import_module(name)


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _sources_under(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.py")}


def _write(path: str, content: bytes) -> None:
    (JOB / path).parent.mkdir(parents=True, exist_ok=True)
    (JOB / path).write_bytes(content)


def _remove_function_annotations(tree: ast.Module) -> None:
    """Each would be downloaded, and worked out at every start, for nobody to read."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None


def _bytecode(path: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings as it starts; nothing else needs them.
    optimize = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
    tree = ast.parse(source, path)
    if path.startswith(OUR_FOLDERS):
        _remove_function_annotations(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    never_check_source = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + never_check_source + marshal.dumps(code)
