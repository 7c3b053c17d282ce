"""What the solver has found out about the positions of a game, and what to ask it next."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from app.play.coach.facts.causes import Cause
from app.play.coach.facts.lines import Line, rest_of
from app.play.coach.facts.plans import Plan
from engine.game import Game, Step
from engine.position import Position
from engine.rules import is_stuck, is_won

if TYPE_CHECKING:
    from solver import Effort, Verdict

# A search may hold this much memory: at first, and each time the player asks to look further.
_MEGABYTES = (20, 50, 120)
# In WebAssembly, with a margin. tests/benchmarks/memory.py measures the outcome.
_BYTES_PER_STATE = 200
BUDGETS = tuple(size * 1_000_000 // _BYTES_PER_STATE for size in _MEGABYTES)

# For a search that nobody has asked for. After a larger one the worker would be replaced, and a
# hint would have to wait for the new one.
BACKGROUND_BUDGET = 40_000

_EFFORTS = ("fast", "hint", "grade", "short", "cause")
_MOST_FINDINGS = 2_000


class Question(NamedTuple):
    """Can this position be won? With the effort "cause", why not? With "plans", what are they?"""

    position: Position
    effort: "Effort | Literal['cause', 'plans']"
    budget: int


class Finding(NamedTuple):
    """The effort is "plans" while only those are known, and no verdict has been sought."""

    verdict: "Verdict"
    line: Line = ()
    effort: "Effort | Literal['cause', 'plans']" = "short"
    budget: int = 0
    cause: Cause | None = None
    plans: tuple[Plan, ...] | None = None


Findings = Mapping[Position, Finding]


class Loss(NamedTuple):
    """Where a lost game was lost, as cursors into its history.

    `last_winnable` is -1 if no position is known to be. `to_probe` is the next to ask about.
    """

    last_winnable: int
    first_lost: int
    to_probe: int | None

    @property
    def is_exact(self) -> bool:
        return self.first_lost == self.last_winnable + 1

    @property
    def has_losing_move(self) -> bool:
        """Whether the very move is known. A game that was lost from the start has none."""
        return self.is_exact and self.last_winnable >= 0


def par_question(start: Position) -> Question:
    """The search whose win sets the par of a deal that has no published one."""
    return Question(start, "short", BUDGETS[0])


def finding_for(findings: Findings, position: Position) -> Finding | None:
    if is_won(position):
        return Finding("solved")
    if (known := findings.get(position)) and known.effort != "plans":
        return known
    return Finding("impossible") if is_stuck(position) else None


def verdict_for(findings: Findings, position: Position) -> "Verdict | None":
    known = finding_for(findings, position)
    return known.verdict if known else None


def plans_for(findings: Findings, position: Position) -> tuple[Plan, ...] | None:
    return findings[position].plans if position in findings else None


def cause_for(findings: Findings, position: Position) -> Cause | None:
    return findings[position].cause if position in findings else None


def is_unanswered(findings: Findings, question: Question) -> bool:
    """Whether asking could tell us more than we know."""
    if question.effort == "plans":
        return plans_for(findings, question.position) is None
    known = finding_for(findings, question.position)
    if known is None:
        return True
    if question.effort == "cause":
        return known.cause is None and (known.effort != "cause" or known.budget < question.budget)
    if known.verdict == "solved":
        return _EFFORTS.index(known.effort) < _EFFORTS.index(question.effort)
    return known.verdict == "unknown" and known.budget < question.budget


def first_unanswered(findings: Findings, questions: Iterable[Question]) -> Question | None:
    return next((question for question in questions if is_unanswered(findings, question)), None)


def with_finding(findings: Findings, position: Position, finding: Finding) -> Findings:
    """Never replace a proved result with "unknown", or a solution with a longer one."""
    known = findings.get(position)
    if known and finding.effort == "plans":
        return {**findings, position: known._replace(plans=finding.plans)}
    if known and known.verdict == "impossible" and finding.effort != "cause":
        return findings
    if known and known.verdict == "solved":
        is_better = finding.verdict == "solved" and len(finding.line) < len(known.line)
        effort = max(known.effort, finding.effort, key=_EFFORTS.index)
        finding = (finding if is_better else known)._replace(effort=effort)
    return {**findings, position: finding._replace(plans=known.plans) if known else finding}


def findings_after(findings: Findings, before: Position, step: Step) -> Findings:
    """Pass on what still holds after a step: a loss, or the rest of a line that it followed."""
    known = findings.get(before)
    if known is None or known.verdict == "unknown":
        return findings
    if known.verdict == "impossible":
        return with_finding(findings, step.after, Finding("impossible"))
    rest = rest_of(known.line, before, step)
    if rest is None:
        return findings
    return with_finding(findings, step.after, known._replace(line=rest, plans=None))


def pruned(findings: Findings, game: Game) -> Findings:
    """Forget the positions that are not in the game's tree, once there are many."""
    if len(findings) <= _MOST_FINDINGS + sum(map(len, game.lines)):
        return findings
    history = {game.start, *(step.after for line in game.lines for step in line)}
    return {position: known for position, known in findings.items() if position in history}


def trace_loss(findings: Findings, game: Game, budget: int) -> Loss:
    """Close in on the losing move of a game that is lost at its cursor.

    Every position before a winnable one is winnable, and every one after a lost one is lost.
    """
    known = [findings.get(game.position_at(cursor)) for cursor in range(game.cursor)]
    verdicts = [finding.verdict if finding else None for finding in known]
    first_lost = verdicts.index("impossible") if "impossible" in verdicts else game.cursor
    won = max((at for at in range(first_lost) if verdicts[at] == "solved"), default=-1)
    unasked = [
        cursor
        for cursor in range(won + 1, first_lost)
        if (finding := known[cursor]) is None or finding.budget < budget
    ]
    # A spent budget usually means a loss too large to prove, so earlier positions are tried.
    given_up = min(set(range(won + 1, first_lost)) - set(unasked), default=first_lost)
    candidates = [cursor for cursor in unasked if cursor < given_up]
    return Loss(won, first_lost, candidates[len(candidates) // 2] if candidates else None)


def loss_questions(game: Game, loss: Loss, budget: int) -> Iterator[Question]:
    """Where the game was lost, and then what the losing move left possible."""
    if loss.to_probe is not None:
        yield Question(game.position_at(loss.to_probe), "hint", budget)
    elif loss.is_exact:
        yield Question(game.position_at(loss.first_lost), "cause", budget)
