"""A finished game's timeline: where its moves were wasted, and the mistakes worth a look."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from app.play.coach.findings import (
    Findings,
    Loss,
    Question,
    finding_for,
    is_unanswered,
    loss_questions,
    par_question,
    trace_loss,
)
from app.play.coach.habits import Habit, habit_of
from app.play.coach.lines import Line, card_move_of, line_after
from app.play.coach.obstacles import Obstacle, find_obstacle
from app.play.coach.planning import plan_after_auto_play
from app.play.coach.plans import Plan
from engine.game import Game, Step
from engine.position import Position

MOST_DETOURS = 3
# The fewest wasted moves that are worth a mention. Beside a losing move, a few do not matter.
LEAST_DETOUR, LEAST_DETOUR_IN_A_LOSS = 2, 6
MOST_UNDONE = 3
# The curve of a very long game is drawn from this many of its positions.
_MOST_SAMPLES = 150


class Mistake(NamedTuple):
    """The step at `game.cursor` lost the game, or else cost about `wasted` moves.

    `place` is on the timeline: for a mistake that was undone, where its line left the game.
    `best` is the shortest win known instead, and `better` is its plan.
    """

    game: Game
    place: int
    best: Line
    better: Plan
    wasted: int = 0
    was_undone: bool = False

    @property
    def obstacle(self) -> Obstacle | None:
        """What the move took away from the better line, if anything."""
        return find_obstacle(self.game.position, self.step.moves[0], self.best)

    @property
    def is_losing(self) -> bool:
        return not self.wasted

    @property
    def step(self) -> Step:
        return self.game.steps[self.game.cursor]


class Timeline(NamedTuple):
    """`wasted` is the running total at each cursor, as far as the game is known to be winnable.

    `question` is the next to ask. Once `is_first_pass_done`, there is enough to show.
    """

    wasted: tuple[int, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    loss: Loss | None = None
    habit: Habit | None = None
    question: Question | None = None
    is_first_pass_done: bool = False


def study(game: Game, branches: tuple[Game, ...], findings: Findings, budget: int) -> Timeline:
    """What the findings say of a game, which ends at its cursor, and of the lines that it undid."""
    known = [finding_for(findings, game.position_at(at)) for at in range(game.cursor + 1)]
    verdicts = [finding.verdict if finding else "" for finding in known]
    loss = None
    if "impossible" in verdicts:
        loss = trace_loss(findings, game.at(verdicts.index("impossible")), budget)
    lines = _best_lines(game, findings)
    wasted = _running_waste(game, lines)
    costs = {at: after - before for at, (before, after) in enumerate(pairwise(wasted))}
    # A cost is only placed on one move once the position after that move has been searched.
    costs = {at: cost for at, cost in costs.items() if cost and known[at + 1]}
    least = LEAST_DETOUR_IN_A_LOSS if loss else LEAST_DETOUR
    detours = _detours(game, lines, costs, least)
    losing = _losing_move(game, findings, loss)
    mistakes = [*detours, *_undone_blunders(game, branches, findings, budget), *losing]

    def first_unanswered(questions: Iterator[Question]) -> Question | None:
        return next((question for question in questions if is_unanswered(findings, question)), None)

    searched = [at for at in range(len(wasted)) if known[at]]
    outline = first_unanswered(
        _loss_questions(game, branches, findings, loss, budget)
    ) or first_unanswered(
        Question(game.position_at(at), "hint", budget)
        for at in _first_pass_cursors(wasted, searched, verdicts, detours, least)
    )
    return Timeline(
        wasted,
        tuple(sorted(mistakes, key=lambda mistake: (mistake.place, not mistake.was_undone))),
        loss,
        habit_of(game, costs, losing[0].place if losing else None),
        outline or first_unanswered(_closer_look(game, detours, len(wasted), budget)),
        is_first_pass_done=outline is None,
    )


def _best_lines(game: Game, findings: Findings) -> list[Line | None]:
    """The solver's shortest win from each position, or what is left there of an earlier one."""
    lines: list[Line | None] = []
    line = None
    for cursor in range(game.cursor + 1):
        if line is not None:
            line = line_after(line, game.position_at(cursor - 1), game.steps[cursor - 1])
        known = finding_for(findings, game.position_at(cursor))
        if known and known.verdict == "solved" and (line is None or len(known.line) < len(line)):
            line = known.line
        lines.append(line)
    return lines


