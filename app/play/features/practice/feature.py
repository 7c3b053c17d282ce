"""The list of the player's saved mistakes, and the reminder that one is due."""

import json
from collections.abc import Mapping
from typing import Any

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, facts, ngettext
from app.play.features.practice.activity import days_until_due, due_mistakes, practise
from app.play.record import saved_mistakes
from app.play.record.saved_mistakes import SavedMistake
from app.play.registry.declaration import Feature, MenuEntry, plain, with_fields
from app.play.scene import Action, DialogContent, Message
from app.play.state import Dialog, State
from app.play.view.controls import button, choice


def your_mistakes(state: State) -> DialogContent:
    due, saved = len(due_mistakes(state)), saved_mistakes.saved_mistakes_in(state.notes)
    start = Action(
        ngettext("Practise {count} mistake", "Practise {count} mistakes", due), "practise"
    )
    about = _("Each comes back until you have twice solved it at the first try.")
    about = about if saved else _("None yet. Review a lost game, and its mistake is kept here.")
    body = join(
        choice(start, picture="review", primary=True) if due else None,
        tag("p", about, class_="note"),
        tag("ul", [_row(state, mistake) for mistake in saved], class_="mistakes")
        if saved
        else None,
    )
    return DialogContent(_("Your mistakes"), body)


def _row(state: State, mistake: SavedMistake) -> Markup:
    days = days_until_due(state, mistake)
    when = ngettext("Due in {count} day", "Due in {count} days", days) if days > 0 else _("Due now")
    standing = facts(when, _("Passed once") if mistake.passes else None)
    discard = Action(_("Discard"), "discard-mistake", mistake.name)
    spoken = _("Discard the mistake from {deal}", deal=mistake.title)
    return tag(
        "li",
        tag("span", mistake.title, tag("small", standing)),
        button(discard, class_="quiet", aria_label=spoken),
    )


def _discard(state: State, name: str) -> State:
    if state.note(name) is None:
        return state
    put_back = Action(_("Put it back"), "restore-mistake", json.dumps({name: state.note(name)}))
    notes = saved_mistakes.without_mistake(state.notes, name, state.now)
    return state._replace(notes=notes).tell(Message(_("Mistake discarded."), (put_back,)))


def _restore(state: State, notes: Mapping[str, Any]) -> State:
    for name, value in notes.items():
        state = state.with_note(name, value)
    return state.with_screen(dialog=Dialog("mistakes"))


def _note(state: State) -> Words:
    saved = len(saved_mistakes.saved_mistakes_in(state.notes))
    if not saved:
        return _("Retry your losing moves")
    return _("{due} of {total} due", due=len(due_mistakes(state)), total=saved)


def _reminder(state: State) -> Message | None:
    if not (due := len(due_mistakes(state))):
        return None
    text = ngettext("{count} mistake is due.", "{count} mistakes are due.", due)
    return Message(text, (Action(_("Practise"), "practise"), Action(_("Not now"), "dismiss")))


FEATURE = Feature(
    commands={
        "practise": plain(lambda state: practise(state, due_mistakes(state))),
        "discard-mistake": _discard,
        "restore-mistake": with_fields(_restore),
    },
    dialogs={"mistakes": your_mistakes},
    menu=(MenuEntry(Action.dialog(_("Your mistakes"), "mistakes"), "review", 4, "learn", _note),),
    news=_reminder,
)
