"""The state that a visit begins with."""

from datetime import timedelta

from app.play import commands, saving
from app.play.activities.playing import Playing
from app.play.base.browsers import Browser
from app.play.base.clock import Instant, day_of
from app.play.deals import kinds, links
from app.play.deals.deal import daily_query
from app.play.record.attempts import Attempt
from app.play.record.results import DAYS_OF_GRACE
from app.play.record.totals import Record
from app.play.state import State
from app.play.storage.store import Store
from app.play.turn import take_turn
from app.play.update import opening
from app.play.update.greeting import greet
from dailies.catalogue import Catalogue
from dailies.schedule import FIRST_DATE
from engine.errors import FreeCellError

_HOME_SCREEN_NOTE = "device/home-screen-explained"


def first_state(
    store: Store,
    catalogue: Catalogue,
    address: str,
    now: Instant,
    chance: int,
    *,
    visible: bool = True,
    browser: Browser = "",
) -> State:
    """What the address names, or else the game in progress, or else today's daily."""
    link, fault = None, ""
    try:
        link = links.read_address(address, catalogue, day_of(now))
    except FreeCellError as error:
        fault = str(error)
    names_activity = not fault and commands.activity_command(address) is not None
    deal = link.deal if link and not names_activity else None
    last_query, last_id = store.small.last_played()
    may_resume = last_query and (deal is None or deal.query == last_query)
    attempt = store.games.open(last_query, last_id) if may_resume else None
    if attempt is None or not (attempt.in_progress or fault):
        # A clock set to before the first daily still gets a game.
        today = max(day_of(now), FIRST_DATE)
        deal = deal or kinds.daily(catalogue, today, today)
        attempt = store.games.open(deal.query) or Attempt.fresh(deal, now, chance)
    settings, notes = store.small.settings(), store.small.notes()
    opened = State(
        catalogue,
        settings,
        attempt,
        (Playing(),),
        now,
        chance,
        notes,
        visible=visible,
        browser=browser,
    )
    if names_activity:
        state = take_turn(opened, lambda state: commands.open_address(state, address), now, chance)
    elif fault:
        state = opened.tell("text", fault)
    else:
        state = _mention_streak(opened, store)
        state = opening.introduce(state) if link else state
    state = greet(
        _mention_home_screen(state) if not last_query else state, is_first_visit=not last_query
    )
    state = state._replace(attempt=store.games.synchronise(state.attempt, now), has_clock=visible)
    return saving.save_turn(opened._replace(attempt=state.attempt), state, store)


def _mention_home_screen(state: State) -> State:
    """Someone who has just added the game to the Home Screen finds their record missing."""
    if state.browser != "home-screen" or state.news or state.note(_HOME_SCREEN_NOTE):
        return state
    return state.with_note(_HOME_SCREEN_NOTE, True).tell("browser-note", state.browser)


def _mention_streak(state: State, store: Store) -> State:
    """Only the months of the last few days are read, so a long record does not slow the start."""
    days = (state.today, state.today - timedelta(DAYS_OF_GRACE + 1))
    months = [store.ledger.month(name) for name in sorted({day.isoformat()[:7] for day in days})]
    day = Record(months).day_at_stake(state.today)
    if day is None or state.deal.query == daily_query(day):
        return state
    return state.tell("streak-at-stake", day)
