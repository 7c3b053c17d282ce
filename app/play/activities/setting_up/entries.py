"""What this feature adds to the tables of commands and dialogs."""

import json

from app.play.activities.setting_up import intents, view
from app.play.state import Command

COMMANDS: dict[str, Command] = {
    "set-up-pile": intents.choose_pile,
    "set-up-card": intents.pick_card,
    "set-up-key": intents.type_key,
    "set-up-cells": intents.set_cells,
    "set-up-take-back": lambda state, value: intents.take_back(state),
    "set-up-clear": lambda state, value: intents.clear(state),
    "set-up-restore": lambda state, value: intents.bring_back(state),
    "set-up-text": lambda state, fields: intents.show_pasted(state, json.loads(fields)),
    "set-up-play": lambda state, value: intents.play(state),
    "set-up-ask": lambda state, value: intents.ask(state),
}

DIALOGS = {intents.DIALOG: view.set_up, "paste": view.paste}
