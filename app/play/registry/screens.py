"""Gathers what the features add to the screen: dialogs, menu entries and news."""

from app.play.registry.declaration import MenuEntry, load
from app.play.registry.index import feature_index
from app.play.registry.installed import FEATURES
from app.play.scene import DialogContent
from app.play.state import Dialog, State
from app.play.update import navigation


def dialog_content(state: State, dialog: Dialog) -> DialogContent:
    view = load(feature_index().dialogs[dialog.name]).dialogs[dialog.name]
    return view(state, **dialog.options)


def menu_entries(state: State, menu: str) -> list[MenuEntry]:
    entries = (entry for name in FEATURES for entry in load(name).menu)
    shown = (entry for entry in entries if entry.menu == menu and entry.is_shown(state))
    return sorted(shown, key=lambda entry: entry.order)


def tell_news(state: State) -> State:
    """Say what the features have to say at the start of a visit, once they have all loaded."""
    for name in FEATURES:
        if news := load(name).news(state):
            state = navigation.remind(state, news)
    return state


def use_idle_time(state: State) -> State:
    for name in FEATURES:
        if state.is_idle and state.idle_task is None:
            state = load(name).when_idle(state)
    return state
