"""A finished game's timeline: the plans that were chosen, and the mistakes worth a look."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from app.play.coach.facts.choices import Choice, choices_of, told_briefly
from app.play.coach.facts.choosing import best_plan, plan_question, win_after
from app.play.coach.facts.findings import (
    Findings,
    Loss,
    Question,
    finding_for,
    first_unanswered,
    loss_questions,
    par_question,
    plans_for,
    trace_loss,
)
from app.play.coach.facts.habits import Habit, habit_of, habit_of_choices
from app.play.coach.facts.lines import Line, card_move_of, line_after
from app.play.coach.facts.mistakes import Mistake, better_plan_question, losing_mistake
from app.play.coach.facts.plans import Plan
from engine.game import Game
from engine.goals import room
from engine.position import Position

# Of costly choices and detours together.
MOST_MISTAKES = 3
# The fewest wasted moves that are worth a mention. Beside a losing move, a few do not matter.
LEAST_DETOUR, LEAST_DETOUR_IN_A_LOSS = 2, 6
# A choice is costly if it left this much less room than the best plan, and little to spare.
LEAST_ROOM_LOST, PLENTY_OF_ROOM = 2, 6
MOST_UNDONE = 3
_MOST_PLANS_TOLD = 10
# Of a very long game, only so many choices and positions are searched.
_MOST_CHOICES, _MOST_SAMPLES = 30, 150


class Timeline(NamedTuple):
    """`wasted` is the running total at each cursor, as far as the game is known to be winnable.

    `question` is the next to ask. Once `is_first_pass_done`, there is enough to show.
    """

    choices: tuple[Choice, ...] = ()
    best_choice: Choice | None = None
    wasted: tuple[int, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    loss: Loss | None = None
    habit: Habit | None = None
    habit_of_choices: Habit | None = None
    question: Question | None = None
    is_first_pass_done: bool = False


def study(game: Game, findings: Findings, budget: int) -> Timeline:
    """What the findings say of a game, which ends at its cursor, and of its variations."""
    known = [finding_for(findings, game.position_at(at)) for at in range(game.cursor + 1)]
    verdicts = [finding.verdict if finding else "" for finding in known]
    loss = None
    if "impossible" in verdicts:
        loss = trace_loss(findings, game.at(verdicts.index("impossible")), budget)
    branches = [Game(game.start, line, len(line)) for line in game.variations]
    game = game.without_redo()
    losing = losing_mistake(game, findings, loss)
    lines = _best_lines(game, findings)
    wasted = _running_waste(game, lines)
    costs = {at: after - before for at, (before, after) in enumerate(pairwise(wasted))}
    # A cost is only placed on one move once the position after that move has been searched.
    costs = {at: cost for at, cost in costs.items() if cost and known[at + 1]}

    choices = choices_of(game)
    plain = [each for each in choices if each.is_plain and room(each.start) <= PLENTY_OF_ROOM]
    del plain[_MOST_CHOICES:]
    winnable = [each for each in plain if each.first < len(wasted)]
    best = {each: plan for each in winnable if (plan := best_plan(findings, each.start))}
    sound = {each: plan for each, plan in best.items() if each.last < len(wasted)}
    costly = _costly_choices(game, findings, sound)
    least = LEAST_DETOUR_IN_A_LOSS if loss else LEAST_DETOUR
    detours = _detours(game, lines, costs, least)
    undone = _undone_blunders(game, branches, findings, budget)
    told = [*costly, *(each for each in detours if not _is_within(each, (*costly, losing)))]
    mistakes = [*told[:MOST_MISTAKES], *undone, *filter(None, [losing])]

    searched = [at for at in range(len(wasted)) if known[at]]
    cursors = _first_pass_cursors(wasted, searched, verdicts, detours, least)
    outline = first_unanswered(
        findings,
        chain(
            _loss_questions(game, branches, findings, loss, budget),
            filter(None, (plan_question(findings, each.start, budget) for each in winnable)),
            (Question(each.start, "plans", budget) for each in plain),
            (Question(game.position_at(at), "hint", budget) for at in cursors),
        ),
    )
    lost_at = losing.game.cursor if losing else None
    offered = {each: plans_for(findings, each.start) or () for each in plain}
    chasing = habit_of_choices(offered, lost_at)
    return Timeline(
        tuple(told_briefly(choices, _MOST_PLANS_TOLD)),
        _best_choice(sound),
        wasted,
        tuple(sorted(mistakes, key=lambda mistake: (mistake.place, not mistake.was_undone))),
        loss,
        chasing if chasing and len(chasing.cursors) > 1 else habit_of(game, costs, lost_at),
        chasing,
        outline or first_unanswered(findings, _closer_look(game, detours, len(wasted), budget)),
        is_first_pass_done=outline is None,
    )


def _costly_choices(game: Game, findings: Findings, best: dict[Choice, Plan]) -> list[Mistake]:
    """The choices that threw room away when another plan would have kept it, the worst first."""
    costly = [
        Mistake(
            game.at(choice.first),
            choice.first,
            plan.line + win_after(findings, plan),
            plan,
            choice,
            room_lost=plan.room - choice.room,
        )
        for choice, plan in best.items()
        if choice.room < room(choice.start) and plan.room - choice.room >= LEAST_ROOM_LOST
    ]
    return sorted(costly, key=lambda mistake: -mistake.room_lost)


def _best_choice(best: dict[Choice, Plan]) -> Choice | None:
    """Of the choices that left as much room as the coach's, the one made with least to spare."""
    good = [each for each, plan in best.items() if each.room >= max(plan.room, room(each.start))]
    good = [each for each in good if each.last - each.first > 1]
    return min(good, key=lambda each: (room(each.start), -each.room), default=None)


