"""The browser's localStorage and IndexedDB, as the store uses them."""

import json
from collections.abc import Callable, Mapping

from app.dom.browser import JsException, js_object, window
from app.play.storage.local import Fault, StorageError


class LocalStorage:
    """Blocked storage reads as empty, and says what is wrong when it is written to."""

    def __init__(self) -> None:
        self._has_asked_to_persist = False

    def get(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(key)
        except (JsException, AttributeError):
            return None
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            is_full = getattr(error, "name", "") == "QuotaExceededError"
            raise StorageError("full" if is_full else "blocked") from error

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            window.localStorage.removeItem(key)

    def names(self) -> list[str]:
        try:
            # One text crosses into Python far sooner than a thousand.
            return str(window.Object.keys(window.localStorage).join("\n")).split("\n")
        except (JsException, AttributeError):
            return []

    def ask_to_persist(self) -> None:
        """Ask the browser, once a visit, not to clear this site's data when space runs short.

        Firefox puts the question to the player, so it is for a pause in the play.
        """
        manager = getattr(window.navigator, "storage", None)
        if not self._has_asked_to_persist and hasattr(manager, "persist"):
            self._has_asked_to_persist = True
            window.navigator.storage.persist().catch(lambda refusal: None)


class IndexedDB:
    """The log's pages, which app/static/log.js holds."""

    def sizes(self) -> dict[str, int]:
        return dict(json.loads(window.freecell.log.sizes()))

    def page(self, name: str) -> str:
        return str(window.freecell.log.page(name))

    def lines_with(self, prefix: str, text: str) -> str:
        return str(window.freecell.log.linesWith(prefix, text))

    def sync(self, added: Mapping[str, str], done: Callable[[Fault, bool], None]) -> None:
        synced = window.freecell.log.sync(js_object(**added))
        synced.then(lambda outcome: done(outcome.fault, outcome.wasCleared))
