"""Moves as text: source, then destination, such as `83`, `6a`, `ah` or `38v4`."""

from collections.abc import Iterable

from engine.cards import rank_of
from engine.errors import FreeCellError, IllegalMoveError, MalformedError, quoted
from engine.position import CELLS, COLUMNS, HOME, Move, Position
from engine.rules import is_won, longest_run_to, play, replay, safe_moves
from engine.sentences import N_

_SOURCES = frozenset(COLUMNS + CELLS)
_TARGETS = _SOURCES | {HOME}
_SIZES = {"": None} | {f"v{size:x}": size for size in range(1, 14)}


def format_move(position: Position, move: Move) -> str:
    """A move in the explicit dialect, which counts the cards that go to an empty column."""
    counted = move.source in COLUMNS and move.target in COLUMNS and not position.cards(move.target)
    return move.source + move.target + (f"v{move.size:x}" if counted else "")


def format_moves(position: Position, moves: Iterable[Move]) -> str:
    words = []
    for move in moves:
        words.append(format_move(position, move))
        position = play(position, move)
    return " ".join(words)


def format_legal_moves(position: Position, moves: Iterable[Move]) -> str:
    """`format_moves` without its checks, for moves that are known to be legal."""
    heights = dict(zip(COLUMNS, map(len, position.columns), strict=True))
    words = []
    for source, target, size in moves:
        counted = source in heights and heights.get(target) == 0
        words.append(f"{source}{target}v{size:x}" if counted else source + target)
        if source in heights:
            heights[source] -= size
        if target in heights:
            heights[target] += size
    return " ".join(words)


def parse_move(position: Position, text: str, *, longest_run: bool = False) -> Move:
    """Read one move, which may still be illegal.

    A move to an empty column with no count takes one card, or with `longest_run` all it can.
    """
    word = text.lower()
    source, target, suffix = word[:1], word[1:2], word[2:]
    if source not in _SOURCES or target not in _TARGETS or suffix not in _SIZES:
        raise MalformedError(
            N_("{text} is not a move: write a source (1-8, a-d) and a target (1-8, a-d, h)."),
            text=quoted(text),
        )
    if size := _SIZES[suffix]:
        return Move(source, target, size)
    if source not in COLUMNS or target not in COLUMNS or not position.cards(source):
        return Move(source, target)
    if column := position.cards(target):
        size = rank_of(column[-1]) - rank_of(position.cards(source)[-1])
        return Move(source, target, size if 1 < size <= position.run_length(source) else 1)
    longest = min(position.run_length(source), longest_run_to(position, target))
    return Move(source, target, longest if longest_run else 1)


def parse_moves(position: Position, text: str) -> tuple[Move, ...]:
    """Read legal moves in the explicit, fc-solve or catalogue dialect, implied ones included.

    The dialect is the one that wins, or else the one that reads furthest. If none reads to the
    end, the error names the first bad move and why.

    >>> from engine.deals import microsoft_deal
    >>> parse_moves(microsoft_deal(617), "83 6a")
    (Move(source='8', target='3', size=1), Move(source='6', target='a', size=1))
    """
    words = text.replace(",", " ").split()
    best = _Reading(position, words, catalogue=False)
    if best.error or not is_won(best.position):
        other = _Reading(position, words, catalogue=True)
        if other.progress > best.progress:
            best = other
    if best.error:
        raise best.error
    return tuple(best.moves)


def illegal_move_in_list(number: int, text: str, error: IllegalMoveError) -> IllegalMoveError:
    """The same error, saying which move of a list caused it."""
    return IllegalMoveError(
        N_("Move {number} ({text}): {reason}"), number=number, text=text, reason=error.sentence
    )


class _Reading:
    """As much of a list of moves as one dialect can read."""

    def __init__(self, position: Position, words: list[str], *, catalogue: bool) -> None:
        self.position = position
        self.moves: list[Move] = []
        self.error: FreeCellError | None = None
        self.words_read = 0
        for word in words:
            try:
                self._read(word, catalogue=catalogue)
            except MalformedError as error:
                self.error = MalformedError(
                    N_("Move {number}: {reason}"), number=self.words_read + 1, reason=error.sentence
                )
                return
            except IllegalMoveError as error:
                self.error = illegal_move_in_list(self.words_read + 1, word, error)
                return
            self.words_read += 1

    @property
    def progress(self) -> tuple[int, bool]:
        """Greater for the dialect that reads further, and then for the one that wins."""
        return self.words_read, not self.error and is_won(self.position)

    def _read(self, word: str, *, catalogue: bool) -> None:
        move = parse_move(self.position, word, longest_run=catalogue)
        self.position = play(self.position, move)
        implied = safe_moves(self.position) if catalogue else ()
        self.position = replay(self.position, implied)
        self.moves += [move, *implied]
