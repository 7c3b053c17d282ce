"""Waits for the part of the game's code that is downloaded after the first move can be made."""

from collections.abc import Callable, Iterator

from app.dom.browser import window
from app.dom.later_imports import NotDownloadedError
from app.play.base.text import Words, _
from app.play.registry.declaration import load
from app.play.registry.installed import FEATURES


def when_loaded(action: Callable[[], object], failed: Callable[[], object] | None) -> None:
    """Do something now, or if it imports what has not arrived, again once that has.

    The action must change nothing before it imports. With no `failed`, it is tried only now.
    """
    try:
        action()
    except NotDownloadedError:
        if failed:
            window.freecell.waitForRest().then(lambda done: action(), lambda error: failed())


def failure_message(usual: Words | None = None) -> Words:
    """What to say of a failed download. If the site has been updated, only a reload helps."""
    if window.freecell.isOutdated:
        return _("A new version of the game has been published. Reload the page to get it.")
    return usual or _("Part of the game could not be loaded. Check the connection.")


def import_features() -> Iterator[None]:
    """One at a time. Imported in one go, they would hold up a move or the first dialog."""
    for feature in FEATURES:
        load(feature)
        yield
