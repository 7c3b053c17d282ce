"""Sorts the lines of a text by their labels: `Freecells:`, `Column 3:`, `F1:` or none."""

import re
from collections.abc import Collection

from engine.errors import AmbiguousError, MalformedError
from engine.reading.boards.lines import Subject, TextLine, means_nothing
from engine.reading.spellings import SUIT_SYMBOLS, Spelling, spelling_of
from engine.reading.text import WORD, plain_lines

MOST_LINES = 2000

_NAMES: dict[Subject, str] = {
    "foundations": "FOUNDATIONS?|FONDATIONS?|FOUNDS?|HOME(?: ?CELLS?)?|GOALS?",
    "cells": "FREE[ _-]?CELLS?|OPEN(?: CELLS?)?|CELLULES?|CELLS?|RESERVES?|FREE|TEMP|FC",
    "cards": "COLUMN|COLONNE|COL|CASCADE|PILE|STACK|TABLEAU",
}
# No repeat in these can give back what it took, so a long line is read in linear time.
_NAMED = {
    kind: re.compile(
        rf"\W*+(?P<name>{names})(?![A-Z])\s*+"
        rf"(?:#?(?P<number>[0-8A-D])\s*+(?=[:=]){'|(?P<bare>[0-8])(?![^ .])' * (kind == 'cards')})?"
        r"(?P<colon>[:=.]?)"
    )
    for kind, names in _NAMES.items()
}
_SECOND_HEADER = re.compile(rf"\b(?:{_NAMES['cells']}|{_NAMES['foundations']}) ?:")
_LETTERED = re.compile(r"\s*+(?P<letter>[CFHOT])(?P<number>[0-8]?)\s*+:")
_NUMBERED = re.compile(r"[\s,;|]*+(?:ROW\s*+)?(?P<number>[0-8])(?![^\s,;|:.])\s*+(?P<colon>[:.]?)")
_COLON = re.compile(r"[\s,;|]*+:")
_NUMBER_OF_CELLS = re.compile(r"\s*+# *+([0-9])(?: FREE)? CELLS?\s*+")
_LOOSE_SUIT = re.compile(rf"(?<=[0-9ATJQK]) ([{SUIT_SYMBOLS}])(?![0-9ATJQK])")


def read_lines(text: str) -> list[TextLine]:
    written = plain_lines(text)
    if len(written) > MOST_LINES:
        raise MalformedError(f"That is too long for a board: the limit is {MOST_LINES:,} lines.")
    texts = [_LOOSE_SUIT.sub(r"\1 ", line.upper()) for line in written]
    spelling = spelling_of(WORD.findall(" ".join(texts)))
    lines = [
        _read_line(f"Line {number}", part, spelling)
        for number, text in enumerate(texts, start=1)
        for part in _apart(text)
    ]
    return _with_letters_read(lines)


def _apart(text: str) -> list[str]:
    """A screen has its cells and its foundations side by side, and may label both on one line."""
    first = _NAMED["cells"].match(text) or _NAMED["foundations"].match(text)
    second = first and _SECOND_HEADER.search(text.partition("#")[0], first.end())
    return [text[: second.start()], text[second.start() :]] if second else [text]


def _read_line(name: str, text: str, spelling: Spelling) -> TextLine:
    if not WORD.search(text):
        return TextLine(name, "blank", text, spelling)
    if stated := _NUMBER_OF_CELLS.fullmatch(text):
        return TextLine(name, "number of cells", stated[1], spelling)
    note = TextLine(name, "note", re.split("#(?![0-8]:)|//", text, maxsplit=1)[0], spelling)
    if _LETTERED.match(note.text):
        return note  # What a letter stands for depends on the other lines.
    return _named(note) or _unnamed(note) or note


def _named(note: TextLine) -> TextLine | None:
    for kind, pattern in _NAMED.items():
        if not (label := pattern.match(note.text)):
            continue
        number = label["number"] or label.groupdict().get("bare")
        line = _without_label(note, label.end(), kind, number)
        if kind == "cards":
            is_heading = not number and (label["name"] == "TABLEAU" or not label["colon"])
            is_column = _is_mostly_cards(line) if _has_words(line) else not is_heading
            return line._replace(is_column=True) if is_column else None
        # "FreeCell 617" and "FreeCell: my game" are titles, but "Freecells: 6X" is a slip.
        may_be_title = label["colon"] in ("", ".") or not label["name"].endswith(("S", "FC"))
        is_header = _is_mostly_cards(line) if line.words else bool(label["colon"])
        return line if is_header or not may_be_title else None
    return None


def _unnamed(note: TextLine) -> TextLine | None:
    if colon := _COLON.match(note.text):
        return _without_label(note, colon.end(), "cards", None)._replace(is_column=True)
    line = note._replace(kind="cards")
    if label := _NUMBERED.match(note.text):
        line = _without_label(note, label.end(), "cards", label["number"])
    if _has_words(line):
        return line if _is_mostly_cards(line) else None
    is_empty_column = len(line.words) == 1 if line.words else label and label["colon"]
    return line._replace(is_column=True) if is_empty_column and "---" not in line.words else None


def _with_letters_read(lines: list[TextLine]) -> list[TextLine]:
    labels = [_LETTERED.match(line.text) if line.kind == "note" else None for line in lines]
    letters = {label["letter"] for label in labels if label}
    kinds = _kinds_of(letters, {line.kind for line in lines})
    read = []
    for line, label in zip(lines, labels, strict=True):
        if label:
            kind = kinds.get(label["letter"], "note")
            line = _without_label(line, label.end(), kind, label["number"])
            if kind == "note" and _has_words(line):
                raise AmbiguousError(
                    f'{line.name}: "F" could be a free cell or a foundation: '
                    'write "Freecells:" or "Foundations:".'
                )
            line = line._replace(is_column=kind == "cards")
        read.append(line)
    return read


def _kinds_of(letters: Collection[str], present: Collection[Subject]) -> dict[str, Subject]:
    """C is a column or a cell, and F a free cell or a foundation: whichever nothing else is."""
    kinds: dict[str, Subject] = {"H": "foundations", "O": "cells", "T": "cards"}
    kinds["C"] = "cells" if "T" in letters or "cards" in present else "cards"
    taken = {*present, *(kinds[letter] for letter in letters if letter in kinds)}
    if ("cells" in taken) != ("foundations" in taken):
        kinds["F"] = "foundations" if "cells" in taken else "cells"
    return kinds


def _without_label(line: TextLine, end: int, kind: Subject, number: str | None) -> TextLine:
    label = int(number) if number and number.isdecimal() else None
    return line._replace(kind=kind, text=" " * end + line.text[end:], label=label)


def _has_words(line: TextLine) -> bool:
    return not all(map(means_nothing, line.words))


def _is_mostly_cards(line: TextLine) -> bool:
    words = [word for word in line.words if not means_nothing(word)]
    if line.kind == "foundations":
        words = [re.sub("[-:=]", "", word) for word in words]
    return not words or 2 * sum(bool(line.spelling.cards_in(word)) for word in words) > len(words)
