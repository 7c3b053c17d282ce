"""What a turn reports. Speech, motion, sound and saving each listen for the events they need."""

from typing import Literal, NamedTuple

from app.play.base.text import Words
from app.play.deals.deal import Deal
from app.play.record.entries import Entry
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


class Undone(NamedTuple):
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


class NextCardWanted(NamedTuple):
    """The player is looking for the card that this foundation needs next."""

    foundation: str


class PlacesWanted(NamedTuple):
    """The player is looking for where a card could go, perhaps after failing to move it."""

    card: Card
    obstacle: Literal["", "covered", "no-place"] = ""


class NoCardForCell(NamedTuple):
    """A free cell was asked for, from a slot that is not a column."""

    slot: str


class RepeatWanted(NamedTuple):
    """The player wants to hear the last announcement again."""


class Dealt(NamedTuple):
    deal: Deal


class Told(NamedTuple):
    """News was put under the table. It is read out even if it repeats the last."""


class Announced(NamedTuple):
    """Something to say to a screen reader, which sighted players can see for themselves."""

    words: Words


class OpenDeal(NamedTuple):
    """Asks for this deal on the table, once the game that is there has been saved.

    It is resumed from `saved`, or else from its latest game. `then` is a command and its value,
    to be run once the deal is there.
    """

    deal: Deal
    saved: GameResult | None = None
    from_start: bool = False
    then: tuple[str, str] | None = None


class ToLog(NamedTuple):
    """Asks saving to add an entry to the log."""

    entry: Entry


class Share(NamedTuple):
    """Asks the page to share a link to this address, after the text if there is any."""

    text: Words
    address: str


class Copy(NamedTuple):
    text: str


class PageRequest(NamedTuple):
    """Asks the page for something that only a browser can do. `part` is an id within the help."""

    name: Literal["help", "table", "export", "import", "own-tab"]
    part: str = ""


Event = (
    Moved
    | Undone
    | Rewound
    | Refused
    | Won
    | PickedUp
    | FocusedRun
    | NextCardWanted
    | PlacesWanted
    | NoCardForCell
    | RepeatWanted
    | Dealt
    | Told
    | Announced
    | OpenDeal
    | ToLog
    | Share
    | Copy
    | PageRequest
)
