"""The running page: it holds the state, takes a turn for each update, and draws the outcome."""

from app.dom import browser, lazy_loading, sharing
from app.dom.browser import AfterPaint, Element, Timer, by_id, document, window
from app.dom.drawing.arrows import ArrowDrawing
from app.dom.drawing.frame import Frame
from app.dom.drawing.nodes import Node
from app.dom.drawing.overlays import DialogBox, ResultPanel
from app.dom.drawing.table import TableDrawing
from app.dom.history import BrowserHistory
from app.dom.languages import LanguageSwitch
from app.dom.solving.solver_link import SolverLink
from app.dom.storage import LocalStorage
from app.play import browser_history, saving
from app.play.base.text import _
from app.play.coach import hints, knowledge
from app.play.coach.facts.findings import Finding, Question
from app.play.events import Copy, Event, Moved, PageRequest, Share, Won
from app.play.registry import screens
from app.play.scene import Scene
from app.play.state import State, Update
from app.play.storage.store import Store
from app.play.table.animation import GLIDE_TIME, start_delays
from app.play.table.gestures import Sample, drag_of
from app.play.update import pointer, preferences, timing
from app.play.view.table import lit_slot, stacks
from engine.cards import Card

# Milliseconds without a turn, after which the player is taken to be resting or reading.
_IDLE_AFTER = 2000


