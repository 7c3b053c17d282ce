"""What a key does: run a feature's command, or act on the pile that has the focus."""

from typing import Literal, NamedTuple

from app.play.events import FocusedRun, PageRequest
from app.play.registry import commands
from app.play.registry.index import feature_index
from app.play.state import State, Update
from app.play.table import focus
from app.play.table.geometry import Geometry, Spot
from app.play.update import moves, selection
from engine.position import COLUMNS

_ON_THE_FOCUSED_PILE: dict[str, Update] = {
    "enter": lambda state: selection.activate(state, state.hand.focus.slot),
    " ": lambda state: selection.pick_or_place(state, state.hand.focus),
    "f": lambda state: moves.send_to_cell(state, state.hand.focus.slot),
    "w": lambda state: selection.look_deeper(state, state.hand.focus.slot),
}
_CLASSIC_KEYS = {"F2": ("next-game",), "F3": ("dialog", "number"), "F4": ("dialog", "statistics")}
_PRESSING = ("enter", " ")
_EDITING = ("arrowleft", "arrowright", "backspace")
_REPEATING = ("undo", "redo")
_QUESTION_MARKS = ("?", "\u061f", "\uff1f")  # Latin, Arabic and full width.
ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")

# What has the focus. A pile counts only if its ring was showing; "stepper" is Undo or Redo.
Focused = Literal["pile", "button", "stepper", "slider", "field", "nothing"]


class Keystroke(NamedTuple):
    """`code` names the key's place on the keyboard, and `repeat` means that it is being held."""

    name: str
    code: str = ""
    ctrl: bool = False
    meta: bool = False
    shift: bool = False
    alt: bool = False
    repeat: bool = False
    focused: Focused = "pile"

    @property
    def letter(self) -> str:
        """The key's name in lower case. One that types no Latin letter or digit stands for the
        letter or digit that an American keyboard has in its place.

        >>> [Keystroke(*key).letter for key in (("я", "KeyZ"), ("Z", "KeyY"), ("é", "Digit2"))]
        ['z', 'z', '2']
        """
        if self.name in _QUESTION_MARKS:
            return "?"
        if len(self.name) == 1 and self.name.isdecimal():
            return str(int(self.name))
        is_latin = self.name.isascii() and self.name.isalnum()
        # A browser's own shortcuts, such as Ctrl+comma, go by the mark that is typed.
        is_shortcut = self.name.isascii() and (self.ctrl or self.meta)
        if is_latin or is_shortcut or not self.code.startswith(("Key", "Digit")):
            return self.name.lower()
        return self.code[-1].lower()


def update_for_key(key: Keystroke, state: State, geometry: Geometry) -> Update | None:
    """What a key does, or None if it is left to the browser."""
    if key.alt or (key.focused == "field" and key.letter != "escape"):
        return None
    if _is_unwanted_key_repeat(key, state):
        return lambda unchanged: unchanged
    if state.screen.dialog:
        return _in_dialog(key, state.screen.dialog.name)
    if state.screen.in_help:
        is_closing = key.letter in ("escape", "?")
        return (lambda state: commands.run(state, "table")) if is_closing else None
    if key.name in _CLASSIC_KEYS and state.settings.classic_controls:
        return lambda state: commands.run(state, *_CLASSIC_KEYS[key.name])
    if command := _command_for(key):
        return lambda state: commands.run(state, *command)
    if key.ctrl or key.meta or state.activity.scene(state).shows_result:
        return None
    # An activity may have its own use for the arrows, while the focus is off the cards.
    is_off_cards = key.focused not in ("pile", "slider") and not state.hand.selected
    if key.name in ARROWS and is_off_cards and "arrow" in state.activity.commands():
        return lambda state: commands.run(state, "arrow", key.name)
    update = _on_the_table(key, geometry)
    return (lambda state: update(state).emit(PageRequest("table"))) if update else None


def _in_dialog(key: Keystroke, dialog: str) -> Update | None:
    """Only a dialog that is declared in `dialog_keys` takes keys. The rest are the browser's."""
    command = feature_index().dialog_keys.get(dialog)
    is_typed = key.letter in _EDITING or (len(key.letter) == 1 and key.letter.isalnum())
    # Enter still presses any button that has the focus, unless that button takes keys itself.
    is_typed |= key.letter == "enter" and key.focused in ("pile", "nothing")
    if command is None or key.ctrl or key.meta or not is_typed:
        return None
    return lambda state: commands.run(state, command, key.letter)


def _is_unwanted_key_repeat(key: Keystroke, state: State) -> bool:
    """A held key would go on to act on whatever its first press has uncovered."""
    if not key.repeat:
        return False
    if key.letter in _PRESSING:
        return key.focused != "stepper" and not (state.screen.in_help and key.letter == " ")
    command = _command_for(key)
    if command:
        return command[0] not in _REPEATING
    return key.letter in ("f", "f2") and not (key.ctrl or key.meta)


def _command_for(key: Keystroke) -> tuple[str, str] | None:
    if not (key.ctrl or key.meta):
        return feature_index().keys.get(key.letter)
    if key.letter == "z":
        return "redo" if key.shift else "undo", ""
    # Cmd+Y opens the browser's history on a Mac.
    return ("redo", "") if key.letter == "y" and key.ctrl else None


def _on_the_table(key: Keystroke, geometry: Geometry) -> Update | None:
    if key.letter in COLUMNS:
        return lambda state: state.with_hand(focus=Spot(key.letter))
    if key.name in ARROWS and key.focused != "slider":
        return lambda state: _follow_arrow(state, key.name, geometry)
    if key.letter not in _ON_THE_FOCUSED_PILE:
        return None
    if key.focused == "pile":
        return _ON_THE_FOCUSED_PILE[key.letter]
    if key.letter in _PRESSING and key.focused != "nothing":
        return None
    return lambda unchanged: unchanged  # This press only shows which pile the next will act on.


def _follow_arrow(state: State, arrow: str, geometry: Geometry) -> State:
    moved = focus.moved(
        state.hand.focus, arrow, state.position, geometry, holding=bool(state.hand.selected)
    )
    if moved.slot == state.hand.focus.slot and moved != state.hand.focus:
        # The focus stays on one button, whose new name a screen reader would not speak.
        state = state.emit(FocusedRun(moved.run(state.position)))
    return state.with_hand(focus=moved)
