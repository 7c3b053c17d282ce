"""The site's copy of these packs: deal numbers and pars, with no solutions."""

from typing import NamedTuple


class PackDeal(NamedTuple):
    """`par` is the length of the best known solution."""

    deal: int
    par: int


def entries_text(packs: dict[str, list[PackDeal]]) -> str:
    return "\n".join(
        " ".join([name, *(f"{deal},{par}" for deal, par in deals)]) for name, deals in packs.items()
    )


def read_entries(text: str) -> dict[str, list[PackDeal]]:
    """Each pack's deals in order, from what `entries_text` wrote."""
    return {
        name: [PackDeal(*map(int, entry.split(","))) for entry in entries]
        for name, *entries in map(str.split, text.splitlines())
    }
