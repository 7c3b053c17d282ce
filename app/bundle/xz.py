"""The large files are shipped in xz, a quarter smaller than the gzip that most hosts offer."""

import lzma
from pathlib import Path

from app.bundle.cache import cached_folder
from app.bundle.sources import digest

# Some hosts refuse ".xz", and others serve no extension that they do not know.
EXTENSION = ".bin"
# The service worker marks with this header a file that it has already unpacked.
UNPACKED_HEADER = "X-FreeCell-Unpacked"
# Neither WebAssembly nor bytecode is aligned in words, so `pb` is 0.
_FILTER = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "lc": 3, "pb": 0}


def packed(content: bytes) -> bytes:
    """Cached, since the WebAssembly takes several seconds."""
    # The browser sets aside the whole dictionary, so it is no larger than the file.
    settings = {**_FILTER, "dict_size": max(len(content), 4096)}

    def pack(folder: Path) -> None:
        compressed = lzma.compress(content, check=lzma.CHECK_CRC32, filters=[settings])
        (folder / "packed").write_bytes(compressed)

    return (cached_folder(f"xz/{digest({repr(settings): content})}", pack) / "packed").read_bytes()


def decoder_script(node_modules: Path) -> str:
    """Defines the global "xz-decompress", whether it is run as a module or as a plain script."""
    script = node_modules / "xz-decompress/dist/package/xz-decompress.min.js"
    return f"(function () {{\n{script.read_text(encoding='utf-8')}\n}}).call(globalThis);\n"
