"""One decision: the player picks among a few plans, and then makes the moves of the best."""

from typing import NamedTuple

from app.play.coach.facts.findings import Findings, plans_for
from app.play.coach.facts.lines import Line, card_move_of, line_of, position_after
from app.play.coach.facts.plans import Plan, tempting_plan
from dailies.puzzles.choice import ChoicePuzzle
from dailies.puzzles.puzzle import explicit_moves
from engine.game import Game, Step
from engine.goals import goals_of, room
from engine.position import Position

_MOST_RIVALS = 2


class Decision(NamedTuple):
    """`best` is proved to win, and every one of `rivals` leaves less room.

    It is put at the game's `cursor`. `missed` are the rivals that the player has picked.
    """

    best: Plan
    rivals: tuple[Plan, ...]
    cursor: int = 0
    losing: tuple[Plan, ...] = ()
    missed: tuple[Plan, ...] = ()
    is_made: bool = False
    # The position in which the player has asked to see the next move.
    hinted_at: Position | None = None

    @classmethod
    def of_puzzle(cls, puzzle: ChoicePuzzle) -> "Decision":
        start = puzzle.start
        plans = {
            Plan.along(
                option.goal, start, line_of(start, explicit_moves(start, option.way))
            ): option
            for option in puzzle.options
        }
        best, *rivals = plans
        return cls(best, tuple(rivals), losing=tuple(plan for plan in plans if plans[plan].loses))

    @classmethod
    def against(cls, best: Plan, findings: Findings, cursor: int) -> "Decision":
        """Of the plans that leave less room, the nearest card's is offered, then the shortest."""
        plans = () if best.is_hard else plans_for(findings, best.start) or ()
        worse = [p for p in plans if p.room < best.room and not p.goal.is_reached(best.end)]
        tempting = tempting_plan(plans)
        worse.sort(key=lambda plan: (plan != tempting, len(plan.line)))
        return cls(best, tuple(worse[:_MOST_RIVALS]), cursor, is_made=not worse)

    @property
    def plans(self) -> list[Plan]:
        """In an order that gives nothing away. The table's would, as its columns come first."""
        goals = goals_of(self.best.start)
        plans = sorted((self.best, *self.rivals), key=lambda plan: goals.index(plan.goal))
        first = sum(self.best.start.columns[0]) % len(plans)
        return plans[first:] + plans[:first]

    def line_left(self, game: Game, findings: Findings) -> Line | None:
        """The moves still to make: none once the plan is done, and None if no way is known.

        Any way counts that reaches the goal with as much room.
        """
        line: Line | None = self.best.line
        for at in range(self.cursor, game.cursor):
            step = game.steps[at]
            if self._is_met(step.after):
                return ()
            line = line and self._line_after(line, game.position_at(at), step)
            line = line or self._other_way(findings, step.after)
        return line

    def _is_met(self, position: Position) -> bool:
        return self.best.goal.is_reached(position) and room(position) >= self.best.room

    def _line_after(self, line: Line, before: Position, step: Step) -> Line | None:
        made = card_move_of(before, step.moves[0])
        at = line.index(made) if made in line else len(line)
        rest = tuple(m for m in line[:at] + line[at + 1 :] if not step.after.is_home(m.card))
        end = position_after(step.after, rest)
        return rest if end and self._is_met(end) else None

    def _other_way(self, findings: Findings, position: Position) -> Line | None:
        lines = (
            plan.line for plan in plans_for(findings, position) or () if self._is_met(plan.end)
        )
        return min(lines, key=len, default=None)
