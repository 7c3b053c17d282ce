"""Versioned JSON, and the migrations that bring an old document up to date."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from app.play.base.clock import LAST_INSTANT
from app.play.base.text import _
from engine.errors import FreeCellError, MalformedError

VERSION = 2
MAX_IMPORT_BYTES = 16_000_000


Document = dict[str, Any]
Value = TypeVar("Value")
# For each version whose form differs from the next one's, the step from it to the next.
Migrations = Mapping[int, Callable[[Document], Document]]

_DEEPEST_NESTING = 50
# What reading JSON of the wrong shape raises.
SHAPE_ERRORS = (ValueError, LookupError, TypeError, AttributeError)


class NewerVersionError(FreeCellError):
    """Data that a later version of the game wrote."""


def encode(document: Document) -> str:
    return json.dumps({**document, "version": VERSION}, separators=(",", ":"))


def decode(text: str | bytes, read: Callable[[Document], Value]) -> Value:
    """Read a whole document, or raise MalformedError or NewerVersionError."""
    try:
        document = json.loads(text, cls=_DepthLimitedDecoder)
        (version,) = require_types([document["version"]], (int,))
        if 1 <= version <= VERSION:
            return read(document)
    except FreeCellError:
        raise
    except SHAPE_ERRORS as error:
        raise MalformedError("The data is damaged.") from error
    if version > VERSION:
        raise NewerVersionError("The data comes from a newer version of FreeCell.")
    raise MalformedError("The data is damaged.")


def check_import_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise MalformedError(
            _(
                "That file is too large: a record is at most {size} MB.",
                size=MAX_IMPORT_BYTES // 10**6,
            )
        )


def migrated(document: Document, migrations: Migrations) -> Document:
    for version in range(document["version"], VERSION):
        if version in migrations:
            document = migrations[version](document)
    return {**document, "version": VERSION}


def require_types(values: list[Any], types: Sequence[type]) -> list[Any]:
    """The values, if each has exactly its type and every number could be a count or a time."""
    for value, expected in zip(values, types, strict=True):
        if type(value) is not expected or (type(value) is int and not 0 <= value <= LAST_INSTANT):
            raise MalformedError("A value has the wrong type or size.")
    return values


class _DepthLimitedDecoder(json.JSONDecoder):
    """Deep JSON overflows the browser's own stack, which ends Python with no exception to catch."""

    def decode(self, s: str, *arguments: Any) -> Any:
        if s.count("[") + s.count("{") > _DEEPEST_NESTING:
            brackets = re.sub(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', "", s)
            depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
            if max(depths, default=0) > _DEEPEST_NESTING:
                raise MalformedError("The data is nested too deeply.")
        return super().decode(s, *arguments)
