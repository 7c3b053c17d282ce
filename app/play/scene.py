"""What an activity puts on the screen, around and on top of its cards."""

from collections.abc import Mapping
from typing import NamedTuple

from app.play.base.markup import NOTHING, Markup
from app.play.table.geometry import Slot
from engine.cards import Card
from engine.position import Move


class Offer(NamedTuple):
    """A button: its label, and the command that it runs."""

    label: str
    command: str
    value: str = ""


class Message(NamedTuple):
    """The line under the table, which never blocks play. `text` begins with `headline`."""

    text: str
    offers: tuple[Offer, ...] = ()
    headline: str = ""

    @classmethod
    def headed(cls, headline: str, *sentences: str, offers: tuple[Offer, ...] = ()) -> "Message":
        """A newline in a sentence is kept, where the sentences are better read as a list."""
        return cls(" ".join(filter(None, (headline, *sentences))), offers, headline)


class Arrow(NamedTuple):
    """A move drawn on the table: one to make, or with the style "played" one that was made."""

    move: Move
    style: str = "advised"


class Scene(NamedTuple):
    """`flags` gives a card the attribute `data-FLAG`, and `glows` a pile `data-glow="GLOW"`.

    `tools` stands in for the toolbar. With `shows_result`, the panel of a win covers the table.
    """

    title: str
    subtitle: str
    message: Message | None = None
    flags: Mapping[Card, str] = {}
    glows: Mapping[Slot, str] = {}
    tools: Markup = NOTHING
    shows_result: bool = False
    arrows: tuple[Arrow, ...] = ()


class Sheet(NamedTuple):
    """The contents of a dialog."""

    title: str
    body: Markup
