"""What a turn reports. Speech, motion, sound and saving each listen for the events they need."""

from typing import Literal, NamedTuple

from app.play.deals.deal import Deal
from app.play.record.results import GameResult
from engine.cards import Card
from engine.game import Step
from engine.position import Position
from engine.rules import play


class Moved(NamedTuple):
    before: Position
    step: Step

    @property
    def cards(self) -> tuple[Card, ...]:
        """The card that heads each move of the step, in order."""
        cards, position = [], self.before
        for move in self.step.moves:
            cards.append(position.head(move))
            position = play(position, move)
        return tuple(cards)


class TookBack(NamedTuple):
    before: Position
    step: Step


class Rewound(NamedTuple):
    moves: int


class Refused(NamedTuple):
    """A move was not made. The state's news says why."""

    position: Position


class Won(NamedTuple):
    """The player's own game was won."""

    moves: int


class PickedUp(NamedTuple):
    run: tuple[Card, ...]


class FocusedRun(NamedTuple):
    run: tuple[Card, ...]


class Dealt(NamedTuple):
    deal: Deal


class Left(NamedTuple):
    """The activity of this name was closed."""

    activity: str


class Happened(NamedTuple):
    """An event with nothing to it but its name."""

    name: Literal["nothing-to-undo", "nothing-to-redo", "put-back"]


class OpenDeal(NamedTuple):
    """Asks saving to put this deal on the table, with its save of that id or else its latest."""

    deal: Deal
    save_id: str = ""
    from_start: bool = False


class DiscardGame(NamedTuple):
    """Asks saving to delete an unfinished game's moves, and to record that it was given up."""

    result: GameResult
    save_id: str


class ImportRecord(NamedTuple):
    """Asks saving to merge an exported file into the record."""

    content: bytes


class Share(NamedTuple):
    text: str
    address: str


class Copy(NamedTuple):
    text: str


class PageRequest(NamedTuple):
    """Asks the page for something that only a browser can do."""

    name: Literal["help", "table", "export", "import"]


Event = (
    Moved
    | TookBack
    | Rewound
    | Refused
    | Won
    | PickedUp
    | FocusedRun
    | Dealt
    | Left
    | Happened
    | OpenDeal
    | DiscardGame
    | ImportRecord
    | Share
    | Copy
    | PageRequest
)
