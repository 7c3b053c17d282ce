"""Runs the command that a button, a key or an address names."""

from app.play.deals import links
from app.play.events import OpenDeal
from app.play.registry.declaration import load
from app.play.registry.index import feature_index
from app.play.state import Command, State


def run(state: State, name: str, value: str = "") -> State:
    return (state.activity.commands().get(name) or declared(name))(state, value)


def declared(name: str) -> Command:
    """A command as its feature declares it, whatever the activity on the table makes of it."""
    return load(feature_index().commands[name]).commands[name]


def command_for_address(address: str) -> tuple[str, str] | None:
    """The command and value of the feature that an address names. A plain deal has none."""
    fields = [(f"#{links.fragment_name(address)}", address), *links.fields_of(address)]
    declared = feature_index().address_fields
    return next(((declared[name], value) for name, value in fields if name in declared), None)


def open_address(state: State, address: str) -> State:
    """Open what a link, a button or the browser's Back names."""
    if command := command_for_address(address):
        return run(state, *command)
    deal = links.read_deal(address, state.catalogue, state.today)
    return state.emit(OpenDeal(deal)) if deal else state
