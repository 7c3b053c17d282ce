"""The two dialogs: the draft over a grid of all 52 cards, and the box for pasted text."""

from app.play.activities.setting_up.draft import Draft
from app.play.activities.setting_up.intents import can_bring_back, draft_of
from app.play.base.markup import Content, Markup, tag, truth
from app.play.deals.deal import CELL_COUNTS
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import button, field, form, group, select
from app.play.view.words import counted
from engine.cards import DECK, SUITS, Card, card_name, card_of, card_text, suit_of
from engine.position import COLUMNS, Pile
from engine.rules import pile_name

_CELL_OPTIONS = {str(count): f"{count} cells" for count in reversed(CELL_COUNTS)}
_MOST_NAMED = 2
_KEYS = "Keys: 7 then H is the 7 of hearts, ← and → choose a pile, and Backspace takes back."
_EXAMPLE = "Foundations: H-4 C-A D-0 S-0\nFreecells: 6S - QD -\n: 4C 2C 9C 8C QS JD\n: 5H QH 3C"


def set_up(state: State, typed_rank: str) -> Sheet:
    draft = draft_of(state)
    is_ready = bool(draft.placed) and not draft.missing
    table = group(
        "draft",
        (_pile(draft, cell, typed_rank) for cell in draft.cells),
        _foundations(draft, is_ready),
        (_pile(draft, column, typed_rank) for column in COLUMNS),
    )
    placed = draft.placed
    deck = (_deck_card(card, placed.get(card)) for card in sorted(DECK, key=suit_of))
    ways_on = group(
        "row",
        button(Offer("Can it be won?", "set-up-ask")),
        button(Offer("Play this board", "set-up-play"), class_="primary"),
    )
    body = group(
        "set-up",
        table,
        tag("p", _progress(draft), class_="note progress", role="status"),
        tag("div", deck, class_="deck", role="group", aria_label="Cards"),
        tag("p", _KEYS, class_="note keys", translate="no"),
        _tools(state, draft),
        ways_on,
    )
    return Sheet("Set up a board", body)


def paste(state: State, page: str) -> Sheet:
    board = tag(
        "textarea",
        name="board",
        rows=9,
        wrap="off",
        translate="no",
        spellcheck="false",
        autocapitalize="off",
        placeholder=_EXAMPLE,
    )
    cells = field("Free cells", select("cells", {"": "As on the board", **_CELL_OPTIONS}))
    body = form(
        "set-up-text",
        field("One column a line, deepest card first, or rows lined up as on a screen", board),
        group("row", cells, tag("button", "Show as cards", class_="primary")),
    )
    return Sheet("Paste a board", body)


def _progress(draft: Draft) -> str:
    placed, missing = len(draft.placed), draft.missing
    if not placed:
        return "Choose a pile, then tap its cards, starting with the most deeply buried."
    if len(missing) > _MOST_NAMED:
        return f"{placed} placed. Tap a dimmed card to take it back. Leave out those at home."
    if missing:
        return f"Still to place: the {' and the '.join(map(card_name, missing))}."
    if placed == len(DECK):
        return "All 52 cards are placed."
    return f"{placed} placed, with the {counted(len(DECK) - placed, 'other card')} at home."


def _pile(draft: Draft, pile: Pile, typed_rank: str) -> Markup:
    cards, is_chosen = draft.piles[pile], pile == draft.pile
    shown: list[Content] = [_face(card) for card in cards]
    if is_chosen and (pile in COLUMNS or not cards):
        shown.insert(draft.depth, tag("span", data_rank=typed_rank, class_="next"))
    return button(
        Offer("", "set-up-pile", pile),
        shown,
        class_="column" if pile in COLUMNS else "cell",
        aria_label=f"{pile_name(pile)}: {', '.join(map(card_name, cards)) or 'empty'}",
        aria_pressed=truth(is_chosen),
        data_first_focus=is_chosen,
    )


def _foundations(draft: Draft, is_ready: bool) -> Markup:
    """They are shown only when they add up: until then most cards would seem to be at home."""
    home = draft.home if is_ready else (0,) * len(SUITS)
    tops = [card_of(top, suit) if top else None for suit, top in enumerate(home)]
    names = ", ".join(card_name(card) for card in tops if card is not None)
    slots = (
        tag("span", tag("svg", tag("use", href=f"#suit-{suit}"), viewBox="-60 -60 120 120"))
        if card is None
        else tag("span", _face(card))
        for suit, card in zip(SUITS, tops, strict=True)
    )
    return tag("div", slots, class_="home", role="img", aria_label=f"At home: {names or 'none'}")


def _deck_card(card: Card, pile: Pile | None) -> Markup:
    return button(
        Offer("", "set-up-card", card_text(card)),
        _face(card),
        aria_label=f"{card_name(card)}, in {pile_name(pile)}" if pile else card_name(card),
        aria_pressed=truth(pile is not None),
    )


def _face(card: Card) -> Markup:
    rank, suit = tuple(card_text(card))
    return tag(
        "svg",
        tag("use", href=f"#rank-{rank}", class_="rank"),
        tag("use", href=f"#suit-{suit}", transform="translate(42 13) scale(.27)"),
        viewBox="-8 -6 68 38",
        class_="index",
        data_suit=suit,
    )


def _tools(state: State, draft: Draft) -> Markup:
    is_empty = truth(not draft.placed)
    clear = button(Offer("Clear", "set-up-clear"), aria_disabled=is_empty)
    count = str(len(draft.cells))
    return group(
        "actions",
        button(Offer("Take back", "set-up-take-back"), aria_disabled=is_empty),
        button(Offer("Restore", "set-up-restore")) if can_bring_back(state) else clear,
        button(Offer("Paste", "dialog", "paste")),
        select("cells", _CELL_OPTIONS, count, data_input="set-up-cells", aria_label="Free cells"),
    )
