"""Which game to offer next."""

from datetime import date

from app.play.base.dates import long_date
from app.play.deals.deal import daily_query, number_in, pack_query
from app.play.deals.kinds import following_query
from app.play.record.results import DAYS_OF_GRACE
from app.play.scene import Message, Offer
from app.play.state import State
from dailies.schedule import PACKS

NEW_GAME = Offer("New game", "dialog", "new")
# A single win is not yet a streak to warn about.
LEAST_STREAK = 2
KEEPS_STREAK = "Your streak needs it, and it still counts today"


def next_game(state: State) -> Offer:
    """The main button after a win."""
    deal = state.attempt.deal
    if deal.day:
        return next_daily(state) or NEW_GAME
    if deal.mode in PACKS:
        return Offer("Next", "open", next_in_pack(state, deal.mode))
    if deal.mode == "random":
        return Offer("Next", "random")
    following = following_query(deal)
    return Offer("Next", "open", following) if following else NEW_GAME


def next_daily(state: State) -> Offer | None:
    """Yesterday's if the streak hangs on it, or else today's if that is still to win."""
    at_stake = state.record.day_at_stake(state.today)
    if at_stake and daily_query(at_stake) != state.attempt.deal.query:
        return yesterdays_daily(at_stake)
    is_done = state.record.has_won(daily_query(state.today))
    return None if is_done or not state.catalogue.daily(state.today) else todays_daily(state.today)


def next_in_pack(state: State, pack: str) -> str:
    """The query of the next deal still to win, after the one on the table if that is the pack's."""
    deal, size = state.attempt.deal, len(state.catalogue.pack(pack))
    here = (number_in(deal.query, "n") or 0) if deal.mode == pack else 0
    queries = [pack_query(pack, (here + step) % size + 1) for step in range(size)]
    to_win = (query for query in queries if query != deal.query and not state.record.has_won(query))
    return next(to_win, queries[0])


def won_in_pack(state: State, pack: str) -> int:
    places = range(1, len(state.catalogue.pack(pack)) + 1)
    return sum(state.record.has_won(pack_query(pack, place)) for place in places)


def todays_daily(today: date) -> Offer:
    return Offer("Today’s daily", "open", daily_query(today))


def yesterdays_daily(day: date) -> Offer:
    return Offer("Yesterday’s daily", "open", daily_query(day))


def streak_warning(streak: int) -> str:
    return f"Winning a newer game first ends your streak of {streak:,} wins."


def streak_at_stake(day: date) -> Message:
    return Message(
        "Your streak needs yesterday’s daily. It still counts today.", (yesterdays_daily(day),)
    )


def old_daily(state: State) -> Message | None:
    """An earlier day's daily is never on the table without today's on offer."""
    day = state.deal.day
    if day is None or day >= state.today or state.game.status == "won":
        return None
    is_yesterdays = (state.today - day).days <= DAYS_OF_GRACE
    text = (
        "This is yesterday’s daily, which still counts."
        if is_yesterdays
        else f"This is the daily of {long_date(day)}."
    )
    return Message(text, (todays_daily(state.today),))
