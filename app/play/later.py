"""The commands and dialogs that the first move does not need. They are downloaded after it can
be made, so this module is imported only inside functions.
"""

from collections.abc import Callable

from app.play.activities import past_games, sharing
from app.play.activities.learning import entries as learning
from app.play.activities.review import intents as review
from app.play.activities.setting_up import entries as setting_up
from app.play.commands import from_menu
from app.play.scene import Sheet
from app.play.state import Command, State
from app.play.view.dialogs import (
    calendar,
    copying,
    history,
    menu,
    new_game,
    packs,
    record,
    settings,
)

LATER_COMMANDS: dict[str, Command] = {
    **learning.COMMANDS,
    **setting_up.COMMANDS,
    **past_games.COMMANDS,
    "share": from_menu(sharing.share),
    "share-position": from_menu(sharing.share_position),
    "share-replay": from_menu(sharing.share_replay),
    "copy-board": from_menu(sharing.copy_board),
    **review.COMMANDS,
}

# Each is given the state and the dialog's page.
DIALOGS: dict[str, Callable[[State, str], Sheet]] = {
    **learning.DIALOGS,
    **setting_up.DIALOGS,
    **review.DIALOGS,
    "menu": menu.menu,
    "new": new_game.new_game,
    "calendar": calendar.calendar,
    "packs": packs.packs,
    "record": record.record,
    "history": history.history,
    "game": history.past_game,
    "discard": history.confirm_discard,
    "settings": settings.settings,
    "copy": copying.copy_by_hand,
}
