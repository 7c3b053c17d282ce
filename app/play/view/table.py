"""The cards and piles: where each is drawn, how it is lit, and what it is called."""

from typing import NamedTuple

from app.play.base.text import _, facts, listed, suit_name, translate
from app.play.coach.knowledge import hinted_move
from app.play.scene import Scene
from app.play.state import State
from app.play.table.drops import drop_target
from app.play.table.geometry import (
    FOUNDATIONS,
    Box,
    Geometry,
    Slot,
    cards_in,
    pile_of,
    slot_of,
    slots_of,
)
from app.play.table.gestures import drag_of
from app.play.table.taps import targets_of
from app.play.table.wanted_cards import next_for_home
from app.play.view.descriptions import describe_run
from app.play.view.news import bar
from engine.cards import Card, CardName
from engine.position import COLUMNS, Pile
from engine.variants import Rules

_VERDICTS = {"solved": _("Keeps the win"), "impossible": _("Loses"), "unknown": _("May lose")}


class CardView(NamedTuple):
    """`strip` is the height left showing by the card on top in a column, or 0 if there is none.

    `flag` names a data attribute, such as "selected" or "hint", or is "".
    """

    pile: Pile
    depth: int
    x: int
    y: int
    strip: int
    flag: str


class PileView(NamedTuple):
    box: Box
    label: str
    glow: str
    has_focus: bool
    badge: str


class Stack(NamedTuple):
    """All that decides how a slot looks, so that one that has not changed costs nothing to draw.

    `flags` goes with `cards`, and is empty if none has a flag. `focused` counts cards, or is 0.
    `is_named` means that the message speaks of this pile.
    """

    cards: tuple[Card, ...]
    flags: tuple[str, ...]
    glow: str
    focused: int
    is_named: bool
    verdict: str = ""


def stacks(state: State, scene: Scene) -> dict[Slot, Stack]:
    position, focus = state.position, state.hand.focus
    flags, glows = _flags(state, scene), _glows(state, scene)
    message = bar(state.screen.news, scene.message)
    named = message.piles if message else set()
    found = {}
    for slot in slots_of(position):
        cards = cards_in(position, slot)
        is_plain = flags.keys().isdisjoint(cards)
        own_flags = () if is_plain else tuple(flags.get(card, "") for card in cards)
        focused = focus.size if slot == focus.slot else 0
        found[slot] = Stack(
            cards,
            own_flags,
            glows.get(slot, ""),
            focused,
            slot in named,
            scene.verdicts.get(slot, ""),
        )
    return found


def card_views(slot: Slot, stack: Stack, geometry: Geometry) -> dict[Card, CardView]:
    """A slot's cards, deepest first."""
    count = len(stack.cards)
    box, step = geometry.slots[slot], geometry.step(slot, count)
    pile, x = pile_of(slot), _pixel(box.x)
    views, flags = {}, (*(stack.flags or ("",) * count), "")
    for depth, card in enumerate(stack.cards):
        flag, flag_above = flags[depth : depth + 2]
        is_bared = flag_above == "dragged" and flag != "dragged"
        strip = int(step) if depth + 1 < count and not is_bared else 0
        views[card] = CardView(pile, depth, x, _pixel(box.y + depth * step), strip, flag)
    return views


def buried_cards(slot: Slot, stack: Stack, rules: Rules) -> tuple[Card, ...]:
    """A column's cards that lie under its ordered run, and so cannot be picked up."""
    cards = stack.cards if slot in COLUMNS else ()
    count = len(cards) - 1
    while count > 0 and rules.fits(cards[count], cards[count - 1]):
        count -= 1
    return cards[:count]


def pile_view(slot: Slot, stack: Stack, geometry: Geometry) -> PileView:
    size = stack.focused or 1
    box = geometry.run_box(slot, size, len(stack.cards))
    badge = slot.upper() if stack.is_named else ""
    label = _label(slot, stack.cards, size)
    if stack.verdict:
        label = translate(facts(_VERDICTS[stack.verdict], label))
    return PileView(box, label, stack.glow, stack.focused > 0, badge)


def lit_slot(state: State, geometry: Geometry) -> Slot | None:
    """Where the dragged run would land. A card dropped on any foundation lands on its own."""
    target, drag = drop_target(state.hand.gesture, geometry, state.position), state.hand.gesture
    if target is None or drag is None:
        return None
    return slot_of(pile_of(target), drag.spot.run(state.position)[0])


def _pixel(length: float) -> int:
    """Round as JavaScript does, so that no card shifts when Python takes over the first paint."""
    return int(length + 0.5)


def _flags(state: State, scene: Scene) -> dict[Card, str]:
    flags = {
        **_marks(state),
        **scene.flags,
        **(state.screen.news.flags if state.screen.news else {}),
    }
    if move := hinted_move(state):
        flags[state.position.head(move)] = "hint"
    if state.hand.peeked is not None:
        flags[state.hand.peeked] = "peeked"
    if state.hand.selected:
        flags |= dict.fromkeys(state.hand.selected.run(state.position), "selected")
    if drag := drag_of(state.hand.gesture):
        flags |= dict.fromkeys(drag.spot.run(state.position), "dragged")
    if state.hand.gesture and state.hand.gesture.is_long_press:
        flags[state.position.cards(state.hand.gesture.spot.pile)[-1]] = "long-press"
    return flags


def _marks(state: State) -> dict[Card, str]:
    if not state.settings.mark_next:
        return {}
    wanted = (next_for_home(state.position, suit) for suit in range(len(FOUNDATIONS)))
    return {card: "next" for card in wanted if card is not None}


def _glows(state: State, scene: Scene) -> dict[Slot, str]:
    position, drag = state.position, drag_of(state.hand.gesture)
    glows = dict(scene.glows)
    if lifted := drag.spot if drag else state.hand.selected:
        card = lifted.run(position)[0]
        glows |= {slot_of(pile, card): "legal" for pile in targets_of(position, lifted)}
    if state.hand.gesture and state.hand.gesture.is_long_press and position.free_cell:
        glows[position.free_cell] = "legal"
    if move := hinted_move(state):
        glows[slot_of(move.target, position.head(move))] = "hint"
    return glows


def _label(slot: Slot, cards: tuple[Card, ...], size: int) -> str:
    """The playable card comes first, since a listener may not wait for the rest."""
    if slot in FOUNDATIONS:
        name = _("Home for {suit}", suit=suit_name(FOUNDATIONS.index(slot)))
    elif slot in COLUMNS:
        name = _("Column {number}", number=slot)
    else:
        name = _("Free cell {letter}", letter=slot.upper())
    if not cards:
        return translate(_("{pile}: empty", pile=name))
    run = describe_run(cards[-size:])
    if slot not in COLUMNS or len(cards) == size:
        return translate(_("{pile}: {cards}", pile=name, cards=run))
    under = listed(map(CardName, reversed(cards[:-size])), "commas")
    return translate(_("{pile}: {cards}, lying on {under}", pile=name, cards=run, under=under))
