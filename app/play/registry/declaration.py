"""`Feature`, in which a feature declares all that it adds to the game, and helpers to write one."""

import json
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from app.play.base.text import Words
from app.play.scene import Action, DialogContent, Message
from app.play.state import Activity, Command, State, Update

# It is given the state, and the dialog's options as keyword arguments.
DialogView = Callable[..., DialogContent]
_Kind = TypeVar("_Kind", bound=Activity)


class MenuEntry(NamedTuple):
    """A button in `menu`, which is "main" or "learn". Those with a lower `order` come first."""

    action: Action
    icon: str
    order: int
    menu: str = "main"
    note: Callable[[State], Words] = lambda state: ""
    is_shown: Callable[[State], bool] = lambda state: True


class Feature(NamedTuple):
    # By the name that a button gives in its `Action`.
    commands: Mapping[str, Command] = {}
    dialogs: Mapping[str, DialogView] = {}
    # For a key, in lower case: the command that it runs, and the value to pass.
    keys: Mapping[str, tuple[str, str]] = {}
    # For a dialog that can be typed into: the command that is given each key.
    dialog_keys: Mapping[str, str] = {}
    menu: tuple[MenuEntry, ...] = ()
    # For a field of the address, as "puzzle" in ?puzzle=3: the command that is given its value.
    # A name that starts with # is in the fragment, and its command is given the whole address.
    address_fields: Mapping[str, str] = {}
    # What to tell the player at the start of a visit, if anything.
    news: Callable[[State], Message | None] = lambda state: None
    # It may set `state.idle_task`, when nobody is playing and no other task is under way.
    when_idle: Update = lambda state: state


class FeatureIndex(NamedTuple):
    """What the page must know of the features before it has downloaded them."""

    # For each name, the feature that declares it.
    commands: dict[str, str]
    dialogs: dict[str, str]
    keys: dict[str, tuple[str, str]]
    dialog_keys: dict[str, str]
    address_fields: dict[str, str]


def module_of(feature: str) -> str:
    return f"app.play.features.{feature}"


def load(feature: str) -> Feature:
    declared: Feature = import_module(module_of(feature)).FEATURE
    return declared


def plain(update: Update) -> Command:
    """A command that takes no value."""
    return lambda state, value: update(state)


def closing_dialog(update: Update) -> Command:
    """A command that takes no value, and closes the dialog that it was chosen from."""
    return lambda state, value: update(state.with_screen(dialog=None))


def with_fields(update: Callable[[State, Mapping[str, Any]], State]) -> Command:
    """A command whose value is a JSON object, such as the fields of a form."""
    return lambda state, value: update(state, json.loads(value))


def only_in(kind: type[_Kind], update: Callable[[_Kind, State, str], State]) -> Command:
    """A command that does nothing unless that kind of activity is on the table."""

    def command(state: State, value: str) -> State:
        activity = state.activity
        return update(activity, state, value) if isinstance(activity, kind) else state

    return command
