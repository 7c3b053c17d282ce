"""Classifies the lines of a text by their labels: `Freecells:`, `Column 3:`, `F1:` or none."""

import re
from itertools import pairwise
from textwrap import dedent

from engine.errors import AmbiguousError, MalformedError
from engine.reading.boards.lines import Kind, TextLine, is_empty_marker
from engine.reading.spellings import ENGLISH, join_spaced_cards, one_word_for_each_card, spelling_of
from engine.reading.text import WORD, plain_lines
from engine.sentences import N_
from engine.variants import GAMES

MOST_LINES = 2000

_NAMES: dict[Kind, str] = {
    "foundations": "FOUNDATIONS?|FONDATIONS?|FOUNDS?|HOME(?: ?CELLS?)?|GOALS?",
    "cells": "FREE[ _-]?CELLS?|OPEN(?: CELLS?)?|CELLULES?|CELLS?|RESERVES?|FREE|TEMP|FC",
    "cards": "COLUMNA?|COLONNE|COLUNA|SPALTE|COL|CASCADE|PILE|STACK|TABLEAU",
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
_LABEL_AT_MARGIN = re.compile(r"^(?:\||---|\w.*:)", re.MULTILINE)
_AND = re.compile(r"\b(?:AND|UND)(?= [\U0001f0a1-\U0001f0de])")  # Before a card in words.
_COLON = re.compile(r"[\s,;|]*+:")
_NUMBER_OF_CELLS = re.compile(r"\s*+# *+([0-9])(?: FREE)? CELLS?\s*+")
# A title or comment that starts with a game's name. An apostrophe in it is a space by now.
_OTHER_GAMES = (" ?".join(name.upper()) for name, rules in GAMES.items() if not rules.is_default)
_GAME = re.compile(rf"[\s#]*+(?:GAME: *+|RULES: *+)?({'|'.join(_OTHER_GAMES)})\b")
# fc-solve shows its cells, four letters to each, then its foundations, over a "---" for each cell.
_DISPLAY = re.compile(r"([^:#]{0,99}?)(H-\w{1,2} C-\w{1,2} D-\w{1,2} S-\w{1,2})\s*+(?:#.*)?")


def read_lines(text: str, *, from_json: bool) -> list[TextLine]:
    written = plain_lines(text)
    if len(written) > MOST_LINES:
        reason = N_("That is too long for a board: the limit is {limit:,} lines.")
        raise MalformedError(reason, limit=MOST_LINES)
    # An indent that a label shares is no empty column.
    if _LABEL_AT_MARGIN.search(dedented := dedent("\n".join(written))):
        written = dedented.split("\n")
    texts = [_AND.sub("   ", one_word_for_each_card(line.upper())) for line in written]
    texts = join_spaced_cards(texts)
    spelling = spelling_of(WORD.findall(" ".join(texts)))
    lines = [
        _read_line(TextLine(number, "note", part, spelling, from_json))
        for number, (text, below) in enumerate(pairwise([*texts, ""]), start=1)
        for part in _split_display(text, below) or _split_headers(text)
    ]
    return _resolve_letter_labels(lines)


def _split_display(text: str, below: str) -> list[str]:
    """The first line of fc-solve's display as labelled lines, or none for any other line."""
    if not (display := _DISPLAY.fullmatch(text)):
        return []
    cells: list[str] = []
    for word in WORD.finditer(display[1]):
        if not ENGLISH.cards_in(word[0]) and not is_empty_marker(word[0]):
            return []
        cells += ["-"] * (min(word.start() // 4, 4) - len(cells)) + [word[0]]
    count = [f"# {len(below.split())} CELLS"] if set(below.split()) == {"---"} else []
    return [f"FOUNDATIONS: {display[2]}", f"FREECELLS: {' '.join(cells)}", *count]


def _split_headers(text: str) -> list[str]:
    """A screen has its cells and its foundations side by side, and may label both on one line."""
    first = _NAMED["cells"].match(text) or _NAMED["foundations"].match(text)
    second = first and _SECOND_HEADER.search(text.partition("#")[0], first.end())
    return [text[: second.start()], text[second.start() :]] if second else [text]


def _read_line(line: TextLine) -> TextLine:
    if not line.words:
        return line._replace(kind="blank")
    if stated := _NUMBER_OF_CELLS.fullmatch(line.text):
        return line._replace(kind="number of cells", text=stated[1])
    if game := _GAME.match(line.text):
        return line._replace(kind="game", text=game[1].replace(" ", "").lower())
    note = line._replace(text=re.split("#(?![0-8]:)|//", line.text, maxsplit=1)[0])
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
        # "FreeCell 617" and "FreeCell: my game" are titles, but "Freecells: 6X" is a typing error.
        may_be_title = label["colon"] in ("", ".") or not label["name"].endswith(("S", "FC"))
        is_header = _is_mostly_cards(line) if line.words else bool(label["colon"])
        return line if is_header or not may_be_title else None
    return None


def _unnamed(note: TextLine) -> TextLine | None:
    if colon := _COLON.match(note.text):
        line = _without_label(note, colon.end(), "cards", None)._replace(is_column=True)
        # Notes have lines that start with a colon too, such as ":Topic: my game".
        has_cards = any(map(line.spelling.cards_in, line.words))
        is_prose = _has_words(line) and re.search("[A-Z]{3}", line.text)
        return None if is_prose and not has_cards else line
    line = note._replace(kind="cards")
    if label := _NUMBERED.match(note.text):
        line = _without_label(note, label.end(), "cards", label["number"])
    if _has_words(line):
        return line if _is_mostly_cards(line) else None
    is_empty_column = len(line.words) == 1 if line.words else label and label["colon"]
    return line._replace(is_column=True) if is_empty_column and "---" not in line.words else None


def _resolve_letter_labels(lines: list[TextLine]) -> list[TextLine]:
    """C is a column or a cell, and F a free cell or a foundation: whichever nothing else is."""
    labels = [_LETTERED.match(line.text) if line.kind == "note" else None for line in lines]
    letters, taken = {label["letter"] for label in labels if label}, {ln.kind for ln in lines}
    kinds: dict[str, Kind] = {"H": "foundations", "O": "cells", "T": "cards", "F": "note"}
    kinds["C"] = "cells" if "T" in letters or "cards" in taken else "cards"
    taken |= {kinds[letter] for letter in letters}
    if ("cells" in taken) != ("foundations" in taken):
        kinds["F"] = "foundations" if "cells" in taken else "cells"
    for index, label in enumerate(labels):
        if label:
            line = _without_label(
                lines[index], label.end(), kinds[label["letter"]], label["number"]
            )
            if line.kind == "note" and _has_words(line):
                reason = N_('"F" could mean two things: write "Freecells:" or "Foundations:".')
                raise line.error(AmbiguousError, reason)
            lines[index] = line._replace(is_column=line.kind == "cards")
    return lines


def _without_label(line: TextLine, end: int, kind: Kind, number: str | None) -> TextLine:
    label = int(number) if number and number.isdecimal() else None
    return line._replace(kind=kind, text=" " * end + line.text[end:], label=label)


def _has_words(line: TextLine) -> bool:
    return not all(map(is_empty_marker, line.words))


def _is_mostly_cards(line: TextLine) -> bool:
    words = [word for word in line.words if not is_empty_marker(word)]
    if line.kind == "foundations":
        words = [re.sub("[-:=]", "", word) for word in words]
    return not words or 2 * sum(bool(line.spelling.cards_in(word)) for word in words) > len(words)
