"""The entries that the game leaves in the browser's history, and what Back and Forward do.

Each deal has an entry, and so has each layer over it: an activity, the help or a dialog. A layer
that is closed in the page leaves its entry for the next layer to use, and Back skips it.
"""

from typing import NamedTuple

from app.play.registry import commands
from app.play.state import State
from app.play.update import navigation


class HistoryEntry(NamedTuple):
    """`place` is its number in the history, and `depth` counts the layers open over the deal.

    `game` names that deal, as the query of its address.
    """

    place: int
    game: str
    depth: int
    address: str


def depth_of(state: State) -> int:
    """How many layers are open over the player's own game."""
    return len(state.activities) - 1 + state.screen.in_help + (state.screen.dialog is not None)


def entries_at_start(state: State, current: HistoryEntry) -> list[HistoryEntry]:
    """The entries for a page that has just loaded. Its deal takes the entry that it loaded in."""
    deal = state.attempt.deal
    if deal.query != current.game:
        current = HistoryEntry(current.place, deal.query, 0, deal.link)
    return entries_for(state, current)


def entries_for(
    state: State, current: HistoryEntry, *, has_arrived: bool = False
) -> list[HistoryEntry]:
    """The entries that bring the history up to date. The first replaces the current one.

    `has_arrived` means that Back or Forward led here. Nothing is added then: it would wipe out the
    entries ahead, and Chrome's Back skips entries that were added without the player's action.
    """
    game, entries = state.attempt.deal.query, [current]
    if has_arrived:
        depth = max(depth_of(state), current.depth if game == current.game else 0)
        return [HistoryEntry(current.place, game, depth, state.address)]
    if game != current.game and current.depth:
        entries = [HistoryEntry(current.place, game, 0, state.attempt.deal.link)]
    elif game != current.game:
        entries.append(HistoryEntry(current.place + 1, game, 0, state.attempt.deal.link))
    for depth in range(entries[-1].depth + 1, depth_of(state) + 1):
        entries.append(HistoryEntry(entries[-1].place + 1, game, depth, state.address))
    return [*entries[:-1], entries[-1]._replace(address=state.address)]


def arrive(state: State, left: HistoryEntry, reached: HistoryEntry) -> State:
    """Follow the browser to another entry. Back closes a layer before it leaves the deal."""
    if reached.place < left.place and reached.game == left.game and depth_of(state):
        kept = min(reached.depth, depth_of(state) - 1)
        for _ in range(depth_of(state) - kept):
            state = navigation.close_layer(state)
        return state
    if reached.address == state.address:
        return state
    state = navigation.close_help(state).with_screen(dialog=None)
    return commands.run(state, "open", f"?{reached.address}")


def is_passed_over(state: State, left: HistoryEntry, reached: HistoryEntry) -> bool:
    """Whether Back has only left the entry of a closed layer, and so must go on."""
    is_back = reached.place < left.place
    return is_back and not depth_of(state) and reached.address == state.address
