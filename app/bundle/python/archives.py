"""The archives of bytecode: the game, and the part of the standard library that it uses."""

import io
import json
import shutil
import zipfile
from pathlib import Path
from typing import NamedTuple

from app.bundle.cache import cached_folder
from app.bundle.node import run_node
from app.bundle.python import left_out
from app.bundle.python.modules import BrowserCode
from app.bundle.sources import BUNDLE, Files, digest, project_file

# No import statement of ours leads to these. PyScript imports `pathlib` from JavaScript, and the
# standard library imports the others only when they are used.
IMPORTED_ON_USE = (
    "copyreg",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "heapq",
    "pathlib",
    "pyodide.ffi.wrappers",
    "traceback",
    "warnings",
)
# These seldom change, so they have archives of their own, which an update need not fetch again.
_ENGINE = ("engine/", "dailies/")
_SOLVER = ("solver/", "engine/")
_DATA = ("dailies/",)


class Archives(NamedTuple):
    """Zip files, by name. They are not compressed, since it is better to compress each whole."""

    stdlib: bytes
    first: Files
    later: Files
    """What the first move does not need."""


def compile_archives(code: BrowserCode, node_modules: Path) -> Archives:
    """Compile under Pyodide itself, since bytecode belongs to one version of Python."""
    library = _compiled_library(code, node_modules)
    start_with = {"stdlib.zip": _zipped(_under("first", library))}
    sources = _in_parts(code.first.sources, code.rest.sources)
    ours = _run_job("compile_sources", start_with | sources, node_modules)
    first = _split(_under("first", ours), "game", engine=_ENGINE)
    later = _split(_under("rest", ours), "rest", solver=_SOLVER, data=_DATA)
    later["library"] = _zipped(_under("rest", library))
    modules = {"first": list(code.first.sources), "rest": list(code.rest.sources)}
    to_check = _in_parts(first, later) | {"modules.json": json.dumps(modules).encode()}
    _run_job("check_imports", start_with | to_check, node_modules)
    return Archives(start_with["stdlib.zip"], first, later)


def _compiled_library(code: BrowserCode, node_modules: Path) -> Files:
    """What Pyodide, PyScript and the game import from the standard library."""
    left_out.refuse_imports_of_them([*code.first.outside_imports, *code.rest.outside_imports])
    imports = {
        "first": ["pyscript", *code.first.outside_imports, *IMPORTED_ON_USE],
        "rest": code.rest.outside_imports,
    }
    with zipfile.ZipFile(node_modules / "pyodide/python_stdlib.zip") as stock:
        sources = {path: stock.read(path) for path in stock.namelist()}
    sources |= _run_job("copy_pyscript", {}, node_modules) | left_out.replacements()
    inputs = {"stdlib.zip": _zipped(sources), "imports.json": json.dumps(imports).encode()}
    used = json.loads(_run_job("list_library", inputs, node_modules)["used.json"])
    first, rest = ({path: sources[path] for path in used[part]} for part in ("first", "rest"))
    return _run_job("compile_sources", _in_parts(first, rest), node_modules)


def _in_parts(first: Files, rest: Files) -> Files:
    parts = {"first": first, "rest": rest}
    return {f"{part}/{path}": text for part, files in parts.items() for path, text in files.items()}


def _under(folder: str, files: Files) -> Files:
    inside = [path for path in files if path.startswith(f"{folder}/")]
    return {path.removeprefix(f"{folder}/"): files[path] for path in inside}


def _split(files: Files, usual: str, **folders: tuple[str, ...]) -> Files:
    """An archive for the files in each group of folders, and the `usual` one for all others."""
    groups: dict[str, Files] = {name: {} for name in (usual, *folders)}
    for path, content in files.items():
        name = next((name for name, group in folders.items() if path.startswith(group)), usual)
        groups[name][path] = content
    return {name: _zipped(group) for name, group in groups.items()}


def _zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zipfile.ZipInfo(path)  # Dated 1980 in every build.
            entry.create_system = 0  # Otherwise it tells Windows from Unix.
            archive.writestr(entry, content)
    return buffer.getvalue()


def _run_job(job: str, inputs: Files, node_modules: Path) -> Files:
    """Run a function of in_pyodide.py on these files, and return the files that it writes."""
    inputs = {
        **inputs,
        "package-lock.json": project_file("package-lock.json").read_bytes(),  # Pins Pyodide.
        "in_pyodide.py": (BUNDLE / "python/in_pyodide.py").read_bytes(),
        "run_pyodide.mjs": (BUNDLE / "python/run_pyodide.mjs").read_bytes(),
    }

    def run(results: Path) -> None:
        workspace = results / "inputs"
        for name, content in inputs.items():
            (workspace / name).parent.mkdir(parents=True, exist_ok=True)
            (workspace / name).write_bytes(content)
        arguments = [str(workspace / "run_pyodide.mjs"), job, str(node_modules)]
        run_node(arguments, results, "The game does not load under Pyodide")
        shutil.rmtree(workspace)

    folder = cached_folder(f"bytecode/{job}-{digest(inputs)}", run)
    written = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in written}