def _is_within(detour: Mistake, others: tuple[Mistake | None, ...]) -> bool:
    choices = (other.choice for other in others if other and other.choice)
    return any(choice.first <= detour.place < choice.last for choice in choices)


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
        if costs[cursor] < least or len(detours) == MOST_MISTAKES:
            break
        position, best = game.position_at(cursor), lines[cursor] or ()
        if best and best[0] != card_move_of(position, game.steps[cursor].moves[0]):
            better = Plan.cut_from(position, best)
            detours.append(Mistake(game.at(cursor), cursor, best, better, wasted=costs[cursor]))
    return detours


def _undone_blunders(
    game: Game, branches: list[Game], findings: Findings, budget: int
) -> list[Mistake]:
    """The latest losing moves that were taken back. One that was made twice counts once."""
    played = {step.after for step in game.steps}
    blunders: dict[Position, Mistake] = {}
    for branch in branches:
        mistake = losing_mistake(branch, findings, _loss_of(branch, findings, budget))
        if mistake and mistake.step.after not in played:
            place = min(mistake.place, game.shared_steps(branch.steps))
            blunders[mistake.step.after] = mistake._replace(place=place, was_undone=True)
    return list(blunders.values())[-MOST_UNDONE:]


def _loss_of(game: Game, findings: Findings, budget: int) -> Loss | None:
    last = finding_for(findings, game.position)
    return trace_loss(findings, game, budget) if last and last.verdict == "impossible" else None


def _loss_questions(
    game: Game, branches: list[Game], findings: Findings, loss: Loss | None, budget: int
) -> Iterator[Question]:
    yield Question(game.position, "hint", budget)
    if loss:
        yield from _mistake_questions(game, findings, loss, budget)
    for branch in reversed(branches):
        yield Question(branch.position, "fast", budget)
        if branch_loss := _loss_of(branch, findings, budget):
            yield from _mistake_questions(branch, findings, branch_loss, budget)


def _mistake_questions(
    game: Game, findings: Findings, loss: Loss, budget: int
) -> Iterator[Question]:
    yield from loss_questions(game, loss, budget)
    if question := better_plan_question(game, findings, loss, budget):
        yield question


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
    least = least if len(detours) < MOST_MISTAKES else detours[-1].wasted + 1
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
