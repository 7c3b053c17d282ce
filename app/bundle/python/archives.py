"""The three archives of bytecode: the trimmed standard library, the game and the solver."""

import gzip
import json
import shutil
from pathlib import Path
from typing import NamedTuple

from app.bundle.cache import cached_folder
from app.bundle.node import run_node
from app.bundle.python.modules import BrowserCode
from app.bundle.sources import BUNDLE, Files, digest, project_file

# The standard library imports these only when they are used, so no import statement of ours
# leads to them.
IMPORTED_ON_USE = (
    "_strptime",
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
    "pyodide.ffi.wrappers",
    "traceback",
    "warnings",
)


class Archives(NamedTuple):
    """Plain zip files, each gzipped whole: that is smaller, and the browser unpacks it faster."""

    stdlib: bytes
    game: bytes
    solver: bytes


def compile_archives(code: BrowserCode, node_modules: Path) -> Archives:
    """Compile under Pyodide itself, since bytecode belongs to one version of Python."""
    imports = json.dumps([*code.outside_imports, *IMPORTED_ON_USE]).encode()
    library = _run_job("trim_stdlib", {"imports.json": imports}, node_modules)
    stdlib = (library / "stdlib.zip").read_bytes()
    sources = {f"sources/{path}": source for path, source in code.sources.items()}
    ours = _run_job("compile_game", {"stdlib.zip": stdlib, **sources}, node_modules)
    zips = [stdlib, (ours / "game.zip").read_bytes(), (ours / "solver.zip").read_bytes()]
    return Archives(*(gzip.compress(archive, mtime=0) for archive in zips))


def _run_job(job: str, inputs: Files, node_modules: Path) -> Path:
    """Run a function of in_pyodide.py on these files, and return the folder of its results."""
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

    return cached_folder(f"bytecode/{job}-{digest(inputs)}", run)
