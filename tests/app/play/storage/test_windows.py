"""Three windows on one device, with late storage events, full storage, reloads and clock jumps.

The model knows nothing of the store. It notes the moves and wins that each window showed as made,
and how long each game was really played for.
"""

import random
from collections import Counter

import pytest

from app.play.deals import kinds
from app.play.record.attempts import step_texts
from app.play.update import timing
from engine.rules import legal_moves
from tests.support.boards import board
from tests.support.tabs import DAY, NOON, Memory, Tab

ENDGAMES = [board("JS QS KS", "KH", "KD"), board("QH KH", "JD KD QD", "KC")]
ADDRESSES = [f"?{kinds.custom(start).query}" for start in ENDGAMES] + ["?deal=3"]


class Desk:
    def __init__(self, seed):
        self.chance, self.device, self.now = random.Random(seed), Memory(), NOON
        self.tabs = [Tab(ADDRESSES[0], self.device) for _ in range(3)]
        self.active = self.tabs[-1]
        self.shown = {}  # The moves and cursor that each game was last left with, by any window.
        self.wins, self.started = {}, set()
        self.played_for = Counter()

    def use(self):
        """The player turns to a window, or stays in the same one."""
        if self.chance.random() < 0.3:
            self.active = self.chance.choice(self.tabs)
        return self.active.do(timing.take_clock)

    def play(self):
        stale = self.active = self.chance.choice([*self.tabs, self.active, self.active])
        before = stale.state.attempt
        moves = legal_moves(before.game.position)
        if moves and self.chance.random() < 0.8:
            stale.move(*self.chance.choice([move for move in moves if move.target == "h"] or moves))
        else:
            stale.run(self.chance.choice(["undo", "redo", "restart", "go-back"]))
        attempt = stale.do(timing.take_clock).state.attempt
        if attempt.result:
            self.note(before, attempt)

    def note(self, before, attempt):
        self.started.add(attempt.result.id)
        if attempt.has_won and attempt.result.id not in self.wins:
            self.wins[attempt.result.id] = (attempt.result, self.played_for[attempt.result.id])
        lines = self.shown.setdefault(attempt.result.id, set())
        if self.active.state.attempt.game is not before.game:
            # A line is given up only by playing on from it, in a window that shows it.
            if before.result and before.result.id == attempt.result.id:
                lines.discard(step_texts(before.game))
            lines.add(step_texts(attempt.game))

    def open(self):
        self.use().run("open", self.chance.choice(ADDRESSES))

    def wait(self):
        self.use()
        for _ in range(self.chance.randint(1, 3)):
            self.tick(1000)

    def jump(self):
        self.use()
        self.tick(self.chance.choice([-DAY, -9000, 60_000, 40 * DAY]))

    def tick(self, by):
        """One real second passes, and the device's clock moves by this much."""
        self.now += by
        if self.active.state.attempt.is_timed:
            self.played_for[self.active.state.attempt.result.id] += 1
        for tab in self.chance.sample(self.tabs, len(self.tabs)):
            tab.now = self.now
            tab.do(timing.wake)

    def deliver_event(self):
        self.chance.choice(self.tabs).catch_up()

    def fill_or_empty(self):
        self.device.room = None if self.device.room else self.device.used

    def block_or_allow(self):
        self.device.is_full = not self.device.is_full

    def reload(self):
        """A window that says it is not saving is left open, as the player is warned to."""
        place = self.chance.randrange(len(self.tabs))
        if not self.tabs[place].do(timing.wake).state.device.storage_fault:
            address = self.chance.choice(["", *ADDRESSES])
            self.active = self.tabs[place] = Tab(address, self.device, self.now)

    def settle(self):
        self.device.is_full, self.device.room = False, None
        for tab in self.tabs * 2:
            tab.catch_up()
        return Tab("", self.device, self.now).store.record()


@pytest.mark.parametrize("fault", ["none", "full", "blocked"])
@pytest.mark.parametrize("seed", range(12))
def test_no_move_or_result_is_lost_or_doubled_and_no_time_is_false(seed, fault):
    desk = Desk(seed)
    steps = {desk.play: 12, desk.wait: 4, desk.open: 2, desk.deliver_event: 3, desk.reload: 1}
    steps |= {
        desk.jump: 1,
        desk.fill_or_empty: fault == "full",
        desk.block_or_allow: fault == "blocked",
    }
    for step in desk.chance.choices(list(steps), list(steps.values()), k=120):
        step()
    record = desk.settle()
    results = list(record.newest_first())
    assert sorted(result.id for result in results) == sorted(desk.started)
    assert {result.id for result in results if result.won} == desk.wins.keys()
    for name, lines in desk.shown.items():
        saves = [save for save in record.saves if save.result and save.result.id == name]
        if fault != "full" or name not in desk.wins:  # A win's moves may make room.
            kept = [save.progress.steps for save in saves]
            assert all(any(steps[: len(line)] == line for steps in kept) for line in lines)
        # A window that can write nothing at all cannot tell the others that it has the clock.
        if fault != "blocked":
            assert all(save.elapsed <= 1000 * desk.played_for[name] for save in saves)
        if fault == "none":
            assert [save.elapsed for save in saves] == [1000 * desk.played_for[name]]
    if fault == "none":
        for name, (shown, seconds) in desk.wins.items():
            assert (record.find(name), shown.seconds) == (shown, seconds)
