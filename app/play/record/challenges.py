"""Where the results that came in challenge links are kept among the notes."""

from app.play.record.notes import Notes


def note_name(query: str, result_id: str) -> str:
    return f"challenge/{query}/{result_id}"


def challenge_notes(notes: Notes, query: str) -> list[object]:
    prefix = note_name(query, "")
    return [note.value for name, note in notes.items() if name.startswith(prefix)]
