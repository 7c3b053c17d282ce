"""The menu. Features add their own entries."""

from app.play.base.markup import Markup, join
from app.play.base.text import _
from app.play.registry.declaration import Feature, MenuEntry
from app.play.registry.screens import menu_entries
from app.play.scene import DialogContent
from app.play.state import State
from app.play.view.controls import choice, group

# The entries whose order is below this are shown as large tiles, above the list.
_TILES_BELOW = 10


def menu(state: State) -> DialogContent:
    entries = menu_entries(state, "main")
    tiles = (_button(state, entry) for entry in entries if entry.order < _TILES_BELOW)
    rows = (_button(state, entry) for entry in entries if entry.order >= _TILES_BELOW)
    return DialogContent(_("Menu"), join(group("places", tiles), group("rows", rows)))


def _button(state: State, entry: MenuEntry) -> Markup:
    return choice(entry.action, entry.note(state), entry.icon)


FEATURE = Feature(dialogs={"menu": menu})
