"""Which deal to offer next, and the words of the offer."""

from datetime import date
from itertools import chain

from app.play.base.text import DateText, Words, _, ngettext
from app.play.deals import kinds
from app.play.deals.deal import daily_query, number_in, pack_query
from app.play.record.results import DAYS_OF_GRACE
from app.play.scene import Action, Message
from app.play.state import State
from app.play.view.series import next_in_series
from dailies.schedule import PACKS

NEW_GAME = Action.dialog(_("New game"), "new")
NEXT_STEP = Action.dialog(_("Next step"), "learn")
# A single win is not yet a streak.
LEAST_STREAK = 2
KEEPS_STREAK = _("Keeps your streak going")


def next_game(state: State) -> Action:
    """The main button after a win. It names the deal that it opens."""
    deal = state.attempt.deal
    if state.attempt.result and state.attempt.result.level:
        return Action(_("Next rated game"), "rated")
    if deal.day:
        return next_daily(state) or NEW_GAME
    if deal.mode == "random":
        return Action(_("Next: a random deal"), "random")
    query = next_in_series(state, deal)
    return (
        Action(_("Next: {deal}", deal=kinds.title_of(query)), "open", query) if query else NEW_GAME
    )


def next_daily(state: State) -> Action | None:
    """Yesterday's if the streak hangs on it, or else today's if that is still to win."""
    at_stake = state.record.day_at_stake(state.today)
    if at_stake and daily_query(at_stake) != state.attempt.deal.query:
        return yesterdays_daily(at_stake)
    is_done = state.record.has_won(daily_query(state.today))
    return None if is_done or not state.catalogue.daily(state.today) else todays_daily(state.today)


def next_in_pack(state: State, pack: str) -> str:
    """The query of the next deal still to win, after the one on the table if that is the pack's."""
    deal, size = state.attempt.deal, kinds.pack_size(state.catalogue, pack)
    here = (number_in(deal.query, "n") or 0) if deal.mode == pack else 0
    queries = [pack_query(pack, (here + step) % size + 1) for step in range(size)]
    to_win = (query for query in queries if query != deal.query and not state.record.has_won(query))
    return next(to_win, queries[0])


def pack_in_play(state: State) -> str:
    """Of FreeCell's usual packs, the one on the table, or else the one that was played last."""
    modes = chain([state.attempt.deal.mode], (r.mode for r in state.record.newest_first()))
    return next((mode for mode in modes if mode in PACKS), PACKS[0])


def won_in_pack(state: State, pack: str) -> int:
    places = range(1, kinds.pack_size(state.catalogue, pack) + 1)
    return sum(state.record.has_won(pack_query(pack, place)) for place in places)


def todays_daily(today: date) -> Action:
    return Action(_("Today’s daily"), "open", daily_query(today))


def yesterdays_daily(day: date) -> Action:
    return Action(_("Yesterday’s daily"), "open", daily_query(day))


def streak_warning(streak: int) -> Words:
    """For a streak of wins that rests on an unfinished game."""
    if streak < LEAST_STREAK:
        return ""
    return ngettext(
        "Winning a newer game first ends your streak of {count} win.",
        "Winning a newer game first ends your streak of {count} wins.",
        streak,
    )


def streak_at_stake(day: date) -> Message:
    text = _("Win yesterday’s daily to keep your streak.")
    return Message(text, (yesterdays_daily(day),))


def new_daily(today: date) -> Message:
    return Message(_("A new daily is ready."), (todays_daily(today),))


def old_daily(state: State) -> Message | None:
    """An earlier day's daily is never on the table without today's on offer."""
    day = state.deal.day
    if day is None or day >= state.today or state.game.status == "won":
        return None
    text = _("This is the daily of {date}.", date=DateText(day, "long"))
    if (state.today - day).days <= DAYS_OF_GRACE:
        text = _("Yesterday’s daily still counts.")
    return Message(text, (todays_daily(state.today),))