class Page:
    def __init__(self, state: State, store: Store, device: LocalStorage) -> None:
        self.state = state
        self.table = TableDrawing()
        self._arrows = ArrowDrawing()
        self.solver = SolverLink(self._learn, self._miss_solver).supervisor
        self._store = store
        self._device = device
        self._frame, self._dialog, self._ending = Frame(), DialogBox(), ResultPanel()
        self._timer = Timer(lambda: self.update(timing.wake))
        self._idle_timer = Timer(self._use_idle_time)
        self._rest_of_tap = AfterPaint()
        self._history = BrowserHistory()
        self._language = LanguageSwitch(
            state.settings.language, self._translate, self._miss_language
        )
        self._piles = Node(by_id("piles"))
        # Whether the last input was a key, after which the browser draws the focus.
        self.shows_focus = False
        self.shows_result = False
        self._shape: tuple[object, ...] = ()
        self.geometry = self.table.measure()
        self._show(state)
        self.table.glide(True)
        self._history.start(state)
        self._fit_the_device()
        if window.freecell.language.hasLinkFailed:
            self._miss_language(state.settings.language)

    def dispatch(self, update: Update) -> None:
        """Take a turn for something that the player did."""
        lazy_loading.when_loaded(lambda: self._take_turn(update), self._miss_the_rest)

    def update(self, update: Update) -> None:
        """Take a turn for something that happened by itself."""
        lazy_loading.when_loaded(
            lambda: self._take_turn(update, by_player=False), self._miss_the_rest
        )

    def press(self, sample: Sample, touching: bool) -> None:
        """A press shows and stores nothing. A whole turn would only hold up the tap behind it."""
        self.finish_tap()
        present = timing.advance(self.state, browser.now())
        departing = self.table.departures.seen_at(sample.time)
        self.state = pointer.press(present, self.geometry, sample, touching, departing)
        self._timer.set(timing.time_to_wake(self.state))

    def release(self, sample: Sample) -> None:
        """A move sets its cards gliding first. It is stored and told a frame later."""

        def update(state: State) -> State:
            return pointer.release(state, self.geometry, sample)

        self.finish_tap()
        state, now = self.state, browser.now()
        if self.table.glides and state.activity.is_own_game and not state.coach.request:
            # Whether the move ends the game can take long to find out, and can wait for the turn.
            after = update(state._replace(now=now, events=()))
            if moved := _moved_cards(after):
                self.table.draw_cards(
                    stacks(after, state.activity.scene(state)), self.geometry, moved
                )
                # A tick of the clock would hold up the frame. The turn sets the timer again.
                self._timer.set(None)
                self._rest_of_tap.set(lambda: self._take_turn(update, now=now))
                return
        self.dispatch(update)

    def finish_tap(self) -> None:
        """Whatever happens next, even the page closing, comes after a move that has been drawn."""
        self._rest_of_tap.run_now()

    def slide(self, sample: Sample) -> None:
        """The hot path: a drag under way repaints only the cards in hand, and the glow."""
        was_dragging = drag_of(self.state.hand.gesture)
        self.state = state = pointer.slide(self.state, sample)
        drag = drag_of(state.hand.gesture)
        if drag and not was_dragging:
            self.dispatch(lambda unchanged: unchanged)
        elif drag:
            self.table.draw_drag(*drag.offset)
            self.table.draw_landing(lit_slot(state, self.geometry))

    def resize(self) -> None:
        geometry = self.table.measure()
        if geometry != self.geometry:
            has_moved, self.geometry = geometry.slots != self.geometry.slots, geometry
            # A message that takes some height leaves the slots, and so a drag, as they were.
            self.table.glide(not has_moved)
            self.update(pointer.cancel if has_moved else lambda unchanged: unchanged)
            self.table.glide(True)

    def read_storage_again(self) -> None:
        """Another window has stored something, or may have while this one was away."""
        self.catch_up()
        self._store.log.sync()

    def import_record(self, chooser: Element) -> None:
        from app.dom import record_files

        record_files.import_record(self._store, chooser, self.dispatch)

    def catch_up(self) -> None:
        self.finish_tap()
        before = self.state
        self.state = saving.follow_store(before, self._store)
        if self.state.device.visible:
            self._show(before)

    def follow_history(self) -> None:
        left, reached = self._history.arrive(), self._history.current
        if browser_history.is_passed_over(self.state, left, reached):
            window.history.back()
            return

        def arrive() -> None:
            self._take_turn(
                lambda state: browser_history.arrive(state, left, reached), has_arrived=True
            )

        lazy_loading.when_loaded(arrive, self._miss_the_rest)

    def spring_back(self) -> None:
        window.scrollTo(browser.js_object(top=0, behavior="smooth"))

    def _focus_table(self) -> None:
        if self.state.screen.in_help:
            browser.focus(by_id("help"))
        elif self.shows_result:
            browser.focus(by_id("ending"))
        else:
            self.table.focus(self.state.hand.focus.slot)

    def _restore_focus(self) -> None:
        """An activity that uses the arrow keys keeps the focus on its own controls."""
        control = by_id("activity").querySelector("[data-default-focus]")
        if control and not self.state.screen.in_help:
            browser.focus(control)
        else:
            self._focus_table()

    def _fit_the_device(self) -> None:
        """Where there is likely a keyboard, show which pile its first key would act on."""
        is_framed = window.top != window.self
        document.documentElement.toggleAttribute("data-framed", is_framed)
        has_keys = window.matchMedia("(pointer: fine)").matches
        if has_keys and not is_framed and document.activeElement == document.body:
            self.shows_focus = True
            self._focus_table()

    def _take_turn(
        self, update: Update, *, by_player: bool = True, has_arrived: bool = False, now: int = 0
    ) -> None:
        self.finish_tap()
        before = self.state
        state = saving.play_turn(
            before, update, self._store, now or browser.now(), browser.random_number()
        )
        self.state = state
        self._history.record(state, has_arrived=has_arrived)
        self._show(before)
        if by_player:
            self.solver.expect_questions()
        for event in state.events:
            self._perform(event)
        if state.settings.sound and state.events:
            waits = start_delays(_moved_cards(state))
            lazy_loading.when_loaded(lambda: self._frame.play_sounds(state.events, waits), None)

    def _learn(self, question: Question, finding: Finding) -> None:
        self.update(lambda state: hints.learn(state, question, finding))

    def _translate(self) -> None:
        self.table.translate_labels()
        self._frame.forget_announcement()
        self._shape = ()  # Other words may take other room.
        self.update(lambda unchanged: unchanged)

    def _miss_language(self, earlier: str) -> None:
        message = lazy_loading.failure_message(
            _("That language could not be loaded. Check the connection.")
        )
        self.update(
            lambda state: preferences.change_setting(state, "language", earlier).tell(message)
        )

    def _miss_solver(self) -> None:
        message = lazy_loading.failure_message(hints.SOLVER_MISSING)
        self.update(lambda state: hints.report_missing_solver(state, message))

    def _miss_the_rest(self) -> None:
        before = self.state
        self.state = (
            before._replace(events=()).with_screen(dialog=None).tell(lazy_loading.failure_message())
        )
        self._show(before, may_load=False)

    def _show(self, before: State, *, may_load: bool = True) -> None:
        state, focused = self.state, document.activeElement
        # The worker can search while the page draws.
        self.solver.ask(knowledge.question(state), is_awaited=state.coach.request is not None)
        self._language.follow(state.settings.language)
        scene = state.activity.scene(state)
        self._frame.draw_shape(state, scene)
        if (shape := _shape(state, scene)) != self._shape:
            self._shape, self.geometry = shape, self.table.measure()
        on_table = stacks(state, scene)
        if _is_new_deal(before, state):
            self.table.deal(on_table, self.geometry)
        self.table.draw_cards(on_table, self.geometry, _moved_cards(state))
        self.table.draw_piles(on_table, self.geometry, state.position.rules)
        if drag := drag_of(state.hand.gesture):
            self.table.draw_drag(*drag.offset)
        self.table.draw_landing(lit_slot(state, self.geometry))
        self._arrows.draw(state, scene, self.geometry)
        self._frame.draw(state, scene)
        self._piles.flag("inert", scene.shows_result)
        self.shows_result = scene.shows_result and not state.screen.in_help
        lazy_loading.when_loaded(
            lambda: self._draw_overlays(scene if self.state is state else None),
            self._miss_the_rest if may_load else None,
        )
        if not state.screen.dialog and (
            state.screen.in_help != before.screen.in_help or _has_lost_focus(focused)
        ):
            self._restore_focus()
        self._timer.set(timing.time_to_wake(state))
        self._idle_timer.set(_IDLE_AFTER if state.is_idle and not state.idle_task else None)

    def _use_idle_time(self) -> None:
        def start_a_task() -> None:
            # A turn sets this timer again, so none is taken unless there is work to do.
            if screens.use_idle_time(self.state) != self.state:
                self._take_turn(screens.use_idle_time, by_player=False)

        lazy_loading.when_loaded(start_a_task, None)

    def _draw_overlays(self, scene: Scene | None) -> None:
        state = self.state
        self._dialog.draw(state)
        self._ending.draw(state, scene or state.activity.scene(state))

    def _export(self) -> None:
        from app.dom import record_files

        name = f"freecell-record-{self.state.today.isoformat()}.json"
        record_files.export_record(self._store, name, self.dispatch)

    def _perform(self, event: Event) -> None:
        match event:
            case Share():
                sharing.share(event, self.dispatch)
            case Copy(text):
                sharing.copy(text, _("Copied."), self.dispatch)
            case Won():
                self._device.ask_to_persist()
                last_wait = max(start_delays(_moved_cards(self.state)).values(), default=0)
                self._ending.celebrate(last_wait + GLIDE_TIME)
            case PageRequest("help", part):
                browser.focus(by_id("help"))
                window.scrollBy(0, by_id("help").getBoundingClientRect().top)
                if part:
                    by_id(part).scrollIntoView()
            case PageRequest("table"):
                window.scrollTo(0, 0)
                if not self.state.screen.dialog:
                    self._focus_table()
            case PageRequest("export"):
                lazy_loading.when_loaded(self._export, self._miss_the_rest)
            case PageRequest("own-tab"):
                window.open(window.location.href, "_blank", "noopener")
            case PageRequest("import"):
                by_id("import-file").click()


def _has_lost_focus(element: Element) -> bool:
    """Whether the focused control or its dialog has gone, and nothing has the focus now."""
    is_gone = not element.isConnected or bool(element.closest("[hidden], [inert], dialog"))
    return is_gone and document.activeElement in (element, document.body)


def _shape(state: State, scene: Scene) -> tuple[object, ...]:
    """What moves the slots, apart from the size of the window."""
    return len(state.position.cells), state.settings, state.activity.name, bool(scene.tools)


def _is_new_deal(before: State, state: State) -> bool:
    is_other = state.attempt.deal.query != before.attempt.deal.query
    return is_other and state.activity.is_own_game and not state.game.cursor


def _moved_cards(state: State) -> tuple[Card, ...]:
    return next((event.cards for event in state.events if isinstance(event, Moved)), ())
