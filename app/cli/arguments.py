"""How a command declares its arguments, and those that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from engine.errors import FreeCellError, quoted
from engine.variants import GAMES, Rules, parse_rules

Function = TypeVar("Function", bound=Callable[..., int])


class Argument:
    """What `ArgumentParser.add_argument` takes, kept until there is a parser."""

    def __init__(self, name: str, **options: Any) -> None:
        self._name = name
        self._options = options

    def add_to(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument(self._name, **self._options)


def takes(*arguments: Argument) -> Callable[[Function], Function]:
    """Declare a command's arguments. Its function receives each by keyword."""

    def declare(command: Function) -> Function:
        vars(command)["arguments"] = arguments
        return command

    return declare


def number(name: str, least: int, most: int, meaning: str, default: int | None = None) -> Argument:
    def convert(text: str) -> int:
        digits = text.replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most:,}"
            )
        return int(digits)

    return Argument(name, type=convert, metavar="N", help=meaning, default=default)


def _rules(text: str) -> Rules:
    try:
        return parse_rules(text)
    except FreeCellError as error:
        raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from None


DEAL = Argument("deal", metavar="DEAL", help="123, ms:617, a board file, or - for standard input")
DEALS = Argument(
    "deals",
    metavar="DEAL",
    nargs="+",
    help="123, 1-1000, ms:617, ms:1-1000, a board file, or - for standard input",
)
MOVES = Argument(
    "moves", metavar="MOVES", nargs="+", help="the moves, a file, or - for standard input"
)
MOVES_SO_FAR = Argument("moves", metavar="MOVES", nargs="*", help="the moves made so far, if any")
CELLS = number("--cells", 0, 4, "free cells, 0 to 4 (default: 4, or as the board says)")
GAME = Argument(
    "--game",
    type=_rules,
    dest="rules",
    metavar="GAME",
    help=f"{' or '.join(GAMES)} (default: freecell, or as the board says)",
)
JOBS = number("--jobs", 1, 256, "processes to use (default: one a core)")
JSON = Argument("--json", action="store_true", dest="as_json", help="print one JSON object a line")
DATA = Argument(
    "--data", type=Path, metavar="DIR", help="the data (default: a checkout's dailies/data)"
)
