"""The panel that a win brings up."""

from app.play.base.dates import duration
from app.play.base.markup import Markup, join, tag
from app.play.record.highlights import highlights
from app.play.record.results import GameResult
from app.play.scene import Offer
from app.play.state import State
from app.play.view.controls import button, choice, figures, group
from app.play.view.dialogs.calendar import countdown
from app.play.view.onward import NEW_GAME, next_game
from app.play.view.words import describe_win

_AFTERWARDS = (
    Offer("Share result", "share"),
    Offer("Review", "review"),
    Offer("Play again", "restart"),
)


def ending(state: State) -> Markup:
    deal, result = state.attempt.deal, state.attempt.result
    if result is None:  # A pasted board can be won before any move is made.
        return join(tag("h2", "Every card is home"), choice(NEW_GAME, primary=True))
    scores: dict[str, str | int] = {
        "Moves": result.moves,
        "Par (best known)": result.par or "–",
        "Time": duration(result.seconds),
    }
    notes = [describe_win(result)]
    if state.game.move_count != result.moves:
        notes.append("Your first win stands")
    if streak := highlights(state.record, result, state.today).daily_streak:
        notes.append(f"{streak}-day streak")
    onward = next_game(state)
    if deal.day and onward == NEW_GAME:
        notes.append(countdown(state))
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
