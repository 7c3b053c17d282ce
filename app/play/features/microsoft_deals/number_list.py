"""A list of deal numbers with ranges, as a player types it or pastes it from their own notes.

The lines are cut down to their deal numbers step by step. A step that cannot tell which numbers
are deals says why, and never guesses.
"""

import re
from collections.abc import Set
from itertools import groupby, pairwise

from app.play.base import language
from app.play.base.text import _
from app.play.record.figures.months import LAST_WINDOWS_DEAL
from engine.errors import AmbiguousError, MalformedError, quoted

LAST_NUMBER = LAST_WINDOWS_DEAL
# Room for every number on a line of its own.
_LONGEST_LIST = 250_000
# Rows with more numbers than this are a long list that has been wrapped, and not a table.
_WIDEST_TABLE = 5

_PLAIN = (
    {full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"), "")
    | dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000"), " ")
    | dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2014\u2212\u301c\u30fc~\uff5e"), "-")
    | {ord("\u2019"): "'", ord("\u3001"): ", ", ord("\uff0c"): ", "}
)
_WORD = r"[^\W\d_]++"
_NOT_WON = re.compile(
    r"\b(?:lost|loss|failed|unsolved|unwon|not|except|verloren|perdue?s?|perdid[ao]s?)\b", re.I
)
_YEAR_OR_DATE = re.compile(r"\b(?:\d\d?[./-]\d\d?[./-])?(?:199|20[0-4])\d(?:[/-]\d\d?[/-]\d\d?)?\b")
_DEAL_HEADING = re.compile(
    r"(?:(?:ms|microsoft|freecell) )?"
    r"(?:deal|game|seed|spiel|partie|donne|partida|jogo|reparto|number|nummer|numéro|número)"
    r"s?(?: ?(?:#|no\.?|nr\.?|number|id))?",
    re.I,
)
_CELL = re.compile(r'"[^"]*+"')
_REMARK = re.compile(r"(?<=\d) ?(?:\([^()]*+\)|\[[^\[\]]*+\])")
_BULLET = re.compile(r"^(?:[-*•] |[•✓✔])")
_LINE_NUMBER = re.compile(r"(\d{1,5})(?:[.:] |\) ?)(?=\S)")
_LABEL = re.compile(rf"{_WORD}(?: {_WORD})*+(?=.)")
_AND = re.compile(r"(?<=[\d,]) ?(?:\b(?:and|und|et|y|e)\b|[&と]) ?(?=\d)", re.I)
_RANGE_MARK = re.compile(r" ?(?:-|\.\.\.?|…|\b(?:to|through|thru|bis|à|al?|até)\b|から) ?", re.I)
# The first digits of a number of thousands up to 32,000.
_THOUSANDS = r"(?<!\d)(?:[12]\d|3[0-2]|[1-9])"


def read_numbers(text: str) -> frozenset[int]:
    """
    >>> sorted(read_numbers("My wins\\n1 - 3, #618 (hard); 7 and 9"))
    [1, 2, 3, 7, 9, 618]
    """
    if len(text) > _LONGEST_LIST:
        raise MalformedError(
            _("That list is too long: the limit is {most:,} characters.", most=_LONGEST_LIST)
        )
    if word := _NOT_WON.search(text):
        raise AmbiguousError(
            _("That list says {text}. Leave in it only the deals you won.", text=quoted(word[0]))
        )
    # A space that cannot break stands inside a number, and never between two.
    text = re.sub(rf"({_THOUSANDS})[\xa0\u2009\u202f](?=\d{{3}}(?!\d))", r"\1", text)
    heading, lines = _without_titles(text.translate(_PLAIN).splitlines())
    if text.strip() and not lines:
        raise MalformedError(_("That list has no numbers. Write it like 1-616, 618."))
    lines = [_bare(line) for line in _deal_column(heading, lines)]
    lines = _without_label(_without_line_numbers(lines))
    listed = "\n".join(_RANGE_MARK.sub("-", _AND.sub(", ", line)) for line in lines)
    rows = [re.findall(r"[^ ,;|]+", line) for line in _without_thousands_marks(listed).split("\n")]
    _require_no_table(rows)
    numbers: set[int] = set()
    reached = 0
    for first, last in sorted(_read_range(word) for row in rows for word in row):
        numbers.update(range(max(first, reached), last + 1))
        reached = max(reached, last)
    return frozenset(numbers)


def format_numbers(numbers: Set[int]) -> str:
    """
    >>> format_numbers({1, 2, 3, 618})
    '1-3, 618'
    """
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    ranges = ([number for _place, number in run] for _key, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in ranges)


def _without_titles(lines: list[str]) -> tuple[str, list[str]]:
    """The line of words above the first numbers, and the lines that have numbers."""
    heading, numbered = "", list[str]()
    for line in lines:
        has_number = any(map(str.isdecimal, line))
        if has_number and (numbered or not _is_dated_title(line)):
            numbered.append(line)
        elif not numbered and re.search(_WORD, line):
            heading = line
    return heading, numbered


def _is_dated_title(line: str) -> bool:
    """Whether it is like "Won in 2025", and not like "Won deal 2025"."""
    words = re.findall(_WORD, line)
    if len(words) < 2 or any(map(str.isdecimal, _YEAR_OR_DATE.sub("", line))):
        return False
    return not _DEAL_HEADING.fullmatch(words[-1])


def _deal_column(heading: str, lines: list[str]) -> list[str]:
    """Of a table with a heading over each column, the column of deals. Other lines are kept."""
    for delimiter in ("\t", ";", r"\|", ",", "  +"):
        names, *rows = (_cells(line, delimiter) for line in (heading, *lines))
        if len(names) < 2 or not rows or any(len(row) != len(names) for row in rows):
            continue
        deals = [at for at, name in enumerate(names) if _DEAL_HEADING.fullmatch(name)]
        if len(deals) != 1:
            raise _unclear_columns(heading)
        for column in zip(*rows, strict=True):
            _require_one_label({cell for cell in column if re.fullmatch(r"\D{1,5}", cell)})
        # One cell holds one number, so any mark in it is between thousands.
        return [re.sub(r"(?<=\d)[ ,](?=\d{3}\b)", "", row[deals[0]]) for row in rows]
    return lines


def _cells(line: str, delimiter: str) -> list[str]:
    line = _CELL.sub(lambda cell: re.sub('[",;]', " ", cell[0]), line)
    return [cell.strip() for cell in re.split(delimiter, line.strip(" |"))]


def _bare(line: str) -> str:
    """Without bullets, quotes or remarks, and with single spaces."""
    line = " ".join(line.replace("#", "").replace("\t", " | ").replace('"', " ").split())
    return _REMARK.sub("", _BULLET.sub("", line)).strip(" ,;|[]")


def _without_line_numbers(lines: list[str]) -> list[str]:
    """As in "1. 845". They must count up, or else they could be deals."""
    starts = [start for line in lines if (start := _LINE_NUMBER.match(line))]
    if not starts:
        return lines
    counts = [int(start[1]) for start in starts]
    first = counts[0] if len(lines) > 1 else 1
    if counts != list(range(first, first + len(lines))):
        raise _unclear_columns(starts[0].string)
    return [start.string[start.end() :].lstrip(" |") for start in starts]


def _without_label(lines: list[str]) -> list[str]:
    """As in "S 233" or "Won: 7, 8". Lines that have one must have the same."""
    labels = [label[0].lower() if (label := _LABEL.match(line)) else "" for line in lines]
    _require_one_label(set(labels) - {""})
    if not lines or not labels[0]:
        return lines
    repeated = re.compile(rf"(?<![^\W\d]){re.escape(labels[0])}[.:]?", re.I)
    return [repeated.sub(" ", line).strip(" ,;|") for line in lines]


def _require_one_label(labels: set[str]) -> None:
    if len(labels) > 1:
        one, other = map(quoted, sorted(labels)[:2])
        raise AmbiguousError(
            _(
                "Some deals are marked {one} and some {other}. Leave in only the deals you won.",
                one=one,
                other=other,
            )
        )


def _without_thousands_marks(text: str) -> str:
    """A dot or an apostrophe is always one. A space or a comma may also part two deals."""
    text = re.sub(rf"(?<![.'])({_THOUSANDS})[.'](?=\d{{3}}(?![.']?\d))", r"\1", text)
    return _without_mark(_without_mark(text, ","), " ")


def _without_mark(text: str, mark: str) -> str:
    series = re.compile(rf"(?<!\d)\d++(?:{mark}\d++)++")
    pair = re.compile(rf"{_THOUSANDS}{mark}\d{{3}}(?!\d)")
    parts_deals = any(not pair.fullmatch(found) for found in series.findall(text))
    has_other_separator = bool(re.search(r"[,;] |;" if mark == "," else "[,;]", text))
    is_pages_own = language.current().format_number(10_000)[2].translate(_PLAIN) == mark

    def rewrite(found: re.Match[str]) -> str:
        numbers = found[0].split(mark)
        if not (thousands := pair.search(found[0])):
            return found[0]
        if len(numbers) == 2:
            # "1-11,982" is as likely to be a range and then a deal.
            ends_range = mark == "," and text.endswith("-", 0, found.start())
            is_likely = has_other_separator or (is_pages_own and not ends_range)
            if numbers[1].startswith("0") or (is_likely and not parts_deals):
                return "".join(numbers)
        elif _is_rising(numbers):
            return found[0]
        raise AmbiguousError(
            _(
                "{text} could be one number or two. Write {one} or {two}.",
                text=quoted(thousands[0]),
                one=quoted(thousands[0].replace(mark, "")),
                two=quoted(thousands[0].replace(mark, ", ")),
            )
        )

    return series.sub(rewrite, text)


def _require_no_table(rows: list[list[str]]) -> None:
    """Short rows of one length may be deals with their moves or times, unless they are in order."""
    words = [word for row in rows for word in row]
    widths = set(map(len, rows))
    is_regular = len(rows) > 1 and len(widths) == 1 and 1 < len(rows[0]) <= _WIDEST_TABLE
    if is_regular and all(map(str.isdecimal, words)) and not _is_rising(words):
        raise _unclear_columns(" ".join(rows[0]))


def _is_rising(numbers: list[str]) -> bool:
    return all((len(one), one) < (len(after), after) for one, after in pairwise(numbers))


def _unclear_columns(line: str) -> AmbiguousError:
    return AmbiguousError(
        _(
            "It is not clear which part of {text} is the deal. Give the deal numbers alone, "
            "on one line or one to a line.",
            text=quoted(line.strip()),
        )
    )


def _read_range(word: str) -> tuple[int, int]:
    ends = word.removesuffix(".0").removesuffix(".").split("-")
    if len(ends) > 2 or not all(end.isdecimal() and len(end) < 10 for end in ends):
        raise MalformedError(
            _("{text} is not a number or a range such as 1-616.", text=quoted(word))
        )
    first, last = int(ends[0]), int(ends[-1])
    if first > last:
        raise MalformedError(_("The range {text} runs backwards.", text=quoted(word)))
    if first < 1 or last > LAST_NUMBER:
        raise MalformedError(_("{text} is outside 1 to 32000.", text=quoted(word)))
    return first, last
