"""The build's two jobs that run inside Pyodide. run_pyodide.mjs starts them."""

import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
import zlib
from pathlib import Path

JOB = Path("/job")
EMBEDDED = Path("/embedded")
BROWSER_MODULES = ("js", "polyscript", "_pyscript")
GZIP_FORMAT = 16 + zlib.MAX_WBITS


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


def trim_stdlib() -> None:
    """Archive what Pyodide, PyScript and the game import from the standard library."""
    _stand_in_for_the_browser()
    sys.path.append(str(EMBEDDED))
    imports = json.loads((JOB / "inputs/imports.json").read_text())
    first = _library_after_importing(["pyscript", *imports["first"]])
    everything = _library_after_importing(imports["rest"])
    _write_archive("stdlib.zip", _compiled(first | _sources_under(EMBEDDED)))
    rest = {path: source for path, source in everything.items() if path not in first}
    _write_archive("rest-of-stdlib.zip", _compiled(rest))


def compile_game() -> None:
    """Write game.zip and rest.zip. Prove that they load, and that the first loads alone."""
    first, rest = (_sources_under(JOB / "inputs" / part) for part in ("first", "rest"))
    with zipfile.ZipFile(JOB / "inputs/rest-of-stdlib.zip") as archive:
        library = {path: archive.read(path) for path in archive.namelist()}
    _write_archive("game.zip", _compiled(first))
    _write_archive("rest.zip", library | _compiled(rest))
    _stand_in_for_the_browser()
    sys.path.append(str(JOB / "game.zip"))
    _import_files(["pyscript", *first])
    importlib.import_module("app.dom.later_imports").add_archive(str(JOB / "rest.zip"))
    _import_files(list(rest))


def _library_after_importing(names: list[str]) -> dict[str, bytes]:
    for name in names:
        _import_module_or_attribute(name)
    # A module that is frozen into the interpreter has a file, but does not come from it.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = {spec.origin for spec in specs if spec}
    stock = "/lib/python{}{}.zip".format(*sys.version_info)
    with zipfile.ZipFile(stock) as library:
        used = [path for path in library.namelist() if f"{stock}/{path}" in loaded]
        return {path: library.read(path) for path in used}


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


def _write_archive(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(JOB / name, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)  # Dated 1980 in every build.
    # Pyodide's zlib is pinned. That of the building machine differs from one Python to another.
    packed = zlib.compress((JOB / name).read_bytes(), level=9, wbits=GZIP_FORMAT)
    (JOB / f"{name}.gz").write_bytes(packed)


def _compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{path}c": _bytecode(path, source) for path, source in sorted(sources.items())}


def _bytecode(path: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings as it starts; nothing else needs them.
    optimize = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    never_check_source = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + never_check_source + marshal.dumps(code)
