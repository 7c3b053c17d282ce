"""Which of our numbered deals cannot be won with four cells."""

import json
from pathlib import Path
from typing import NamedTuple

from dailies.files import DATA_DIR, write_atomically
from engine.errors import FreeCellError

CENSUS_PATH = DATA_DIR / "census.json"


class Census(NamedTuple):
    """Every deal from 1 to `deals` can be won, but for those listed."""

    deals: int
    cells: int
    impossible: list[int]
    unknown: list[int]

    def up_to(self, deals: int) -> "Census":
        return Census(
            min(deals, self.deals),
            self.cells,
            [deal for deal in self.impossible if deal <= deals],
            [deal for deal in self.unknown if deal <= deals],
        )


def read_census(path: Path) -> Census:
    try:
        census = Census(**json.loads(path.read_bytes()))
        numbers = [census.deals, *census.impossible, *census.unknown]
    except (ValueError, TypeError):
        numbers = []
    if not numbers or not all(type(number) is int and number > 0 for number in numbers):
        raise FreeCellError(f"{path} is not a census: delete it to start again.")
    return census


def write_census(path: Path, census: Census) -> None:
    write_atomically(path, json.dumps(census._asdict(), indent=1) + "\n")
