"""The commands and keys of the table itself, which other activities share."""

from app.play.base.text import _
from app.play.coach import hints
from app.play.events import PageRequest
from app.play.features.own_game import opening, welcome
from app.play.registry import commands
from app.play.registry.declaration import Feature, MenuEntry, closing_dialog, plain, with_fields
from app.play.scene import Action
from app.play.state import State
from app.play.update import moves, navigation, playback, preferences, selection


def _use_classic_controls(state: State) -> State:
    state = preferences.change_setting(state, "classic_controls", True)
    return state.tell(_("Classic controls are on. They’re in Settings."))


FEATURE = Feature(
    commands={
        "pile": selection.press_pile,
        "undo": plain(moves.undo),
        "redo": plain(moves.redo),
        "finish": plain(moves.finish),
        "hint-button": plain(hints.press_hint_button),
        "hint": closing_dialog(hints.hint),
        "nudge": plain(hints.nudge),
        "list-moves": plain(hints.list_moves),
        "why": plain(hints.why),
        "look-further": plain(hints.look_further),
        "rewind": plain(hints.rewind),
        "play-plan": plain(playback.play_plan),
        "play-out": closing_dialog(playback.play_out),
        "resume": plain(playback.resume),
        "pause": plain(playback.pause),
        "step": plain(playback.step),
        "dialog": navigation.show_dialog,
        "dialog-options": with_fields(navigation.set_dialog_options),
        "dismiss": plain(navigation.dismiss),
        "leave": plain(navigation.leave),
        "open": commands.open_address,
        "random": plain(opening.open_random),
        "easy-deal": plain(welcome.open_easy_deal),
        "restart": plain(opening.restart),
        "go-back": opening.go_back,
        "welcome": welcome.close,
        "classic": plain(_use_classic_controls),
        "help": navigation.open_help,
        "table": plain(navigation.close_help),
        "own-tab": plain(lambda state: state.emit(PageRequest("own-tab"))),
        "export": plain(lambda state: state.emit(PageRequest("export"))),
        "import": plain(lambda state: state.emit(PageRequest("import"))),
    },
    keys={
        "u": ("undo", ""),
        "r": ("redo", ""),
        "h": ("hint", ""),
        "g": ("nudge", ""),
        "a": ("finish", ""),
        "?": ("help", ""),
        "escape": ("dismiss", ""),
    },
    menu=(
        MenuEntry(Action(_("Restart"), "restart"), "restart", 10),
        MenuEntry(Action(_("How to play"), "help"), "help", 90),
    ),
)
