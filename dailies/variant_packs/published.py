"""The published variant packs with their solutions: one tab-separated, append-only file."""

from pathlib import Path
from typing import NamedTuple

from dailies.files import DATA_DIR, read_table, write_table
from dailies.schedule import VARIANT_PACKS
from dailies.variant_packs.entries import PackDeal, entries_text
from engine.errors import FreeCellError
from engine.notation import parse_move
from engine.rules import is_won, play

VARIANT_PACKS_FILE = "variant-packs.tsv"

_HEADER = ("place", "deal", "par", "moves")


class Solution(NamedTuple):
    """A deal and the win that sets its par, in the explicit dialect."""

    deal: int
    moves: str

    @property
    def par(self) -> int:
        return len(self.moves.split())


Solutions = dict[str, list[Solution]]
"""By the name of the pack, in order."""


def load_variant_packs(folder: Path = DATA_DIR) -> Solutions:
    """In a folder with no file, every pack is still empty."""
    path = folder / VARIANT_PACKS_FILE
    packs: Solutions = {name: [] for name in VARIANT_PACKS}
    for number, row in enumerate(read_table(path), start=2):
        try:
            place, deal, par, moves = row
            name, index = place.split("/")
            packs[name].append(solution := Solution(int(deal), moves))
            is_sound = (int(index), int(par)) == (len(packs[name]), solution.par)
        except (ValueError, KeyError):
            is_sound = False
        if not is_sound:
            raise FreeCellError(f"Line {number} of {path} is not the next entry of a pack.")
    return packs


def save_variant_packs(packs: Solutions, folder: Path = DATA_DIR) -> None:
    """Write the file, unless that would drop a deal that it holds, change one, or raise a par."""
    for name, published in load_variant_packs(folder).items():
        for index, old in enumerate(published):
            new = packs[name][index : index + 1]
            if not new or new[0].deal != old.deal or new[0].par > old.par:
                raise FreeCellError(f"{name}/{index + 1} is published: only its par may fall.")
    rows = [
        (f"{name}/{place}", solution.deal, solution.par, solution.moves)
        for name, solutions in packs.items()
        for place, solution in enumerate(solutions, start=1)
    ]
    write_table(folder / VARIANT_PACKS_FILE, _HEADER, rows)


def verify_solution(name: str, solution: Solution) -> None:
    """Replay a win under the rules of the pack with this name."""
    try:
        position = VARIANT_PACKS[name].position(solution.deal)
        for word in solution.moves.split():
            position = play(position, parse_move(position, word))
        if not is_won(position):
            raise FreeCellError("its moves do not win.")
    except FreeCellError as error:
        raise FreeCellError(f"Deal {solution.deal} of the pack {name} is wrong: {error}") from error


def pack_deals(packs: Solutions) -> dict[str, list[PackDeal]]:
    return {name: [PackDeal(one.deal, one.par) for one in packs[name]] for name in packs}


def verified_variant_packs_module(folder: Path = DATA_DIR) -> dict[str, bytes]:
    """The browser's text of `shipped`, under its path, once every solution has been replayed."""
    packs = load_variant_packs(folder)
    for name, solutions in packs.items():
        if len({solution.deal for solution in solutions}) < len(solutions):
            raise FreeCellError(f"The pack {name} has one deal twice.")
        if len(solutions) < VARIANT_PACKS[name].size:
            raise FreeCellError(f"The pack {name} is not full: run freecell fill-packs.")
        for solution in solutions:
            verify_solution(name, solution)
    source = (
        "from dailies.variant_packs.entries import read_entries\n"
        f"PACK_DEALS = read_entries({entries_text(pack_deals(packs))!r})\n"
    )
    return {"dailies/variant_packs/shipped.py": source.encode()}
