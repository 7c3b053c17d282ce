"""The games that are played on this table. They differ only in how a column is built."""

from typing import NamedTuple

from engine.cards import DECK, Card
from engine.errors import MalformedError, quoted
from engine.sentences import N_

_CLUBS, _DIAMONDS, _HEARTS, _SPADES = range(4)
_RED, _BLACK = (_DIAMONDS, _HEARTS), (_CLUBS, _SPADES)


class Rules(NamedTuple):
    """The rules of one game. Every position carries them, as `Position.rules`."""

    name: str
    """As in `--game`, links and JSON: one word in small letters."""
    title: str
    builds_with: tuple[tuple[int, ...], ...]
    """For each suit, the suits that may lie next to it in a run, above or below."""
    misfit: str
    """The template that says why {card} may not go on {onto}."""
    letter: str = ""
    """A capital that is no rank, which begins the code of a position. FreeCell has none."""

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"

    @property
    def is_default(self) -> bool:
        """Whether these rules go without saying, in a link, a board or a report."""
        return self == FREECELL

    def fits(self, card: Card, onto: Card) -> bool:
        """The building rule: whether `card` may lie on `onto` in a column."""
        return card // 4 + 1 == onto // 4 and onto % 4 in self.builds_with[card % 4]

    def cards_taking(self, card: Card) -> tuple[Card, ...]:
        """The cards that `card` may lie on: two in FreeCell, one in Baker's, none for a King."""
        return tuple(onto for onto in DECK if self.fits(card, onto))

    def longest_run(self, empty_cells: int, spare_columns: int) -> int:
        """How many cards may move together: as many as could be moved one at a time."""
        return (empty_cells + 1) << spare_columns

    def is_safe_home(self, home: tuple[int, ...], card: Card) -> bool:
        """The auto-play rule: whether every card that could lie on this one is already home.

        A 2 is always safe, since an Ace can go home instead of lying on it.
        """
        rank_below = card // 4
        return rank_below <= max(1, min([home[suit] for suit in self.builds_with[card % 4]]))


FREECELL = Rules(
    "freecell",
    N_("FreeCell"),
    (_RED, _BLACK, _BLACK, _RED),
    N_("The {card} cannot go on the {onto}: columns build down in alternating colours."),
)
BAKERS = Rules(
    "bakers",
    N_("Baker's Game"),
    ((_CLUBS,), (_DIAMONDS,), (_HEARTS,), (_SPADES,)),
    N_("The {card} cannot go on the {onto}: columns build down in the same suit."),
    letter="B",
)
# To be offered on the site, a game also needs its words in app/play/deals/rule_sets.py, a pack in
# dailies/schedule.py, and its building rule in app/static/first-paint.js.
GAMES = {rules.name: rules for rules in (FREECELL, BAKERS)}


def parse_rules(text: str) -> Rules:
    """The rules that a name or a title stands for.

    >>> parse_rules("bakers") == parse_rules(" Baker’s game") == BAKERS
    True
    """
    name = "".join(filter(str.isalnum, text.lower())).removesuffix("game")
    if name not in GAMES:
        reason = N_("There is no game called {text}: the games are {names}.")
        raise MalformedError(reason, text=quoted(text), names=", ".join(GAMES))
    return GAMES[name]
