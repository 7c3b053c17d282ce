"""Any buttons in any order, across every activity, two tabs, reloads and the browser's Back."""

import pickle
import random
from itertools import count

import pytest

from app.play.deals import kinds, links
from app.play.update import timing
from tests.support import tabs
from tests.support.boards import NEARLY_WON
from tests.support.devices import Memory
from tests.support.tabs import DAY, Tab, playing, spoiled_game
from tests.support.wanderer import Wanderer

ACTIONS = 200


def begin_in(activity, chance):
    """A player with a win, a due slip and a game in progress, now in that activity."""
    lost = spoiled_game(1)
    device = Tab.on(NEARLY_WON).win().device
    now = playing(lost, device=device).run("hint").think().now + 2 * DAY
    now = Tab("?deal=3", device, now).move("1", "a").now
    replay = f"?{links.replay_address(kinds.custom(lost.start), lost)}"
    address = {"puzzle": "?puzzle=17", "lesson": "?lesson=3", "review": replay, "retry": replay}
    tab = Wanderer(chance, address.get(activity, "?deal=3"), device=device, now=now)
    if tab.state.screen.dialog:
        tab.press("Show me")
    if activity == "retry":
        tab.think().run("dialog").key("m").key("t")
    assert tab.state.activity.name == activity
    return tab


def wins_on(device):
    results = Tab("?deal=1", Memory(device)).results
    return {(result.game, result.moves, result.seconds) for result in results if result.won}


@pytest.mark.parametrize("activity", ["playing", "puzzle", "lesson", "review", "retry"])
def test_nothing_breaks_spins_or_loses_a_win(activity):
    chance = random.Random(activity)
    tab = begin_in(activity, chance)
    other = Wanderer(chance, device=tab.device, now=tab.now)
    wins = wins_on(tab.device)
    for _ in range(ACTIONS):
        if chance.random() < 0.04:
            tab, other = other, tab
            tab.now = other.now
        elif chance.random() < 0.02:
            tab = Wanderer(chance, f"?{tab.state.address}", device=tab.device, now=tab.now)
            assert tab.topic != "error", "The game refused its own address"
        done = tab.act()
        tab.look()
        assert tab.topic != "storage-incidents", done
        assert timing.time_to_wake(tab.do(timing.wake).state) != 0, done
        earlier, wins = wins, wins_on(tab.device)
        assert earlier <= wins, done


@pytest.mark.parametrize("activity", ["puzzle", "lesson", "review", "retry"])
def test_the_players_own_game_and_clock_rest_under_any_other_activity(activity):
    chance = random.Random(activity)
    tab = None
    for _ in range(ACTIONS // 2):
        tab = tab or begin_in(activity, chance)
        own, done = tab.state.attempt, tab.act()
        tab.look()
        later = tab.state.attempt
        if tab.state.activity.is_own_game or tab.topic == "discarded":
            tab = None
        else:
            assert (later.game, later.elapsed) == (own.game, own.elapsed), done


@pytest.mark.parametrize("activity", ["playing", "puzzle", "review"])
def test_copying_the_state_by_value_before_each_action_changes_nothing(activity, monkeypatch):
    def screens_seen(copy):
        monkeypatch.setattr(tabs, "_CHANCES", count(1))
        tab = begin_in(activity, random.Random(activity))
        for _ in range(ACTIONS // 3):
            # The record stands for the log, which is not part of the state.
            tab.state = copy(tab.state._replace(record=None))._replace(record=tab.state.record)
            yield tab.act(), tab.look(), tab.bar, tab.position, tab.state.attempt, dict(tab.device)

    assert list(screens_seen(lambda state: pickle.loads(pickle.dumps(state)))) == list(
        screens_seen(lambda state: state)
    )
