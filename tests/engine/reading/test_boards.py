import json
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.boards import MAX_BOARD_BYTES, format_board, parse_board
from engine.cards import SUIT_NAMES, card_text, parse_card
from engine.deals import microsoft_deal, numbered_deal
from engine.errors import AmbiguousError, FreeCellError, MalformedError
from engine.position import Move
from engine.rules import legal_moves, play
from tests.support.boards import SHARED_DATA

SAMPLES = SHARED_DATA / "boards"

DEAL = microsoft_deal(617)
COLUMNS = [[card_text(card) for card in column] for column in DEAL.columns]
ROWS = [[card for card in row if card] for row in zip_longest(*COLUMNS)]

LATE_GAME = """\
Foundations: H-T C-9 D-T S-8
Freecells: - KC - -
: KS QH JS
: QD
:
: KD QC JH TC
: 9S TS
: KH QS
: JC
: JD
"""
UNMARKED = LATE_GAME.replace("\n: ", "\n").replace("\n:", "\n")


def lines(piles, between=" ", prefix=""):
    return "".join(
        f"{prefix.format(number)}{between.join(pile)}\n" for number, pile in enumerate(piles, 1)
    )


def with_suits(text, suits):
    return text.translate(str.maketrans(dict(zip("CDHS", suits, strict=True))))


PLAIN = lines(COLUMNS)

