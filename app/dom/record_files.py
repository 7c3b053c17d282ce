"""Export and import: the record as a file, a slice at a time so that the page can show progress."""

from collections.abc import Callable, Iterator
from typing import Any

from app.dom.browser import Element, Timer, document, js_object, now, to_js, window
from app.play import saving
from app.play.base.browsers import is_inside_an_app
from app.play.base.text import Words, _
from app.play.state import Update
from app.play.storage import exports
from app.play.storage.store import Store
from app.play.view import storage_warnings
from engine.errors import FreeCellError

_SLICE_MS = 200

Dispatch = Callable[[Update], None]


def export_record(store: Store, name: str, dispatch: Dispatch) -> None:
    def steps() -> Iterator[Update]:
        parts = window.Array.new()
        for text, done in exports.export_parts(store):
            parts.push(text)
            yield _telling(storage_warnings.exporting(done))
        yield _telling(_hand_over(parts, name, dispatch))

    _run_in_slices(steps(), dispatch)


def import_record(store: Store, chooser: Element, dispatch: Dispatch) -> None:
    def refuse(reason: Words) -> None:
        dispatch(_telling(storage_warnings.not_imported(reason)))

    def read(buffer: Any) -> None:
        _run_in_slices(saving.import_steps(store, buffer.to_bytes()), dispatch)

    if not chooser.files.length:
        return
    file = chooser.files.item(0)
    try:
        exports.check_import_size(file.size)
    except FreeCellError as error:
        refuse(error.sentence)
    else:
        dispatch(_telling(storage_warnings.importing(0)))
        file.arrayBuffer().then(read, lambda error: refuse(_("That file could not be read.")))
    chooser.value = ""


def _hand_over(parts: Any, name: str, dispatch: Dispatch) -> Words:
    """A browser inside an app drops a download without a word, but may have a share sheet."""
    if not is_inside_an_app(window.navigator.userAgent):
        link = document.createElement("a")
        file = window.Blob.new(parts, js_object(type="application/json"))
        link.href, link.download = window.URL.createObjectURL(file), name
        link.click()
        return _("Look for {name} in your downloads.", name=name)
    refused = _("Nothing was exported: this app’s browser cannot save files.")
    # Share sheets take text files, but not JSON.
    file = window.File.new(parts, f"{name}.txt", js_object(type="text/plain"))
    shared = js_object(files=to_js([file]))
    if not (hasattr(window.navigator, "canShare") and window.navigator.canShare(shared)):
        return refused
    window.navigator.share(shared).catch(
        lambda error: dispatch(_telling(_("Nothing was exported.")))
    )
    return _("Choose where to keep your record.")


def _telling(news: Any) -> Update:
    return lambda state: state.tell(news)


def _run_in_slices(steps: Iterator[Update], dispatch: Dispatch) -> None:
    """Only the last update of each slice is shown."""

    def work() -> None:
        until, update = now() + _SLICE_MS, None
        for update in steps:  # noqa: B007
            if now() > until:
                timer.set(0)
                break
        if update:
            dispatch(update)

    timer = Timer(work)
    work()
