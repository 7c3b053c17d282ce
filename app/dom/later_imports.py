"""Makes the later archives of modules importable, and says so when one is needed too early.

Adding them to sys.path would not do: a package that is in the first archive looks for its
modules only there.
"""

import sys
from importlib.machinery import ModuleSpec

from app.dom.bytecode_imports import BytecodeImporter

_OUR_PACKAGES = ("app", "dailies", "engine", "solver")


class NotDownloadedError(Exception):
    """A module of a later archive was imported before that archive arrived."""


class _LaterModules:
    """The last finder that Python asks, for a module which is found nowhere else."""

    def __init__(self) -> None:
        self.archives: list[str] = []

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        *packages, _ = name.split(".")
        for archive in self.archives:
            if spec := BytecodeImporter("/".join([archive, *packages])).find_spec(name):
                return spec
        if not self.archives and name.partition(".")[0] in _OUR_PACKAGES:
            raise NotDownloadedError(name)
        return None


_FINDER = _LaterModules()


def install() -> None:
    if _FINDER not in sys.meta_path:
        sys.meta_path.append(_FINDER)


def add_archive(archive: str) -> None:
    """From now on, a module that is missing is a real `ImportError`."""
    install()
    _FINDER.archives.append(archive)
