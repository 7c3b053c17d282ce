"""Messages that help the eye to find a card, with that card lit. None of them uses the solver."""

from app.play.base.text import Words, _, listed, ngettext, sentences, suit_name
from app.play.events import Event, NextCardWanted, NoCardForCell, PlacesWanted
from app.play.scene import Message
from app.play.table.geometry import FOUNDATIONS, Slot, cards_in
from app.play.table.wanted_cards import bases_for, next_for_home
from engine.cards import Card, CardName, rank_of
from engine.position import Position
from engine.rules import PileName

_ACE, _KING = 1, 13
_OPENINGS: dict[str, Words] = {
    "": "",
    "covered": _("That card is covered."),
    "no-place": _("That cannot move now."),
}


def answer(event: Event, position: Position) -> Message | None:
    """What to say, if the event is the player's looking for a card or a place."""
    match event:
        case NextCardWanted(foundation):
            return next_card(position, foundation)
        case PlacesWanted(card, obstacle):
            return places(position, card, _OPENINGS[obstacle])
        case NoCardForCell(slot):
            return Message(why_not_to_a_cell(position, slot))
    return None


def next_card(position: Position, foundation: Slot) -> Message:
    """Where the card lies that a foundation needs next."""
    suit = FOUNDATIONS.index(foundation)
    card = next_for_home(position, suit)
    if card is None:
        return Message(_("All the {suit} are home.", suit=suit_name(suit)))
    pile, depth = position.locate(card)
    named = {"card": CardName(card), "pile": PileName(pile)}
    text = _("The {card} goes home next. It is in {pile}.", **named)
    if above := len(position.cards(pile)) - depth - 1:
        text = ngettext(
            "The {card} goes home next. It is in {pile}, under {count} card.",
            "The {card} goes home next. It is in {pile}, under {count} cards.",
            above,
            **named,
        )
    return Message(text, flags={card: "sought"})


def places(position: Position, card: Card, opening: Words = "") -> Message:
    """The cards that one could be moved onto, wherever they lie, or else what it can do."""
    pile, depth = position.locate(card)
    # An Ace has no use for a Two, and no card can be moved onto the one that it lies on.
    beneath = position.cards(pile)[depth - 1 : depth] if depth else ()
    bases = [] if rank_of(card) == _ACE else bases_for(position, card)
    others = [base for base in bases if base not in beneath]
    flags = {card: "asked", **dict.fromkeys(others, "sought")}
    fit = _fit(position, card, others, is_on_a_base=others != bases)
    return Message(sentences(opening, fit), flags=flags)


def why_not_to_a_cell(position: Position, slot: Slot) -> Words:
    """For a slot that is not a column."""
    cards = cards_in(position, slot)
    if slot in FOUNDATIONS and cards:
        return _("Once a card is home, it stays.")
    if slot in FOUNDATIONS:
        return _("No {suit} are home yet.", suit=suit_name(FOUNDATIONS.index(slot)))
    if cards:
        return _("The {card} is in a free cell already.", card=CardName(cards[0]))
    return _("There is no card in {pile}.", pile=PileName(slot))


def _fit(position: Position, card: Card, bases: list[Card], *, is_on_a_base: bool) -> Words:
    name = CardName(card)
    # A card in a cell can hold nothing until it is back in a column.
    in_columns = [base for base in bases if base not in position.cells]
    if in_columns:
        located = [
            _("the {card} in {pile}", card=CardName(base), pile=PileName(position.locate(base)[0]))
            for base in in_columns
        ]
        return _("The {card} would fit on {places}.", card=name, places=listed(located, "or"))
    if bases:
        needed = listed(map(CardName, bases), "or")
        return _("The {card} needs the {base} to leave its free cell.", card=name, base=needed)
    if rank_of(card) == _ACE:
        return _("The {card} can go home once nothing lies on it.", card=name)
    if rank_of(card) == _KING:
        return _("The {card} fits on no card, but may fill an empty column.", card=name)
    if is_on_a_base:
        return _("The {card} fits on no card still in play.", card=name)
    return _("The {card} fits only on cards that have gone home.", card=name)
