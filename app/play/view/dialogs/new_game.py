"""The choice of a new game."""

from app.play.base.markup import Markup, join, tag
from app.play.deals.deal import CELL_COUNTS
from app.play.deals.kinds import KINDS, daily
from app.play.record.notes import NEW_GAME_NOTE
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view import onward
from app.play.view.controls import button, choice, field, form, group, select
from app.play.view.dialogs.calendar import todays_puzzle
from app.play.view.dialogs.history import describe_progress
from app.play.view.words import subtitle
from dailies.schedule import PACKS

CELL_OPTIONS = {str(cells): str(cells) for cells in reversed(CELL_COUNTS)}
_LISTED_GAMES = 3


def new_game(state: State, page: str) -> Sheet:
    drawn = [
        choice(
            Offer(KINDS[pack].label, "open", onward.next_in_pack(state, pack)),
            f"{onward.won_in_pack(state, pack)} / {len(state.catalogue.pack(pack))}",
        )
        for pack in PACKS
    ]
    drawn.append(choice(Offer("Random", "random"), "any of a million"))
    drawn.append(choice(Offer("Restart", "restart"), "this deal again"))
    body = join(
        _streak_warning(state),
        _dailies(state),
        todays_puzzle(state),
        group("choices thirds", drawn),
        _by_number(state),
        _unfinished(state),
    )
    return Sheet("New game", body)


def _streak_warning(state: State) -> Markup | None:
    result = state.attempt.result
    streak = state.record.streak_resting_on(result) if result else 0
    if streak < onward.LEAST_STREAK:
        return None
    return tag("p", f"This game is unfinished. {onward.streak_warning(streak)}", class_="warning")


def _dailies(state: State) -> Markup | None:
    if state.catalogue.daily(state.today) is None:
        return None
    note = subtitle(daily(state.catalogue, state.today, state.today))
    at_stake = state.record.day_at_stake(state.today)
    todays = choice(onward.todays_daily(state.today), note, "calendar", primary=not at_stake)
    if at_stake is None:
        return todays
    yesterdays = onward.yesterdays_daily(at_stake)
    return join(choice(yesterdays, onward.KEEPS_STREAK, "calendar", primary=True), todays)


def _by_number(state: State) -> Markup:
    last_used = state.note(NEW_GAME_NOTE)
    numbering, cells = last_used if isinstance(last_used, list) else ("deal", "4")
    typed = [
        field("Deal number", tag("input", name="number", inputmode="numeric", autocomplete="off")),
        field("Numbering", select("numbering", {"deal": "Ours", "ms": "Microsoft"}, numbering)),
        field("Free cells", select("cells", CELL_OPTIONS, cells)),
    ]
    return form(
        "open-number", group("row", typed), tag("button", "Deal that number", class_="quiet")
    )


def _unfinished(state: State) -> Markup | None:
    saves = [s for s in state.record.saves if s.is_unfinished and s.id != state.attempt.id]
    if not saves:
        return None
    listed = [
        choice(
            Offer(save.title, "carry-on", f"{save.result.id}/{save.id}"), describe_progress(save)
        )
        for save in saves[:_LISTED_GAMES]
        if save.result
    ]
    everything = button(Offer("All unfinished games", "dialog", "history:/unfinished/0"))
    return join(tag("h3", "Carry on with"), group("rows", listed), group("actions", everything))
