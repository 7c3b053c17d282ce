"""Waits for the part of the game's code that is downloaded after the first move can be made."""

from collections.abc import Callable, Iterator

from app.dom.browser import window


def when_loaded(action: Callable[[], object], failed: Callable[[], object] | None) -> None:
    """Do something now, or if it imports what has not arrived, again once that has.

    The action must change nothing before it imports. With no `failed`, it is tried only now.
    """
    try:
        action()
    except ImportError:
        if failed:
            window.freecell.loadRest().then(lambda _: action(), lambda _: failed())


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
