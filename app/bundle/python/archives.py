"""The three archives of bytecode: the trimmed standard library, the game, and the rest."""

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
    rest: bytes
    """The modules that the first move does not need, ours and the standard library's."""


def compile_archives(code: BrowserCode, node_modules: Path) -> Archives:
    """Compile under Pyodide itself, since bytecode belongs to one version of Python."""
    imports = {
        "first": [*code.first.outside_imports, *IMPORTED_ON_USE],
        "rest": code.rest.outside_imports,
    }
    library = _run_job("trim_stdlib", {"imports.json": json.dumps(imports).encode()}, node_modules)
    inputs = {
        **{name: (library / name).read_bytes() for name in ("stdlib.zip", "rest-of-stdlib.zip")},
        **{f"first/{path}": source for path, source in code.first.sources.items()},
        **{f"rest/{path}": source for path, source in code.rest.sources.items()},
    }
    ours = _run_job("compile_game", inputs, node_modules)
    paths = (library / "stdlib.zip.gz", ours / "game.zip.gz", ours / "rest.zip.gz")
    return Archives(*(path.read_bytes() for path in paths))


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
