"""Everything the page shows, as one immutable value."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, ClassVar, NamedTuple

from app.play.base.browsers import Browser
from app.play.base.clock import Instant, day_of
from app.play.base.settings import Settings
from app.play.base.text import Words
from app.play.coach.facts.findings import Finding, Question
from app.play.coach.facts.requests import Coach, PlayOut
from app.play.deals.deal import Deal
from app.play.events import Event, Told
from app.play.record.attempts import Attempt
from app.play.record.figures.totals import Record
from app.play.record.notes import NO_NOTES, Notes, rewritten
from app.play.scene import Message, Scene
from app.play.table.double_taps import Press
from app.play.table.geometry import Spot
from app.play.table.gestures import Gesture
from dailies.catalogue import Catalogue
from engine.cards import Card
from engine.game import Game
from engine.position import Move, Position

# A pure function from one state to the next. Everything that happens in the game is one.
Update = Callable[["State"], "State"]
# What a button, a key or a form runs. It is given the state and the control's value.
Command = Callable[["State", str], "State"]


class Dialog(NamedTuple):
    """The open dialog. `options` say what it shows, such as which month."""

    name: str
    options: Mapping[str, Any] = {}
    news: Message | None = None


class Tapped(NamedTuple):
    """The last move came from a tap on `card`; another tap tries the next of `others`."""

    card: Card
    others: tuple[Move, ...]


class Activity(ABC):
    """What the table is being used for, such as the player's own game, a lesson or a review.

    An activity is immutable, like the state that holds it.
    """

    name: ClassVar[str]
    # Whether the moves that can be redone are there to be played back.
    has_script: ClassVar[bool] = False
    # Milliseconds between the moves of a playback.
    playback_pace: ClassVar[int] = 650
    # Whether this is the player's own game, whose time, moves and help go on record.
    is_own_game: ClassVar[bool] = False
    # Whether the analysis board may be opened on its position.
    can_be_analysed: ClassVar[bool] = False

    @abstractmethod
    def deal(self, state: "State") -> Deal: ...

    @abstractmethod
    def game(self, state: "State") -> Game: ...

    @abstractmethod
    def with_game(self, state: "State", game: Game) -> "State":
        """Keep the game as a move, an undo or a redo has left it."""

    @abstractmethod
    def scene(self, state: "State") -> Scene: ...

    def address(self, state: "State") -> str:
        return self.deal(state).link

    def commands(self) -> Mapping[str, Command]:
        """Commands that work differently while this activity is on the table."""
        return {}

    def auto_plays(self, state: "State") -> bool:
        return state.settings.auto_play

    def refusal(self, state: "State", move: Move) -> Words | None:
        """Why a legal move may not be made here, in words for the player."""
        return None

    def after_move(self, state: "State") -> "State":
        """React to the move that has just been made or redone."""
        return state

    def before_second_tap(self, state: "State") -> "State":
        """The last move is about to be replaced by another tap on its card, and so never
        counted.
        """
        return state

    def stops_play_out(self, state: "State") -> bool:
        """Whether a line that is being played out stops after the move just made."""
        return False

    def question(self, state: "State") -> Question | None:
        """What to ask the solver when the player is not waiting for it."""
        return None

    def after_finding(self, state: "State", question: Question) -> "State":
        """React to the solver's answer, which is already in `state.coach.findings`."""
        return state

    def take_back(self, state: "State") -> "State":
        """Undo the wrong move for which `take_back.schedule` was called."""
        return state


class IdleTask(ABC):
    """Work for the solver that nobody waits for. It goes on only while the state `is_idle`."""

    @property
    @abstractmethod
    def question(self) -> Question: ...

    @abstractmethod
    def learn(self, state: "State", finding: Finding) -> "State":
        """Take in the answer, and leave the rest of the task, or None, in `idle_task`."""


class Device(NamedTuple):
    """The browser and the window that the game is running in."""

    browser: Browser = ""
    has_mouse: bool = False
    # Whether the page is in a frame on another site.
    is_framed: bool = False
    # The date of an instant in the player's own time zone. Only dailies go by UTC.
    local_day: Callable[[Instant], date] = day_of
    visible: bool = True
    # Whether the player is in this window. Only then does the clock run.
    is_active: bool = False
    storage_fault: str = ""
    is_solver_missing: bool = False


