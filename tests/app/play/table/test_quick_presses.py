"""Scattered, quick presses while cards are moving never move a card that was not meant."""

import random
from collections import Counter

import pytest

from app.play.events import Moved
from app.play.table.animation import Departures, DrawnCard, start_delays
from app.play.table.gestures import Sample
from app.play.update import pointer, timing
from app.play.view.table import card_views, stacks
from engine.cards import DECK, RANKS, SUITS, card_text
from engine.position import COLUMNS, HOME
from tests.support.boards import NOTHING_HOME, board
from tests.support.hands import point, where
from tests.support.tabs import GEOMETRY, Tab

_, _, WIDTH, HEIGHT = GEOMETRY.slots["1"]


class Screen:
    """A tab with animation. Each card is drawn where it was until its delay has passed."""

    def __init__(self, position):
        self.tab, self.departures = Tab.on(position), Departures()
        self.views, self.leaving = self._views(), {}

    def _views(self):
        piles = stacks(self.tab.state, self.tab.scene).items()
        return {c: v for slot, pile in piles for c, v in card_views(slot, pile, GEOMETRY).items()}

    def drawn(self):
        waiting = {card: view for card, (view, until) in self.leaving.items() if self.now < until}
        return self.views | waiting

    @property
    def now(self):
        return self.tab.now

    def seen(self, at, *, last_in_pile=False):
        pile = {c: v for c, v in self.drawn().items() if v.x <= at.x <= v.x + WIDTH}
        under = [card for card, view in pile.items() if view.y <= at.y <= view.y + HEIGHT]
        if under and last_in_pile:
            under = [card for card in pile if pile[card].pile == pile[under[0]].pile]
        return max(under, key=lambda card: pile[card].depth, default=None)

    def press(self, kind, at, after):
        """Give the card that the press moved, if any."""
        tab = self.tab.do(timing.wake, after=after)
        at, departing = at._replace(time=self.now), self.departures.seen_at(self.now)
        if kind == "right-click":
            tab.do(pointer.right_click, GEOMETRY, at, departing)
        else:
            end = at._replace(x=170, y=10) if kind == "drag" else at
            tab.do(pointer.press, GEOMETRY, at, kind != "click", departing)
            tab.do(pointer.release, GEOMETRY, end)
        cards = next((event.cards for event in tab.state.events if isinstance(event, Moved)), ())
        delays, drawn, before, self.views = (
            start_delays(cards),
            self.drawn(),
            self.views,
            self._views(),
        )
        for card, old in before.items():
            if old[:4] != self.views[card][:4]:
                delay = delays.get(card, 0)
                self.departures.add(DrawnCard(card, old.pile, old.depth, old.y), self.now, delay)
                self.leaving[card] = drawn[card], self.now + delay
        return cards[0] if cards else None


def low_cards_near_the_ends(chance):
    """A deal in which most moves send cards home."""
    names = [rank + suit for rank in RANKS for suit in SUITS]
    names.sort(key=lambda name: chance.gauss(-RANKS.index(name[0]), 2))
    return board(*(" ".join(names[column::8]) for column in range(8)), home=NOTHING_HOME)


@pytest.mark.parametrize("kind", ["tap", "click", "right-click", "drag"])
def test_a_press_on_a_card_that_waits_to_fly_home_leaves_the_one_under_it(kind):
    screen = Screen(board("8H 2S", "AS 8D", "KC", home=NOTHING_HOME))
    two = point(screen.tab, "2S", down=10)
    screen.press("right-click", point(screen.tab, "8D", 15), after=0)
    assert screen.press(kind, two, after=200) is None
    assert card_text(screen.press(kind, two, after=600)) == "8H"
    assert where(screen.tab, "2S") == HOME


def test_a_press_moves_the_card_that_is_seen_or_none_and_a_double_press_moves_one():
    chance, counts = random.Random(20), Counter()
    for _ in range(40):
        screen = Screen(low_cards_near_the_ends(chance))
        for _ in range(12):
            kind = chance.choice(["tap", "click", "right-click", "drag"])
            screen.tab.do(timing.wake, after=chance.randint(120, 400))
            drawn = screen.drawn()
            in_columns = [card for card in DECK if drawn[card].pile in COLUMNS]
            if not in_columns:
                break
            pile = drawn[chance.choice(in_columns)].pile
            view = max((v for v in drawn.values() if v.pile == pile), key=lambda v: v.depth)
            at = Sample(0, view.x + chance.uniform(1, WIDTH - 1), view.y + chance.uniform(1, 60))
            seen = screen.seen(at, last_in_pile=kind == "right-click")
            counts["on a waiting card"] += screen.tab.position.is_home(seen)
            moved = screen.press(kind, at, after=0)
            assert moved in (seen, None)
            if moved is not None and kind != "drag":
                counts["moves"] += 1
                x, y = at.x + chance.uniform(-16, 16), at.y + chance.uniform(-16, 16)
                assert screen.press(kind, Sample(0, x, y), after=chance.randint(40, 300)) is None
    assert min(counts["on a waiting card"], counts["moves"]) > 30, counts
