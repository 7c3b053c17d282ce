"""The panel that a win brings up."""

from app.play.base.dates import duration
from app.play.base.markup import Markup, join, tag
from app.play.deals.deal import daily_query
from app.play.record.results import GameResult, best_by_query, streaks
from app.play.scene import Offer
from app.play.state import State
from app.play.view.controls import choice, figures, group
from app.play.view.dialogs.calendar import countdown
from app.play.view.dialogs.packs import next_in_pack
from app.play.view.words import describe_aids
from dailies.schedule import PACKS

_NEW_GAME = Offer("New game", "dialog", "new")


def ending(state: State) -> Markup:
    deal, result, results = state.attempt.deal, state.attempt.result, state.record.results
    if result is None:  # A pasted board can be won before any move is made.
        return join(tag("h2", "Every card is home"), choice(_NEW_GAME))
    scores: dict[str, str | int] = {
        "Moves": result.moves,
        "Par (best known)": result.par or "–",
        "Time": duration(result.seconds),
    }
    notes = [describe_aids(result.aids)]
    if state.game.move_count != result.moves:
        notes.append("Your first win stands")
    best = best_by_query(results)
    todays = best.get(daily_query(state.today))
    onward = _NEW_GAME
    if deal.day:
        if streak := streaks(results, state.today)[0]:
            notes.append(f"{streak}-day streak")
        if todays and todays.won:
            notes.append(countdown(state))
        elif deal.day < state.today:
            onward = Offer("Today’s daily", "open", daily_query(state.today))
    elif deal.mode in PACKS:
        onward = Offer("Next deal", "open", next_in_pack(state, deal.mode, best)[0])
    offers = (Offer("Review", "review"), Offer("Play again", "restart"), onward)
    return join(
        tag("h2", _praise(result)),
        figures(scores),
        tag("p", " · ".join(notes), class_="note"),
        choice(Offer("Share result", "share"), picture="share", primary=True),
        group("choices thirds", map(choice, offers)),
    )


def _praise(result: GameResult) -> str:
    if result.par is None or result.moves > result.par:
        return "You won"
    return "You won, on par" if result.moves == result.par else "You beat par"
