"""The results that the player holds for a deal: those from links, and their own."""

import json
from contextlib import suppress
from functools import lru_cache

from app.play.deals.deal import Deal
from app.play.features.challenges.entries import Entry, best_entries, own_entry, read_row, row_of
from app.play.record.attempts import Attempt
from app.play.record.challenges import challenge_notes, note_name
from app.play.state import State
from engine.errors import FreeCellError
from engine.position import Position
from engine.reading.safe_json import read_json

NAME_NOTE = "challenge-name"


def own_name(state: State) -> str:
    name = state.note(NAME_NOTE)
    return name if isinstance(name, str) else ""


def is_own(state: State, entry: Entry) -> bool:
    return state.record.find(entry.id) is not None


def standings(state: State, deal: Deal) -> list[Entry]:
    """The best first."""
    own = []
    for save in state.record.games_of(deal.query):
        with suppress(FreeCellError):  # Opening a damaged save reports it.
            own.append(own_entry(Attempt.resumed(save, state.catalogue), own_name(state)))
    # The player's own games come first, so that of two equal entries theirs has the newer name.
    return best_entries([*filter(None, own), *received(state, deal)])


def received(state: State, deal: Deal) -> list[Entry]:
    rows = challenge_notes(state.notes, deal.query)
    return best_entries(filter(None, (_replayed(json.dumps(row), deal.start) for row in rows)))


def with_entries(state: State, deal: Deal, entries: list[Entry]) -> State:
    """Each has a note of its own, so that two windows or devices lose none between them."""
    known = {entry.id: entry for entry in received(state, deal)}
    for entry in best_entries(entries):
        if entry.id not in known or entry.rank < known[entry.id].rank:
            state = state.with_note(note_name(deal.query, entry.id), row_of(entry))
    return state


@lru_cache(maxsize=32)  # An open dialog is drawn again after every turn.
def _replayed(row: str, start: Position) -> Entry | None:
    """A note may come from an imported file, so one that makes no sense counts as none."""
    try:
        return read_row(read_json(row), start)
    except FreeCellError:
        return None
