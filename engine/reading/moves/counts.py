"""Works out how many cards go to an empty column, which fc-solve's `-sn` leaves unsaid."""

from contextlib import suppress

from engine.errors import FreeCellError
from engine.notation import format_move, parse_move, parse_moves
from engine.position import COLUMNS, Move, Position
from engine.rules import is_won, play, refusal, replay

# A wrong count soon makes a later move illegal, so few readings are ever alive together.
_MOST_READINGS = 200

# A linked list, so that readings share their beginnings: the last move, and those before it.
_Moves = tuple[str, "_Moves"] | None


def with_counts(start: Position, words: list[str]) -> list[str]:
    """The words with counts that make them win, if they need some and there are some."""
    if any(len(word) != 2 for word in words):
        return words
    with suppress(FreeCellError):
        if is_won(replay(start, parse_moves(start, " ".join(words)))):
            return words
    readings: dict[Position, _Moves] = {start: None}
    for word in words:
        readings = {
            play(position, move): (format_move(position, move), moves)
            for position, moves in readings.items()
            for move in _meanings(position, word)
        }
        if not 0 < len(readings) <= _MOST_READINGS:
            return words
    return next((_as_list(moves) for end, moves in readings.items() if is_won(end)), words)


def _meanings(position: Position, word: str) -> list[Move]:
    try:
        move = parse_move(position, word)
    except FreeCellError:
        return []
    moves = [move]
    if move.source in COLUMNS and move.target in COLUMNS and not position.cards(move.target):
        moves = [move._replace(size=size + 1) for size in range(position.run_length(move.source))]
    return [move for move in moves if not refusal(position, move)]


def _as_list(moves: _Moves) -> list[str]:
    words = []
    while moves:
        word, moves = moves
        words.append(word)
    return words[::-1]
