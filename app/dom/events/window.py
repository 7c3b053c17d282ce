"""Listens to the window: scrolling, resizing, other tabs, and Back and Forward."""

from app.dom.browser import (
    DomEvent,
    Timer,
    by_id,
    create_proxy,
    document,
    listen,
    local_day,
    now,
    window,
)
from app.dom.page import Page
from app.play.base.text import Words, _
from app.play.features.own_game import opening
from app.play.registry import screens
from app.play.update import navigation, timing

# Scrolling has ended when the page has been still for this many milliseconds.
_SCROLL_END_DELAY = 150


def listen_to_window(page: Page) -> None:
    day_of_news = local_day(now())

    def visibility_changed(event: DomEvent) -> None:
        nonlocal day_of_news
        visible = event.type != "pagehide" and document.visibilityState == "visible"
        page.update(lambda state: timing.set_visible(state, visible))
        if visible:
            page.read_storage_again()
            page.update(opening.remind_of_new_daily)
        if visible and (today := local_day(now())) != day_of_news:  # It was left open overnight.
            day_of_news = today
            page.update(screens.tell_news)

    def storage_changed(event: DomEvent) -> None:
        if page.state.device.visible:
            page.read_storage_again()

    def mention(news: Words) -> None:
        page.update(lambda state: navigation.mention(state, news))

    listen(document, "visibilitychange", visibility_changed)
    listen(window, "pagehide", visibility_changed)
    listen(window, "pageshow", visibility_changed)
    listen(window, "storage", storage_changed)
    listen(window, "popstate", lambda event: page.follow_history())
    listen(window, "freecell-offline-ready", lambda event: mention(_("Ready for offline play.")))
    listen(
        window,
        "freecell-update-ready",
        lambda event: mention(_("A new version is ready for your next visit.")),
    )
    window.ResizeObserver.new(create_proxy(lambda *changes: page.resize())).observe(
        page.table.element
    )
    _listen_to_scrolling(page)


def _listen_to_scrolling(page: Page) -> None:
    """The help is open while enough of it shows. A finger's shorter swipe springs back."""
    fingers, springs_back = 0, False
    help_text = by_id("help")

    def help_fraction_shown() -> float:
        return float(1 - help_text.getBoundingClientRect().top / window.innerHeight)

    def scrolled(event: DomEvent = None) -> None:
        nonlocal springs_back
        in_help = help_fraction_shown() > navigation.HELP_SHARE
        springs_back = springs_back or fingers > 0 or page.state.screen.in_help
        if in_help != page.state.screen.in_help:
            page.update(lambda state: navigation.set_in_help(state, in_help))
        scroll_end_timer.set(_SCROLL_END_DELAY)

    def touched(event: DomEvent) -> None:
        nonlocal fingers
        fingers = event.touches.length
        if springs_back:
            scroll_end_timer.set(_SCROLL_END_DELAY)

    def scroll_ended() -> None:
        nonlocal springs_back
        if fingers or not springs_back:
            return
        springs_back = False
        is_zoomed = window.visualViewport.scale > 1
        if not page.state.screen.in_help and help_fraction_shown() > 0 and not is_zoomed:
            page.spring_back()

    scroll_end_timer = Timer(scroll_ended)
    listen(window, "scroll", scrolled, passive=True)
    for name in ("touchstart", "touchend", "touchcancel"):
        listen(window, name, touched, passive=True, capture=True)
    if window.scrollY:  # The help can be read while the game loads.
        scrolled()
