"""The menu entry and dialogs of Statistics, and resetting them."""

from app.play.base.markup import join, tag
from app.play.base.text import _
from app.play.features.statistics import dialog
from app.play.record.figures.totals import RESET_NOTES
from app.play.registry.declaration import Feature, MenuEntry, plain
from app.play.scene import Action, DialogContent, Message
from app.play.state import Dialog, State
from app.play.view.controls import button, choice, group
from app.play.view.storage_warnings import counting_since

_UNDO_RESET = Action(_("Count all my games again"), "undo-reset")


def confirm_reset(state: State) -> DialogContent:
    reset_at = state.record.reset_at
    since = counting_since(state.device.local_day(min(reset_at, state.now)))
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
    undo = Action(_("Undo"), "undo-reset", str(state.record.reset_at))
    # It comes after every game that is known here, even one that a wrong clock has dated.
    known = (month.counts_at[-1] for month in state.record.months if month.results)
    at = max([state.now, state.record.reset_at, *known]) + 1
    state = state.with_note(f"{RESET_NOTES}{at}", at).with_screen(dialog=Dialog("statistics"))
    return state.tell(Message(_("Your statistics start afresh."), (undo,)))


def undo_reset(state: State, earlier_reset: str) -> State:
    """Go back to the time of an earlier reset, or with none count every game."""
    reset_at = int(earlier_reset) if earlier_reset.isdecimal() else 0
    for name, (_written_at, at) in state.notes.items():
        if name.startswith(RESET_NOTES) and type(at) is int and at > reset_at:
            state = state.with_note(name, None)
    return state.with_screen(dialog=Dialog("statistics"))


FEATURE = Feature(
    commands={"reset": plain(reset), "undo-reset": undo_reset},
    dialogs={"statistics": dialog.statistics, "reset": confirm_reset},
    menu=(MenuEntry(Action.dialog(_("Statistics"), "statistics"), "record", 3),),
)
