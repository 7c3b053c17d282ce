"""A player who presses whatever is on the screen, in a tab with a history and no browser."""

import json

from app.play.coach import advice
from app.play.coach.arrows import arrows
from app.play.update import timing
from app.play.view.controls import message_markup
from app.play.view.table import stacks
from engine.boards import format_board
from engine.cards import DECK, card_text
from engine.rules import legal_moves
from tests.support.boards import NEARLY_WON
from tests.support.hands import point, touch
from tests.support.history import History
from tests.support.markup import parse
from tests.support.tabs import DAY, GEOMETRY, Tab

# The buttons that are in the page itself. Undo, Hint and the like are reached by their keys.
_TOOLBAR = [("dialog", "menu"), ("dialog", "new"), ("restart", ""), ("hint-button", "")]
_KEYS = [*"uurhhhgmtan?fw1357 ", "Enter", "Escape", "ArrowUp", "ArrowLeft", "Backspace"]
_TYPED = ["", "1", "617", "500", "0", "x", format_board(NEARLY_WON)]
_SMALL_BUDGET = 300


class Wanderer(Tab):
    def __init__(self, chance, address="", **options):
        super().__init__(address, **options)
        self.chance = chance
        self.history = History(self, address)

    @property
    def topic(self):
        """Of the news, wherever it is shown."""
        shown = (self.state.screen.dialog or self.state.screen).news
        return shown and shown.topic

    def look(self):
        """Work out all that the page would draw, and give the markup that can be pressed."""
        state, scene = self.state, self.scene
        stacks(state, scene)
        arrows(state, scene, GEOMETRY)
        advice.indication(state)
        self.listen()
        if self.bar:
            message_markup(self.bar)
        return self.controls()

    def act(self):
        """Do one thing, and name it."""
        ways = {
            self._press: 40,
            self._use_toolbar: 8,
            self._type: 14,
            self._play: 14,
            self._play_well: 3,
            self._solve: 14,
            self._wait: 5,
            self._go_back_or_forward: 3,
            self._import_own_record: 1,
        }
        (way,) = self.chance.choices(list(ways), list(ways.values()))
        done = way()
        self.history.record()
        return way.__name__, done

    def _press(self):
        if self.state.screen.in_help:
            return self._run(*self.chance.choice([("table", ""), ("lesson", "")]))
        controls = [
            control
            for control in parse(self.look()).all()
            if control.get("aria-disabled") != "true" and "disabled" not in control
            if {"data-action", "data-submit", "data-input"} & control.keys()
            or control.get("role") == "switch"
        ]
        if not controls:
            return self._use_toolbar()
        control = self.chance.choice(controls)
        if "data-submit" in control:
            fields = {part["name"]: self._fill(part) for part in control.all() if "name" in part}
            return self._run(control["data-submit"], json.dumps(fields))
        if "data-input" in control:
            return self._run(control["data-input"], self._fill(control))
        if "data-action" in control:
            return self._run(control["data-action"], control.get("data-value") or "")
        self.set(control["name"], "checked" not in control)
        return control["name"]

    def _fill(self, field):
        if field.get("type") == "radio":
            return field["value"]
        if field.get("type") == "range":
            return str(self.chance.randint(int(field.get("min", 0)), int(field["max"])))
        return self.chance.choice([option["value"] for option in field.all("option")] or _TYPED)

    def _run(self, command, value):
        self.run(command, value, after=600)
        return command, value

    def _use_toolbar(self):
        if self.state.screen.dialog:
            return self._run("dialog", "")
        if self.scene.tools or self.state.screen.in_help:
            return None
        return self._run(*self.chance.choice(_TOOLBAR))

    def _type(self):
        self.key(name := self.chance.choice(_KEYS))
        return name

    @property
    def _is_at_table(self):
        return not (
            self.state.screen.dialog or self.state.screen.in_help or self.scene.shows_result
        )

    def _play(self):
        if self._is_at_table:
            cards = [self.position.head(move) for move in legal_moves(self.position)]
            touch(self, point(self, name := card_text(self.chance.choice(cards or DECK))))
            return name
        return None

    def _play_well(self):
        for _ in range(self.chance.choice([2, 10, 200])):
            if self._is_at_table:
                self.run("hint", after=600)
                self._solve()

    def _solve(self):
        """Answer only some of the questions, as the player does not wait for them all."""
        for _ in range(self.chance.choice([1, 3, 20])):
            self.answer(_SMALL_BUDGET)

    def _wait(self):
        self.now += self.chance.choice([0, 0, 0, DAY])
        self.do(timing.wake, after=self.chance.choice([700, 3000]))

    def _go_back_or_forward(self):
        self.history.go(step := self.chance.choice([-1, -1, 1]))
        return step

    def _import_own_record(self):
        self.take_in(self.export())
