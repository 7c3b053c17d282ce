"""Fingers and keys for a tab that has no browser."""

from app.play.table.geometry import slot_of
from app.play.table.gestures import Sample
from app.play.update import pointer, timing
from app.play.view.table import card_views, stacks
from engine.cards import card_text, parse_card
from tests.support.tabs import GEOMETRY


def point(tab, name, across=0, down=0, finger=0):
    """A place on the part of a card that is never covered."""
    card = parse_card(name)
    slot = slot_of(tab.position.locate(card)[0], card)
    view = card_views(slot, stacks(tab.state, tab.scene)[slot], GEOMETRY)[card]
    return Sample(finger, view.x + 23 + across, view.y + 5 + down)


def touch(tab, start, end=None, *, duration=80, after=1000):
    tab.now += after
    end = (end or start)._replace(time=tab.now + duration)
    tab.do(pointer.press, GEOMETRY, start._replace(time=tab.now), True).do(pointer.slide, end)
    return tab.do(timing.wake, after=duration).do(pointer.release, GEOMETRY, end)


def stroke(tab, name, across=0, down=0, **timing):
    return touch(tab, point(tab, name), point(tab, name, across, down), **timing)


def where(tab, name):
    return tab.position.locate(parse_card(name))[0]


def flagged(tab, flag):
    """The names of the cards that are drawn with this flag."""
    return {
        card_text(card)
        for stack in stacks(tab.state, tab.scene).values()
        for card, own in zip(stack.cards, stack.flags, strict=False)
        if own == flag
    }


def type_keys(tab, *names):
    for name in names:
        tab.key(name)
    return tab
