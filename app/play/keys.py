"""Intents from the keyboard."""

from typing import NamedTuple

from app.play import commands
from app.play.events import FocusedRun
from app.play.state import Intent, State
from app.play.table import focus
from app.play.table.geometry import Spot
from app.play.update import moves, selection
from engine.position import COLUMNS

_LETTERS = {
    "u": ("undo", ""),
    "r": ("redo", ""),
    "h": ("hint", ""),
    "a": ("finish", ""),
    "n": ("dialog", "new"),
    "?": ("help", ""),
    "escape": ("dismiss", ""),
}
_ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")


class Key(NamedTuple):
    """`on_control` means that a button or a link has the focus."""

    name: str
    ctrl: bool = False
    meta: bool = False
    shift: bool = False
    alt: bool = False
    on_control: bool = False

    @property
    def moves_focus(self) -> bool:
        return self.name in (*_ARROWS, *COLUMNS, "Enter", " ")


def intent_for(key: Key) -> Intent | None:
    """What a key does, or None if it is left to the browser."""
    letter = key.name.lower()
    if key.alt:
        return None
    if key.ctrl or key.meta:
        shortcut = _shortcut(letter, key)
        return (lambda state: commands.run(state, shortcut)) if shortcut else None
    if letter in _LETTERS:
        return lambda state: commands.run(state, *_LETTERS[letter])
    if letter == "f":
        return lambda state: moves.send_to_cell(state, state.focus.slot)
    if key.name in (*_ARROWS, *COLUMNS):
        return lambda state: _move_focus(state, key.name)
    if key.on_control:
        return None
    return {
        "Enter": lambda state: selection.activate(state, state.focus.slot),
        " ": lambda state: selection.pick_or_place(state, state.focus),
    }.get(key.name)


def _shortcut(letter: str, key: Key) -> str | None:
    if letter == "z":
        return "redo" if key.shift else "undo"
    # Cmd+Y opens the browser's history on a Mac.
    return "redo" if letter == "y" and key.ctrl else None


def _move_focus(state: State, key_name: str) -> State:
    if key_name in COLUMNS:
        return state._replace(focus=Spot(key_name))
    moved = focus.moved(
        state.focus,
        key_name,
        state.position,
        left_handed=state.settings.left_handed,
        holding=state.held is not None,
    )
    if moved.slot == state.focus.slot and moved != state.focus:
        # The focus stays on one button, whose new name a screen reader would not speak.
        state = state.emit(FocusedRun(moved.run(state.position)))
    return state._replace(focus=moved)
