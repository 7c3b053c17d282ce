"""Questions about the table, for a player who cannot see it. None moves a card or is help."""

from collections.abc import Callable, Mapping

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, joined, listed, ngettext, sentences
from app.play.events import RepeatWanted
from app.play.registry.declaration import Feature, closing_dialog, with_fields
from app.play.scene import Action, DialogContent
from app.play.state import Command, State
from app.play.table.wanted_cards import next_for_home
from app.play.view.controls import button, choice, field, form, group, radio_tabs
from app.play.view.descriptions import describe_move
from engine.cards import Card, CardName, card_of, parse_card
from engine.position import CELLS, COLUMNS, HOME, Move, Position
from engine.rules import PileName, legal_moves

_SUITS = range(4)


def column(position: Position, pile: str) -> Words:
    if pile not in COLUMNS:
        return cells_and_home(position)
    cards = listed(map(CardName, reversed(position.cards(pile))), "commas")
    if not position.cards(pile):
        return _("Column {number} is empty.", number=pile)
    return _("Column {number}, from the card you can move: {cards}.", number=pile, cards=cards)


def cells_and_home(position: Position) -> Words:
    parked = [CardName(card) for card in position.cells if card is not None]
    empty = position.cells.count(None)
    cells = [*parked, ngettext("{count} empty", "{count} empty", empty) if empty else None]
    home = [CardName(card_of(rank, suit)) for suit, rank in enumerate(position.home) if rank]
    return sentences(
        _("Cells: {cards}.", cards=listed(filter(None, cells))) if position.cells else None,
        _("Home: {cards}.", cards=listed(home)) if home else _("Nothing is home."),
    )


def whereabouts(position: Position, card: Card) -> Words:
    pile, depth = position.locate(card)
    if pile == HOME:
        return _("The {card} is home.", card=CardName(card))
    named = {"card": CardName(card), "pile": PileName(pile)}
    if above := position.cards(pile)[depth + 1 :]:
        cards = listed(map(CardName, above))
        return _("The {card} is in {pile}, under {cards}.", cards=cards, **named)
    return _("The {card} is in {pile}, with nothing on it.", **named)


def wanted(position: Position) -> Words:
    """The shallowest first."""
    found = []
    for card in (card for suit in _SUITS if (card := next_for_home(position, suit)) is not None):
        pile, depth = position.locate(card)
        above, named = (
            len(position.cards(pile)) - depth - 1,
            {"card": CardName(card), "pile": PileName(pile)},
        )
        under = ngettext(
            "{card} in {pile}, under {count}", "{card} in {pile}, under {count}", above, **named
        )
        found.append((above, under if above else _("{card} in {pile}, uncovered", **named)))
    cards = joined("; ", *(words for _above, words in sorted(found, key=lambda pair: pair[0])))
    return _("Wanted next: {cards}.", cards=cards) if found else _("Every card is home already.")


def places(position: Position, card: Card) -> Words:
    if position.is_home(card):
        return whereabouts(position, card)
    moves = (move for move in legal_moves(position) if position.head(move) == card)
    if targets := dict.fromkeys(_target(position, move) for move in moves):
        return _("The {card} can go {places}.", card=CardName(card), places=listed(targets, "or"))
    return _("The {card} cannot move now.", card=CardName(card))


def moves_now(position: Position) -> Words:
    """Any last card can go to an empty cell or column, so those moves are not listed."""
    useful = [
        _("{move} in {pile}", move=describe_move(position, move), pile=PileName(move.target))
        if move.target != HOME
        else describe_move(position, move)
        for move in legal_moves(position)
        if move.target == HOME or position.cards(move.target)
    ]
    spaces = (
        _("any last card to a free cell") if position.free_cell else None,
        _("any last card to an empty column") if () in position.columns else None,
    )
    found = joined("; ", *useful, *spaces)
    return _("Moves: {moves}.", moves=found) if found else _("No moves are left.")


def ask_dialog(state: State) -> DialogContent:
    """The same questions for a touch screen. Each answer is read out, and the dialog stays."""
    rows = (
        Action(_("Cells and home"), "ask-cells"),
        Action(_("Which cards are wanted next?"), "ask-wanted"),
        Action(_("What moves are there?"), "ask-moves"),
        Action(_("Say that again"), "say-again"),
    )
    columns = (
        button(Action(pile, "ask-column", pile), aria_label=_("Read column {number}", number=pile))
        for pile in COLUMNS
    )
    questions = {"where": _("Where is it?"), "places": _("Where can it go?")}
    about_a_card = form(
        "ask-card",
        _card_field(is_first=False),
        radio_tabs("question", _("Question"), questions, "where"),
        tag("button", _("Ask")),
    )
    body = join(group("rows", map(choice, rows)), group("actions", columns), about_a_card)
    return DialogContent(_("Ask about the table"), body)


def find_dialog(state: State) -> DialogContent:
    body = form("ask-card", _card_field(is_first=True), tag("button", _("Ask"), class_="primary"))
    return DialogContent(_("Find a card"), body)


def ask_about_card(state: State, typed: Mapping[str, str]) -> State:
    card = parse_card("".join(typed["card"].upper().split()).replace("10", "T"))
    if "question" not in typed:
        state = state.with_screen(dialog=None)
    return state.tell(
        (places if typed.get("question") == "places" else whereabouts)(state.position, card)
    )


def ask_places(state: State, value: str) -> State:
    """Of the card that has been picked up, or else the one with the focus."""
    spot = state.hand.selected or state.hand.focus
    run = spot.run(state.position)
    return state.tell(places(state.position, run[0]) if run else column(state.position, spot.slot))


def _card_field(*, is_first: bool) -> Markup:
    box = tag("input", name="card", autocomplete="off", data_first_focus=is_first)
    return field(_("Card, such as 7H or QS"), box)


def _target(position: Position, move: Move) -> Words:
    if move.target == HOME:
        return _("straight home")
    if move.target in CELLS:
        return _("to a free cell")
    if cards := position.cards(move.target):
        return _("on the {card} in {pile}", card=CardName(cards[-1]), pile=PileName(move.target))
    return _("to {pile}, which is empty", pile=PileName(move.target))


def _answering(answer: Callable[[Position], Words]) -> Command:
    return lambda state, value: state.tell(answer(state.position))


FEATURE = Feature(
    commands={
        "ask-column": lambda state, pile: state.tell(
            column(state.position, pile or state.hand.focus.slot)
        ),
        "ask-cells": _answering(cells_and_home),
        "ask-wanted": _answering(wanted),
        "ask-moves": _answering(moves_now),
        "ask-places": ask_places,
        "ask-card": with_fields(ask_about_card),
        "say-again": closing_dialog(lambda state: state.emit(RepeatWanted())),
    },
    dialogs={"ask": ask_dialog, "find-card": find_dialog},
    # A screen reader passes plain letters on while the focus is among the piles.
    keys={
        "c": ("ask-column", ""),
        "s": ("ask-cells", ""),
        "l": ("dialog", "find-card"),
        "d": ("ask-wanted", ""),
        "p": ("ask-places", ""),
        "o": ("ask-moves", ""),
        "y": ("say-again", ""),
    },
)
