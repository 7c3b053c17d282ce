"""Everything the page shows, as one immutable value."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, ClassVar, Literal, NamedTuple

from app.play.base.browsers import Browser
from app.play.base.clock import Instant, day_of
from app.play.base.settings import Settings
from app.play.coach.findings import Question
from app.play.coach.hints import Coach
from app.play.deals.deal import Deal
from app.play.events import Event
from app.play.record.attempts import Attempt
from app.play.record.notes import NO_NOTES, Notes, rewritten
from app.play.record.totals import Record
from app.play.scene import Scene
from app.play.table.double_taps import Press
from app.play.table.geometry import Spot
from app.play.table.gestures import Gesture
from dailies.catalogue import Catalogue
from engine.cards import Card
from engine.game import Game
from engine.position import Move, Position

Intent = Callable[["State"], "State"]
# What a button, a key or a form runs. It is given the state and the control's value.
Command = Callable[["State", str], "State"]

# `view/news.py` has the words for each. "text" carries its own, such as an error's.
Topic = Literal[
    "text",
    "places",
    "next-card",
    "already-won",
    "not-for-a-cell",
    "restarted",
    "left-unfinished",
    "impossible-deal",
    "unsettled-deal",
    "streak-at-stake",
    "position-played",
    "moved-elsewhere",
    "played-twice",
    "discarded",
    "unknown-game",
    "not-saved",
    "storage-incidents",
    "browser-note",
    "welcome",
    "slips-due",
    "rewound",
    "solver-missing",
    "not-loaded",
    "outdated",
    "result-copied",
    "link-copied",
    "board-copied",
    "offline-ready",
    "update-ready",
    "imported",
    "not-imported",
    "unreadable-file",
]


class News(NamedTuple):
    """Something to tell the player once. It lasts until the position changes."""

    topic: Topic
    details: tuple[Any, ...] = ()


class Dialog(NamedTuple):
    """The open dialog. `page` is the month, pack or text that it shows."""

    name: str
    page: str = ""
    news: News | None = None


class Tapped(NamedTuple):
    """The last move came from a tap on `card`; another tap tries the next of `others`."""

    card: Card
    others: tuple[Move, ...]


class Activity(ABC):
    """What the table is being used for. An activity is immutable, like the state that holds it."""

    name: ClassVar[str]
    # Whether this is the player's own game, whose time, moves and help go on record.
    is_on_record: ClassVar[bool] = False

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
        """Commands that mean something else here than they do in the main table."""
        return {}

    def auto_plays(self, state: "State") -> bool:
        return state.settings.auto_play

    def refusal(self, state: "State", move: Move) -> str | None:
        """Why a legal move may not be made here, in words for the player."""
        return None

    def after_move(self, state: "State") -> "State":
        """Answer the move that has just been made or redone."""
        return state

    def stops_play_out(self, state: "State") -> bool:
        """Whether a line that is being played out stops after the move just made."""
        return False

    def question(self, state: "State") -> Question | None:
        """What to ask the solver when the player is not waiting for it."""
        return None

    def after_finding(self, state: "State", question: Question) -> "State":
        return state

    def wake_at(self, state: "State") -> Instant | None:
        return None

    def wake(self, state: "State") -> "State":
        """Do what has come due. It may also be called before `wake_at`."""
        return state


class State(NamedTuple):
    """`activities` is a stack: the player's own game first, and the one on the table last.

    `record` is empty until a dialog or a win needs it. `events` are those of the last turn.
    `has_clock` is true in the window that was played in last.
    """

    catalogue: Catalogue
    settings: Settings
    attempt: Attempt
    activities: tuple[Activity, ...]
    now: Instant
    chance: int = 0
    notes: Notes = NO_NOTES
    record: Record = Record()
    coach: Coach = Coach({})
    visible: bool = True
    has_clock: bool = False
    storage_fault: str = ""
    browser: Browser = ""
    focus: Spot = Spot("1")
    held: Spot | None = None
    gesture: Gesture | None = None
    last_press: Press | None = None
    tapped: Tapped | None = None
    news: News | None = None
    dialog: Dialog | None = None
    in_help: bool = False
    last_hinted: Position | None = None
    left_behind: Attempt | None = None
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
        return self.activity.address(self)

    @property
    def clock_runs(self) -> bool:
        is_at_table = self.visible and not (self.in_help or self.dialog)
        is_played = self.has_clock and is_at_table and self.activity.is_on_record
        return is_played and self.attempt.in_progress

    def emit(self, *events: Event) -> "State":
        return self._replace(events=self.events + events)

    def tell(self, topic: Topic, *details: object) -> "State":
        """Put news where the player is looking: in the open dialog, or under the table."""
        if self.dialog:
            return self._replace(dialog=self.dialog._replace(news=News(topic, details)))
        return self._replace(news=News(topic, details))

    def with_activity(self, activity: Activity) -> "State":
        """Replace the activity on the table with a changed copy of it."""
        return self._replace(activities=(*self.activities[:-1], activity))

    def note(self, name: str) -> Any:
        return self.notes[name].value if name in self.notes else None

    def with_note(self, name: str, value: object) -> "State":
        return self._replace(notes=rewritten(self.notes, name, value, self.now))

    def clear_transient(self) -> "State":
        """Drop whatever belonged to the position that has just been left."""
        return self._replace(
            held=None, gesture=None, tapped=None, news=None, coach=self.coach.without_request()
        )
