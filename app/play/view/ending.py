"""The panel that a win brings up."""

from app.play.base.dates import duration
from app.play.base.markup import Markup, join, tag
from app.play.deals.deal import daily_query
from app.play.record.results import GameResult, best_by_query, streaks
from app.play.scene import Offer
from app.play.state import State
from app.play.view.controls import button, choice, figures, group
from app.play.view.dialogs.calendar import countdown
from app.play.view.dialogs.packs import next_in_pack
from app.play.view.words import describe_aids
from dailies.schedule import PACKS

_NEW_GAME = Offer("New game", "dialog", "new")
_AFTERWARDS = (
    Offer("Share result", "share"),
    Offer("Review", "review"),
    Offer("Play again", "restart"),
)


def ending(state: State) -> Markup:
    deal, result, results = state.attempt.deal, state.attempt.result, state.record.results
    if result is None:  # A pasted board can be won before any move is made.
        return join(tag("h2", "Every card is home"), choice(_NEW_GAME, primary=True))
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
    heading = tag("header", _crest(), tag("h2", _praise(result)))
    return join(
        tag("div", heading, figures(scores), tag("p", " · ".join(notes), class_="note")),
        tag("div", choice(onward, primary=True), group("actions", map(button, _AFTERWARDS))),
    )


def _crest() -> Markup:
    """A fan of the four Aces."""
    aces = (
        tag(
            "g",
            tag("rect", x=-40, y=-175, width=80, height=112, rx=8),
            tag("use", href="#rank-A", class_="rank", transform="translate(-31 -166)scale(.8)"),
            tag("use", href=f"#suit-{suit}", transform="translate(0 -112)scale(.46)"),
            transform=f"rotate({place * 17 - 25.5})",
        )
        for place, suit in enumerate("CDSH")
    )
    return tag("svg", aces, class_="crest", viewBox="-115 -184 230 148", aria_hidden="true")


def _praise(result: GameResult) -> str:
    if result.par is None or result.moves > result.par:
        return "You won"
    return "You won, on par" if result.moves == result.par else "You beat par"
