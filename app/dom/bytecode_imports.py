"""Imports from the site's archives of bytecode, reading each module once."""

import sys
from zipimport import zipimporter


class BytecodeImporter(zipimporter):
    """Python's own importer loads a whole module just to learn its file name, and then again."""

    def get_filename(self, fullname: str) -> str:
        name = fullname.rpartition(".")[2]
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{name}{ending}"


def install() -> None:
    sys.path_hooks.insert(0, BytecodeImporter)
    sys.path_importer_cache.clear()
