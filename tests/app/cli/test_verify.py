import json
import shutil
import subprocess
import textwrap

import pytest

from engine.boards import format_board
from engine.deals import microsoft_deal
from engine.game import Game
from engine.notation import parse_move
from tests.support.tabs import Tab


@pytest.fixture
def moves(freecell):
    return freecell("solve", "ms:24", "--json").records[0]["moves"].split()


def numbered(moves, form):
    return "\n".join(form.format(number, move) for number, move in enumerate(moves, start=1))


def test_moves_come_as_text_as_words_from_a_file_or_from_standard_input(freecell, moves, tmp_path):
    path = tmp_path / "moves"
    path.write_text("\r\n".join(moves), encoding="utf-16")
    for source in ([" ".join(moves)], moves, [path], ["-"]):
        run = freecell("verify", "ms:24", *source, stdin=" ".join(moves))
        assert run == (0, f"ms:24: won in {len(moves)} moves\n", "")


@pytest.mark.parametrize(
    "write",
    [
        lambda moves: ", ".join(moves).upper(),
        lambda moves: "\t".join(moves),
        lambda moves: " ".join(moves).replace("h", "F"),
        lambda moves: "Deal 24\n" + textwrap.fill("".join(moves), 61),
        lambda moves: json.dumps({"deal": 24, "moves": moves}),
        lambda moves: "24\t" + " ".join(moves),
        lambda moves: "Deal 24\n\nMoves: " + " ".join(moves) + " # done\nGood luck",
        lambda moves: numbered(moves, "{}. {}"),
        lambda moves: numbered(moves, "{}) {}"),
        lambda moves: "sep=,\nmove,step\n" + numbered(moves, "{1},{0}"),
        lambda moves: " ".join(moves) + ".",
        lambda moves: "step;move\n" + numbered(moves, '{};"{}"'),
    ],
)
def test_what_surrounds_the_moves_is_passed_over(freecell, moves, write):
    assert freecell("verify", "ms:24", "-", stdin=write(moves)).status == 0


@pytest.mark.parametrize("command", ["solve 7", "solve 7 --json"])
def test_our_own_output_is_read(freecell, command):
    assert freecell("verify", "7", "-", stdin=freecell(*command.split()).out).status == 0


def test_a_dailys_output_is_read_although_its_cards_look_like_moves(freecell):
    [record] = freecell("daily", "2026-01-04", "--json").records
    run = freecell(
        "verify", record["deal"], "-", "--cells=3", stdin=freecell("daily", "2026-01-04").out
    )
    assert run.out == f"{record['deal']}: won in {record['par']} moves\n"


def test_the_catalogue_dialect_leaves_auto_play_implied(freecell):
    game, words = Game(microsoft_deal(24)), []
    while game.status != "won":
        board = format_board(game.position)
        [record] = freecell("solve", "-", "--json", stdin=board).records
        for word in record["moves"].split():
            move = parse_move(game.position, word)
            game = game.play(move)
            words.append(word)
            if len(game.steps[-1].moves) > 1:
                break
    run = freecell("verify", "ms:24", *words)
    assert f"won in {game.move_count} moves, {game.move_count - len(words)} of them" in run.out


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed")
@pytest.mark.parametrize(
    "options", ["-m -snx", "-m -sn", "-sam -sn", "-m", "-sam -p -t", "-sam -p -t -snx", "-sam"]
)
def test_real_fc_solve_output(freecell, options):
    for deal in ("ms:1", "ms:24", "ms:617"):
        command = ["fc-solve", "-l", "lg", *options.split()]
        output = subprocess.check_output(
            command, input=freecell("show", deal).out, text=True, timeout=60
        )
        assert freecell("verify", deal, "-", stdin=output).out.startswith(f"{deal}: won")


@pytest.mark.slow
def test_a_line_and_a_board_copied_from_the_analysis_board_are_verified(freecell, tmp_path):
    tab = Tab("?ms=617#analysis").press("Show me anyway")
    (board := tmp_path / "board.txt").write_text(tab.run("copy-board").state.events[0].text)
    line = tab.think().press("Shortest win found").run("copy-line").state.events[0].text
    assert ": won in " in freecell("verify", board, line).out


def test_the_first_bad_move_is_named_with_the_reason(freecell):
    run = freecell("verify", "ms:24", "1a 2a 3h")
    assert run == (1, "", "ms:24: Move 2 (2a): That free cell is taken.\n")


def test_a_slip_in_the_middle_of_a_file_is_not_passed_over(freecell, moves):
    run = freecell("verify", "ms:24", "-", stdin="\n".join([*moves[:9], "oops", *moves[9:]]))
    assert run.status == 2
    assert 'Move 10: "oops"' in run.err


def test_legal_moves_that_do_not_win_fail(freecell):
    run = freecell("verify", "ms:24", "1a")
    assert run.status == 1
    assert "not won" in run.err
    assert "52 cards" in run.err


@pytest.mark.parametrize(
    ("written", "status", "message"),
    [
        ("AS out\n4C to temp", 1, "Move 2 (4C to temp): The 4 of clubs is covered"),
        ("AS out\nAS to temp", 1, "The Ace of spades has already gone home"),
        ("JD to QS", 1, "The Queen of spades is not at the end of a column"),
        ("JD to empty pile", 1, "There is no empty column"),
        ("AS out\nJD to tmp\n8H to temp", 2, 'Line 2: "JD to tmp" is not a move'),
        ("A winner.\n1. as -> home\n2. Move JD to a free cell\n2 moves.", 1, "leave 51 cards"),
    ],
)
def test_moves_by_card_are_checked_against_the_cards(freecell, written, status, message):
    run = freecell("verify", "ms:24", "-", stdin=written)
    assert run.status == status
    assert message in run.err
