"""Reads gettext's .po files. Babel would, but building the site needs no package."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from app.bundle.errors import BuildError

_LINE = re.compile(
    r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d+\])?\s*("(?:[^"\\]|\\[\\"abfnrtv])*")'
)


class Entry(NamedTuple):
    """`english` has two forms if the message has a plural. The header's only form is empty."""

    english: list[str]
    translated: list[str]
    is_fuzzy: bool


def read_po(path: Path) -> Iterator[Entry]:
    fields: dict[str, str] = {}
    keyword, is_fuzzy = "", False
    for number, line in _lines(path):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield _entry(fields, is_fuzzy)
            fields, keyword, is_fuzzy = {}, "", False
        if line.startswith("#"):
            # The flags above an obsolete entry, which starts with #~, are its own.
            is_fuzzy |= line.startswith("#,") and "fuzzy" in line
            is_fuzzy &= not line.startswith("#~")
            continue
        found = _LINE.fullmatch(line)
        if not found or not (keyword := found[1] or keyword) or found[1] in fields:
            raise BuildError(
                f"{path.name}, line {number}: expected msgid or msgstr, and one text in quotes."
            )
        fields[keyword] = fields.get(keyword, "") + ast.literal_eval(found[2])
    if fields:
        yield _entry(fields, is_fuzzy)


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BuildError(f"{path.name} must be saved as UTF-8.") from None
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            yield number, line.strip()


def _entry(fields: dict[str, str], is_fuzzy: bool) -> Entry:
    english, translated = (
        [text for keyword, text in fields.items() if keyword.startswith(kind)]
        for kind in ("msgid", "msgstr")
    )
    return Entry(english, translated, is_fuzzy)
