"""Makes the second archive importable in the browser. The build puts this in the first.

Adding that archive to sys.path would not do: a package that is in the first archive looks for its
modules only there.
"""

import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter


class _ArchiveFinder:
    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        *packages, _ = name.split(".")
        return zipimporter("/".join([self._archive, *packages])).find_spec(name)


def add_archive(archive: str) -> None:
    """Look in this zip file for every module that is found nowhere else."""
    sys.meta_path.append(_ArchiveFinder(archive))
