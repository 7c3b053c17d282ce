"""What the player is told when their record cannot be stored, or may be erased."""

from collections.abc import Sequence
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
_INCIDENTS = {
    "damaged": _("Some saved data could not be read, so it was set aside."),
    "newer": _("Some data came from a newer version and will be left alone. Reload to update."),
    "cleared": _("This browser cleared your record. It has been put back."),
    "no-log": _("This browser will not open your full record. New games are kept: export them."),
    "no-settings": _("This browser will not keep your settings. Your games are kept."),
}
IN_A_FRAME = Message(
    _("On this page, your browser forgets your games when it closes."),
    (Action(_("Open in a new tab"), "own-tab"),),
)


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
    "mac-safari": BrowserNote(
        sentences(
            _("Safari erases this record if you use Safari on seven days without coming here."),
            _("After “Add to Dock” the game is safe from that: export here, then import there."),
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
    return Message(text, (EXPORT,), topic="not-saved")


def incidents(happened: Sequence[str]) -> Message:
    told = sentences(*(_INCIDENTS[incident] for incident in happened))
    return Message(told, (EXPORT,) if "no-log" in happened else (), topic="storage-incidents")


def exporting(done: float) -> Words:
    return _("Exporting… {number}%", number=int(100 * done))


def importing(done: float) -> Words:
    return _("Importing… {number}%", number=int(100 * done))


def counting_since(day: date) -> Words:
    return _("Your statistics count from {date}.", date=DateText(day, "long"))


def with_reset(news: Message, day: date, earlier_reset: int) -> Message:
    """Add to an import's message that the other device's statistics had been reset."""
    way_back = Action(_("Count my earlier games again"), "undo-reset", str(earlier_reset))
    return Message(sentences(news.body, counting_since(day)), (*news.actions, way_back))


def not_imported(reason: Words) -> Message:
    return Message(sentences(reason, _("Nothing was changed.")))


def imported(
    games: int, continued: int, lessons: int, puzzles: int, ticks: int, is_new: int, damaged: int
) -> Message:
    counts = {
        ngettext("{count} game", "{count} games", games): games,
        ngettext(
            "later moves in {count} game", "later moves in {count} games", continued
        ): continued,
        ngettext("{count} lesson", "{count} lessons", lessons): lessons,
        ngettext("{count} puzzle", "{count} puzzles", puzzles): puzzles,
        ngettext("{count} ticked deal", "{count} ticked deals", ticks): ticks,
    }
    added = [name for name, count in counts.items() if count]
    done = _("Imported {things}.", things=listed(added))
    if not added:
        done = _("Imported. It had no new games.") if is_new else _("That file has nothing new.")
    left_out = ngettext(
        "{count} damaged entry was left out.", "{count} damaged entries were left out.", damaged
    )
    return Message(sentences(done, left_out if damaged else None))
