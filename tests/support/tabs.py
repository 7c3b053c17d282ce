"""Plays the game with no browser: a dictionary for storage, and the solver called directly."""

import json
import random
from functools import cache
from itertools import count

from app.play import keys, saving
from app.play.base.markup import join
from app.play.coach import hints, knowledge
from app.play.coach.solving.answers import answer
from app.play.deals import kinds
from app.play.registry import commands, screens
from app.play.scene import Action
from app.play.start import first_state
from app.play.storage.exports import export_parts
from app.play.storage.store import Store
from app.play.table.geometry import FOUNDATIONS, Box, Geometry
from app.play.update import moves, preferences, timing
from app.play.view import news
from app.play.view.controls import action_buttons
from app.play.view.ending import ending
from app.play.view.speech import LastAnnounced, announcement
from dailies.catalogue import Catalogue, Entry, catalogue_json
from dailies.published import Published
from dailies.schedule import PACKS, cell_count_of
from engine.deals import numbered_deal
from engine.game import Game
from engine.position import CELLS, COLUMNS, Move
from engine.rules import is_won, legal_moves, replay
from solver import solve
from solver.efforts import finish
from tests.support.devices import Database, Memory
from tests.support.markup import parse

DAY = 86_400_000
NOON = 1_772_884_800_000  # 2026-03-07 12:00 UTC
_CHANCES = count(1)

CATALOGUE = Catalogue(
    catalogue_json(
        [Entry(1000 + day, 4, "easy", 80) for day in range(365)],
        {
            pack: [Entry(n, cell_count_of(pack), "easy", 80) for n in range(1, 201)]
            for pack in PACKS
        },
        impossible=[500, 501],
    )
)

GEOMETRY = Geometry(
    {slot: Box(50 * at, 0, 46, 70) for at, slot in enumerate(CELLS + FOUNDATIONS)}
    | {slot: Box(50 * at, 84, 46, 70) for at, slot in enumerate(COLUMNS)},
    bottom=600,
    widest_step=40,
)


@cache
def published_catalogue():
    """The site's own deals, for storage that a real page will open."""
    published = Published.load()
    packs = {name: [solved.entry for solved in pack] for name, pack in published.packs.items()}
    return Catalogue(catalogue_json([solved.entry for solved in published.calendar], packs))


class Tab:
    def __init__(self, address="", device=None, now=NOON, catalogue=CATALOGUE, **page):
        self.device = Memory() if device is None else device
        self.database = Database(self.device)
        self.store = Store(self.device, self.database, f"{next(_CHANCES):06x}")
        self.now = now
        self.state = first_state(self.store, catalogue, address, now, next(_CHANCES), **page)
        self._heard = LastAnnounced()
        if (told := screens.tell_news(self.state)).screen.news != self.state.screen.news:
            self.state = told

    @classmethod
    def on(cls, position, **options):
        return cls(f"?{kinds.custom(position).query}", **options)

    @property
    def position(self):
        return self.state.position

    @property
    def scene(self):
        return self.state.activity.scene(self.state)

    @property
    def bar(self):
        return news.bar(self.state.screen.news, self.scene.message)

    @property
    def labels(self):
        """Of the buttons beside the message."""
        return [str(action.label) for action in self.bar.actions] if self.bar else []

    @property
    def sheet(self):
        """The contents of the open dialog."""
        return screens.dialog_content(self.state, self.state.screen.dialog)

    @property
    def told(self):
        """The words of the news, wherever it is shown."""
        shown = (self.state.screen.dialog or self.state.screen).news
        return shown.text if shown else ""

    def controls(self):
        """All that can be pressed: in the dialog if one is open, and otherwise around the table."""
        if dialog := self.state.screen.dialog:
            _, body, footer = self.sheet
            return join(body, action_buttons(dialog.news.actions if dialog.news else ()), footer)
        panel = ending(self.state) if self.scene.shows_result else None
        return join(action_buttons(self.bar.actions if self.bar else ()), self.scene.tools, panel)

    def press(self, *labels):
        """Press, in turn, the buttons whose names begin with these words."""
        for label in labels:
            self.run(*parse(self.controls()).button(label))
        return self

    def open_dialog(self, name, **options):
        return self.run(*Action.dialog("", name, **options)[1:])

    @property
    def results(self):
        """The record, oldest first."""
        return list(self.state.record.newest_first())[::-1]

    @property
    def had_help(self):
        """Whether help has been recorded with the deal of the player's own game."""
        return self.state.record.had_help(self.state.attempt.deal)

    def listen(self):
        """What a screen reader is told of the last turn."""
        said, self._heard = announcement(self.state, self.bar, self._heard)
        return said

    def do(self, update, *arguments, after=0):
        """`after` passes first, as it does for a page that is awake. For sleep, add to `now`."""
        until = self.now + after
        while self.state.clock_runs and until - self.now > 4000:
            self._turn(timing.wake, self.now + 4000)
        return self._turn(lambda state: update(state, *arguments), until)

    def _turn(self, update, now):
        self.now = now
        self.state = saving.play_turn(self.state, update, self.store, now, next(_CHANCES))
        return self

    def catch_up(self):
        """As when the browser says that another tab has written."""
        self.store.reload()
        self.store.log.sync()
        self.state = saving.follow_store(self.state, self.store)
        return self

    def export(self):
        return "".join(text for text, _ in export_parts(self.store))

    def take_in(self, file):
        """Import a file, given as text or as bytes."""
        content = file if isinstance(file, bytes) else file.encode()
        for update in saving.import_steps(self.store, content):
            self.do(update)
        return self

    def run(self, command, value="", after=0):
        return self.do(commands.run, command, value, after=after)

    def submit(self, command, **fields):
        return self.run(command, json.dumps(fields))

    def key(self, name, geometry=GEOMETRY, **how):
        update = keys.update_for_key(keys.Keystroke(name, **how), self.state, geometry)
        return self.do(update) if update else self

    def set(self, name, value):
        return self.do(preferences.change_setting, name, value)

    def move(self, source, target, size=1, after=0):
        return self.do(moves.make_move, Move(source, target, size), after=after)

    def answer(self, budget=None):
        """Answer the open question as the worker does, and say whether there was one.

        `budget` stands for a search that is too large: it is cut short, as if all had been spent.
        """
        if asked := knowledge.question(self.state):
            finding = _answer(asked._replace(budget=budget or asked.budget))
            self.do(hints.learn, asked, finding._replace(budget=asked.budget))
        return asked is not None

    def think(self, budget=None):
        """Answer questions until there are none."""
        while self.answer(budget):
            pass
        return self

    def rest(self):
        """Leave the page alone until it has nothing more to work out."""
        return self.do(screens.use_idle_time).think()

    def win(self):
        self.set("auto_play", False)
        for move in _winning_moves(self.position):
            self.move(*move)
        return self


@cache
def _answer(question):
    return finish(answer(question))


@cache
def _winning_moves(position):
    return solve(position).moves


def playing(game, **options):
    """A tab in which that game has been played."""
    tab = Tab.on(game.start, **options)
    for step in game.steps:
        tab.move(*step.moves[0])
    return tab


def wander(game, steps, chance):
    """Random legal moves, stopping short of a position with none."""
    for _ in range(steps):
        later = game.play(chance.choice(legal_moves(game.position)))
        game = later if later.status == "playing" else game
    return game


@cache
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
