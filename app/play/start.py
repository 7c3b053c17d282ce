"""The state that a visit begins with."""

from datetime import timedelta
from typing import Any

from app.play import saving
from app.play.base.clock import Instant, day_of
from app.play.deals import kinds, links
from app.play.deals.deal import daily_query
from app.play.events import OpenDeal

# Importing this is what puts the table's own commands in the first download.
from app.play.features.own_game import feature as _own_game  # noqa: F401
from app.play.features.own_game import welcome
from app.play.features.own_game.activity import OwnGame
from app.play.record.attempts import Attempt
from app.play.record.results import DAYS_OF_GRACE
from app.play.record.totals import Record, reset_time
from app.play.registry import commands
from app.play.scene import Message
from app.play.state import Device, State
from app.play.storage.store import Store
from app.play.turn import take_turn
from app.play.update import navigation, open_game
from app.play.view import next_deal
from app.play.view.storage_warnings import BROWSER_NOTES
from dailies.catalogue import Catalogue
from dailies.schedule import FIRST_DATE
from engine.errors import FreeCellError

_HOME_SCREEN_NOTE = "device/home-screen-explained"


def first_state(
    store: Store,
    catalogue: Catalogue,
    address: str,
    now: Instant,
    random_number: int,
    **device: Any,
) -> State:
    """What the address names, or else the game in progress, or else today's daily.

    `device` gives the fields of a `Device`, such as `browser`.
    """
    feature, deal, error = None, None, None
    try:
        feature = commands.command_for_address(address)
        deal = None if feature else links.read_deal(address, catalogue, day_of(now))
    except FreeCellError as refused:
        error = Message(refused.sentence, topic="error")
    last_query, last_id = store.session.last_played()
    last = store.saves.open(last_query, last_id) if last_query else None
    is_waiting = last is not None and last.in_progress and not last.is_given_up
    is_resumed = (is_waiting or error) and (deal is None or deal.query == last_query)
    if last and (is_resumed or last.is_strict):
        attempt = last
    else:
        # A clock set to before the first daily still gets a game.
        today = max(day_of(now), FIRST_DATE)
        wanted = deal or kinds.daily(catalogue, today, today)
        attempt = store.saves.open(wanted.query) or Attempt.fresh(wanted, now, random_number)
    settings, notes = store.settings.read(), store.notes.read()
    opened = State(
        catalogue, settings, attempt, (OwnGame(),), now, random_number, notes, Device(**device)
    )
    if feature:
        state = take_turn(opened, lambda state: commands.run(state, *feature), now, random_number)
    elif error:
        state = opened.tell(error)
    elif deal and deal.query != attempt.deal.query:  # Leaving a strict game takes a warning.
        state = opened.emit(OpenDeal(deal))
    else:
        state = _remind_of_streak(open_game.introduce(opened) if deal else opened, store)
        state = saving.remind_of_new_daily(state, store)
    if not last_query:
        state = welcome.begin(_mention_home_screen(state))
    state = state._replace(attempt=store.saves.synchronise(state.attempt, now)).with_device(
        is_active=state.device.visible
    )
    return saving.save_turn(opened._replace(attempt=state.attempt), state, store)


def _mention_home_screen(state: State) -> State:
    """Someone who has just added the game to the Home Screen finds their record missing."""
    if state.device.browser != "home-screen" or state.screen.news or state.note(_HOME_SCREEN_NOTE):
        return state
    return state.with_note(_HOME_SCREEN_NOTE, True).tell(
        BROWSER_NOTES[state.device.browser].in_brief
    )


def _remind_of_streak(state: State, store: Store) -> State:
    """Only the months of the last few days are read, so a long record does not slow the start."""
    days = (state.today, state.today - timedelta(DAYS_OF_GRACE + 1))
    months = [store.results.month(name) for name in sorted({day.isoformat()[:7] for day in days})]
    day = Record(months, reset_at=reset_time(state.notes)).day_at_stake(state.today)
    if day is None or state.deal.query == daily_query(day):
        return state
    return navigation.remind(state, next_deal.streak_at_stake(day))
