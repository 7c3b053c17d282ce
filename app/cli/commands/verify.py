"""`freecell verify`."""

import sys

from app.cli.arguments import CELLS, DEAL, GAME, MOVES, takes
from app.cli.deals import moves_given, read_deal
from app.cli.output import counted, emit
from engine.errors import FreeCellError, IllegalMoveError
from engine.notation import parse_moves
from engine.reading.moves import read_moves
from engine.rules import is_won, replay
from engine.variants import Rules

NOT_A_WIN = 1


@takes(DEAL, MOVES, CELLS, GAME)
def verify(deal: str, moves: list[str], cells: int | None, rules: Rules | None) -> int:
    name, position = read_deal(deal, moves, cells, rules)
    try:
        text = read_moves(position, moves_given(moves))
        played = parse_moves(position, text)
    except IllegalMoveError as error:
        return _report_failure(f"{name}: {error}")
    if not text and not is_won(position):
        raise FreeCellError("There are no moves to verify.")
    end = replay(position, played)
    if not is_won(end):
        left = counted(52 - sum(end.home), "card")
        return _report_failure(f"{name}: not won: every move is legal, but they leave {left} out.")
    implied = len(played) - len(text.split())
    auto_play = f", {implied} of them by auto-play" if implied else ""
    emit(f"{name}: won in {counted(len(played), 'move')}{auto_play}")
    return 0


def _report_failure(message: str) -> int:
    print(message, file=sys.stderr)
    return NOT_A_WIN
