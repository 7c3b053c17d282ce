"""Documents on a device that may be full, blocked or damaged, and that other windows write to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, Protocol, cast

from app.play.storage.documents import Document, NewerVersionError, Value, decode, encode
from engine.errors import MalformedError

_DAMAGED_PREFIX = "freecell:damaged:"

# Why something could not be stored. "newer" means that a later version's data is in its place.
Fault = Literal["", "full", "blocked", "newer"]
Subject = Literal["settings", "game", "record", "progress"]
Incident = tuple[Literal["newer", "damaged", "dropped"], Subject]


class StorageError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Device(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class DocumentStore:
    """Reads and writes JSON documents by key. A text is parsed again only if it has changed."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._protected: dict[str, Fault] = {}
        # The keys that have been read since another window was last heard of.
        self._checked: set[str] = set()
        self._may_use_cache = False
        self._reported: set[Incident] = set()
        self._incidents: list[Incident] = []

    @contextmanager
    def using_cache(self) -> Iterator[None]:
        """Answer reads from memory where possible: fit to be shown, but never to be written."""
        self._may_use_cache = True
        try:
            yield
        finally:
            self._may_use_cache = False

    def invalidate_cache(self) -> None:
        self._checked.clear()

    def keys(self, *prefixes: str) -> list[str]:
        return [key for key in self._device.names() if key.startswith(prefixes)]

    def size(self, key: str) -> int:
        text = self._device.get(key)
        return 0 if text is None else len(key) + len(text)

    def read(self, key: str, read: Callable[[Document], Value], subject: Subject) -> Value | None:
        """Each key must always be read by the same function."""
        last_text, known = self._parsed.get(key, (None, None))
        is_cached = self._may_use_cache and key in self._checked
        text = last_text if is_cached else self._device.get(key)
        self._checked.add(key)
        if text is not None and text == last_text:
            return cast("Value | None", known)
        self._parsed.pop(key, None)
        self._protected.pop(key, None)
        if text is None:
            return None
        value = None
        try:
            value = decode(text, read)
        except NewerVersionError:
            self._protected[key] = "newer"
            self.report(("newer", subject))
        except MalformedError:
            self.quarantine(key, subject)
            return None
        self._parsed[key] = (text, value)
        return value

    def write(self, key: str, document: Document, value: object = None) -> None:
        """Store a document that was made from the key's latest reading, or raise StorageError.

        `value` is what reading it back would give, if that is known.
        """
        if key in self._protected:
            raise StorageError(self._protected[key])
        text = encode(document)
        self._device.put(key, text)
        if value is None:
            self._checked.discard(key)
        else:
            self._parsed[key] = (text, value)

    def move(self, old_key: str, new_key: str, document: Document) -> bool:
        """Replace one key by another, even on a full device. If that fails, the old one stays."""
        text = self._device.get(old_key) or ""
        try:
            self.rewrite(old_key)
            self.remove(old_key)
            self.write(new_key, document)
        except StorageError:
            with suppress(StorageError):
                self._device.put(old_key, text)
            return False
        return True

    def rewrite(self, key: str) -> None:
        """Store a key again as it is, which raises StorageError if the device takes nothing
        at all.
        """
        self._device.put(key, self._device.get(key) or "")

    def remove(self, key: str) -> None:
        self._parsed.pop(key, None)
        self._device.remove(key)

    def quarantine(self, key: str, subject: Subject) -> None:
        self.report(("damaged", subject))
        self._parsed.pop(key, None)
        copies = len(self.keys(_DAMAGED_PREFIX))
        try:
            self._device.put(f"{_DAMAGED_PREFIX}{copies + 1}:{key}", self._device.get(key) or "")
        except StorageError as error:
            self._protected[key] = error.fault
        else:
            self._device.remove(key)

    def report(self, incident: Incident) -> None:
        """Each kind of incident is told once a visit."""
        if incident not in self._reported:
            self._reported.add(incident)
            self._incidents.append(incident)

    def take_incidents(self) -> list[Incident]:
        taken, self._incidents = self._incidents, []
        return taken
