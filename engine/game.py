"""A game: a starting position and a history with unlimited undo and redo."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.errors import IllegalMoveError
from engine.notation import format_move, parse_move
from engine.position import Move, Position
from engine.rules import finishing_moves, is_stuck, is_won, play, safe_moves
from engine.sentences import N_

Status = Literal["playing", "won", "stuck"]


class Step(NamedTuple):
    """What one undo takes back: a move with its auto-play, or a whole auto-finish."""

    moves: tuple[Move, ...]
    text: str
    after: Position
    moves_so_far: int


class Game(NamedTuple):
    """An immutable history. The steps from `cursor` on are the ones that redo would replay.

    >>> from engine.deals import microsoft_deal
    >>> game = Game(microsoft_deal(617)).play(Move("8", "3"))
    >>> game.move_count, game.undo().move_count, game.undo().redo() == game
    (1, 0, True)
    """

    start: Position
    steps: tuple[Step, ...] = ()
    cursor: int = 0

    @classmethod
    def from_steps(cls, start: Position, texts: Iterable[str]) -> "Game":
        """Replay the `text` of each step, checking every move."""
        steps = [Step((), "", start, 0)]
        for text in texts:
            position, moves = steps[-1].after, []
            for word in text.split(" "):
                moves.append(parse_move(position, word))
                position = play(position, moves[-1])
            steps.append(Step(tuple(moves), text, position, steps[-1].moves_so_far + len(moves)))
        return cls(start, tuple(steps[1:]), len(steps) - 1)

    @property
    def position(self) -> Position:
        return self.position_at(self.cursor)

    @property
    def move_count(self) -> int:
        return self.moves_at(self.cursor)

    @property
    def status(self) -> Status:
        if is_won(self.position):
            return "won"
        return "stuck" if is_stuck(self.position) else "playing"

    def position_at(self, cursor: int) -> Position:
        return self.steps[cursor - 1].after if cursor else self.start

    def moves_at(self, cursor: int) -> int:
        return self.steps[cursor - 1].moves_so_far if cursor else 0

    def play(self, move: Move, *, auto_play: bool = True) -> "Game":
        after = play(self.position, move)
        return self._with_step((move, *safe_moves(after)) if auto_play else (move,))

    def finish(self) -> "Game":
        """Send every card home, as one step."""
        if not (moves := finishing_moves(self.position)):
            raise IllegalMoveError(N_("Foundation moves alone will not win yet."))
        return self._with_step(moves)

    def undo(self) -> "Game":
        return self.at(self.cursor - 1)

    def redo(self) -> "Game":
        return self.at(self.cursor + 1)

    def at(self, cursor: int) -> "Game":
        """The same history, undone or redone as near to `cursor` as it goes."""
        return self._replace(cursor=max(0, min(cursor, len(self.steps))))

    def without_redo(self) -> "Game":
        """The same game, with the steps that were undone forgotten."""
        return self._replace(steps=self.steps[: self.cursor])

    def _with_step(self, moves: tuple[Move, ...]) -> "Game":
        position, words = self.position, []
        for move in moves:
            words.append(format_move(position, move))
            position = play(position, move)
        step = Step(moves, " ".join(words), position, self.move_count + len(moves))
        return Game(self.start, (*self.steps[: self.cursor], step), self.cursor + 1)
