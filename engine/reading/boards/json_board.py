"""Rewrites a board in JSON as lines of text: a list of piles, or an object that names them."""

import re

from engine.errors import AmbiguousError, MalformedError
from engine.reading.safe_json import TrailingCommaError, end_of_brackets, read_json
from engine.reading.spellings import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, one_word_for_each_card
from engine.sentences import N_

_COLUMNS = ("tableaupiles", "tableau", "tableaus", "columns", "cascades", "stacks", "piles")
_CELLS = ("cells", "freecells", "free", "opencells", "reserve", "reserves")
_HOME = ("foundations", "foundation", "foundationpiles", "home", "homecells")
_WRAPPERS = ("board", "position", "state", "game", "deal", "layout", "rows")
_START = re.compile(r'\{\s*+"|\[\s*+["[{]')


def json_as_text(text: str) -> str:
    """The text, with each board in JSON rewritten. Words or a code fence may stand around it."""
    # Python prints its lists with single quotes.
    source = text if '"' in text else text.replace("'", '"')
    parts, copied, searched = [], 0, 0
    while start := _START.search(source, searched):
        searched = end_of_brackets(source, start.start())
        written = source[start.start() : searched]
        try:
            # The blank lines make a message count lines as the whole text does.
            value = read_json("\n" * source.count("\n", 0, start.start()) + written)
        except TrailingCommaError:
            if written.startswith("{") or "\n" not in written:
                raise
            continue  # A list with a pile on each line can be read as plain text.
        except MalformedError:
            continue  # Brackets and quotes are common in plain text too.
        lines = _lines_of(value)
        is_alone = written == source.strip()
        if is_alone and not lines and isinstance(value, dict):
            raise MalformedError(N_('That JSON has no board: list its columns under "columns".'))
        # A short list among other lines is the cells or the foundations, after their label.
        if lines and (is_alone or isinstance(value, dict) or len(lines) > 4):
            # The empty comments keep blank lines around the JSON from passing for columns.
            parts += [text[copied : start.start()], "#", *lines, "#"]
            copied = searched
    return "\n".join([*parts, text[copied:]])


def _lines_of(value: object) -> list[str]:
    if isinstance(value, str):
        return value.splitlines() if "\n" in value else []
    if isinstance(value, list):
        has_piles = any(isinstance(pile, list) or " " in _text(pile) for pile in value)
        return [_text(pile) if pile else ":" for pile in value] if has_piles else []
    if not isinstance(value, dict):
        return []
    named = {re.sub("[^a-z]", "", key.lower()): item for key, item in value.items()}
    lines = [f": {_text(pile)}" for key in _COLUMNS for pile in _piles(named.get(key))]
    lines = lines or next(filter(None, (_lines_of(named.get(key)) for key in _WRAPPERS)), [])
    if lines and isinstance(game := named.get("game"), str) and "\n" not in game:
        lines.append(f"# {game}")
    for cells in (named[key] for key in _CELLS if key in named):
        lines.append(f"# {cells} cells" if type(cells) is int else f"Freecells: {_text(cells)}")
    return lines + [f"Foundations: {_foundations(named[key])}" for key in _HOME if key in named]


def _piles(value: object) -> list[object]:
    if isinstance(value, dict):
        return [value[key] for key in sorted(value)]
    return value if isinstance(value, list) else []


def _foundations(tops: object) -> str:
    if isinstance(tops, dict):
        tops = [f"{suit}-{top}" if _is_a_rank(_text(top)) else top for suit, top in tops.items()]
    if isinstance(tops, list) and any(isinstance(top, int) and top for top in tops):
        raise AmbiguousError(N_('The foundations do not say which suit is which: write "H-4".'))
    return _text(tops)


def _is_a_rank(word: str) -> bool:
    return word in RANK_NAMES and word != "AS"  # French for "Ace", but also the Ace of spades.


def _text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_text, value)) or "-"
    if isinstance(value, dict):
        rank, suit = _text(value.get("rank", value.get("value"))), _text(value.get("suit"))
        suit = SUIT_SYMBOLS[SUIT_NAMES[suit]] if suit in SUIT_NAMES else suit
        return f"{RANK_NAMES.get(rank, rank)}{suit}" if rank != "NONE" else "?"
    return one_word_for_each_card(" ".join(str(value).upper().split())) or "-"
