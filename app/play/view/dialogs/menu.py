"""The menu, with what is wanted most often first."""

from app.play.base.markup import join, tag
from app.play.knowledge import can_review
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import button, choice, group

_PLACES = (
    (Offer("Dailies", "dialog", "calendar"), "calendar"),
    (Offer("Puzzles", "dialog", "learn"), "puzzle"),
    (Offer("Packs", "dialog", "packs"), "packs"),
    (Offer("Record", "dialog", "record"), "record"),
)
_REVIEW = (Offer("Review", "review"), "review")
_ROWS = (
    (Offer("Restart", "restart"), "restart"),
    (Offer("History", "dialog", "history"), "history"),
    (Offer("Share", "share"), "share"),
    (Offer("Settings", "dialog", "settings"), "settings"),
    (Offer("Lessons", "dialog", "lessons"), "lesson"),
    (Offer("How to play", "help"), "help"),
)
_BOARDS_AND_LINKS = (
    Offer("Set up a board", "dialog", "set-up"),
    Offer("Paste a board", "dialog", "paste"),
    Offer("Copy board", "copy-board"),
    Offer("Link to position", "share-position"),
    Offer("Link to replay", "share-replay"),
)


def menu(state: State, page: str) -> Sheet:
    rows = (_REVIEW, *_ROWS) if can_review(state) else _ROWS
    body = join(
        group("places", (choice(offer, picture=picture) for offer, picture in _PLACES)),
        group("rows", (choice(offer, picture=picture) for offer, picture in rows)),
        tag("h3", "Boards and links"),
        group("actions links", map(button, _BOARDS_AND_LINKS)),
    )
    return Sheet("Menu", body)
