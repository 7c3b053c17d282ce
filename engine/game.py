"""A game: a starting position and the tree of every line played from it."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.errors import FreeCellError, IllegalMoveError, MalformedError
from engine.notation import format_move, parse_move
from engine.position import Move, Position
from engine.rules import finishing_moves, is_stuck, is_won, play, safe_moves
from engine.sentences import N_

Status = Literal["playing", "won", "stuck"]

# The two numbers that begin each part of a tree's text, and the steps that follow them.
_TREE_PART = re.compile(r"([0-9]{1,6})\.([0-9]{1,6})((?:\.[^.]+)*)")


class Step(NamedTuple):
    """What one undo takes back: a move with its auto-play, or a whole auto-finish."""

    moves: tuple[Move, ...]
    text: str
    after: Position
    moves_so_far: int


Steps = tuple[Step, ...]


class Game(NamedTuple):
    """An immutable tree of steps, and a place in it.

    `steps` is the line being followed, and those from `cursor` on are the ones that redo would
    replay. Playing something else there starts a new line, and keeps the old one as a variation.
    Every line runs from `start` to a leaf, and shares its `Step` objects with its neighbours.

    >>> from engine.deals import microsoft_deal
    >>> game = Game(microsoft_deal(617)).play(Move("8", "3"))
    >>> game.move_count, game.undo().move_count, game.undo().redo() == game
    (1, 0, True)
    >>> [line[0].text for line in game.undo().play(Move("6", "a")).lines]
    ['83', '6a']
    """

    start: Position
    steps: Steps = ()
    cursor: int = 0
    variations: tuple[Steps, ...] = ()
    """Every line but `steps`, oldest first."""
    line_index: int = 0
    """Where `steps` stands in `lines`."""

    @classmethod
    def from_steps(cls, start: Position, texts: Iterable[str]) -> "Game":
        """Replay the `text` of each step, checking every move."""
        return cls(start).play_steps(texts)

    @classmethod
    def from_text(cls, start: Position, text: str) -> "Game":
        """Read what `to_text` wrote, checking every move."""
        *lines, place = text.split("~")
        game = cls(start)
        for number, line in enumerate(lines, 1):
            game = game._follow_text(line, number)
        return game._follow_text(place, len(lines))

    def to_text(self) -> str:
        """The whole tree and the place in it, in characters that a link may hold.

        Each part between tildes names an earlier line and a cursor in it, and then the steps
        that go on from there. The last part has no steps, and is the present place.

        >>> from engine.deals import microsoft_deal
        >>> game = Game.from_steps(microsoft_deal(617), ["83", "6a 6b"])
        >>> game.undo().play(Move("1", "a")).undo().to_text()
        '0.0.83.6a-6b~0.1.1a~1.1'
        """
        parts = []
        # Each step that has been written: the first line to play it, and the steps after it.
        written: _Written = {}
        for index, line in enumerate(self.lines):
            base, shared, following = 0, 0, written
            while shared < len(line) and line[shared].text in following:
                base, following = following[line[shared].text]
                shared += 1
            for step in line[shared:]:
                following = following.setdefault(step.text, (index, {}))[1]
            parts.append(".".join([f"{base}.{shared}", *(step.text for step in line[shared:])]))
        return "~".join([*parts, f"{self.line_index}.{self.cursor}"]).replace(" ", "-")

    @property
    def lines(self) -> tuple[Steps, ...]:
        """Every line, oldest first. None is the beginning of another."""
        index = self.line_index
        return (*self.variations[:index], self.steps, *self.variations[index:])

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
        """Make a move. If it has been made here before, the line that it began is followed."""
        after = play(self.position, move)
        return self._with_moves((move, *safe_moves(after)) if auto_play else (move,))

    def play_steps(self, texts: Iterable[str]) -> "Game":
        """Play on by the `text` of each step, checking every move."""
        game = self
        for text in texts:
            position, moves, words = game.position, [], []
            for word in text.split(" "):
                moves.append(parse_move(position, word))
                words.append(format_move(position, moves[-1]))
                position = play(position, moves[-1])
            count = game.move_count + len(moves)
            game = game._with_step(Step(tuple(moves), " ".join(words), position, count))
        return game

    def finish(self) -> "Game":
        """Send every card home, as one step."""
        if not (moves := finishing_moves(self.position)):
            raise IllegalMoveError(N_("Foundation moves alone will not win yet."))
        return self._with_moves(moves)

    def undo(self) -> "Game":
        return self.at(self.cursor - 1)

    def redo(self) -> "Game":
        return self.at(self.cursor + 1)

    def at(self, cursor: int) -> "Game":
        """The same line, undone or redone as near to `cursor` as it goes."""
        return self._replace(cursor=max(0, min(cursor, len(self.steps))))

    def on_line(self, index: int) -> "Game":
        """The same tree, at the end of one of its `lines`."""
        others = list(self.lines)
        steps = others.pop(index)
        return Game(self.start, steps, len(steps), tuple(others), index)

    def shared_steps(self, line: Steps) -> int:
        """How many steps another line shares with this one: the cursor at which they part."""
        pairs = enumerate(zip(self.steps, line, strict=False))
        shortest = min(len(self.steps), len(line))
        return next((at for at, (ours, theirs) in pairs if ours.text != theirs.text), shortest)

    def along(self, line: Steps) -> "Game":
        """The same tree at the end of some steps from its start, which are added if need be."""
        lines, wanted = list(self.lines), Game(self.start, line)
        shares = [wanted.shared_steps(other) for other in lines]
        shared = max(shares)
        index = self.line_index if shares[self.line_index] == shared else shares.index(shared)
        if shared < len(line):
            grown = lines[index][:shared] + line[shared:]
            index = index if shared == len(lines[index]) else len(lines)
            lines[index : index + 1] = [grown]
        steps = lines.pop(index)
        return Game(self.start, steps, len(line), tuple(lines), index)

    def with_lines(self, lines: Iterable[Steps]) -> "Game":
        """The same place, in a tree that has these lines too."""
        game = self
        for line in lines:
            game = game.along(line)
        return game.on_line(self.line_index).at(self.cursor)

    def promoted(self) -> "Game":
        """The line being followed becomes the first, which is the main line.

        This and `without_branch` are for analysis. The saves of a player's own game are merged by
        which contains the other, so its lines are never reordered or dropped.
        """
        return self._replace(line_index=0)

    def without_branch(self) -> "Game":
        """Undo a step, and forget it with every line that goes on from it."""
        kept = [line for line in self.lines if self.shared_steps(line) < self.cursor] or [()]
        rest = Game(self.start, kept[0], 0, tuple(kept[1:]))
        return rest.along(self.steps[: max(0, self.cursor - 1)])

    def without_redo(self) -> "Game":
        """The steps that led here alone, with no redo and no variations."""
        return Game(self.start, self.steps[: self.cursor], self.cursor)

    def __repr__(self) -> str:
        return f"Game.from_text({self.start!r}, {self.to_text()!r})"

    def _with_moves(self, moves: tuple[Move, ...]) -> "Game":
        position, words = self.position, []
        for move in moves:
            words.append(format_move(position, move))
            position = play(position, move)
        return self._with_step(Step(moves, " ".join(words), position, self.move_count + len(moves)))

    def _with_step(self, step: Step) -> "Game":
        steps, cursor = (*self.steps[: self.cursor], step), self.cursor + 1
        if self.cursor == len(self.steps):
            return Game(self.start, steps, cursor, self.variations, self.line_index)
        if self.steps[self.cursor] == step:
            return self.redo()
        lines = self.lines
        for index in reversed(range(len(lines))):
            if lines[index][:cursor] == steps:
                return self.on_line(index).at(cursor)
        return Game(self.start, steps, cursor, lines, len(lines))

    def _follow_text(self, part: str, number: int) -> "Game":
        match = _TREE_PART.fullmatch(part)
        if match and int(match[1]) <= len(self.variations):
            game, cursor = self.on_line(int(match[1])), int(match[2])
            if cursor <= len(game.steps):
                game = game.at(cursor)
                for text in match[3].replace("-", " ").split(".")[1:]:
                    try:
                        game = game.play_steps([text])
                    except FreeCellError as error:
                        raise type(error)(
                            N_("Line {line}, move {number}: {reason}"),
                            line=number,
                            number=game.move_count + 1,
                            reason=error.sentence,
                        ) from error
                return game
        raise MalformedError(N_("The list of moves is damaged at line {line}."), line=number)


_Written = dict[str, tuple[int, "_Written"]]
