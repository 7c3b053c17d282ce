"""The page's entry point."""

from app.dom import browser, events, keeping, rest
from app.dom.browser import document, window
from app.dom.history import address
from app.dom.page import Page
from app.dom.pauses import use_pauses
from app.dom.storage import LocalStorage
from app.play.start import first_state
from app.play.storage.store import Store
from app.play.update import selection
from dailies.catalogue import Catalogue


def start() -> None:
    # An address may name something, such as a replay, whose code is still to be downloaded.
    rest.when_loaded(lambda: _start_at(address()), failed=_start_without_the_rest)


def _start_without_the_rest() -> None:
    _start_at("").dispatch(lambda state: state.tell(rest.failure_topic()))


def _start_at(wanted: str) -> Page:
    device = LocalStorage()
    store = Store(device, window=f"{browser.chance() % 2**24:06x}")
    catalogue = Catalogue(window.freecell.catalogue)
    state = first_state(
        store,
        catalogue,
        wanted,
        browser.now(),
        browser.chance(),
        visible=document.visibilityState == "visible",
        browser=keeping.this_browser(),
    )
    page = Page(state, store, device)
    keeping.listen_for_play(page)
    events.listen_to_pointers(page)
    events.listen_to_keys(page)
    events.listen_to_controls(page)
    events.listen_to_window(page)
    if (card := page.table.take_deferred_tap()) is not None:
        page.dispatch(lambda state: selection.tap_card(state, card))
    window.freecell.ready()

    def load_the_rest() -> None:
        use_pauses(page, store.read_ahead())
        # Whatever needs the rest asks for it again, and reports a failure.
        window.freecell.loadRest().then(
            lambda _: use_pauses(page, rest.import_in_slices()), lambda _: None
        )
        page.table.show_courts(window.freecell.assets.faces)
        if page.state.attempt.in_progress:
            page.solver.expect_questions()

    browser.Alarm(load_the_rest).set(0)
    return page
