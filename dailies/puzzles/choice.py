"""A puzzle of choice: a real position with two or three plans, of which one is clearly best."""

from typing import Literal, NamedTuple, get_args

from dailies.puzzles.puzzle import explicit_moves
from engine.cards import card_text, parse_card
from engine.deals import numbered_deal
from engine.goals import Goal
from engine.position import COLUMNS, Position
from engine.rules import replay

# What a puzzle is about. `choice_mining` has the test for each.
Theme = Literal["room", "cells", "cost", "compare", "trap", "far"]
THEMES: tuple[Theme, ...] = get_args(Theme)


class Option(NamedTuple):
    """`way` is a plan's moves in the explicit dialect. With `loses`, no win follows them."""

    goal: Goal
    way: str
    loses: bool = False

    @classmethod
    def from_text(cls, text: str) -> "Option":
        """
        >>> Option.from_text("AH:2a 2h:loses").text, Option.from_text("6:6a 62").goal.column
        ('AH:2a 2h:loses', '6')
        """
        name, way, *verdict = text.split(":")
        goal = Goal("column", column=name) if name in COLUMNS else Goal("home", parse_card(name))
        return cls(goal, way, verdict == ["loses"])

    @property
    def text(self) -> str:
        name = self.goal.column if self.goal.card is None else card_text(self.goal.card)
        return f"{name}:{self.way}:loses" if self.loses else f"{name}:{self.way}"


class ChoicePuzzle(NamedTuple):
    """The moves of `lead` go from the deal to the puzzle. The first option is the best."""

    number: int
    deal: int
    lead: str
    options: tuple[Option, ...]

    @classmethod
    def from_row(cls, number: str, deal: str, lead: str, options: str) -> "ChoicePuzzle":
        return cls(int(number), int(deal), lead, tuple(map(Option.from_text, options.split(","))))

    @property
    def row(self) -> tuple[str, str, str, str]:
        options = ",".join(option.text for option in self.options)
        return str(self.number), str(self.deal), self.lead, options

    @property
    def start(self) -> Position:
        dealt = numbered_deal(self.deal)
        return replay(dealt, explicit_moves(dealt, self.lead))


def theme_of(number: int) -> Theme:
    return THEMES[(number - 1) % len(THEMES)]


class ChoiceList:
    """The site's copy of the puzzles, which reads one only when asked."""

    def __init__(self, rows: list[tuple[str, str, str, str]]) -> None:
        self._rows = rows
        self.numbers = range(1, len(rows) + 1)

    def puzzle(self, number: int) -> ChoicePuzzle:
        return ChoicePuzzle.from_row(*self._rows[self.numbers.index(number)])
