"""The site's files under assets/, each named after its content so that builds never mix."""

from pathlib import PurePosixPath

from app.bundle.sources import Files, digest

ASSETS = "assets/"
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Assets:
    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes | str) -> str:
        """Add one file, and return its address relative to the page."""
        data = content.encode() if isinstance(content, str) else content
        plain = PurePosixPath(name)
        address = f"{ASSETS}{plain.stem}-{digest({name: data})}{plain.suffix}"
        self.files[address] = data
        return address

    def add_folder(self, name: str, files: Files) -> str:
        """Add files that must keep their names, and return the folder's address."""
        address = f"{ASSETS}{name}-{digest(files)}/"
        self.files.update({address + path: content for path, content in files.items()})
        return address


def media_type(path: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
