"""Listens to the keyboard, and keeps its focus inside an open dialog or result."""

from app.dom.browser import CONTROLS, DomEvent, Element, by_id, document, listen
from app.dom.drawing.nodes import Node
from app.dom.page import Page
from app.play import keys
from app.play.table.geometry import Spot

_KINDS_OF_CONTROL: tuple[tuple[str, keys.Focused], ...] = (
    ("[data-takes-keys]", "pile"),
    ("[type=range]", "slider"),
    ("textarea, select, input:not([type=checkbox], [type=radio])", "field"),
    ("[data-action=undo], [data-action=redo], [data-action=step]", "stepper"),
    (CONTROLS, "button"),
)


def listen_to_keys(page: Page) -> None:
    root = Node(document.documentElement)

    def down(event: DomEvent) -> None:
        key = _key_of(event, page)
        page.shows_focus = True
        root.flag("data-keys", True)
        page.finish_tap()
        if update := keys.update_for_key(key, page.state, page.geometry):
            event.preventDefault()
            page.dispatch(update)
        elif page.state.screen.dialog:
            if key.name == "Tab":
                _keep_focus_in_dialog(event)
        elif key.name in keys.ARROWS and page.shows_result and not (key.alt or key.meta):
            _move_within_result(event, -1 if key.name in ("ArrowLeft", "ArrowUp") else 1)

    def focused(event: DomEvent) -> None:
        slot = event.target.dataset.value
        if slot != page.state.hand.focus.slot:
            page.update(lambda state: state.with_hand(focus=Spot(slot)))

    listen(document, "keydown", down)
    listen(by_id("piles"), "focusin", focused)
    # Some browsers click a button when Space comes up, whatever became of its going down.
    listen(by_id("piles"), "keyup", lambda event: event.key == " " and event.preventDefault())


def _key_of(event: DomEvent, page: Page) -> keys.Keystroke:
    # A field that the browser fills in sends a key event with no key.
    name, code = getattr(event, "key", ""), getattr(event, "code", "")
    modifiers = event.ctrlKey, event.metaKey, event.shiftKey, event.altKey
    return keys.Keystroke(name, code, *modifiers, event.repeat, _kind_of(event.target, page))


def _kind_of(target: Element, page: Page) -> keys.Focused:
    if target.matches(".pile"):
        is_in_sight = page.shows_focus and target.matches(":focus-visible")
        return "pile" if is_in_sight else "nothing"
    return next((kind for test, kind in _KINDS_OF_CONTROL if target.matches(test)), "nothing")


def _controls_in(holder: str) -> list[Element]:
    return [part for part in by_id(holder).querySelectorAll(CONTROLS) if part.offsetParent]


def _keep_focus_in_dialog(event: DomEvent) -> None:
    controls = _controls_in("dialog")
    end, other_end = (controls[0], controls[-1]) if event.shiftKey else (controls[-1], controls[0])
    if event.target == end:
        event.preventDefault()
        other_end.focus()


def _move_within_result(event: DomEvent, step: int) -> None:
    event.preventDefault()
    if controls := _controls_in("ending"):
        place = controls.index(event.target) + step if event.target in controls else min(step, 0)
        controls[place % len(controls)].focus()
