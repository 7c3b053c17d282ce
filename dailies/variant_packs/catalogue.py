"""Which packs there are, and the site's copy of them: deal numbers and pars, with no solutions."""

from typing import NamedTuple

from engine.deals import numbered_deal
from engine.position import Position
from engine.variants import BAKERS, FREECELL, Rules


class VariantPack(NamedTuple):
    """Deals of our own numbering, for one game and one number of cells."""

    name: str
    rules: Rules
    cells: int
    size: int

    def position(self, deal: int) -> Position:
        return numbered_deal(deal, self.cells, self.rules)


VARIANT_PACKS = {
    pack.name: pack
    for pack in (
        VariantPack("bakers", BAKERS, 4, 500),
        VariantPack("bakers-three-cells", BAKERS, 3, 200),
        VariantPack("bakers-two-cells", BAKERS, 2, 200),
        VariantPack("one-cell", FREECELL, 1, 200),
        VariantPack("no-cells", FREECELL, 0, 200),
    )
}


class PackDeal(NamedTuple):
    """`par` is the length of the best known solution."""

    deal: int
    par: int


def variant_pack_for(rules: Rules, cells: int) -> VariantPack | None:
    """The pack for these rules. FreeCell with two to four cells has the ordinary packs instead."""
    packs = VARIANT_PACKS.values()
    return next((pack for pack in packs if (pack.rules, pack.cells) == (rules, cells)), None)


def catalogue_text(packs: dict[str, list[PackDeal]]) -> str:
    return "\n".join(
        " ".join([name, *(f"{deal},{par}" for deal, par in deals)]) for name, deals in packs.items()
    )


def read_catalogue(text: str) -> dict[str, list[PackDeal]]:
    """Each pack's deals in order, from what `catalogue_text` wrote."""
    return {
        name: [PackDeal(*map(int, entry.split(","))) for entry in entries]
        for name, *entries in map(str.split, text.splitlines())
    }
