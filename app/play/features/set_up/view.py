"""The two dialogs: the draft of a board with the cards to place, and the box for pasted text."""

from app.play.base.markup import Content, Markup, tag, truth
from app.play.base.text import Words, _, listed, ngettext
from app.play.deals.rule_sets import rule_set_options
from app.play.features.set_up import commands
from app.play.features.set_up.draft import Draft
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import button, field, form, group, select
from engine.cards import DECK, SUITS, Card, CardName, card_of, card_text, suit_of
from engine.position import COLUMNS, Pile
from engine.rules import PileName

_MOST_NAMED = 2
_EXAMPLE = "4C 2C 9C 8C QS 4S 2H\n5H QH 3C AC 3H 4H QD\nQC 9S 6H 9H 3S KS 3D\n…"


def set_up(
    state: State, swapping: bool = False, selected: str = "", typed_rank: str = ""
) -> DialogContent:
    """With `swapping`, the board fills the dialog, and two taps on it swap two cards."""
    draft = commands.draft_of(state)
    swapping = swapping and bool(draft.placed)

    def pile(name: Pile) -> Markup:
        return (
            _cards_to_swap(draft, name, selected)
            if swapping
            else _pile_to_fill(draft, name, typed_rank)
        )

    board = group("draft", map(pile, draft.cells), _foundations(draft), map(pile, COLUMNS))
    progress = _("Tap two cards to swap them.") if swapping else _progress(draft)
    keys = _("Keys: 7 then H places a card, Enter goes to the next pile, and Backspace takes back.")
    body = group(
        "set-up swapping" if swapping else "set-up",
        board,
        tag("p", progress, class_="note progress", role="status"),
        None if swapping else [_deck(draft), tag("p", keys, class_="note keys")],
        _tools(state, draft, swapping),
    )
    footer = group(
        "row",
        button(Action(_("Can it be won?"), "set-up-ask")),
        button(Action(_("Play this board"), "set-up-play"), class_="primary"),
    )
    return DialogContent(_("Set up a board"), body, footer)


def paste(state: State) -> DialogContent:
    board = tag(
        "textarea",
        # HTML drops a newline at the start of a text area, and this is the one to drop.
        "\n" + commands.pasted_text(state),
        name="board",
        rows=9,
        wrap="off",
        spellcheck="false",
        translate="no",
        autocapitalize="off",
        placeholder=_EXAMPLE,
        data_input="set-up-typing",
    )
    cells = field(_("Rules"), select("cells", {"": _("As on the board"), **rule_set_options()}))
    body = form(
        "set-up-text",
        field(_("One column a line, deepest card first, or rows lined up as on a screen"), board),
        group("row", cells, tag("button", _("Show as cards"), class_="primary")),
    )
    return DialogContent(_("Paste a board"), body)


def _progress(draft: Draft) -> Words:
    placed, missing = len(draft.placed), draft.missing
    if not placed:
        return _("Choose a pile, then tap its cards, deepest first. Leave out those at home.")
    if len(missing) > _MOST_NAMED:
        return ngettext(
            "{count} card placed. Tap a dimmed card to take it back.",
            "{count} cards placed. Tap a dimmed card to take it back.",
            placed,
        )
    if missing:
        return _("Still to place: {cards}.", cards=listed(map(CardName, missing)))
    if placed == len(DECK):
        return _("All 52 cards are placed.")
    return ngettext(
        "The other {count} card counts as home.",
        "The other {count} cards count as home.",
        len(DECK) - placed,
    )


def _pile_to_fill(draft: Draft, pile: Pile, typed_rank: str) -> Markup:
    cards, is_chosen = draft.piles[pile], pile == draft.pile
    shown: list[Content] = [_face(card) for card in cards]
    if is_chosen and (pile in COLUMNS or not cards):
        shown.insert(draft.depth, tag("span", data_rank=typed_rank, class_="next"))
    named = listed(map(CardName, cards), "commas")
    name = PileName(pile)
    return button(
        Action("", "set-up-pile", pile),
        shown,
        class_="column" if pile in COLUMNS else "cell",
        aria_label=_("{pile}: {cards}", pile=name, cards=named)
        if cards
        else _("{pile}: empty", pile=name),
        aria_pressed=truth(is_chosen),
        # The focus follows the chosen pile, and the dialog's own keys act on that.
        data_takes_keys=True,
        data_first_focus=is_chosen,
        tabindex=None if is_chosen else -1,
    )


def _cards_to_swap(draft: Draft, pile: Pile, selected: str) -> Markup:
    cards = (
        _card_button(card, pile, "set-up-swap", is_pressed=card_text(card) == selected)
        for card in draft.piles[pile]
    )
    return group("column" if pile in COLUMNS else "cell", cards)


def _foundations(draft: Draft) -> Markup:
    """They are shown only when they add up: until then most cards would seem to be at home."""
    home = draft.home if draft.placed and not draft.missing else (0,) * len(SUITS)
    tops = [card_of(top, suit) if top else None for suit, top in enumerate(home)]
    names = [CardName(card) for card in tops if card is not None]
    slots = (
        tag("span", tag("svg", tag("use", href=f"#suit-{suit}"), viewBox="-60 -60 120 120"))
        if card is None
        else tag("span", _face(card))
        for suit, card in zip(SUITS, tops, strict=True)
    )
    label = _("At home: {cards}", cards=listed(names, "commas")) if names else _("No card is home")
    return tag("div", slots, class_="home", role="img", aria_label=label)


def _deck(draft: Draft) -> Markup:
    placed = draft.placed
    cards = (
        _card_button(card, placed.get(card), "set-up-card", is_pressed=card in placed)
        for card in sorted(DECK, key=suit_of)
    )
    return tag("div", cards, class_="deck", role="group", aria_label=_("Cards"))


def _card_button(card: Card, pile: Pile | None, command: str, *, is_pressed: bool) -> Markup:
    name = CardName(card)
    label = _("{card}, in {pile}", card=name, pile=PileName(pile)) if pile else name
    action = Action(label, command, card_text(card))
    return button(action, _face(card), aria_label=label, aria_pressed=truth(is_pressed))


def _face(card: Card) -> Markup:
    rank, suit = tuple(card_text(card))
    return tag(
        "svg",
        tag("use", href=f"#rank-{rank}", class_="rank"),
        tag("use", href=f"#suit-{suit}", transform="translate(42 13) scale(.27)"),
        viewBox="-5 -4 62 34",
        class_="index",
        data_suit=suit,
    )


def _tools(state: State, draft: Draft, swapping: bool) -> Markup:
    is_empty = truth(not draft.placed)
    other_mode = Action.dialog(
        _("Add cards") if swapping else _("Swap"), commands.DIALOG, swapping=not swapping
    )
    clear = button(Action(_("Clear"), "set-up-clear"), aria_disabled=is_empty)
    chosen = commands.rule_set_of(state).key
    return group(
        "actions",
        button(Action(_("Take back"), "set-up-take-back"), aria_disabled=is_empty),
        button(other_mode, aria_disabled=is_empty),
        button(Action(_("Restore"), "set-up-restore")) if commands.can_restore(state) else clear,
        button(Action.dialog(_("Paste"), "paste")),
        select(
            "cells", rule_set_options(), chosen, data_input="set-up-cells", aria_label=_("Rules")
        ),
    )
