"""A mistake beside what would have been better, and the one that lost a game."""

from typing import NamedTuple

from app.play.coach.facts.choices import Choice, choice_around
from app.play.coach.facts.choosing import best_plan, plan_question
from app.play.coach.facts.findings import Findings, Loss, Question
from app.play.coach.facts.lines import Line
from app.play.coach.facts.obstacles import Obstacle, find_obstacle
from app.play.coach.facts.plans import Plan
from app.play.deals.position_code import board_code
from engine.game import Game, Step


class Mistake(NamedTuple):
    """The step at `game.cursor` lost the game, `wasted` moves, or began a plan that lost room.

    `place` is on the timeline: for a mistake that was undone, where its line left the game.
    `best` is a win from before that step. `choice` is the plan that the step was part of, if the
    player's moves show one, and `better` is the plan to have taken at `start`.
    """

    game: Game
    place: int
    best: Line
    better: Plan
    choice: Choice | None = None
    wasted: int = 0
    room_lost: int = 0
    was_undone: bool = False

    @property
    def start(self) -> Game:
        """The game at the moment of choosing."""
        return self.game.at(self.choice.first) if self.choice else self.game

    @property
    def lead_in(self) -> str:
        """The position at `start` and the steps from there to the mistake, as text to store."""
        start = self.start
        steps = (step.text for step in start.steps[start.cursor : self.game.cursor])
        return f"{board_code(start.position)} {Game.from_steps(start.position, steps).to_text()}"

    @property
    def obstacle(self) -> Obstacle | None:
        """What the move took away from the better line, if anything."""
        if self.room_lost:  # Its fault is the room, and `best` need not follow the better plan.
            return None
        return find_obstacle(self.game.position, self.step.moves[0], self.best)

    @property
    def is_losing(self) -> bool:
        return not (self.wasted or self.room_lost)

    @property
    def step(self) -> Step:
        return self.game.steps[self.game.cursor]


def losing_choice(game: Game, loss: Loss | None) -> Choice | None:
    return choice_around(game, loss.last_winnable) if loss and loss.has_losing_move else None


def losing_mistake(game: Game, findings: Findings, loss: Loss | None) -> Mistake | None:
    """The move that lost a game. Its choice is told only beside a better plan."""
    if loss is None or not loss.has_losing_move:
        return None
    before = game.at(loss.last_winnable)
    best = findings[before.position].line
    choice = losing_choice(game, loss)
    if choice and (better := best_plan(findings, choice.start)):
        return Mistake(before, choice.first, best, better, choice)
    return Mistake(before, before.cursor, best, Plan.cut_from(before.position, best))


def better_plan_question(
    game: Game, findings: Findings, loss: Loss, budget: int
) -> Question | None:
    choice = losing_choice(game, loss)
    return plan_question(findings, choice.start, budget) if choice else None
