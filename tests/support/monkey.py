"""A seeded monkey that presses whatever is offered, with reloads, second tabs and imports.

A long run: python -m tests.support.monkey FIRST_SEED SEEDS ACTIONS
"""

import random
import sys

from app.play.deals import kinds
from app.play.keys import Keystroke, update_for_key
from app.play.registry import commands
from app.play.update import timing
from engine.cards import DECK
from tests.support.boards import NEARLY_WON
from tests.support.devices import Memory
from tests.support.tabs import DAY, GEOMETRY, Tab, playing, spoiled_game
from tests.support.wanderer import Wanderer

ADDRESSES = [
    *("", "?ms=1", "?deal=4&cells=2", "?deal=3#analysis", "?deal=3#replay=1.1a"),
    *("?puzzle=17", "?lesson=3", "?lesson=9", f"?{kinds.custom(NEARLY_WON).query}"),
]


def recorded(tab):
    """What must never be lost: each game, each win's figures, and each lesson and puzzle done."""
    games = {(result.game,) for result in tab.results}
    saves = (save for month in tab.state.record.months for save in month.history)
    wins = {(save.game, save.moves, save.seconds) for save in saves if save.won}
    done = {(name,) for name in tab.state.notes if name.startswith(("lesson/", "puzzle-solved/"))}
    return games | wins | done


def check_the_cards(position):
    in_play = [card for pile in position.piles for card in position.cards(pile)]
    assert sorted([*in_play, *filter(position.is_home, DECK)]) == list(DECK)


def check_the_way_back(tab):
    """Escape alone leads back to the player's own game. The presses are made on a copy."""
    state = tab.state
    for _ in range(12):
        if state.screen.dialog:  # The browser closes a dialog itself.
            state = commands.run(state, "dialog")
        elif state.activity.is_own_game and not state.screen.in_help:
            return
        else:
            state = update_for_key(Keystroke("Escape"), state, GEOMETRY)(state)
    raise AssertionError(f"Escape does not leave {state.activity.name}")


def run_monkey(seed, actions):
    chance = random.Random(seed)
    friend = Tab("?ms=1").win()
    (shared,) = friend.submit("send-results", query="ms=1", name="Ana").state.events
    addresses = [*ADDRESSES, f"?{shared.address}"]
    device = playing(spoiled_game(1)).run("hint").think().device
    tabs = [
        Wanderer(chance, chance.choice(addresses), device=each, now=friend.now + 2 * DAY)
        for each in (device, device, Memory())
    ]
    kept, here = {}, 0
    for count in range(actions):
        tab, now = tabs[here], tabs[here].now
        match chance.choices(["act", "other tab", "reload", "link", "import"], [91, 3, 2, 2, 2])[0]:
            case "other tab":
                tab = tabs[here := chance.randrange(len(tabs))]
                tab.now = now + 1000
                done = tab.do(timing.set_visible, True).catch_up().history.record()
            case "reload" | "link" as done:
                address = f"?{tab.state.address}" if done == "reload" else chance.choice(addresses)
                tab = tabs[here] = Wanderer(chance, address, device=tab.device, now=now)
                assert tab.topic != "error", f"{address} was refused: {tab.told}"
            case "import" as done:
                tab.take_in(chance.choice(tabs).export())
            case _:
                done = tab.act()
        where = f"seed {seed}, action {count}: {done}"
        tab.look()
        check_the_cards(tab.position)
        check_the_way_back(tab)
        assert tab.topic != "storage-incidents", where
        assert timing.time_to_wake(tab.do(timing.wake).state) != 0, where
        on_device = recorded(Tab("?deal=1", Memory(tab.device), tab.now))
        assert kept.get(id(tab.device), set()) <= on_device, where
        kept[id(tab.device)] = on_device


if __name__ == "__main__":
    first, seeds, actions = map(int, sys.argv[1:])
    for seed in range(first, first + seeds):
        run_monkey(seed, actions)
        print(f"Seed {seed}: {actions} actions, no fault", flush=True)