def _running_waste(game: Game, lines: list[Line | None]) -> tuple[int, ...]:
    """How much longer the best win that is still on offer has become, at each cursor."""
    best_totals: list[int] = []
    for cursor, line in reversed(list(enumerate(lines))):
        # The player's own moves lead to every later win.
        totals = best_totals[-1:]
        if line is not None:
            totals.append(game.moves_at(cursor) + len(line))
        if totals:
            best_totals.append(min(totals))
    return tuple(total - best_totals[-1] for total in reversed(best_totals))


def _detours(
    game: Game, lines: list[Line | None], costs: dict[int, int], least: int
) -> list[Mistake]:
    detours: list[Mistake] = []
    for cursor in sorted(costs, key=lambda cursor: -costs[cursor]):
        if costs[cursor] < least or len(detours) == MOST_DETOURS:
            break
        position, best = game.position_at(cursor), lines[cursor] or ()
        better = plan_after_auto_play(position, best)
        if better and better.line[0] != card_move_of(position, game.steps[cursor].moves[0]):
            detours.append(Mistake(game.at(cursor), cursor, best, better, costs[cursor]))
    return detours


def _losing_move(game: Game, findings: Findings, loss: Loss | None) -> list[Mistake]:
    if loss is None or not loss.is_exact or loss.last_winnable < 0:
        return []
    before = game.at(loss.last_winnable)
    best = findings[before.position].line
    better = plan_after_auto_play(before.position, best)
    return [Mistake(before, before.cursor, best, better)] if better else []


def _undone_blunders(
    game: Game, branches: tuple[Game, ...], findings: Findings, budget: int
) -> list[Mistake]:
    """The latest losing moves that were taken back. One that was made twice counts once."""
    played = {step.after for step in game.steps}
    blunders: dict[Position, Mistake] = {}
    for branch in branches:
        for mistake in _losing_move(branch, findings, _loss_of(branch, findings, budget)):
            if mistake.step.after not in played:
                shared = zip(branch.steps[: mistake.place], game.steps, strict=False)
                place = sum(undone == kept for undone, kept in shared)
                blunders[mistake.step.after] = mistake._replace(place=place, was_undone=True)
    return list(blunders.values())[-MOST_UNDONE:]


def _loss_of(game: Game, findings: Findings, budget: int) -> Loss | None:
    last = finding_for(findings, game.position)
    return trace_loss(findings, game, budget) if last and last.verdict == "impossible" else None


def _loss_questions(
    game: Game, branches: tuple[Game, ...], findings: Findings, loss: Loss | None, budget: int
) -> Iterator[Question]:
    yield Question(game.position, "hint", budget)
    if loss:
        yield from loss_questions(game, loss, budget)
    for branch in reversed(branches):
        yield Question(branch.position, "fast", budget)
        if branch_loss := _loss_of(branch, findings, budget):
            yield from loss_questions(branch, branch_loss, budget)


def _first_pass_cursors(
    wasted: tuple[int, ...],
    searched: list[int],
    verdicts: list[str],
    detours: list[Mistake],
    least: int,
) -> Iterator[int]:
    """Halve the stretch of the game that could hide the costliest detour, while one could."""
    yield 0
    if verdicts[-1] == "unknown" and "impossible" not in verdicts:
        # With no verdict on its end, the game is followed until the solver first gives up.
        yield (max(0, len(wasted) - 1) + verdicts.index("unknown")) // 2
    least = least if len(detours) < MOST_DETOURS else detours[-1].wasted + 1
    gaps = [(wasted[end] - wasted[start], start, end) for start, end in pairwise(searched)]
    for cost, start, end in sorted(gaps, reverse=True):
        if cost >= least:
            yield (start + end) // 2


def _closer_look(game: Game, detours: list[Mistake], count: int, budget: int) -> Iterator[Question]:
    """Both sides of each detour get the wider search, so that its cost is not a search's luck."""
    if game.status == "won":
        # Waste is measured from the best win of all, which may or may not be known by now.
        yield par_question(game.start)
    for detour in detours:
        yield Question(detour.step.after, "grade", budget)
        yield Question(detour.game.position, "grade", budget)
    for cursor in range(0, count, count // _MOST_SAMPLES + 1):
        yield Question(game.position_at(cursor), "hint", budget)
