"""What an activity shows around and on top of the cards: a heading, a message, lights and
arrows.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from app.play.base.markup import NOTHING, Markup
from app.play.base.text import Words, _, parts_of, sentences, translate
from app.play.table.geometry import Slot
from engine.cards import Card
from engine.position import Move, Pile
from engine.rules import PileName


class Action(NamedTuple):
    """A button's label, with the command that the button runs and the value that it passes."""

    label: Words
    command: str
    value: str = ""

    @classmethod
    def dialog(cls, label: Words, name: str, /, **options: str | int) -> "Action":
        """Open a dialog. Its function is given the options as keyword arguments."""
        return cls(label, "dialog", json.dumps([name, options]) if options else name)


class ListedMove(NamedTuple):
    """One item of a numbered list of moves."""

    words: Words
    is_done: bool = False


class Message(NamedTuple):
    """The line under the table, which never blocks play.

    `flags` lights cards for as long as the message shows. `topic` is set only on the few messages
    that other code must recognise.
    """

    body: Words
    actions: tuple[Action, ...] = ()
    headline: Words = ""
    moves: tuple[ListedMove, ...] = ()
    flags: Mapping[Card, str] = {}
    topic: str = ""

    @classmethod
    def headed(cls, headline: Words, *body: Words, actions: tuple[Action, ...] = ()) -> "Message":
        return cls(sentences(*body), actions, headline)

    @property
    def words(self) -> Words:
        """What a screen reader is told. Of a list of moves, that is only the next."""
        to_make = next((move.words for move in self.moves if not move.is_done), None)
        return sentences(self.headline, self.body, to_make and _("Next: {move}.", move=to_make))

    @property
    def text(self) -> str:
        return translate(self.words)

    @property
    def piles(self) -> set[Pile]:
        """The piles that the message or its buttons name."""
        said = sentences(self.words, *(action.label for action in self.actions))
        return {part.pile for part in parts_of(said) if isinstance(part, PileName)}


class Arrow(NamedTuple):
    """A move drawn on the table: one to make, or with the style "played" one that was made."""

    move: Move
    style: str = "advised"


class Scene(NamedTuple):
    """All that an activity shows, apart from where the cards lie.

    `flags` gives a card the attribute `data-FLAG`, and `glows` gives a pile `data-glow="GLOW"`.
    `tools` replaces the usual toolbar. With `shows_result`, the panel of a win covers the table.
    """

    title: Words
    subtitle: Words
    message: Message | None = None
    flags: Mapping[Card, str] = {}
    glows: Mapping[Slot, str] = {}
    tools: Markup = NOTHING
    shows_result: bool = False
    arrows: tuple[Arrow, ...] = ()
    # Whether the card in hand wins or loses on each of its places.
    verdicts: Mapping[Slot, str] = {}
    # Whether the heading gives the room, with which the run limit would be confused.
    counts_room: bool = False


class DialogContent(NamedTuple):
    """`footer` stays in view below the body, however far that scrolls."""

    title: Words
    body: Markup
    footer: Markup = NOTHING
