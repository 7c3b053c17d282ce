"""Any buttons in any order, across every activity, two tabs, reloads and the browser's Back."""

import pickle
import random
from itertools import count

import pytest

from app.play.deals import kinds, links
from tests.support import tabs
from tests.support.boards import NEARLY_WON
from tests.support.monkey import run_monkey
from tests.support.tabs import DAY, Tab, playing, spoiled_game
from tests.support.wanderer import Wanderer

ACTIONS = 200


def begin_in(activity, chance):
    """A player with a win, a mistake that is due and a game in progress, now in that activity."""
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


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_monkey_breaks_nothing_loses_nothing_and_can_always_get_back(seed):
    run_monkey(seed, ACTIONS)


@pytest.mark.parametrize("activity", ["puzzle", "lesson", "review", "retry"])
@pytest.mark.slow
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
@pytest.mark.slow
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
