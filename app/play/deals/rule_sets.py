"""The rules that the page offers: a game, and a number of free cells."""

from typing import NamedTuple

from app.play.base.text import Words, _, facts, ngettext
from dailies.schedule import PACKS, cell_count_of
from dailies.variant_packs.catalogue import VARIANT_PACKS
from engine.errors import MalformedError, quoted
from engine.position import Position
from engine.variants import BAKERS, FREECELL, Rules

BAKERS_TITLE = _("Baker’s Game")
BAKERS_RULE = _("In Baker’s Game, a card goes only on the next higher card of its own suit.")
_BAKERS_LABELS = {4: BAKERS_TITLE, 3: _("Baker’s 3-cell"), 2: _("Baker’s 2-cell")}
ALL_PACKS = (*PACKS, *VARIANT_PACKS)


class RuleSet(NamedTuple):
    rules: Rules = FREECELL
    cells: int = 4

    @classmethod
    def of(cls, position: Position) -> "RuleSet":
        return cls(position.rules, len(position.cells))

    @classmethod
    def of_pack(cls, pack: str) -> "RuleSet":
        variant = VARIANT_PACKS.get(pack)
        return cls(variant.rules, variant.cells) if variant else cls(FREECELL, cell_count_of(pack))

    @property
    def key(self) -> str:
        """Its value in a form, such as "3" or "bakers-4"."""
        return str(self.cells) if self.rules == FREECELL else f"{self.rules.name}-{self.cells}"

    @property
    def label(self) -> Words:
        if self.rules == BAKERS:
            return _BAKERS_LABELS[self.cells]
        return "FreeCell" if self.cells == 4 else count_of_cells(self.cells)

    @property
    def difference(self) -> Words:
        """How it differs from FreeCell with four cells, if at all."""
        cells = count_of_cells(self.cells) if self.cells != 4 else None
        return facts(BAKERS_TITLE if self.rules == BAKERS else None, cells)

    @property
    def pack(self) -> str:
        """The first pack that is played by these rules."""
        return next(pack for pack in ALL_PACKS if RuleSet.of_pack(pack) == self)


USUAL = RuleSet()
RULE_SETS = {
    rule_set.key: rule_set
    for rules, counts in ((FREECELL, (4, 3, 2, 1, 0)), (BAKERS, (4, 3, 2)))
    for rule_set in (RuleSet(rules, cells) for cells in counts)
}


def count_of_cells(count: int) -> Words:
    return ngettext("{count} cell", "{count} cells", count) if count else _("No cells")


def rule_set_options() -> dict[str, Words]:
    return {key: rule_set.label for key, rule_set in RULE_SETS.items()}


def offered(rules: Rules, cells: str) -> RuleSet:
    """`cells` is a number as an address gives it."""
    for rule_set in RULE_SETS.values():
        if (rule_set.rules, str(rule_set.cells)) == (rules, cells.strip()):
            return rule_set
    if rules == BAKERS:
        raise MalformedError(
            _("Baker’s Game has 2 to 4 free cells, not {text}.", text=quoted(cells))
        )
    raise MalformedError(_("A game has 0 to 4 free cells, not {text}.", text=quoted(cells)))
