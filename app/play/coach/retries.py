"""Second tries at a mistake, and the tests that they must pass."""

from typing import Literal, NamedTuple

from app.play.coach.findings import Findings, Question, cause_for, finding_for, is_unanswered
from app.play.coach.lines import Line, card_move_of, line_after
from engine.game import Game, Step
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
    """A second try at the step at `game.cursor`, which lost the game, or else `wasted` moves.

    A detour is measured against `best`, the shortest win known from before it.
    """

    game: Game
    wasted: int = 0
    best: Line = ()

    @classmethod
    def of_losing_move(cls, before: Position, move: Move) -> "Retry":
        return cls(Game(before).play(move).undo())

    @property
    def step(self) -> Step:
        return self.game.steps[self.game.cursor]

    @property
    def start(self) -> Game:
        """The game to play on in, with nothing to redo."""
        return self.game.without_redo()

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
        questions = [] if self.wasted else [Question(self.step.after, "cause", budget)]
        # A win from before the mistake is what a failed try is compared with.
        questions.append(Question(self.game.position, "fast", budget))
        if tried.cursor > self.game.cursor:
            questions.append(Question(tried.position, "grade" if self.wasted else "hint", budget))
        return next((question for question in questions if is_unanswered(findings, question)), None)

    def judge(self, tried: Game, findings: Findings, budget: int) -> Judgement:
        """After a losing move, more cards must get home than it allowed, with the win still there.

        After a detour, one move is made, and the win through it must be shorter.
        """
        before = self.game.position
        if tried.cursor <= self.game.cursor:
            return Judgement("checking" if self.question(tried, findings, budget) else "waiting")
        first = tried.steps[self.game.cursor]
        if card_move_of(before, first.moves[0]) == card_move_of(before, self.step.moves[0]):
            return Judgement("same")
        finding = finding_for(findings, tried.position)
        if finding is None or self.question(tried, findings, budget):
            return Judgement("checking")
        if finding.verdict != "solved":
            return Judgement("loses" if finding.verdict == "impossible" else "unknown")
        if not self.wasted:
            is_past = sum(tried.position.home) > self.home_to_beat(findings)
            return Judgement("passed" if is_past else "waiting")
        total = tried.move_count - self.game.move_count + len(finding.line)
        if (rest := line_after(self.best, before, first)) is not None:
            total = min(total, len(first.moves) + len(rest))
        saved = len(self.best) + self.wasted - total
        return Judgement("passed" if saved > 0 else "no-better", saved)
