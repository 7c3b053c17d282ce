"""Waits for the part of the game's code that is downloaded after the first move can be made."""

from collections.abc import Callable, Iterator

from app.dom.browser import window
from app.play.state import Topic


def when_loaded(action: Callable[[], object], failed: Callable[[], object] | None) -> None:
    """Do something now, or if it imports what has not arrived, again once that has.

    The action must change nothing before it imports. With no `failed`, it is tried only now.
    """
    try:
        action()
    except ImportError:
        if failed:
            window.freecell.loadRest().then(lambda _: action(), lambda _: failed())


def failure_topic(usual: Topic = "not-loaded") -> Topic:
    """What to say of a failed download. If the site has been updated, only a reload helps."""
    return "outdated" if window.freecell.isOutdated else usual


def import_in_slices() -> Iterator[None]:
    """What the first dialog needs. Imported in one go, it would hold that dialog up."""
    import app.play.activities.demonstration

    yield
    import app.play.activities.review.retrying

    yield
    import app.play.activities.past_games

    yield
    import app.play.activities.sharing

    yield
    import app.play.activities.learning.dialogs

    yield
    import app.play.activities.learning.entries

    yield
    import app.play.later  # noqa: F401
