"""The table of commands. Each command's function declares its own arguments, with `takes`."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from app.cli.arguments import number
from engine.errors import FreeCellError

# A command's name, its function in this package, and its summary.
_COMMANDS = {
    "build": ("site_commands.run_build", "write the static site"),
    "show": ("solving.show", "print the board"),
    "solve": ("solving.solve", "find a win, or prove that there is none"),
    "grade": ("solving.grade", "rate deals Easy, Medium or Hard"),
    "daily": ("daily.daily", "print the published calendar, with its solutions"),
    "pack": ("packs.pack", "print a published pack, with its solutions"),
    "puzzles": ("puzzles.puzzles", "print the published puzzles, with their solutions"),
    "verify": ("verify.verify", "replay a solution"),
    "plans": ("plans.plans", "list what to go for, and what each plan leaves"),
    "review": ("review.review", "find where a game was lost, and why"),
    "calibrate": ("maintenance.calibrate", "set the tiers from shuffled deals"),
    "extend": ("maintenance.extend", "fill the packs and extend the calendar"),
    "fill-packs": ("maintenance.fill_packs", "fill the packs of the other rules"),
    "polish": ("maintenance.polish", "lower the pars of the calendar and the packs"),
    "mine": ("maintenance.mine", "find more puzzles, and publish them"),
    "census": ("maintenance.census", "list the numbered deals that cannot be won"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FreeCellError(f"{message} (see {self.prog} --help)")


class _PrintVersion(argparse.Action):
    """The stock action needs the version up front, and looking it up is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version

        print(f"freecell {version('freecell')}")
        parser.exit()


def parse_command(argv: Sequence[str]) -> Callable[[], int]:
    """The command that the words ask for, ready to run."""
    if not argv or argv[0] not in _COMMANDS:
        options = _serving_options(argv)
        return partial(_load("site_commands.run_serve"), **options)
    function, summary = _COMMANDS[argv[0]]
    command = _load(function)
    parser = _Parser(prog=f"freecell {argv[0]}", description=f"{summary[0].upper()}{summary[1:]}.")
    for argument in getattr(command, "arguments", ()):
        argument.add_to(parser)
    return partial(command, **vars(parser.parse_intermixed_args(argv[1:])))


def _load(name: str) -> Callable[..., int]:
    """Import only the command that is asked for, so that the small ones start at once."""
    module, function = name.split(".")
    command: Callable[..., int] = getattr(import_module(f"app.cli.commands.{module}"), function)
    return command


def _serving_options(argv: Sequence[str]) -> dict[str, object]:
    parser = _Parser(
        prog="freecell",
        description="With no command: build the site if needed, and serve it on this computer.",
    )
    parser.add_argument(
        "--version",
        action=_PrintVersion,
        nargs=0,
        default=argparse.SUPPRESS,
        help="print the version",
    )
    parser.add_argument("--lan", action="store_true", help="serve to the local network too")
    number("--port", 0, 65_535, "the port to serve on; 0 for any free one").add_to(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="where the served site is kept")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name, (_, summary) in _COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    if parser.parse_known_args(argv)[0].command:
        parser.error("a command comes first, before its options")
    options = vars(parser.parse_args(argv))
    del options["command"]
    return options
