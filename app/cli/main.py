"""The entry point: run one command, and turn every expected failure into one line."""

import errno
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from app.cli.parser import parse_command
from engine.errors import FreeCellError

BAD_INPUT = 2
# What a shell reports for a process ended by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return _refuse("Standard output is closed.")
    if isinstance(sys.stdout, TextIOWrapper):
        # A file's name may have letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = parse_command(sys.argv[1:] if argv is None else argv)()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except FreeCellError as error:
        return _refuse(str(error))
    except OSError as error:
        if is_closed_pipe(error):
            # Python flushes standard output once more on the way out, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return PIPE_CLOSED
        subject = f"{error.filename}: " if error.filename else ""
        return _refuse(f"{subject}{error.strerror or error}.")
    except MemoryError:
        return _refuse("Out of memory: try a lower --max-states or fewer --jobs.")
    return status


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument, as it does a bad file name."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid_write and sys.platform == "win32")


def _refuse(message: str) -> int:
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    print(f"freecell: {line}", file=sys.stderr)
    return BAD_INPUT
