"""What setting up a board adds to the game."""

from app.play.features.set_up import commands, view
from app.play.registry.declaration import Feature, plain, with_fields

FEATURE = Feature(
    commands={
        "set-up-pile": commands.choose_pile,
        "set-up-card": commands.pick_card,
        "set-up-swap": commands.pick_to_swap,
        "set-up-key": commands.type_key,
        "set-up-cells": commands.set_rules,
        "set-up-take-back": plain(commands.take_back),
        "set-up-clear": plain(commands.clear),
        "set-up-restore": plain(commands.restore),
        "set-up-typing": commands.keep_pasted_text,
        "set-up-text": with_fields(commands.show_pasted),
        "set-up-play": plain(commands.play),
        "set-up-ask": plain(commands.ask),
    },
    dialogs={commands.DIALOG: view.set_up, "paste": view.paste},
    dialog_keys={commands.DIALOG: "set-up-key"},
)
