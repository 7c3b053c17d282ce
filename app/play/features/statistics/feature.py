"""The menu entry and dialogs of Statistics, and resetting them."""

from app.play.base.markup import join, tag
from app.play.base.text import _
from app.play.features.statistics import dialog
from app.play.record.totals import RESET_NOTE, reset_time
from app.play.registry.declaration import Feature, MenuEntry, plain
from app.play.scene import Action, DialogContent, Message
from app.play.state import Dialog, State
from app.play.view.controls import button, choice, group
from app.play.view.storage_warnings import counting_since

_UNDO_RESET = Action(_("Count all my games again"), "undo-reset")


def confirm_reset(state: State) -> DialogContent:
    reset_at = reset_time(state.notes)
    since = counting_since(state.device.local_day(reset_at))
    body = join(
        tag(
            "p",
            _("Your results, streaks and bests start again from now. History keeps every game."),
        ),
        choice(
            Action(_("Export first"), "export"),
            _("A copy of your record as it is"),
            "share",
            primary=True,
        ),
        group("actions", button(Action(_("Reset the statistics"), "reset"), class_="danger")),
        [tag("p", since, class_="note"), button(_UNDO_RESET)] if reset_at else None,
    )
    return DialogContent(_("Start afresh?"), body)


def reset(state: State) -> State:
    """Nothing is deleted.

    Earlier games only stop counting, so no tab or import brings them back.
    """
    undo = Action(_("Undo"), "undo-reset", str(reset_time(state.notes)))
    state = state.with_note(RESET_NOTE, state.now + 1).with_screen(dialog=Dialog("statistics"))
    return state.tell(Message(_("Your statistics start afresh."), (undo,)))


def undo_reset(state: State, earlier_reset: str) -> State:
    """Go back to the time of an earlier reset, or with none count every game."""
    reset_at = int(earlier_reset) if earlier_reset.isdecimal() else 0
    return state.with_note(RESET_NOTE, reset_at or None).with_screen(dialog=Dialog("statistics"))


FEATURE = Feature(
    commands={"reset": plain(reset), "undo-reset": undo_reset},
    dialogs={"statistics": dialog.statistics, "reset": confirm_reset},
    menu=(MenuEntry(Action.dialog(_("Statistics"), "statistics"), "record", 3),),
)
