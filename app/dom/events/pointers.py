"""Listens to fingers, pens and mice."""

from app.dom.browser import DomEvent, Element, by_id, listen, window
from app.dom.page import Page
from app.play.table.fingers import Fingers
from app.play.table.gestures import Sample, drag_of
from app.play.update import navigation, pointer

_RIGHT_BUTTON = 2


def listen_to_pointers(page: Page) -> None:
    def move(event: DomEvent) -> None:
        page.finish_tap()
        if page.state.hand.gesture:
            page.slide(_sample(page, event))

    def up(event: DomEvent) -> None:
        if page.state.hand.peeked is not None:
            page.update(pointer.stop_peeking)
        if page.state.hand.gesture:
            page.release(_sample(page, event))

    def cancel(event: DomEvent) -> None:
        page.update(lambda state: pointer.cancel(state, event.pointerId))

    table = page.table.element
    # Otherwise a tap is followed by mouse events and a click, which delay the frame that shows it.
    listen(table, "touchend", lambda event: event.cancelable and event.preventDefault())
    listen(table, "pointerdown", lambda event: _press_table(page, event))
    listen(table, "contextmenu", lambda event: event.preventDefault())
    listen(window, "pointermove", move, passive=True)
    listen(window, "pointerup", up)
    listen(window, "pointercancel", cancel)
    listen(window, "blur", lambda event: page.update(pointer.cancel))
    _ignore_double_taps_on_controls(page)
    _ignore_resting_fingers(page)


def _sample(page: Page, event: DomEvent) -> Sample:
    left, top = page.table.origin
    x, y = event.pageX - left, event.pageY - top
    return Sample(event.pointerId, x, y, event.timeStamp, event.pointerType == "touch")


def _press_table(page: Page, event: DomEvent) -> None:
    event.stopPropagation()
    # No real pointer can hit a pile's button. This is a screen reader, whose click follows.
    if event.target.matches(".pile"):
        return
    at, gesture, page.shows_focus = _sample(page, event), page.state.hand.gesture, False
    if gesture and event.isPrimary and not gesture.is_palm(at):
        # Either a menu or another window took the gesture's pointerup, or it was a palm.
        page.update(pointer.cancel)
    if page.state.screen.in_help:
        page.dispatch(navigation.close_help)
    elif event.button == _RIGHT_BUTTON or event.ctrlKey:
        departing = page.table.departures.seen_at(at.time)
        page.dispatch(lambda state: pointer.right_click(state, page.geometry, at, departing))
    elif event.button == 0:
        page.press(at, event.pointerType != "mouse")


def _ignore_resting_fingers(page: Page) -> None:
    """To a browser, any two fingers are a pinch: it cancels their drags and sends no clicks."""
    fingers = Fingers()
    tapped_control: Element = None

    def land(event: DomEvent) -> None:
        page.finish_tap()  # This is the first listener that any press reaches.
        if event.pointerType == "touch":
            fingers.land(_sample(page, event), page.state.hand.gesture, is_first=event.isPrimary)

    def move(event: DomEvent) -> None:
        if event.pointerType == "touch":
            fingers.move(_sample(page, event), page.state.hand.gesture)

    def lift(event: DomEvent) -> None:
        nonlocal tapped_control
        is_tap = fingers.lift(_sample(page, event)) and event.type == "pointerup"
        # A palm that brushes a button during a drag, or half of a double tap, presses nothing.
        is_meant = is_tap and not drag_of(page.state.hand.gesture) and _is_last_press(page, event)
        tapped_control = event.target.closest("button, a, label, summary") if is_meant else None

    def click_tapped_control(event: DomEvent) -> None:
        nonlocal tapped_control
        control, tapped_control = tapped_control, None
        if control and event.cancelable:
            event.preventDefault()  # In case this browser would have sent a click too.
            control.click()

    def keep_from_scrolling(event: DomEvent) -> None:
        # `touch-action` cannot do this: it covers neither a second finger, nor the place that a
        # card is still gliding to.
        if event.cancelable and not fingers.may_scroll_or_zoom(page.state.hand.gesture):
            event.preventDefault()

    listen(window, "pointerdown", land, capture=True, passive=True)
    listen(window, "pointermove", move, capture=True, passive=True)
    for name in ("pointerup", "pointercancel"):
        listen(window, name, lift, capture=True, passive=True)
    listen(window, "touchend", click_tapped_control, passive=False)
    listen(by_id("game"), "touchmove", keep_from_scrolling, passive=False)


def _is_last_press(page: Page, event: DomEvent) -> bool:
    press = page.state.hand.last_press
    return press is not None and bool(press.sample.pointer == event.pointerId)


def _ignore_double_taps_on_controls(page: Page) -> None:
    """The second press of a double tap must not work a control that the first one brought up."""
    is_repeat = is_touch = False

    def down(event: DomEvent) -> None:
        nonlocal is_repeat, is_touch
        page.shows_focus, is_touch = False, event.pointerType != "mouse"
        at, is_toolbar = _sample(page, event), bool(event.target.closest("#tools"))
        page.state, is_repeat = pointer.press_control(page.state, at, is_toolbar=is_toolbar)

    def ignore_if_repeat(event: DomEvent) -> None:
        # `detail` counts a mouse's clicks, and is 0 for a key's. Not every browser counts taps.
        if is_repeat and (event.type == "touchstart" or event.detail > (0 if is_touch else 1)):
            event.preventDefault()
            event.stopPropagation()

    listen(window, "pointerdown", down)
    listen(window, "mousedown", ignore_if_repeat, capture=True)
    listen(window, "click", ignore_if_repeat, capture=True)
    # A slider moves as soon as it is touched.
    listen(by_id("activity"), "touchstart", ignore_if_repeat, capture=True, passive=False)
