"""The state that a visit begins with."""

from app.play import commands, saving
from app.play.activities.playing import Playing
from app.play.base.clock import Instant, day_of
from app.play.deals import kinds, links
from app.play.state import State
from app.play.storage.store import Store
from app.play.turn import take_turn
from app.play.update import opening
from app.play.update.greeting import greet
from dailies.catalogue import Catalogue
from dailies.schedule import FIRST_DATE
from engine.errors import FreeCellError


def first_state(
    store: Store, catalogue: Catalogue, address: str, now: Instant, chance: int
) -> State:
    """What the address names, or else the game in progress, or else today's daily."""
    link, fault = None, ""
    try:
        link = links.read_address(address, catalogue, day_of(now))
    except FreeCellError as error:
        fault = str(error)
    names_activity = not fault and commands.activity_command(address) is not None
    deal = link.deal if link and not names_activity else None
    last = store.last_query()
    attempt = store.attempt(last) if last and not deal else None
    if attempt is None or not (attempt.in_progress or fault):
        # A clock set to before the first daily still gets a game.
        today = max(day_of(now), FIRST_DATE)
        deal = deal or kinds.daily(catalogue, today, today)
        attempt = opening.resume(deal, store.attempt(deal.query), now, chance)
    state = State(catalogue, store.settings(), attempt, (Playing(),), now, chance, store.notes())
    if names_activity:
        state = take_turn(state, lambda state: commands.open_address(state, address), now, chance)
    elif fault:
        state = state.tell("text", fault)
    elif link:
        state = opening.warn_of_deal(state)
    elif attempt.deal.day and attempt.deal.day < state.today:
        state = state.tell("new-daily", state.today)
    state = greet(state, is_first_visit=not last)
    store.save_attempt(attempt, now)
    return saving.refresh(state, store)
