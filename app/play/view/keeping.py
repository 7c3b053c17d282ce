"""What the player is told about the keeping of their record."""

from app.play.scene import Message, Offer
from app.play.view.words import counted

EXPORT = Offer("Export", "export")
IMPORT = Offer("Import", "import")

_CAUSES = {
    "full": "This browser’s storage is full",
    "blocked": "This browser’s storage is blocked",
    "newer": "A newer version of FreeCell has stored data here",
}
_SUBJECTS = {
    "settings": "Your settings",
    "game": "A saved game",
    "record": "Part of your record",
    "progress": "Your progress in lessons and puzzles",
}
_INCIDENTS = {
    "newer": "{} came from a newer version and will be left alone. Reload to update.",
    "damaged": "{} could not be read, so the damaged data was set aside.",
    "dropped": "Storage was full, so the moves of your oldest wins were dropped. The results stay.",
}
# By the kind of browser: what the Record says, and the same in brief for the message line.
BROWSER_NOTES = {
    "safari": (
        "Safari erases this record if you use Safari on seven days without coming here. On the "
        "Home Screen the game is safe from that, but starts empty: export here, then import there.",
        Message("Safari erases your record after seven days without a visit.", (EXPORT,)),
    ),
    "ios": (
        "This browser erases this record if you use it on seven days without coming here. On the "
        "Home Screen the game is safe from that, but starts empty: export here, then import there.",
        Message("This browser erases your record after seven days without a visit.", (EXPORT,)),
    ),
    "home-screen": (
        "On the Home Screen the game keeps its own record, apart from Safari’s. To bring that one "
        "here, export it in Safari and import it below.",
        Message(
            "Played in Safari before? Export your record there, and import it here.", (IMPORT,)
        ),
    ),
}


def not_saved(fault: str) -> Message:
    return Message(f"{_CAUSES[fault]}, so your play is not being saved.", (EXPORT,))


def incidents(*happened: tuple[str, str]) -> Message:
    return Message(" ".join(_INCIDENTS[kind].format(_SUBJECTS[what]) for kind, what in happened))


def imported(added: int, known: int, refused: int, fault: str) -> Message:
    done = f"Imported {counted(added, 'result')}; {known:,} already here."
    if not fault:
        return Message(done)
    rest = counted(refused, "result") if refused else "some of the moves and progress"
    failure = f"{_CAUSES[fault]}, so {rest} could not be imported. Keep the file."
    return Message(f"{done} {failure}" if added or known else failure)
