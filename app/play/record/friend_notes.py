"""The names of the notes in which friends and their results are kept.

Each note is one fact, and is never written again. So links give the same table in any order.
"""

from app.play.record.notes import Notes

# Each is followed by the parts in its comment, with slashes between.
OWN_ID = "me/"  # ID
NAME = "friend-name/"  # ID, SECONDS
SAME_PERSON = "friend-same/"  # ID, ID
SCORE = "friend-score/"  # QUERY, ID, CHECKSUM
# This one is true or false, and may be written again.
HIDDEN = "friend-hidden/"  # ID
# As formats 1 and 2 of the record kept a result from a link, and the player's name.
OLD_SCORE, OLD_NAME = "challenge/", "challenge-name"  # QUERY, GAME


def has_scores(notes: Notes, query: str) -> bool:
    return any(name.startswith((f"{SCORE}{query}/", f"{OLD_SCORE}{query}/")) for name in notes)
