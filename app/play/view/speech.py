"""What a screen reader is told after each turn."""

from typing import NamedTuple

from app.play import events
from app.play.scene import Message
from app.play.state import News, State
from app.play.view.advice import indication
from app.play.view.words import describe_move, describe_run
from engine.cards import card_name
from engine.position import COLUMNS
from engine.rules import pile_name

_MOST_CARDS_NAMED = 4
_HAPPENINGS = {
    "nothing-to-undo": "Nothing to undo.",
    "nothing-to-redo": "Nothing to redo.",
    "put-back": "Put back.",
}


class Heard(NamedTuple):
    """What the listener already knows, and need not be told again."""

    message: Message | None = None
    news: News | None = None
    verdict: str = "solved"


def announcement(state: State, message: Message | None, heard: Heard) -> tuple[str, Heard]:
    said = [words for event in state.events if (words := _describe(event))]
    # The same refusal is said again each time that it happens.
    is_fresh_news = state.news is not None and state.news is not heard.news
    if message and (message != heard.message or is_fresh_news):
        said.append(message.text)
    verdict, words = indication(state) or ("", "")
    if verdict and verdict != heard.verdict:
        said.append(f"{words}.")
    return " ".join(said), Heard(message, state.news, verdict or heard.verdict)


def _describe(event: events.Event) -> str:
    match event:
        case events.Moved():
            return _describe_step(event)
        case events.TookBack(before, step):
            return f"Took back {describe_move(before, step.moves[0])}."
        case events.Rewound(moves):
            return f"Moves taken back: {moves}."
        case events.Won(moves):
            return f"You won in {moves} moves."
        case events.PickedUp(run):
            return f"Holding {describe_run(run)}."
        case events.FocusedRun(run):
            return describe_run(run)
        case events.Dealt(deal):
            return f"{deal.title}."
        case events.Left(activity):
            return f"{activity.capitalize()} closed."
        case events.Happened(name):
            return _HAPPENINGS[name]
    return ""


def _describe_step(moved: events.Moved) -> str:
    move, followers = moved.step.moves[0], moved.cards[1:]
    said = describe_move(moved.before, move)
    if move.target in COLUMNS and moved.before.cards(move.target):
        said += f" in {pile_name(move.target)}"
    if len(followers) > _MOST_CARDS_NAMED:
        return f"{said}. Also home: {len(followers)}."
    if followers:
        return f"{said}. Also home: {', '.join(map(card_name, followers))}."
    return f"{said}."
