"""Plays the game with no browser: a dictionary for storage, and the solver called directly."""

import random

from app.play import coaching, commands, dealing, deals, moving, turn
from app.play.findings import Finding
from app.play.layout import FOUNDATIONS, Box, Geometry
from app.play.lines import line_of
from app.play.reviewing import timeline_of
from app.play.store import StorageError, Store
from app.play.view import messages
from dailies.catalogue import Catalogue, Entry, catalogue_json
from dailies.schedule import PACKS, cells_of
from engine.deals import numbered_deal
from engine.game import Game
from engine.position import CELLS, COLUMNS, Move
from engine.rules import is_won, legal_moves, replay
from solver import solve

DAY = 86_400_000
NOON = 1_772_884_800_000  # 2026-03-07 12:00 UTC

CATALOGUE = Catalogue(
    catalogue_json(
        [Entry(1000 + day, 4, "easy", 80) for day in range(365)],
        {pack: [Entry(n, cells_of(pack), "easy", 80) for n in range(1, 201)] for pack in PACKS},
        impossible=[500, 501],
    )
)

GEOMETRY = Geometry(
    {slot: Box(50 * at, 0, 46, 70) for at, slot in enumerate(CELLS + FOUNDATIONS)}
    | {slot: Box(50 * at, 84, 46, 70) for at, slot in enumerate(COLUMNS)},
    bottom=600,
    widest_step=40,
)


class Memory(dict):
    is_full = False

    def put(self, key, text):
        if self.is_full:
            raise StorageError("Storage is full.")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Tab:
    def __init__(self, address="", device=None, now=NOON):
        self.device = Memory() if device is None else device
        self.store = Store(self.device)
        self.now = now
        state = dealing.first_state(self.store, CATALOGUE, address, now, len(self.device))
        self.store.save_session(state.session, now)
        self.state = turn.with_troubles(state, self.store)

    @classmethod
    def on(cls, position, **options):
        return cls(f"?{deals.custom(position).query}", **options)

    @property
    def position(self):
        return self.state.position

    @property
    def bar(self):
        review = self.state.review
        return messages.bar(self.state, review and timeline_of(self.state, review))

    def do(self, intent, *arguments, after=0):
        self.now += after
        self.state = turn.take_turn(
            self.state, lambda state: intent(state, *arguments), self.store, self.now, 7
        )
        return self

    def run(self, command, value=""):
        return self.do(commands.run, command, value)

    def move(self, source, target, size=1, after=0):
        return self.do(moving.make_move, Move(source, target, size), after=after)

    def think(self, budget=None):
        """Answer questions until there are none, at the cheapest effort that shortens a line."""
        while asked := coaching.question(self.state):
            result = solve(asked.position, effort="hint", max_states=budget or asked.budget)
            line = line_of(asked.position, result.moves)
            self.do(coaching.learn, asked, Finding(result.verdict, line, *asked[1:]))
        return self

    def win(self):
        self.do(commands.change_setting, "auto_play", False)
        for move in solve(self.position).moves:
            self.move(*move)
        return self


def wander(game, steps, chance):
    """Random legal moves, stopping short of a position with none."""
    for _ in range(steps):
        later = game.play(chance.choice(legal_moves(game.position)))
        game = later if later.status == "playing" else game
    return game


def spoiled_game(seed):
    """A two-cell game that starts well, is lost by a careless move, and goes on a little."""
    chance = random.Random(seed)
    while True:
        game = Game(numbered_deal(chance.randint(1, 1_000_000), cells=2))
        if solve(game.start, max_states=1000).verdict != "solved":
            continue
        for _ in range(12):
            game = wander(game, 1, chance)
            verdict = solve(game.position, max_states=1000).verdict
            if verdict == "impossible" and game.cursor > 1:
                return wander(game, 3, chance)
            if verdict != "solved":
                break


def winnable_mid_games(count, max_states=2000):
    """Seeded positions with two to four cells: part of a solution, then two random moves."""
    chance = random.Random(6)
    while count:
        start = numbered_deal(chance.randint(1, 1_000_000), cells=2 + count % 3)
        opening = solve(start, max_states=max_states).moves[: chance.randint(5, 35)]
        position = wander(Game(replay(start, opening)), 2, chance).position
        if not is_won(position) and solve(position, max_states=max_states).verdict == "solved":
            count -= 1
            yield position
