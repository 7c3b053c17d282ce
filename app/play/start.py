"""The state that a visit begins with."""

from typing import Any

from app.play import saving
from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.clock import Instant, day_of
from app.play.deals import kinds, links
from app.play.deals.deal import Deal, daily_query
from app.play.events import OpenDeal

# Importing this is what puts the table's own commands in the first download.
from app.play.features.own_game import feature as _own_game  # noqa: F401
from app.play.features.own_game import opening, welcome
from app.play.features.own_game.activity import OwnGame
from app.play.record.attempts import Attempt, deal_of
from app.play.record.figures.totals import Record, reset_time
from app.play.record.results import GameResult
from app.play.registry import commands
from app.play.scene import Message
from app.play.state import Device, State
from app.play.storage.store import Store
from app.play.turn import take_turn
from app.play.update import navigation
from app.play.view import next_deal, storage_warnings
from app.play.view.series import next_in_series
from dailies.catalogue import Catalogue
from dailies.schedule import ALL_PACKS, FIRST_DATE
from engine.errors import FreeCellError

_DAY = 86_400_000
_STORAGE_EXPLAINED_NOTE = "device/home-screen-explained"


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
    # A clock set to before the first daily still gets a game.
    today, notes = max(day_of(now), FIRST_DATE), store.notes()
    wanted, record = deal or kinds.daily(catalogue, today, today), store.record(reset_time(notes))
    blank = State(catalogue, store.settings(), Attempt.fresh(wanted), (OwnGame(),), now, record)
    blank = blank._replace(random_number=random_number, notes=notes, device=Device(**device))
    last = _game_to_go_on_with(record, store, deal, has_bad_address=error is not None)
    following = None if last or deal or feature else _next_of_series(blank, store.in_play)
    blank = blank._replace(attempt=Attempt.fresh(following)) if following else blank
    last = last or opening.game_to_resume(record, blank.deal.query)
    opened = opening.adopt(blank, last) if last else blank
    if feature:
        state = take_turn(opened, lambda state: commands.run(state, *feature), now, random_number)
    elif error:
        state = opened.tell(error)
    elif deal and deal.query != opened.deal.query:  # Leaving a rated game takes a warning.
        state = opened.emit(OpenDeal(deal))
    else:
        state = _remind_of_streak(opening.introduce(opened) if deal or not last else opened)
        state = opening.remind_of_new_daily(state, is_led_on=following is not None)
    if not store.last_played[0]:
        state = welcome.begin(_explain_storage(state))
    return saving.save_turn(opened, state.with_device(is_active=state.device.visible), store)


def _game_to_go_on_with(
    record: Record, store: Store, named: Deal | None, *, has_bad_address: bool
) -> GameResult | None:
    """The game last played, unless it has ended or the address names another deal.

    A rated game always comes back, and a bad address leaves even a finished game on the table.
    """
    query, game = store.last_played
    last = opening.game_to_resume(record, query, game) if query else None
    if last is None or last.is_rated or has_bad_address:
        return last
    is_unfinished = last.cards_home < 52 and not last.given_up
    return last if is_unfinished and (named is None or named.query == query) else None


def _next_of_series(state: State, recent: list[GameResult]) -> Deal | None:
    """For a player who was working through a pack or Microsoft's deals, dailies apart."""
    last_played = max((save.at for save in recent), default=0)
    others = (
        save
        for save in recent
        if save.mode != "daily" and not save.level and save.at > last_played - _DAY
    )
    save = max(others, key=lambda save: save.at, default=None)
    if save is None or save.mode not in ("microsoft", *ALL_PACKS):
        return None
    deal = deal_of(save, state.catalogue)
    if save.outcome == "unfinished":
        return deal
    return links.read_deal(next_in_series(state, deal) or "", state.catalogue, state.today)


def _explain_storage(state: State) -> State:
    """Someone who has just added the game to the Home Screen finds their record missing, and so
    does someone who comes back to it in another site's frame.
    """
    device = state.device
    is_forgetful = device.is_framed and device.browser in ERASING_BROWSERS
    is_due = is_forgetful or device.browser == "home-screen"
    if not is_due or state.screen.news or state.note(_STORAGE_EXPLAINED_NOTE):
        return state
    news = storage_warnings.BROWSER_NOTES[device.browser].in_brief
    state = state.with_note(_STORAGE_EXPLAINED_NOTE, True)
    return state.tell(storage_warnings.IN_A_FRAME if is_forgetful else news)


def _remind_of_streak(state: State) -> State:
    day = state.record.day_at_stake(state.today)
    if day is None or state.deal.query == daily_query(day):
        return state
    return navigation.remind(state, next_deal.streak_at_stake(day))
