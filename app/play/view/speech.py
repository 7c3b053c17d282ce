"""What a screen reader is told after each turn."""

from typing import NamedTuple

from app.play import events
from app.play.base.text import Words, _, listed, ngettext, sentences, translate
from app.play.coach.advice import indication, plan_message
from app.play.record.dead_ends import is_dead_end
from app.play.scene import Message
from app.play.state import State
from app.play.view.descriptions import describe_move, describe_run
from engine.cards import CardName
from engine.position import COLUMNS
from engine.rules import PileName

_MOST_CARDS_NAMED = 4


class LastAnnounced(NamedTuple):
    """What the listener already knows, and need not be told again."""

    message: str = ""
    verdict: str = "solved"
    spoken: str = ""


def announcement(
    state: State, message: Message | None, last: LastAnnounced
) -> tuple[str, LastAnnounced]:
    said = [_describe(event) for event in state.events]
    has_moved = any(isinstance(event, events.Moved) for event in state.events)
    is_holding = state.hand.selected is not None
    # A message that steps aside for a card in the hand is not news when it comes back.
    text = message.text if message else last.message if is_holding else ""
    # The same refusal is said again each time that it happens.
    if text != last.message or any(isinstance(event, events.Told) for event in state.events):
        # After a move, "Empty column 8." would sound like a fact.
        is_advice = text and any(said) and message == plan_message(state)
        said.append(_("Hint: {text}", text=text) if is_advice else text)
    if has_moved and not text and is_dead_end(state.position):
        said.append(_("No useful moves left."))
    verdict, words = indication(state) or ("", "")
    if verdict and verdict != last.verdict:
        said.append(_full_stop(words))
    is_repeated = any(isinstance(event, events.RepeatWanted) for event in state.events)
    spoken = last.spoken if is_repeated else translate(sentences(*said))
    return spoken, LastAnnounced(text, verdict or last.verdict, spoken or last.spoken)


def _full_stop(words: Words) -> Words:
    return _("{phrase}.", phrase=words)


def _describe(event: events.Event) -> Words:
    match event:
        case events.Moved():
            return _describe_step(event)
        case events.Undone(before, step):
            return _("Took back {move}.", move=describe_move(before, step.moves[0]))
        case events.Rewound(count):
            return ngettext("Took back {count} move.", "Took back {count} moves.", count)
        case events.Won(count):
            return ngettext("You won in {count} move.", "You won in {count} moves.", count)
        case events.PickedUp(run):
            return _("Holding {cards}.", cards=describe_run(run))
        case events.FocusedRun(run):
            return describe_run(run)
        case events.Dealt(deal):
            return _full_stop(deal.title)
        case events.Announced(words):
            return words
    return ""


def _describe_step(moved: events.Moved) -> Words:
    move, followers = moved.step.moves[0], moved.cards[1:]
    described = describe_move(moved.before, move)
    said = _full_stop(described)
    if move.target in COLUMNS and moved.before.cards(move.target):
        said = _("{move} in {pile}.", move=described, pile=PileName(move.target))
    if len(followers) > _MOST_CARDS_NAMED:
        more = ngettext(
            "{count} more card went home.", "{count} more cards went home.", len(followers)
        )
        return sentences(said, more)
    cards = listed(map(CardName, followers), "commas")
    return sentences(said, _("Also home: {cards}.", cards=cards) if followers else None)
