"""A few long-lived listeners that turn the browser's events into intents."""

import json

from app.dom.browser import CONTROLS, Element, Event, by_id, create_proxy, document, listen, window
from app.dom.page import Page
from app.play import commands, keys
from app.play.events import ImportRecord
from app.play.state import Topic
from app.play.storage import formats
from app.play.table.geometry import Spot
from app.play.table.gestures import Sample
from app.play.update import navigation, pointer, preferences, ticks
from engine.errors import FreeCellError

_RIGHT_BUTTON = 2


def listen_to_pointers(page: Page) -> None:
    def sample(event: Event) -> Sample:
        left, top = page.table.origin
        return Sample(event.pointerId, event.pageX - left, event.pageY - top)

    def down(event: Event) -> None:
        at, touching = sample(event), event.pointerType != "mouse"
        if page.state.gesture and event.isPrimary:
            # The gesture still on record lost its ending, to a menu or another window.
            page.dispatch(pointer.cancel)
        if event.button == _RIGHT_BUTTON or event.ctrlKey:
            page.dispatch(lambda state: pointer.right_click(state, page.geometry, at))
        elif event.button == 0:
            page.press(at, touching)

    def move(event: Event) -> None:
        if page.state.gesture:
            page.slide(sample(event))

    def up(event: Event) -> None:
        if page.state.gesture:
            page.dispatch(lambda state: pointer.release(state, page.geometry, sample(event)))

    def keep_from_scrolling(event: Event) -> None:
        # A card's `touch-action` does not cover the place that it is still gliding to.
        gesture = page.state.gesture
        if gesture and gesture.spot.size and event.cancelable and event.touches.length == 1:
            event.preventDefault()

    listen(page.table.element, "touchmove", keep_from_scrolling, passive=False)
    # Or a tap is followed by mouse events and a click, which delay the frame that shows it.
    listen(
        page.table.element, "touchend", lambda event: event.cancelable and event.preventDefault()
    )
    listen(page.table.element, "pointerdown", down)
    listen(window, "pointermove", move, passive=True)
    listen(window, "pointerup", up)
    listen(
        window,
        "pointercancel",
        lambda event: page.dispatch(lambda state: pointer.cancel(state, event.pointerId)),
    )
    listen(window, "blur", lambda event: page.dispatch(pointer.cancel))
    listen(page.table.element, "contextmenu", lambda event: event.preventDefault())


def listen_to_keys(page: Page) -> None:
    def down(event: Event) -> None:
        target, name = event.target, getattr(event, "key", "")
        if page.state.dialog:
            if name == "Tab":
                _keep_focus_in_dialog(event)
            return
        on_control = target.matches(CONTROLS) and not target.matches(".pile")
        key = keys.Key(name, event.ctrlKey, event.metaKey, event.shiftKey, event.altKey, on_control)
        is_reading_help = window.scrollY > window.innerHeight / 2
        intent = keys.intent_for(key)
        if intent is None or (key.moves_focus and (is_reading_help or target.matches("input"))):
            return
        event.preventDefault()
        if is_reading_help and name != "?":
            page.show_table()
            if name == "Escape":
                return
        page.dispatch(intent)
        if key.moves_focus:
            page.table.focus(page.state.focus.slot)

    def focused(event: Event) -> None:
        slot = event.target.dataset.value
        if slot != page.state.focus.slot:
            page.dispatch(lambda state: state._replace(focus=Spot(slot)))

    listen(document, "keydown", down)
    listen(by_id("piles"), "focusin", focused)
    # Some browsers click a button when Space comes up, whatever became of its going down.
    listen(by_id("piles"), "keyup", lambda event: event.key == " " and event.preventDefault())


def listen_to_controls(page: Page) -> None:
    dialog = by_id("dialog")
    began_on_backdrop = False

    def run(command: str, value: str = "") -> None:
        page.dispatch(lambda state: commands.run(state, command, value))

    def click(event: Event) -> None:
        control = event.target.closest("[data-action]")
        if control and control.getAttribute("aria-disabled") != "true":
            event.preventDefault()
            run(control.dataset.action, control.getAttribute("data-value") or "")
        elif event.target == dialog and began_on_backdrop:
            run("dialog")

    def pressed(event: Event) -> None:
        # Selecting text in a field can end on the backdrop, and must not close the dialog.
        nonlocal began_on_backdrop
        began_on_backdrop = event.target == dialog

    def submit(event: Event) -> None:
        event.preventDefault()
        form = event.target
        fields = {control.name: control.value for control in form.querySelectorAll("[name]")}
        run(form.dataset.submit, json.dumps(fields))

    def change(event: Event) -> None:
        control = event.target
        if control.closest(".setting"):
            value = control.checked if control.type == "checkbox" else control.value
            page.dispatch(lambda state: preferences.change_setting(state, control.name, value))

    def dismissed(event: Event) -> None:
        # "close" also comes, late, for a dialog that the state closed and has since reopened.
        if page.state.dialog and (event.type == "cancel" or not dialog.open):
            event.preventDefault()
            run("dialog")

    listen(document, "click", click)
    listen(dialog, "pointerdown", pressed)
    listen(dialog, "submit", submit)
    listen(dialog, "change", change)
    listen(dialog, "cancel", dismissed)
    listen(dialog, "close", dismissed)
    listen(document, "input", lambda event: _run_as_typed(page, event.target))
    listen(by_id("import-file"), "change", lambda event: _import_file(page, event.target))


def listen_to_window(page: Page) -> None:
    def visibility(event: Event) -> None:
        visible = event.type != "pagehide" and document.visibilityState == "visible"
        page.dispatch(lambda state: ticks.set_visible(state, visible))
        if visible:
            page.catch_up()

    def stored(event: Event) -> None:
        if page.state.visible:
            page.catch_up()

    def mention(topic: Topic) -> None:
        page.dispatch(lambda state: navigation.mention(state, topic))

    listen(document, "visibilitychange", visibility)
    listen(window, "pagehide", visibility)
    listen(window, "pageshow", visibility)
    listen(window, "storage", stored)
    listen(window, "popstate", lambda event: page.follow_address())
    listen(window, "freecell-offline-ready", lambda event: mention("offline-ready"))
    listen(window, "freecell-update-ready", lambda event: mention("update-ready"))
    window.ResizeObserver.new(create_proxy(lambda *_: page.resize())).observe(page.table.element)


def _run_as_typed(page: Page, control: Element) -> None:
    if command := control.getAttribute("data-input"):
        value = control.value
        page.dispatch(lambda state: commands.run(state, command, value))


def _keep_focus_in_dialog(event: Event) -> None:
    controls = list(by_id("dialog").querySelectorAll(CONTROLS))
    end, other_end = (controls[0], controls[-1]) if event.shiftKey else (controls[-1], controls[0])
    if event.target == end:
        event.preventDefault()
        other_end.focus()


def _import_file(page: Page, chooser: Event) -> None:
    def tell(topic: Topic, *details: str) -> None:
        page.dispatch(lambda state: state.tell(topic, *details))

    def read(buffer: Event) -> None:
        page.dispatch(lambda state: state.emit(ImportRecord(buffer.to_bytes())))

    if not chooser.files.length:
        return
    file = chooser.files.item(0)
    try:
        formats.check_import_size(file.size)
    except FreeCellError as error:
        tell("not-imported", str(error))
    else:
        file.arrayBuffer().then(read, lambda error: tell("unreadable-file"))
    chooser.value = ""
