"""Listens to the browser's events, and passes them on to the game."""

from app.dom.events.controls import listen_to_controls
from app.dom.events.keys import listen_to_keys
from app.dom.events.pointers import listen_to_pointers
from app.dom.events.window import listen_to_window

__all__ = ["listen_to_controls", "listen_to_keys", "listen_to_pointers", "listen_to_window"]
