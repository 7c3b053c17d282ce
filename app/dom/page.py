"""The running page: it holds the state, takes a turn for each intent, and draws the outcome."""

from app.dom import browser, rest, sharing
from app.dom.browser import Alarm, Element, by_id, document, window
from app.dom.frame import Frame
from app.dom.overlays import DialogBox, Ending
from app.dom.solver_link import SolverLink
from app.dom.storage import LocalStorage
from app.dom.table import TableDrawing, flow_times
from app.play import commands, knowledge, saving
from app.play.coach.findings import Finding, Question
from app.play.events import Copy, Event, Moved, PageRequest, Share, Won
from app.play.scene import Scene
from app.play.state import Intent, State
from app.play.storage import formats
from app.play.storage.store import Store
from app.play.table.gestures import Sample, drag_of
from app.play.turn import take_turn
from app.play.update import hints, pointer, ticks
from app.play.view.table import lit_slot, stacks
from engine.cards import Card

_GLIDE_TIME = 220


def address() -> str:
    return str(window.location.search + window.location.hash)


class Page:
    def __init__(self, state: State, store: Store, device: LocalStorage) -> None:
        self.state = state
        self.table = TableDrawing()
        self.solver = SolverLink(self._learn, self._miss_solver).supervisor
        self._store = store
        self._device = device
        self._frame, self._dialog, self._ending = Frame(), DialogBox(), Ending()
        self._alarm = Alarm(lambda: self.dispatch(ticks.wake))
        self._shape: tuple[object, ...] = ()
        self.geometry = self.table.measure()
        self._show(state)
        self.table.glide(True)
        self._replace_address()

    def dispatch(self, intent: Intent, *, adds_history: bool = True) -> None:
        rest.when_loaded(lambda: self._take_turn(intent, adds_history), self._miss_the_rest)

    def press(self, sample: Sample, touching: bool) -> None:
        """A press shows and stores nothing. A whole turn would only hold up the tap behind it."""
        present = ticks.advance(self.state, browser.now())
        self.state = pointer.press(present, self.geometry, sample, touching)
        self._alarm.set(ticks.time_to_wake(self.state))

    def slide(self, sample: Sample) -> None:
        """The hot path: a drag under way repaints only the cards in hand, and the glow."""
        was_dragging = drag_of(self.state.gesture)
        self.state = state = pointer.slide(self.state, sample)
        drag = drag_of(state.gesture)
        if drag and not was_dragging:
            self.dispatch(lambda unchanged: unchanged)
        elif drag:
            self.table.draw_drag(*drag.offset)
            self.table.draw_landing(lit_slot(state, self.geometry))

    def resize(self) -> None:
        geometry = self.table.measure()
        if geometry != self.geometry:
            self.geometry = geometry
            self.table.glide(False)
            self.dispatch(pointer.cancel)
            self.table.glide(True)

    def catch_up(self) -> None:
        before = self.state
        self.state = saving.catch_up(before, self._store)
        self._show(before)

    def follow_address(self) -> None:
        """Back and Forward change the game, but add nothing to the browser's history."""
        wanted = address()
        if wanted.partition("#")[0] != f"?{self.state.address}" or "#replay=" in wanted:
            self.dispatch(lambda state: commands.run(state, "open", wanted), adds_history=False)

    def show_table(self) -> None:
        window.scrollTo(0, 0)
        self.table.focus(self.state.focus.slot)

    def _take_turn(self, intent: Intent, adds_history: bool) -> None:
        before = self.state
        state = take_turn(before, intent, browser.now(), browser.chance())
        self.state = state = saving.save_turn(before, state, self._store)
        if not adds_history:
            self._replace_address()
        elif state.address != before.address:
            window.history.pushState(None, "", f"?{state.address}")
        self._show(before)
        if state.attempt.game is not before.attempt.game and state.attempt.result:
            self._device.ask_to_persist()
        for event in state.events:
            self._perform(event)

    def _learn(self, question: Question, finding: Finding) -> None:
        self.dispatch(lambda state: hints.learn(state, question, finding))

    def _miss_solver(self) -> None:
        self.dispatch(hints.report_missing_solver)

    def _miss_the_rest(self) -> None:
        before = self.state
        self.state = before._replace(dialog=None, events=()).tell("not-loaded")
        self._show(before, may_load=False)

    def _replace_address(self) -> None:
        window.history.replaceState(None, "", f"?{self.state.address}")

    def _show(self, before: State, *, may_load: bool = True) -> None:
        state, focused = self.state, document.activeElement
        scene = state.activity.scene(state)
        self._frame.draw_shape(state, scene)
        if (shape := _shape(state, scene)) != self._shape:
            self._shape, self.geometry = shape, self.table.measure()
        self.table.draw(stacks(state, scene), self.geometry, _moved_cards(state))
        if drag := drag_of(state.gesture):
            self.table.draw_drag(*drag.offset)
        self.table.draw_landing(lit_slot(state, self.geometry))
        self._frame.draw(state, scene)
        rest.when_loaded(
            lambda: self._draw_overlays(scene if self.state is state else None),
            self._miss_the_rest if may_load else None,
        )
        if not state.dialog and not before.dialog and _has_lost_focus(focused):
            self.table.focus(state.focus.slot)
        self.solver.ask(knowledge.question(state))
        self._alarm.set(ticks.time_to_wake(state))

    def _draw_overlays(self, scene: Scene | None) -> None:
        state = self.state
        self._dialog.draw(state)
        self._ending.draw(state, scene or state.activity.scene(state))

    def _perform(self, event: Event) -> None:
        match event:
            case Share():
                sharing.share(event, self.dispatch)
            case Copy(text):
                sharing.copy(text, "board-copied", self.dispatch)
            case Won():
                last_wait = max(flow_times(_moved_cards(self.state)).values(), default=0)
                self._ending.celebrate(last_wait + _GLIDE_TIME)
            case PageRequest("help"):
                browser.focus(by_id("help"))
                by_id("help").scrollIntoView()
            case PageRequest("table"):
                self.show_table()
            case PageRequest("export"):
                name = f"freecell-record-{self.state.today.isoformat()}.json"
                sharing.download(name, formats.export_text(self._store.results()))
            case PageRequest("import"):
                by_id("import-file").click()


def _has_lost_focus(element: Element) -> bool:
    """Whether the control that had the focus has gone, and nothing has taken the focus since."""
    is_gone = not element.isConnected or bool(element.closest("[hidden]"))
    return is_gone and document.activeElement in (element, document.body)


def _shape(state: State, scene: Scene) -> tuple[object, ...]:
    """What moves the slots, apart from the size of the window."""
    return len(state.position.cells), state.settings, state.activity.name, bool(scene.tools)


def _moved_cards(state: State) -> tuple[Card, ...]:
    return next((event.cards for event in state.events if isinstance(event, Moved)), ())
