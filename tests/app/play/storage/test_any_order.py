"""Two devices of two tabs each, with late and failing stores, killed pages and clock jumps.

The model knows nothing of the store. It notes the moves, wins and help that the player was shown,
in the order in which they really happened.
"""

import random

import pytest

from app.play.deals import kinds
from app.play.features.history.dialogs import past_games
from app.play.record.attempts import Attempt
from app.play.update import timing
from engine.rules import legal_moves
from tests.support.boards import board
from tests.support.devices import KilledError, Memory
from tests.support.tabs import CATALOGUE, DAY, NOON, Tab

ENDGAMES = [board("JS QS KS", "KH", "KD"), board("QH KH", "JD KD QD", "KC"), board("QC KC")]
ADDRESSES = [f"?{kinds.custom(start).query}" for start in ENDGAMES]


class Household:
    """With a clock that jumps, only one device can know what came first, so only one is played."""

    def __init__(self, seed, fault):
        self.chance, self.now = random.Random(seed), NOON
        self.devices = [Memory(), Memory()]
        self.tabs = [Tab(ADDRESSES[0], device) for device in self.devices for _ in range(2)]
        self.places = range(2 if fault == "clock" else 4)
        self.place, self.files = 0, []
        self.lines, self.grades, self.helped = set(), {}, set()

    def step(self, act):
        if self.chance.random() < 0.25:
            self.place = self.chance.choice(self.places)
            self.now += 500
            self.attempt(lambda tab: tab.catch_up().do(timing.activate), 0.5)
        self.now += 1000
        self.attempt(act)

    def attempt(self, act, likelihood=1):
        tab = self.tabs[self.place]
        tab.now = self.now
        try:
            if self.chance.random() < likelihood:
                act(tab)
        except KilledError:
            self.tabs[self.place] = tab = Tab(self.chance.choice(ADDRESSES), tab.device, self.now)
            # What was stored before the page died may or may not have been shown.
            for result in tab.results:
                self.note_win(result)
        if result := self.tabs[self.place].state.attempt.result:
            game = self.tabs[self.place].state.game
            self.lines |= {(result.game, tuple(step.text for step in line)) for line in game.lines}
            self.note_win(result)

    def note_win(self, result):
        if result.won:
            self.grades.setdefault((result.game, result.won_at), result.query in self.helped)

    def play(self, tab):
        moves = legal_moves(tab.position)
        if moves and self.chance.random() < 0.75:
            tab.move(*self.chance.choice([move for move in moves if move.target == "h"] or moves))
        else:
            tab.run(self.chance.choice(["undo", "redo", "restart", "restart", "give-up"]))

    def ask(self, tab):
        if tab.do(timing.activate).state.game.status != "won" and not tab.device.writes_left:
            tab.device.writes_left = None
            self.helped.add(tab.run("hint").think().run("dismiss").state.deal.query)

    def open(self, tab):
        tab.run("open", self.chance.choice(ADDRESSES))

    def carry(self, tab):
        self.files.append(self.chance.choice(self.tabs).export())
        tab.take_in(self.chance.choice(self.files))

    def answer(self, tab):
        tab.device.is_slow = self.chance.random() < 0.6
        tab.database.answer()

    def reload(self, tab):
        """A page that is waiting for its only working store is given time, as a player would."""
        if tab.device.is_full:
            tab.database.answer()
        if not tab.catch_up().state.device.storage_fault and not tab.database.pending:
            self.tabs[self.place] = Tab(self.chance.choice(["", *ADDRESSES]), tab.device, self.now)

    def kill(self, tab):
        tab.device.writes_left = self.chance.randrange(4)
        self.play(tab)
        tab.device.writes_left = None

    def store(self, tab):
        tab.device.is_full = self.chance.random() < 0.4
        tab.device.database_fault = self.chance.choice(["", "", "full"])

    def clock(self, tab):
        self.now += self.chance.choice([-40 * DAY, -9000, 60_000, 40 * DAY])

    def settle(self):
        for device in self.devices:
            device.is_full, device.database_fault, device.is_slow = False, "", False
        for tab in self.tabs * 2:
            tab.database.answer()
            tab.catch_up().do(timing.wake)
        one, other = (Tab("", device, self.now) for device in self.devices)
        return one.take_in(other.export()), other.take_in(one.export())


def figures(tab):
    record = tab.state.record
    return list(past_games(record)), record.totals, record.trend, record.win_streak


@pytest.mark.parametrize("fault", ["kill", "store", "clock"])
@pytest.mark.parametrize("seed", range(10))
def test_nothing_is_lost_the_devices_agree_and_only_wins_after_help_are_marked(seed, fault):
    house = Household(seed, fault)
    acts = {house.play: 16, house.open: 3, house.carry: 2, house.answer: 2, house.reload: 1}
    acts |= {house.ask: 0.4, getattr(house, fault): 2}
    for act in house.chance.choices(list(acts), list(acts.values()), k=120):
        house.step(act)
    one, other = house.settle()
    assert figures(one) == figures(other)
    for file in house.files:
        assert figures(one.take_in(file)) == figures(other)
    saves = list(past_games(one.state.record))
    kept = {
        (save.game, tuple(step.text for step in line[:length]))
        for save in saves
        for line in Attempt.resumed(save, CATALOGUE).game.lines
        for length in range(len(line) + 1)
    }
    assert house.lines <= kept
    wins = {(save.game, save.won_at): save.had_help for save in saves if save.won}
    assert wins == house.grades
    assert len(wins) > 2
