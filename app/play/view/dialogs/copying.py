"""The dialog for text that the browser would not copy."""

from app.play.base.markup import tag
from app.play.scene import Sheet
from app.play.state import State
from app.play.view.controls import field


def copy_by_hand(state: State, text: str) -> Sheet:
    box = tag("textarea", text, rows=6, readonly=True, translate="no")
    return Sheet("Copy this", field("The browser would not copy it for you", box))
