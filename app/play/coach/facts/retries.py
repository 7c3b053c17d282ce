"""Second tries at a mistake, and the tests that they must pass."""

from typing import Literal, NamedTuple

from app.play.coach.facts.choices import goal_reached
from app.play.coach.facts.findings import (
    Findings,
    Question,
    cause_for,
    finding_for,
    first_unanswered,
)
from app.play.coach.facts.lines import Line, card_move_of, line_after
from app.play.coach.facts.mistakes import Mistake
from app.play.deals.position_code import parse_board_code
from engine.errors import FreeCellError
from engine.game import Game, Step
from engine.goals import room
from engine.position import Move, Position

Outcome = Literal["waiting", "checking", "unknown", "same", "loses", "no-better", "passed"]


class Judgement(NamedTuple):
    """With "waiting" it is the player's move. `saved` counts moves, against a detour."""

    outcome: Outcome
    saved: int = 0

    @property
    def has_failed(self) -> bool:
        return self.outcome in ("same", "loses", "no-better")


class Retry(NamedTuple):
    """A second try at the step at `game.cursor`, beginning `lead_in` steps before it.

    That lost the game, unless it `wasted` moves or left less than `room_wanted`. A detour is
    measured against `best`, the shortest win known from before it.
    """

    game: Game
    lead_in: int = 0
    wasted: int = 0
    best: Line = ()
    room_wanted: int = 0

    @classmethod
    def of(cls, mistake: Mistake) -> "Retry":
        room_wanted = mistake.better.room - mistake.room_lost + 1 if mistake.room_lost else 0
        lead_in = mistake.game.cursor - mistake.start.cursor
        return cls(mistake.game, lead_in, mistake.wasted, mistake.best, room_wanted)

    @classmethod
    def of_saved(cls, before: Position, move: Move, lead_in: str) -> "Retry":
        """`lead_in` is as `Mistake.lead_in` wrote it. If it is damaged, begin at the move."""
        board, _, tree = lead_in.partition(" ")
        try:
            game = Game.from_text(parse_board_code(board), tree)
        except FreeCellError:
            game = Game(before)
        game = game.without_redo() if game.position == before else Game(before)
        return cls(game.play(move).undo(), game.cursor)

    @property
    def step(self) -> Step:
        return self.game.steps[self.game.cursor]

    @property
    def first(self) -> int:
        """The cursor at which a try begins."""
        return self.game.cursor - self.lead_in

    @property
    def start(self) -> Game:
        """The game to play on in, with nothing to redo."""
        return self.game.at(self.first).without_redo()

    @property
    def is_of_a_loss(self) -> bool:
        return not (self.wasted or self.room_wanted)

    def most_home(self, findings: Findings) -> int | None:
        """The most cards that the losing move allowed home, if that is proved."""
        cause = cause_for(findings, self.step.after)
        return cause.most_home if cause else None

    def home_to_beat(self, findings: Findings) -> int:
        """Where the most is not proved, it is enough to get further than the game did."""
        proved = self.most_home(findings)
        return sum(self.game.steps[-1].after.home) if proved is None else proved

    def question(self, tried: Game, findings: Findings, budget: int) -> Question | None:
        """What must be known before `tried` can be judged."""
        questions = [Question(self.step.after, "cause", budget)] if self.is_of_a_loss else []
        # A win from before the mistake is what a failed try is compared with.
        questions.append(Question(self.start.position, "fast", budget))
        if tried.cursor > self.first:
            questions.append(Question(tried.position, "grade" if self.wasted else "fast", budget))
        return first_unanswered(findings, questions)

    def judge(self, tried: Game, findings: Findings, budget: int) -> Judgement:
        """Every try must keep the win, and then do better than the game did."""
        if tried.cursor <= self.first:
            return Judgement("checking" if self.question(tried, findings, budget) else "waiting")
        if not self.room_wanted and self._repeats_the_game(tried):
            return Judgement("same")
        finding = finding_for(findings, tried.position)
        if finding is None or self.question(tried, findings, budget):
            return Judgement("checking")
        if finding.verdict != "solved":
            return Judgement("loses" if finding.verdict == "impossible" else "unknown")
        if self.wasted:
            return self._judge_length(tried, finding.line)
        return Judgement("passed" if self._is_past(tried.position, findings) else "waiting")

    def _is_past(self, position: Position, findings: Findings) -> bool:
        if self.is_of_a_loss:
            return sum(position.home) > self.home_to_beat(findings)
        has_goal = goal_reached(self.start.position, position) is not None
        return has_goal and room(position) >= self.room_wanted

    def _judge_length(self, tried: Game, win: Line) -> Judgement:
        """After a detour, one move is made, and the win through it must be shorter."""
        first = tried.steps[self.first]
        total = tried.move_count - self.game.move_count + len(win)
        if (rest := line_after(self.best, self.game.position, first)) is not None:
            total = min(total, len(first.moves) + len(rest))
        saved = len(self.best) + self.wasted - total
        return Judgement("passed" if saved > 0 else "no-better", saved)

    def _repeats_the_game(self, tried: Game) -> bool:
        cursors = range(self.first, self.game.cursor + 1)
        return tried.cursor > self.game.cursor and all(
            card_move_of(tried.position_at(at), tried.steps[at].moves[0])
            == card_move_of(self.game.position_at(at), self.game.steps[at].moves[0])
            for at in cursors
        )
