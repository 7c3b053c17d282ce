"""The page's entry point."""

from collections.abc import Iterator

from app.dom import active_window, browser, events, languages, later_imports, lazy_loading
from app.dom.browser import document, window
from app.dom.history import address
from app.dom.idle_work import run_when_idle
from app.dom.page import Page
from app.dom.storage import IndexedDB, LocalStorage
from app.play.base.clock import day_of
from app.play.base.text import _
from app.play.deals.deal import daily_query
from app.play.registry import screens
from app.play.scene import Action, Message
from app.play.start import first_state
from app.play.storage.store import Store
from dailies.catalogue import Catalogue


def start() -> None:
    later_imports.install()
    languages.use_the_pages_language()
    # An address may name something, such as a replay, whose code is still to be downloaded.
    lazy_loading.when_loaded(lambda: _start_at(address()), failed=_start_without_the_rest)


def _start_without_the_rest() -> None:
    wanted = address()
    message = Message(lazy_loading.failure_message(), (Action(_("Try again"), "open", wanted),))
    _start_at(daily_query(day_of(browser.now()))).dispatch(lambda state: state.tell(message))
    # The link stays in the address bar, so that a reload opens it too.
    window.history.replaceState(window.history.state, "", wanted)


def _start_at(wanted: str) -> Page:
    device = LocalStorage()
    store = Store(device, IndexedDB(), window=f"{browser.random_number() % 2**24:06x}")
    if linked := window.freecell.language.linked:
        settings = store.settings()
        store.change_settings(settings, settings._replace(language=linked))
    catalogue = Catalogue(window.freecell.catalogue)
    state = first_state(
        store,
        catalogue,
        wanted,
        browser.now(),
        browser.random_number(),
        visible=document.visibilityState == "visible",
        browser=active_window.this_browser(),
        has_mouse=window.matchMedia("(pointer: fine)").matches,
        is_framed=active_window.is_in_another_sites_frame(),
        local_day=browser.local_day,
    )
    page = Page(state, store, device)
    store.log.on_synced = page.catch_up
    active_window.listen_for_play(page)
    events.listen_to_pointers(page)
    events.listen_to_keys(page)
    events.listen_to_controls(page)
    events.listen_to_window(page)
    window.freecell.ready()

    def prepare_features() -> Iterator[None]:
        yield from lazy_loading.import_features()
        page.update(screens.tell_news)

    def load_the_rest() -> None:
        run_when_idle(page, store.read_ahead())
        # Whatever needs the rest asks for it again, and reports a failure.
        window.freecell.loadRest().then(
            lambda done: run_when_idle(page, prepare_features()), lambda error: None
        )
        page.table.show_courts(window.freecell.assets.faces)
        if page.state.attempt.in_progress:
            page.solver.expect_questions()

    browser.Timer(load_the_rest).set(0)
    return page
