"""Reads JSON that comes from outside the game: a link, a paste or a file."""

import json
import re
from typing import Any

from engine.errors import MalformedError, quoted
from engine.sentences import N_

# Under Pyodide, `json.loads` of deeply nested brackets raises no RecursionError. It kills the page.
DEEPEST_NESTING = 50
# Everything up to the next bracket that is not inside a string, or up to the end of the text.
_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?)*+(?:([\[{])|[\]}]|\Z)', re.S)


class TrailingCommaError(MalformedError):
    """A comma after the last item of a list or an object, which JSON does not allow."""


def read_json(text: str | bytes) -> Any:
    """The value that the text holds. Anything else raises a MalformedError that says why.

    >>> read_json('{"columns": [1, 2]}')
    {'columns': [1, 2]}
    """
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        text = text.removeprefix("\ufeff")
        end_of_brackets(text, 0)
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise _explained(error) from error
    except MalformedError:
        raise
    except ValueError as error:  # Bytes that are not text, or a number of thousands of digits.
        raise MalformedError(N_("That is not JSON that can be read.")) from error


def end_of_brackets(text: str, start: int) -> int:
    """Where the first bracket from `start` on is closed, or else the end of the text.

    Brackets that are nested too deeply to be read safely raise a MalformedError.
    """
    depth = 0
    for bracket in _NEXT_BRACKET.finditer(text, start):
        depth += 1 if bracket[1] else -1
        if depth > DEEPEST_NESTING:
            reason = N_("That has brackets nested more than {most} deep.")
            raise MalformedError(reason, most=DEEPEST_NESTING)
        if depth <= 0:
            return bracket.end()
    return len(text)


def _explained(error: json.JSONDecodeError) -> MalformedError:
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(","):
        before, after = f"{before},", after[1:].lstrip()
    if before.endswith(",") and after.startswith(("]", "}")):
        reason = N_("Line {line}: JSON allows no comma before {bracket}. Remove it.")
        return TrailingCommaError(reason, line=before.count("\n") + 1, bracket=quoted(after[0]))
    return MalformedError(N_("The JSON is cut short or damaged on line {line}."), line=error.lineno)
