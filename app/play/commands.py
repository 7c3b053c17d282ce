"""The one table of commands: what each button, key and form does, by its `data-action`."""

import json
from collections.abc import Callable, Mapping

from app.play.deals import links
from app.play.events import OpenDeal, PageRequest
from app.play.state import Command, Intent, State
from app.play.update import hints, moves, navigation, opening, selection

# A field of an address that names an activity, and the command that opens it with that value.
ACTIVITY_FIELDS = {"puzzle": "puzzle", "lesson": "lesson"}


def run(state: State, name: str, value: str = "") -> State:
    command = state.activity.commands().get(name) or COMMANDS.get(name)
    if command is None:
        from app.play.later import LATER_COMMANDS

        command = LATER_COMMANDS[name]
    return command(state, value)


def plain(intent: Intent) -> Command:
    """A command that takes no value."""
    return lambda state, value: intent(state)


def from_menu(intent: Intent) -> Command:
    """A command that takes no value, and closes the dialog that it was chosen from."""
    return lambda state, value: intent(state._replace(dialog=None))


def from_form(intent: Callable[[State, Mapping[str, str]], State]) -> Command:
    """The command of a form, whose value is its fields as JSON."""
    return lambda state, value: intent(state, json.loads(value))


def activity_command(address: str) -> tuple[str, str] | None:
    """The command and value that open the activity which an address names, if it names one."""
    if links.has_replay(address):
        return "replay", address
    fields = links.fields_of(address)
    return next(((ACTIVITY_FIELDS[n], value) for n, value in fields if n in ACTIVITY_FIELDS), None)


def open_address(state: State, address: str) -> State:
    """Open what a link, a button or the browser's Back names."""
    if command := activity_command(address):
        return run(state, *command)
    link = links.read_address(address, state.catalogue, state.today)
    return state.emit(OpenDeal(link.deal)) if link else state


# What the first move may need. The rest of the table is in later.py.
COMMANDS: dict[str, Command] = {
    "pile": selection.press_pile,
    "undo": plain(moves.undo),
    "redo": plain(moves.redo),
    "finish": plain(moves.finish),
    "hint": plain(hints.hint),
    "nudge": plain(hints.nudge),
    "why": plain(hints.why),
    "play-plan": plain(hints.play_plan),
    "play-out": plain(hints.play_out),
    "resume": plain(hints.resume),
    "pause": plain(hints.pause),
    "look-further": plain(hints.look_further),
    "rewind": plain(hints.rewind),
    "dialog": navigation.show_dialog,
    "dismiss": plain(navigation.dismiss),
    "leave": plain(navigation.leave),
    "open": open_address,
    "open-number": from_form(opening.open_number),
    "random": plain(opening.open_random),
    "restart": plain(opening.restart),
    "go-back": plain(opening.go_back),
    "help": plain(navigation.open_help),
    "table": plain(navigation.close_help),
    "export": plain(lambda state: state.emit(PageRequest("export"))),
    "import": plain(lambda state: state.emit(PageRequest("import"))),
}
