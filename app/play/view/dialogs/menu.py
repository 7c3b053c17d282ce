"""The menu."""

from app.play.base.markup import join, tag
from app.play.knowledge import can_review
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import choice, group


def menu(state: State, page: str) -> Sheet:
    places = [
        choice(Offer("Dailies", "dialog", "calendar"), picture="calendar"),
        choice(Offer("Packs", "dialog", "packs"), picture="packs"),
        choice(Offer("Record", "dialog", "record"), picture="record"),
        choice(Offer("Settings", "dialog", "settings"), picture="settings"),
        choice(Offer("How to play", "help"), picture="help"),
        choice(Offer("Paste a board", "dialog", "paste"), picture="paste"),
    ]
    this_game = [
        choice(Offer("Restart", "restart"), picture="restart"),
        choice(Offer("Copy board", "copy-board"), picture="copy"),
        choice(Offer("Link to position", "share-position"), picture="link"),
        choice(Offer("Link to replay", "share-replay"), picture="link"),
    ]
    if can_review(state):
        this_game.append(choice(Offer("Review", "review"), picture="review"))
    body = join(group("choices", places), tag("h3", "This game"), group("choices", this_game))
    return Sheet("Menu", body)
