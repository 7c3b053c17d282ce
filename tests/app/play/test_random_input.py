"""Thousands of mixed inputs, after each of which the table, the engine and the save agree."""

import random

import pytest

from app.play.events import Moved
from app.play.table.geometry import cards_in, slots_of
from app.play.update import pointer
from app.play.view.table import stacks
from engine.cards import DECK, card_text
from engine.rules import legal_moves, replay
from tests.support.hands import point, touch
from tests.support.tabs import GEOMETRY, Tab

KEYS = [*"uuuurrfw12345678 ", "Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]


@pytest.mark.slow
def test_no_input_makes_two_moves_or_parts_the_table_from_the_engine():
    tab, chance = Tab("?pack=easy&n=1"), random.Random(5)
    start, positions = tab.position, set()

    def anywhere():
        return point(tab, card_text(chance.choice(DECK)), chance.randint(-20, 20))

    def movable():
        moves = legal_moves(tab.position)
        return (
            point(tab, card_text(tab.position.head(chance.choice(moves)))) if moves else anywhere()
        )

    def double_tap():
        at = movable()
        once = touch(tab, at).position
        assert touch(tab, at._replace(x=at.x + 3), after=120).position == once

    def assistive_press():
        tab.run("pile", chance.choice(slots_of(tab.position)))
        assert sum(isinstance(event, Moved) for event in tab.state.events) <= 1

    def held_key():
        name = chance.choice(["Enter", "f", " "])
        once = tab.key(name).position
        assert tab.key(name, repeat=True).position == once

    inputs = {
        lambda: tab.key(chance.choice(KEYS)): 60,
        lambda: touch(tab, anywhere()): 6,
        lambda: touch(tab, movable(), anywhere(), duration=400): 10,
        lambda: touch(tab, anywhere(), duration=650): 2,
        lambda: tab.do(pointer.press, GEOMETRY, anywhere(), True): 2,
        lambda: tab.do(pointer.slide, anywhere()): 2,
        lambda: tab.do(pointer.right_click, GEOMETRY, anywhere()): 1,
        lambda: tab.set("tap_to_select", chance.random() < 0.3): 1,
        double_tap: 8,
        assistive_press: 6,
        held_key: 3,
    }
    for count, send in enumerate(chance.choices(list(inputs), list(inputs.values()), k=2000)):
        send()
        position, game = tab.position, tab.state.game
        positions.add(position)
        drawn = {slot: stack.cards for slot, stack in stacks(tab.state, tab.scene).items()}
        assert drawn == {slot: cards_in(position, slot) for slot in slots_of(position)}
        if count % 100 == 0:
            played = [move for step in game.steps[: game.cursor] for move in step.moves]
            reopened = Tab("?pack=easy&n=1", type(tab.device)(tab.device), tab.now)
            assert replay(start, played) == reopened.position == position
    assert len(positions) > 100
