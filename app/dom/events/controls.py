"""Listens to buttons, forms, settings and the dialog."""

import json

from app.dom.browser import DomEvent, Element, by_id, document, listen
from app.dom.page import Page
from app.play.registry import commands
from app.play.update import preferences


def listen_to_controls(page: Page) -> None:
    dialog = by_id("dialog")
    began_on_backdrop = False

    def run(command: str, value: str = "") -> None:
        page.dispatch(lambda state: commands.run(state, command, value))

    def click(event: DomEvent) -> None:
        control = event.target.closest("[data-action]")
        if control and control.getAttribute("aria-disabled") != "true":
            event.preventDefault()
            run(control.dataset.action, control.getAttribute("data-value") or "")
        elif event.target == dialog and began_on_backdrop and not _has_typed_text(dialog):
            run("dialog")

    def pressed(event: DomEvent) -> None:
        # Selecting text in a field can end on the backdrop, and must not close the dialog.
        nonlocal began_on_backdrop
        began_on_backdrop = event.target == dialog

    def submit(event: DomEvent) -> None:
        event.preventDefault()
        form = event.target
        controls = form.querySelectorAll("[name]:not([type=radio]:not(:checked))")
        fields = {control.name: control.value for control in controls}
        run(form.dataset.submit, json.dumps(fields))

    def change(event: DomEvent) -> None:
        control = event.target
        if control.matches(".setting :not([data-input])"):
            value = control.checked if control.type == "checkbox" else control.value
            page.dispatch(lambda state: preferences.change_setting(state, control.name, value))

    def dismissed(event: DomEvent) -> None:
        # "close" also comes, late, for a dialog that the state closed and has since reopened.
        if page.state.screen.dialog and (event.type == "cancel" or not dialog.open):
            event.preventDefault()
            run("dialog")

    for name in ("pointerover", "pointerout", "focusin", "focusout"):
        listen(by_id("activity"), name, lambda event: _point(page, event))
    listen(document, "click", click)
    listen(dialog, "pointerdown", pressed)
    listen(dialog, "submit", submit)
    listen(dialog, "change", change)
    listen(dialog, "cancel", dismissed)
    listen(dialog, "close", dismissed)
    listen(document, "input", lambda event: _run_as_typed(page, event.target))
    listen(by_id("import-file"), "change", lambda event: page.import_record(event.target))


def _point(page: Page, event: DomEvent) -> None:
    """A control with `data-point` runs that command with its value, and with none on leaving."""
    control = event.target.closest("[data-point]")
    if control and getattr(event, "pointerType", "") != "touch":
        command, is_leaving = control.dataset.point, event.type in ("pointerout", "focusout")
        value = "" if is_leaving else control.dataset.value
        page.dispatch(lambda state: commands.run(state, command, value))


def _run_as_typed(page: Page, control: Element) -> None:
    if command := control.getAttribute("data-input"):
        value = control.value
        page.dispatch(lambda state: commands.run(state, command, value))


def _has_typed_text(dialog: Element) -> bool:
    """A stray tap outside a dialog must not throw away what was typed into it."""
    fields = dialog.querySelectorAll("textarea, input:not([type=checkbox], [type=radio])")
    return any(field.value and not field.readOnly for field in fields)
