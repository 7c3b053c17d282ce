"""What the player is told when their record cannot be stored, or may be erased."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from app.play.base.text import DateText, Words, _, listed, ngettext, sentences
from app.play.scene import Action, Message

EXPORT = Action(_("Export"), "export")
IMPORT = Action(_("Import"), "import")

_CAUSES = {
    "full": _("This browser’s storage is full."),
    "blocked": _("This browser’s storage is blocked."),
    "newer": _("A newer version of FreeCell has stored data here."),
}
_DAMAGED = {
    "settings": _("Your settings could not be read, so the damaged data was set aside."),
    "game": _("A saved game could not be read, so the damaged data was set aside."),
    "record": _("Part of your record could not be read, so the damaged data was set aside."),
    "progress": _("Your lessons and puzzles could not be read, so the damaged data was set aside."),
}
_INCIDENTS = {
    "newer": _("Some data came from a newer version and will be left alone. Reload to update."),
    "dropped": _(
        "Storage was full, so the moves of your oldest wins were dropped. The results stay."
    ),
}


class BrowserNote(NamedTuple):
    """How a browser keeps the record: as Statistics says it, and in brief for the message line."""

    in_full: Words
    in_brief: Message


_SAFER = _(
    "On the Home Screen the game is safe from that, but starts empty: export here, then "
    "import there."
)
BROWSER_NOTES = {
    "safari": BrowserNote(
        sentences(
            _("Safari erases this record if you use Safari on seven days without coming here."),
            _SAFER,
        ),
        Message(_("Safari erases your record after seven days without a visit."), (EXPORT,)),
    ),
    "ios": BrowserNote(
        sentences(
            _("This browser erases this record if you use it on seven days without coming here."),
            _SAFER,
        ),
        Message(_("This browser erases your record after seven days without a visit."), (EXPORT,)),
    ),
    "home-screen": BrowserNote(
        _(
            "On the Home Screen the game keeps its own record, apart from Safari’s. To bring that "
            "one here, export it in Safari and import it below."
        ),
        Message(
            _("Played in Safari before? Export your record there, and import it here."), (IMPORT,)
        ),
    ),
}


def not_saved(fault: str) -> Message:
    text = sentences(_CAUSES[fault], _("Your play is not being saved."))
    make_room = (Action(_("Make room"), "make-room"),) if fault == "full" else ()
    return Message(text, (EXPORT, *make_room), topic="not-saved")


def room_made(months: int) -> Words:
    if months:
        return _("Your older results were packed smaller. Nothing was lost.")
    return _("No more room could be made. Export your record to keep it safe.")


def incidents(happened: Iterable[tuple[str, str]]) -> Message:
    told = (_DAMAGED[what] if kind == "damaged" else _INCIDENTS[kind] for kind, what in happened)
    return Message(sentences(*dict.fromkeys(told)), topic="storage-incidents")


def counting_since(day: date) -> Words:
    return _("Your statistics count from {date}.", date=DateText(day, "long"))


def with_reset(news: Message, day: date, earlier_reset: int) -> Message:
    """Add to an import's message that the other device's statistics had been reset."""
    way_back = Action(_("Count my earlier games again"), "undo-reset", str(earlier_reset))
    return Message(sentences(news.text, counting_since(day)), (*news.actions, way_back))


def not_imported(reason: Words) -> Message:
    return Message(sentences(reason, _("Nothing was changed.")))


def imported(
    results: int, games: int, lessons: int, puzzles: int, refused: int, fault: str
) -> Message:
    counts = {
        ngettext("{count} result", "{count} results", results): results,
        ngettext("{count} game in progress", "{count} games in progress", games): games,
        ngettext("{count} lesson", "{count} lessons", lessons): lessons,
        ngettext("{count} puzzle", "{count} puzzles", puzzles): puzzles,
    }
    added = [name for name, count in counts.items() if count]
    done = _("Imported {things}.", things=listed(added)) if added else ""
    if not fault:
        return Message(done or _("That file has no new games, lessons or puzzles."))
    lost = _("Some of the moves and progress could not be imported.")
    if refused:
        lost = ngettext(
            "The oldest {count} result could not be imported.",
            "The oldest {count} results could not be imported.",
            refused,
        )
    return Message(
        sentences(done, _CAUSES[fault], lost, _("Keep the file.")), not_saved(fault).actions[1:]
    )
