"""The one rule for help: a win is "with help" if a hint, a verdict, a review or a replay of its
deal was shown before it. Whatever shows one of those calls `record_help`.
"""

from app.play.base.text import _
from app.play.coach import knowledge
from app.play.deals.deal import Deal
from app.play.events import ToLog
from app.play.record.entries import HelpSeen, fingerprint
from app.play.state import Dialog, State

REFUSED_IF_RATED = _("A rated game has no undo and no help.")
# How many hints have been given on this device, up to two.
_HINTS_NOTE = "device/hints-given"


def record_help(state: State) -> State:
    """The player is being shown something about the deal on the table, in whatever activity."""
    cards = fingerprint(state.deal.start)
    seen_at = state.record.help_time(cards)
    if seen_at is not None and seen_at <= state.now:
        return state
    # An ending that this device knows of came first, even if the clock has since been put back.
    ended = (game for game in state.record.games_with(cards) if game.won or game.lost)
    at = max([state.now, *(game.ended_at + 1 for game in ended)])
    return state.emit(ToLog(HelpSeen(cards, at))) if seen_at is None or at < seen_at else state


def would_be_first_help(state: State, deal: Deal) -> bool:
    """Whether the player has a win without help to lose, and so should be told beforehand."""
    is_won = any(game.is_win for game in state.record.games_with(fingerprint(deal.start)))
    return not is_won and not state.record.had_help(deal)


def ask_first(state: State, deal: Deal, command: str, address: str) -> State:
    """Open a dialog which says that the command is help with the deal, and offers to run it on
    the address.
    """
    options = {"query": deal.link, "command": command, "address": address}
    return state.with_screen(dialog=Dialog("counts-as-help", options))


def hints_given(state: State) -> int:
    return int(state.note(_HINTS_NOTE) or 0)


def record_hint(state: State) -> State:
    """The solver's answer to a request is now on show."""
    if state.activity.is_own_game and hints_given(state) < 2:
        state = state.with_note(_HINTS_NOTE, hints_given(state) + 1)
    return record_help(state)


def record_verdicts(state: State) -> State:
    """Note what the heading's warning, or the coach, is now showing of the game on the table."""
    if state.activity.is_own_game and knowledge.shown_loss(state):
        state = state._replace(attempt=state.attempt.noting(proved_lost=True))
    if not state.warns_of_loss or state.game.status == "won":
        return state
    finding = knowledge.current_finding(state)
    is_shown = finding is not None and finding.verdict != "unknown"
    # Every daily and pack deal is known to be winnable, so that much gives nothing away.
    is_known = not state.game.steps and bool(state.deal.tier)
    return record_help(state) if is_shown and not is_known else state