class Hand(NamedTuple):
    """What the player's fingers, mouse and keys are doing on the table."""

    focus: Spot = Spot("1")
    # The run that has been picked up, and is waiting for its place to be chosen.
    selected: Spot | None = None
    gesture: Gesture | None = None
    last_press: Press | None = None
    tapped: Tapped | None = None
    # A covered card that is drawn on top while the right button is held on it.
    peeked: Card | None = None


class Screen(NamedTuple):
    """What is shown besides the activity on the table."""

    # A message that is shown until the position changes, in place of the activity's own.
    news: Message | None = None
    dialog: Dialog | None = None
    in_help: bool = False


class Timers(NamedTuple):
    """When a playback makes its next move, and when a wrong move is taken back."""

    playback_at: Instant | None = None
    take_back_at: Instant | None = None


class State(NamedTuple):
    """Everything that the page shows, and all that decides what happens next."""

    catalogue: Catalogue
    settings: Settings
    # The player's own game. It is kept while any other activity has the table.
    attempt: Attempt
    # A stack: the player's own game first, and the activity on the table last.
    activities: tuple[Activity, ...]
    now: Instant
    record: Record
    random_number: int = 0
    notes: Notes = NO_NOTES
    device: Device = Device()
    coach: Coach = Coach({})
    idle_task: IdleTask | None = None
    hand: Hand = Hand()
    screen: Screen = Screen()
    timers: Timers = Timers()
    # What the last turn did.
    events: tuple[Event, ...] = ()

    @property
    def today(self) -> date:
        return day_of(self.now)

    @property
    def activity(self) -> Activity:
        return self.activities[-1]

    @property
    def deal(self) -> Deal:
        return self.activity.deal(self)

    @property
    def game(self) -> Game:
        """The game on the table, which need not be the player's own."""
        return self.activity.game(self)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def address(self) -> str:
        """A link that is waiting in a dialog to be opened stays in the address bar."""
        waiting = self.screen.dialog and self.screen.dialog.options.get("address")
        return str(waiting or self.activity.address(self))

    @property
    def clock_runs(self) -> bool:
        is_at_table = self.device.visible and not (self.screen.in_help or self.screen.dialog)
        is_played = self.device.is_active and is_at_table and self.activity.is_own_game
        return is_played and self.attempt.is_timed and not isinstance(self.coach.request, PlayOut)

    @property
    def is_idle(self) -> bool:
        """Whether the page is in view, and no move is about to be made."""
        has_ended = self.activity.is_own_game and self.attempt.is_over
        return (
            self.device.visible
            and not self.coach.request
            and (self.screen.dialog is not None or has_ended)
        )

    @property
    def is_rated(self) -> bool:
        """Whether undo and help are refused, as they are in a rated game."""
        return self.activity.is_own_game and self.attempt.is_rated

    @property
    def warns_of_loss(self) -> bool:
        return self.settings.indicator and not self.is_rated

    def emit(self, *events: Event) -> "State":
        return self._replace(events=self.events + events)

    def tell(self, news: Message | Words) -> "State":
        """Put news where the player is looking: in the open dialog, or under the table."""
        message = news if isinstance(news, Message) else Message(news)
        if self.screen.dialog:
            return self.with_screen(dialog=self.screen.dialog._replace(news=message))
        return self.with_screen(news=message).emit(Told())

    def with_device(self, **changes: Any) -> "State":
        return self._replace(device=self.device._replace(**changes))

    def with_hand(self, **changes: Any) -> "State":
        return self._replace(hand=self.hand._replace(**changes))

    def with_screen(self, **changes: Any) -> "State":
        return self._replace(screen=self.screen._replace(**changes))

    def with_timers(self, **changes: Any) -> "State":
        return self._replace(timers=self.timers._replace(**changes))

    def with_activity(self, activity: Activity) -> "State":
        """Replace the activity on the table with a changed copy of it."""
        return self._replace(activities=(*self.activities[:-1], activity))

    def note(self, name: str) -> Any:
        return self.notes[name].value if name in self.notes else None

    def with_note(self, name: str, value: object) -> "State":
        return self._replace(notes=rewritten(self.notes, name, value, self.now))

    def clear_transient(self) -> "State":
        """Drop whatever belonged to the position that has just been left."""
        state = self._replace(coach=self.coach.without_request()).with_timers(playback_at=None)
        return state.with_hand(selected=None, gesture=None, tapped=None).with_screen(news=None)
