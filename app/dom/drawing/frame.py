"""Draws what surrounds the cards: the heading, the message, the tools and the announcer."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from app.dom.browser import by_id, document, focus, window
from app.dom.drawing.nodes import Node
from app.play.base.markup import truth
from app.play.base.settings import Settings
from app.play.base.text import duration, facts
from app.play.coach import advice
from app.play.coach.knowledge import hinted_move
from app.play.events import Event
from app.play.scene import Message, Scene
from app.play.state import State
from app.play.table.wanted_cards import longest_run
from app.play.view import news
from app.play.view.controls import action_buttons, message_markup
from app.play.view.speech import LastAnnounced, announcement
from engine.cards import Card

if TYPE_CHECKING:
    from app.dom.effects.sound import Speaker

_HEADING = ("title", "subtitle", "indicator", "run-limit", "longest-run", "moves", "time")
_FOOTING = ("footing", "bar", "message", "offers", "announcer")
_TOOLS = ("hint", "undo", "redo", "activity")
_LONGEST_BESIDE_BUTTONS = 60
# The stylesheet reads these from attributes of the root, as first-paint.js also sets them.
_STYLED_SETTINGS = ("theme", "four_colours", "left_handed", "timer", "large_print", "felt", "deck")


class Frame:
    def __init__(self) -> None:
        self._root = Node(document.documentElement)
        self._tab_title = Node(document.querySelector("title"))
        self._parts = {name: Node(by_id(name)) for name in _HEADING + _FOOTING + _TOOLS}
        self._settings: Settings | None = None
        self._activity = ""
        self._heard = LastAnnounced()
        self._announcements = 0
        self._speaker: Speaker | None = None
        for button in document.querySelectorAll("#tools button"):
            button.disabled = False

    def draw_shape(self, state: State, scene: Scene) -> None:
        """Draw what moves the slots, which comes before the table is measured."""
        root, tools, name = self._root, self._parts["activity"], state.activity.name
        if state.settings != self._settings:
            self._draw_settings(state.settings)
        root.attribute("data-cells", str(len(state.position.cells)))
        root.attribute("data-game", state.position.rules.name)
        root.attribute("data-activity", name)
        root.flag("data-own-tools", bool(scene.tools))
        is_new, self._activity = name != self._activity, name
        tools.markup(scene.tools, afresh=is_new)
        if is_new and (first := tools.element.querySelector("[data-first-focus]")):
            focus(first)

    def draw(self, state: State, scene: Scene) -> None:
        self._draw_heading(state, scene)
        self._draw_tools(state)
        message = news.bar(state.screen.news, scene.message)
        self._draw_message(message)
        self._announce(state, message)
        self._root.flag("data-painted", True)
        self._root.attribute("data-state", state.game.status)

    def forget_announcement(self) -> None:
        self._parts["announcer"].text("")

    def play_sounds(self, events: Iterable[Event], waits: Mapping[Card, int]) -> None:
        from app.dom.effects.sound import Speaker

        self._speaker = self._speaker or Speaker()
        self._speaker.play(events, waits)

    def _draw_settings(self, settings: Settings) -> None:
        self._settings = settings
        for name in _STYLED_SETTINGS:
            value = getattr(settings, name)
            text = truth(value) if isinstance(value, bool) else value
            self._root.attribute(f"data-{name.replace('_', '-')}", text)
        self._root.flag("data-indicator", settings.indicator)
        # A phone paints its own bars in this colour.
        colour = window.getComputedStyle(self._root.element).backgroundColor
        document.querySelector("meta[name=theme-color]").content = colour

    def _draw_heading(self, state: State, scene: Scene) -> None:
        parts = self._parts
        self._tab_title.text(facts(state.deal.title, "FreeCell"))
        parts["title"].text(scene.title)
        parts["subtitle"].text(scene.subtitle)
        parts["run-limit"].flag("hidden", scene.counts_room)
        parts["longest-run"].text(str(longest_run(state.position)))
        parts["moves"].text(str(state.game.move_count))
        parts["time"].text(duration(state.attempt.elapsed // 1000))
        verdict, words = advice.indication(state) or ("", "")
        parts["indicator"].flag("hidden", not words)
        parts["indicator"].attribute("data-verdict", verdict)
        parts["indicator"].text(words)

    def _draw_tools(self, state: State) -> None:
        # Not `disabled`, which would throw the focus off a button as it is used up.
        parts, game = self._parts, state.game
        parts["undo"].attribute("aria-disabled", truth(game.cursor == 0 or state.is_rated))
        parts["redo"].attribute("aria-disabled", truth(game.cursor == len(game.steps)))
        parts["hint"].attribute("aria-disabled", truth(game.status == "won" or state.is_rated))
        parts["hint"].flag("data-ready", hinted_move(state) is not None)

    def _draw_message(self, message: Message | None) -> None:
        shown = message or Message("")
        is_long = bool(shown.moves) or len(shown.text) > _LONGEST_BESIDE_BUTTONS
        self._parts["offers"].markup(action_buttons(shown.actions))
        self._parts["message"].markup(message_markup(shown))
        for name in ("footing", "bar"):
            self._parts[name].flag("data-shown", message is not None)
        self._parts["bar"].flag("data-long", is_long)

    def _announce(self, state: State, message: Message | None) -> None:
        said, self._heard = announcement(state, message, self._heard)
        if said:
            # A live region speaks only when it changes, and the same refusal can come twice.
            self._announcements += 1
            self._parts["announcer"].text(said + "\u00a0" * (self._announcements % 2))
