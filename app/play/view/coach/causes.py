"""The cause of a loss in words, and the cards that it lights."""

from app.play.coach.causes import Block, Cause
from app.play.view.words import counted
from engine.cards import RANK_NAMES, Card, card_name, card_of, is_red, rank_of, suit_of
from engine.position import Position


def block_sentence(block: Block) -> str:
    return f"The {card_name(block.card)} can never go home."


def pin_sentence(position: Position, block: Block) -> str:
    card, pin = block
    if pin is None:
        before = card_of(rank_of(card) - 1, suit_of(card))
        return f"You can uncover it or get the {card_name(before)} home, but never both."
    place = "an empty column"
    if len(bases := position.rules.cards_taking(pin)) == 1:
        place = f"the {card_name(bases[0])}"
    elif bases:
        place = f"a {'black' if is_red(pin) else 'red'} {RANK_NAMES[rank_of(pin)]}"
    pile, _ = position.locate(pin)
    if position.cards(pile)[-1] != pin:
        digging = f"Digging to the {card_name(pin)} covering it"
        return f"{digging} never leaves a free cell or {place} for that card."
    return f"The {card_name(pin)} covering it never gets a free cell or {place} to move to."


def limit_sentence(position: Position, cause: Cause) -> str:
    more = cause.most_home - sum(position.home)
    if not more:
        return "No more cards can go home." if cause.most_home else "No card can go home."
    noun = "more card" if sum(position.home) else "card"
    return f"At best, {counted(more, noun)} can go home."


def cause_flags(cause: Cause, shown: Block) -> dict[Card, str]:
    """Every card that is stuck, with the one being explained and its pin the brightest."""
    flags = {block.card: "stuck-too" for block in cause.blocks} | {shown.card: "stuck"}
    return flags if shown.pin is None else flags | {shown.pin: "pin"}
