"""Modules that Pyodide and PyScript import as they start, but that the game never makes them use.

Each is shipped as a few lines that can be imported and that fail when they are used. Whatever only
these modules import is then not shipped either.
"""

from collections.abc import Iterable

from app.bundle.errors import BuildError
from app.bundle.sources import Files

_EMPTY_MODULE = """
__all__ = ()

def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*arguments, **keywords):
        raise ModuleNotFoundError(f"{__name__}.{name} is left out of this site's Python")

    return type(name, (), {"__new__": refuse})
"""

# By path, with the little of each module that is needed at start-up.
_LEFT_OUT = {
    # Pyodide has an event loop of its own, and a browser has no sockets or processes.
    "asyncio/base_events.py": "",
    "asyncio/locks.py": "",
    "asyncio/protocols.py": "",
    "asyncio/queues.py": "",
    "asyncio/streams.py": "",
    "asyncio/subprocess.py": "",
    "asyncio/taskgroups.py": "",
    "asyncio/transports.py": "",
    "asyncio/unix_events.py": (
        "from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy\n"
        "__all__ = ('DefaultEventLoopPolicy',)"
    ),
    "concurrent/futures/__init__.py": "",
    "logging/__init__.py": "DEBUG = 10",
    "signal.py": "",
    "socket.py": "",
    "subprocess.py": "",
    # The game installs no packages.
    "pyodide/_package_loader.py": (
        "from pathlib import Path\n"
        "SITE_PACKAGES = DSO_DIR = Path('/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    "tempfile.py": "",
    # The game draws the page itself.
    "pyscript/display.py": "",
}


def replacements() -> Files:
    return {path: f"{_EMPTY_MODULE}\n{needed}\n".encode() for path, needed in _LEFT_OUT.items()}


def refuse_imports_of_them(imports: Iterable[str]) -> None:
    names = [path.removesuffix(".py").removesuffix("/__init__") for path in _LEFT_OUT]
    for imported in imports:
        if any(f"{imported}.".replace(".", "/").startswith(f"{name}/") for name in names):
            raise BuildError(
                f"The game imports {imported}, which app/bundle/python/left_out.py leaves out."
            )
