"""The rules that the page offers: a game and a number of free cells, for which there is a pack."""

from typing import NamedTuple

from app.play.base.text import Words, _, facts, ngettext
from dailies.schedule import ALL_PACKS as ALL_PACKS
from engine.errors import MalformedError, quoted
from engine.position import Position
from engine.sentences import N_
from engine.variants import FREECELL, Rules


class GameWords(NamedTuple):
    """What the page says of one game. The first four are templates."""

    numbered_deal: str
    microsoft_deal: str
    custom_board: str
    wrong_cell_count: str
    # How it differs from FreeCell: by name, in a few words, and in a sentence.
    title: Words = ""
    summary: Words = ""
    explanation: Words = ""


_GAME_WORDS = {
    "freecell": GameWords(
        N_("Deal {number}"),
        N_("Microsoft deal {number}"),
        N_("Custom board"),
        N_("A game has 0 to 4 free cells, not {text}."),
    ),
    "bakers": GameWords(
        N_("Baker’s deal {number}"),
        N_("Baker’s, Microsoft {number}"),
        N_("Baker’s board"),
        N_("Baker’s Game has 2 to 4 free cells, not {text}."),
        _("Baker’s Game"),
        _("Build by suit"),
        _("In Baker’s Game, a card goes only on the next higher card of its own suit."),
    ),
}


def words_for(rules: Rules) -> GameWords:
    return _GAME_WORDS[rules.name]


class RuleSet(NamedTuple):
    rules: Rules = FREECELL
    cells: int = 4

    @classmethod
    def of(cls, position: Position) -> "RuleSet":
        return cls(position.rules, len(position.cells))

    @classmethod
    def of_pack(cls, pack: str) -> "RuleSet":
        return cls(ALL_PACKS[pack].rules, ALL_PACKS[pack].cells)

    @property
    def key(self) -> str:
        """Its value in a form, such as "3" or "bakers-4"."""
        return str(self.cells) if self.rules.is_default else f"{self.rules.name}-{self.cells}"

    @property
    def label(self) -> Words:
        if not self.rules.is_default:
            return _(ALL_PACKS[self.pack].title)
        return "FreeCell" if self.cells == 4 else count_of_cells(self.cells)

    @property
    def difference(self) -> Words:
        """How it differs from FreeCell with four cells, if at all."""
        cells = count_of_cells(self.cells) if self.cells != 4 else None
        return facts(words_for(self.rules).title, cells)

    @property
    def pack(self) -> str:
        """The first pack that is played by these rules."""
        return next(pack for pack in ALL_PACKS if RuleSet.of_pack(pack) == self)


USUAL = RuleSet()
RULE_SETS = {rule_set.key: rule_set for rule_set in map(RuleSet.of_pack, ALL_PACKS)}


def count_of_cells(count: int) -> Words:
    return ngettext("{count} cell", "{count} cells", count) if count else _("No cells")


def rule_set_options() -> dict[str, Words]:
    return {key: rule_set.label for key, rule_set in RULE_SETS.items()}


def offered(rules: Rules, cells: str) -> RuleSet:
    """`cells` is a number as an address gives it."""
    for rule_set in RULE_SETS.values():
        if (rule_set.rules, str(rule_set.cells)) == (rules, cells.strip()):
            return rule_set
    raise MalformedError(_(words_for(rules).wrong_cell_count, text=quoted(cells)))
