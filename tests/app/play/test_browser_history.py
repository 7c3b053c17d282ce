"""Back and Forward, with a list in place of the browser's history."""

import pytest

from app.play import browser_history
from tests.support.history import History
from tests.support.tabs import Tab

REPLAY = "?deal=1#replay=1x3.1a"


class Window(History):
    def __init__(self, address):
        super().__init__(Tab(address), address)

    @property
    def showing(self):
        state = self.tab.state
        assert self.entries[self.place].address == state.address
        return state.address, browser_history.depth_of(state)

    def run(self, command, value=""):
        self.tab.run(command, value)
        return self.record()


@pytest.mark.parametrize("opening", [("help",), ("dialog", "menu"), ("open", REPLAY)])
def test_back_closes_a_layer_and_only_then_leaves_the_deal(opening):
    window = Window("?deal=2").run("open", "?deal=3").run(*opening)
    assert window.go(-1).showing == ("deal=3", 0)
    assert window.go(-1).showing == ("deal=2", 0)
    assert window.go(1).showing == ("deal=3", 0)


def test_layers_close_one_at_a_time():
    window = Window(REPLAY).run("watch-replay", REPLAY).run("dialog", "menu")
    assert window.go(-1).showing == (REPLAY[1:], 1)
    assert window.go(-1).showing[1] == 0
    assert window.go(1).showing == (REPLAY[1:], 1)


def test_layers_that_were_closed_in_the_page_cost_no_press_of_back():
    window = Window("?deal=2").run("dialog", "new").run("open", "?deal=3")
    for _ in range(5):
        window.run("dialog", "menu").run("help").run("table")
    assert len(window.entries) == 3
    assert window.go(-1).showing == ("deal=2", 0)
    assert window.run("help").run("table").go(-1) is None


@pytest.mark.parametrize("address", ["?lesson=1", "?puzzle=17", REPLAY])
def test_back_and_forward_never_add_an_entry(address):
    window = Window("?deal=2").run("watch-replay" if address == REPLAY else "open", address)
    window.run("dialog", "new").run("open", "?deal=3")
    count = len(window.entries)
    assert window.go(-1).record().showing == (address[1:], 1)
    assert (len(window.entries), window.place) == (count, count - 2)
    assert window.go(1).showing == ("deal=3", 0)
    assert window.go(-1).go(-1).showing == ("deal=2", 0)


def test_a_jump_to_another_deal_closes_everything():
    window = Window("?deal=2").run("open", "?deal=3").run("help")
    assert window.go(-2).showing == ("deal=2", 0)
