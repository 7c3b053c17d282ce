"""JSON documents in localStorage, which may be full, blocked or damaged, and shared by windows."""

from contextlib import suppress
from typing import Any, Literal, Protocol

from app.play.record.entries import line_of
from engine.errors import FreeCellError
from engine.reading.safe_json import read_json

VERSION = 3
_PREFIX = "freecell:"

Document = dict[str, Any]
# Why something could not be stored. "newer" means that a later version's data is in its place.
Fault = Literal["", "full", "blocked", "newer"]


class StorageError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class KeyValueStore(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class LocalDocuments:
    """Reads come from memory, which `reload` renews. A write that fails waits there for `flush`.

    `incidents` gathers what the player should be told: "damaged" or "newer".
    """

    def __init__(self, storage: KeyValueStore, *prefixes: str) -> None:
        self._storage, self._prefixes = storage, prefixes
        self._seen: dict[str, str | None] = {}
        self._documents: dict[str, Document] = {}
        self._unwritten: set[str] = set()
        self._newer: set[str] = set()
        self.fault: Fault = ""
        self.incidents: set[str] = set()
        self.reload()

    def get(self, name: str) -> Document:
        return self._documents.get(name, {})

    def under(self, prefix: str) -> dict[str, Document]:
        return {name: found for name, found in self._documents.items() if name.startswith(prefix)}

    def has_changed(self, name: str) -> bool:
        """Whether another window has written it since this one last looked."""
        return self._storage.get(_PREFIX + name) != self._seen.get(name)

    def reload(self) -> None:
        keys = tuple(_PREFIX + prefix for prefix in self._prefixes)
        names = {key[len(_PREFIX) :] for key in self._storage.names() if key.startswith(keys)}
        for name in names | self._seen.keys():
            text = self._storage.get(_PREFIX + name)
            if text != self._seen.get(name):
                self._forget(name)
                if text is not None:
                    self._read(name, text)

    def put(self, name: str, document: Document) -> bool:
        """Say whether it was stored."""
        self._documents[name] = {**document, "version": VERSION}
        self._unwritten.add(name)
        return self._write(name)

    def flush(self) -> None:
        self.fault = ""
        for name in list(self._unwritten):
            if not self.has_changed(name):
                self._write(name)

    def remove(self, name: str) -> None:
        self._forget(name)
        self._storage.remove(_PREFIX + name)

    def set_aside(self, name: str) -> None:
        """Damaged data is never deleted. If there is no room to move it, it stays where it is."""
        self.incidents.add("damaged")
        copies = sum(key.startswith(f"{_PREFIX}damaged:") for key in self._storage.names())
        with suppress(StorageError):
            key = _PREFIX + name
            self._storage.put(f"{_PREFIX}damaged:{copies + 1}:{key}", self._storage.get(key) or "")
            self.remove(name)

    def parse(self, name: str, text: str) -> Document | None:
        """None, and an incident, unless it is a document that this version can read."""
        document: Any = None
        with suppress(FreeCellError):
            document = read_json(text)
        if type(document) is not dict or type(document.get("version")) is not int:
            self.set_aside(name)
        elif document["version"] > VERSION:
            self._newer.add(name)
            self.incidents.add("newer")
        else:
            return document
        return None

    def _read(self, name: str, text: str) -> None:
        self._seen[name] = text
        if document := self.parse(name, text):
            self._documents[name] = document

    def _forget(self, name: str) -> None:
        self._seen.pop(name, None)
        self._documents.pop(name, None)
        self._unwritten.discard(name)
        self._newer.discard(name)

    def _write(self, name: str) -> bool:
        text = line_of(self._documents[name])
        try:
            if name in self._newer:
                raise StorageError("newer")
            self._storage.put(_PREFIX + name, text)
        except StorageError as error:
            self.fault = error.fault
            return False
        self._seen[name] = text
        self._unwritten.remove(name)
        return True