SPELLINGS = {
    "plain": PLAIN,
    "colons": lines(COLUMNS, prefix=": "),
    "no last newline": PLAIN.strip(),
    "lower case": PLAIN.lower(),
    "tens": PLAIN.replace("T", "10"),
    "symbols": with_suits(PLAIN, "♣♦♥♠"),
    "hollow symbols": with_suits(PLAIN, "♧♢♡♤"),
    "emoji": with_suits(PLAIN, [f"{suit}\ufe0f" for suit in "♣♦♥♠"]),
    "spaced symbols": with_suits(PLAIN, [f" {suit}" for suit in "♣♦♥♠"]),
    "suit first": with_suits(lines([[card[::-1] for card in c] for c in COLUMNS]), "♣♦♥♠"),
    "commas": lines(COLUMNS, ", "),
    "tabs": lines(COLUMNS, "\t"),
    "no-break spaces": lines(COLUMNS, "\xa0"),
    "run together": lines(COLUMNS, ""),
    "quoted": lines([[f'"{card}"' for card in column] for column in COLUMNS], ";"),
    "numbered": lines(COLUMNS, prefix="{}. "),
    "named": lines(COLUMNS, prefix="Column {}: "),
    "numbered out of order": "".join(sorted(lines(COLUMNS, prefix="{}: ").splitlines(True))[::-1]),
    "title": f"FreeCell game 617\n\n{PLAIN}",
    "title with a colon": f"FreeCell: as played on Monday\n{PLAIN}",
    "title that starts like a header": f"Home game\nFree cells are empty\n{PLAIN}",
    "bare number as a title": f"617\n{PLAIN}",
    "comments": "# 4C is buried\n" + PLAIN.replace("\n", "  # a column\n"),
    "code fence and footer": f"```\n{PLAIN}```\nAny ideas?\n",
    "double spaced": PLAIN.replace("\n", "\n\n"),
    "empty headers": f"Founds: H-0 C-0 D-0 S-0\nFC:\n{PLAIN}",
    "rows": lines(ROWS),
    "both headers on one line": "Cells: - - - -   Home: - - - -\n" + lines(ROWS),
    "a list from Python": str(COLUMNS),
    "rows under column numbers": "1,2,3,4,5,6,7,8\n" + lines(ROWS, ",").rstrip() + ",,,,\n\n",
    "rows under shuffled numbers": lines(
        [row[1:] + row[:1] for row in zip_longest(*COLUMNS, fillvalue="-")], ","
    ).join(["2,3,4,5,6,7,8,1\n", ""]),
    "Markdown table": "|1|2|3|4|5|6|7|8|\n|---|---|\n" + lines(ROWS, "** | **", "| **"),
    "terminal colours": PLAIN.replace("7D", "\x1b[31m7D\x1b[0m"),
    "double-spaced rows": lines(ROWS, "\t").replace("\n", "\n\n"),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "CR": PLAIN.replace("\n", "\r").encode(),
    "UTF-16 with no mark": PLAIN.encode("utf-16-le"),
    "big-endian UTF-16 with no mark": PLAIN.encode("utf-16-be"),
    "quoted twice": "On Monday you wrote:\n" + lines(COLUMNS, prefix="> > ") + "Any luck?",
    "quoted in colour": lines(COLUMNS, prefix="\x1b[36m> "),
    "words with no-break spaces": with_suits(PLAIN, [f"\xa0of\xa0{s}" for s in SUIT_NAMES]),
    "quoted rows": lines(ROWS, prefix=">"),
    "quoted JSON": "> " + json.dumps({"columns": COLUMNS}, indent=1).replace("\n", "\n> "),
    "JSON in a sentence": f"It's `{json.dumps({'cascades': COLUMNS})}`, I think.",
    "JSON in a fence": f"Here:\n~~~json\n{json.dumps(COLUMNS, indent=2)}\n~~~\nThanks",
    "a list in a program": f"board = {COLUMNS}\nsolve(board)",
    "Windows-1252 symbols": f"# Microsoft® FreeCell™ © 1995\n{PLAIN}".encode("cp1252"),
    "Shift-JIS title": f"# ゲーム 1\n{PLAIN}".encode("shift_jis"),
    "a reply with a signature": "> " + PLAIN.replace("\n", "\n> ") + "\nThanks\n-- \nAl",
    "Windows-1252 title": f"Donne n° 617\n{PLAIN}".encode("cp1252"),
} | {
    encoding: with_suits(PLAIN, "♣♦♥♠").encode(encoding)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_deal_is_read_however_it_is_kept(name):
    assert parse_board(SPELLINGS[name]) == DEAL


def test_a_game_in_progress_keeps_every_card_in_its_place():
    board = parse_board(LATE_GAME)
    assert board.home == (9, 10, 10, 8)
    assert board.cells == (None, parse_card("KC"), None, None)
    assert [len(column) for column in board.columns] == [3, 1, 0, 4, 2, 2, 1, 1]
    assert format_board(board) + "\n" == LATE_GAME


@pytest.mark.parametrize(
    "text",
    [
        LATE_GAME.replace("Foundations", "founds").replace("Freecells", "FC"),
        LATE_GAME.replace("Freecells", "Free cells").replace(" - -", ""),
        LATE_GAME.replace("H-T C-9 D-T S-8", "8♠, 10♥, 10♦, 9♣"),
        LATE_GAME.replace("H-T C-9 D-T S-8", "H: 10 C - 9 D–10 S=8"),
        LATE_GAME.replace("H-T C-9 D-T S-8", "Hearts: 10, Clubs: 9, Diamonds: ten, Spades: 8"),
        LATE_GAME.replace("\n", "\n\n"),
        "".join(f"> {line}\n" for line in UNMARKED.splitlines()),
        UNMARKED,
        UNMARKED.replace("\n", "\r\r\n"),
        UNMARKED.replace("\n\n", "\n(empty)\n"),
        UNMARKED.replace("\n\n", "\n-\n"),
        UNMARKED.replace("\n\n", "\n,,,\n"),
        "\n" + UNMARKED.replace("- -\n", "- -\n\n") + "\n\n",
    ],
)
def test_headers_and_empty_columns_may_be_written_in_many_ways(text):
    assert parse_board(text) == parse_board(LATE_GAME)


def test_a_blank_line_at_either_end_is_a_column_when_one_is_needed():
    closed_up = UNMARKED.replace("\n\n", "\n")
    assert parse_board(closed_up + "\n\n").columns[7] == ()
    assert parse_board(closed_up.replace("- -\n", "- -\n\n")).columns[0] == ()


@pytest.mark.parametrize(
    ("written", "asked", "cells"),
    [
        ("KC", None, "KC - - -"),
        ("- KC", None, "- KC - -"),
        ("KC -", None, "KC -"),
        ("- KC -", None, "- KC -"),
        ("KC -", 4, "KC - - -"),
        ("- KC - -", 2, "- KC"),
        ("- - - KC", 2, "KC -"),
    ],
)
def test_the_number_of_cells(written, asked, cells):
    board = parse_board(LATE_GAME.replace("- KC - -", written), asked)
    assert f"Freecells: {cells}\n" in format_board(board)


SEVEN_COLUMNS_OR_ROWS = """\
AC AD AH AS 2C 2D KS QH
2H 2S 3C 3D 3H 3S KC QD
4C 4D 4H 4S 5C 5D KH QS

5H 5S 6C 6D 6H 6S KD QC
7C 7D 7H 7S 8C 8D JS TH
8H 8S 9C 9D 9H 9S JC TD
JD JH TC TS
"""
MOVED = [COLUMNS[0] + COLUMNS[1][-1:], COLUMNS[1][:-1], *COLUMNS[2:]]


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("", MalformedError, "no cards"),
        ("hello there", MalformedError, "no cards"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), MalformedError, "not plain text"),
        (PLAIN.replace("7D", ""), MalformedError, r"missing the 7 of diamonds \(7D\)"),
        (PLAIN.replace("7D", "7H"), MalformedError, r"\(7H\) more than once and is missing .*7D"),
        (PLAIN.replace("7D", "7X"), MalformedError, 'Line 1: "7X" is not a card'),
        (LATE_GAME.replace(": QD", "QX"), MalformedError, 'Line 4: "QX" is not a card'),
        (LATE_GAME.replace("S-8", "S-9"), MalformedError, r"\(9S\) more than once"),
        (LATE_GAME.replace("S-8", "S-14"), MalformedError, '"S-14" is not a foundation'),
        (LATE_GAME.replace("S-8", "H-8"), AmbiguousError, "H is given twice"),
        (LATE_GAME + "FC: -", AmbiguousError, "Line 11: The free cells are given twice"),
        (LATE_GAME + ":", MalformedError, "9 columns"),
        (LATE_GAME.replace(":\n", ""), MalformedError, "7 of its 8 columns"),
        (
            LATE_GAME.replace(" - KC - -\n:", " KC JD").replace(": JD", ":\n:"),
            MalformedError,
            "more cards",
        ),
        (PLAIN + "\n" + PLAIN, AmbiguousError, "more than one board"),
        (UNMARKED.replace("JC\n", "JC\n\n"), AmbiguousError, "which blank lines"),
        (SEVEN_COLUMNS_OR_ROWS, AmbiguousError, "rows or columns"),
        (
            lines(zip_longest(*MOVED, fillvalue=""), "\t"),
            AmbiguousError,
            "Line 8: This row does not fit",
        ),
        (LATE_GAME.replace("Freecells", "Frecells"), MalformedError, "Line 2: .* not underst"),
        (LATE_GAME.replace("Foundations", "Fundations"), MalformedError, "Line 1: .* not under"),
        (LATE_GAME.replace("Foundations", "F1").replace("Freecells", "F2"), AmbiguousError, '"F"'),
        ('{"name": "617"}', MalformedError, "JSON has no board"),
        ('{"columns": [["KS"]], "home": [13, 13, 13, 12]}', AmbiguousError, "which suit"),
        (f"{COLUMNS}\nor\n{COLUMNS}", AmbiguousError, "more than one board"),
        (json.dumps({"columns": [*COLUMNS[:7], ["7X"]]}), MalformedError, '^"7X" is not a card'),
        (PLAIN.replace("7D", "7 of Dimonds"), MalformedError, "Line 1: .* is not a card"),
        (PLAIN + " " * MAX_BOARD_BYTES, MalformedError, "64 KB"),
        (PLAIN + "é" * (MAX_BOARD_BYTES // 2), MalformedError, "64 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_bad_board_is_refused_with_its_cause(text, error, words):
    with pytest.raises(error, match=words):
        parse_board(text)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(1, 1_000_000), st.integers(0, 4), st.lists(st.integers(0, 99), max_size=60))
def test_what_is_written_is_read_back(number, cells, choices):
    position = numbered_deal(number, cells)
    for choice in choices:
        if moves := legal_moves(position):
            position = play(position, moves[choice % len(moves)])
    assert parse_board(format_board(position)) == position
    assert parse_board(format_board(position, count_cells=False), cells) == position


def test_a_game_whose_last_cell_is_full_keeps_its_number_of_cells():
    position = play(microsoft_deal(617, cells=2), Move("1", "b"))
    text = format_board(position)
    assert text.endswith("\n# 2 cells")
    assert parse_board(text) == position
    assert len(parse_board(text, 4).cells) == 4
    assert "#" not in format_board(position, count_cells=False)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(UNMARKED)), st.integers(0, 5), st.text("\n :-#,01TKSH♠²٣ß\0", max_size=4))
def test_a_damaged_board_gives_one_deck_or_one_line(start, cut, inserted):
    try:
        board = parse_board(UNMARKED[:start] + inserted + UNMARKED[start + cut :])
    except FreeCellError as error:
        message = str(error)
    else:
        out = [card for pile in board.piles for card in board.cards(pile)]
        assert sorted(out) == [card for card in range(52) if not board.is_home(card)]
        assert len(board.columns) == 8
        return
    assert len(message.splitlines()) == 1


@pytest.mark.skipif(not SAMPLES.exists(), reason="fc-solve's sample boards are not here")
def test_the_sample_boards_of_fc_solve():
    boards = {path.stem: parse_board(path.read_bytes()) for path in SAMPLES.iterdir()}
    assert boards["1024.fc"] == microsoft_deal(1024)
    assert boards["24-with-no-trailing-newline"] == microsoft_deal(24)
    assert boards["ms24-with-founds-0"] == microsoft_deal(24)
    assert boards["24-mid"].columns.index(()) == 2
    assert boards["24-mid-with-colons"].columns.index(()) == 6
