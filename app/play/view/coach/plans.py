"""A plan in words: its goal, how far off that is, and its moves."""

from app.play.base.text import Words, _, ngettext, sentences
from app.play.coach.lines import TO_HOME, played_on
from app.play.coach.plans import Plan, PlanGoal
from app.play.coach.requests import ShownGoal
from app.play.scene import ListedMove
from app.play.view.descriptions import describe_move
from engine.cards import CardName
from engine.game import Game
from engine.goals import cells_in_use
from engine.position import Position
from engine.rules import PileName


def goal_sentence(position: Position, goal: PlanGoal) -> Words:
    """The whole goal, with how many cells may be in use at the end if that is a limit."""
    if goal.kind == "cells":
        return _("Empty every cell.")
    if goal.is_reached(position):
        surplus = cells_in_use(position) - goal.cells
        to_empty = ngettext("Now empty {count} cell.", "Now empty {count} cells.", surplus)
        return sentences(_achievement(goal), to_empty)
    has_limit = goal.cells < len(position.cells)
    return _home_goal(goal, has_limit) if goal.kind == "home" else _column_goal(goal, has_limit)


def plan_headline(position: Position, plan: Plan) -> Words:
    if plan.is_last and not plan.length:
        return _("Every card can go home now.")
    if _is_one_move_home(plan):
        return _("The {card} can go home now.", card=CardName(plan.goal.card))
    return goal_sentence(position, plan.goal)


def distance_sentence(plan: Plan) -> Words:
    """How far off the goal is, or "" if the headline has said so."""
    if plan.length:
        return ngettext(
            "It can be done in {count} move.", "It can be done in {count} moves.", plan.length
        )
    return "" if plan.is_last or _is_one_move_home(plan) else _("It takes only moves home.")


def goal_reminder(position: Position, goal: PlanGoal) -> Words:
    """A goal that the player is working on alone, so that its distance is no longer known."""
    if goal.is_met(position):
        return sentences(_("Goal met."), _achievement(goal))
    return goal_sentence(position, goal)


def listed_moves(shown: ShownGoal, game: Game, *, auto_play: bool) -> tuple[ListedMove, ...]:
    """The moves of a hint's plan, with those ticked that have been made."""
    made = shown.moves_made(game) or 0
    ahead = played_on(game, shown.moves[made:], auto_play=auto_play)
    return tuple(
        ListedMove(describe_move(ahead.position_at(at), ahead.steps[at].moves[0]), at < game.cursor)
        for at in range(shown.cursor, ahead.cursor)
    )


def _is_one_move_home(plan: Plan) -> bool:
    return plan.plays == 1 and plan.line[0] == (plan.goal.card, TO_HOME)


def _home_goal(goal: PlanGoal, has_limit: bool) -> Words:
    card = CardName(goal.card)
    if not has_limit:
        return _("Get the {card} home.", card=card)
    if not goal.cells:
        return _("Get the {card} home, with every cell empty.", card=card)
    return ngettext(
        "Get the {card} home, with at most {count} cell in use.",
        "Get the {card} home, with at most {count} cells in use.",
        goal.cells,
        card=card,
    )


def _column_goal(goal: PlanGoal, has_limit: bool) -> Words:
    pile = PileName(goal.pile)
    if not has_limit:
        return _("Empty {pile}.", pile=pile)
    if not goal.cells:
        return _("Empty {pile}, with every cell empty.", pile=pile)
    return ngettext(
        "Empty {pile}, with at most {count} cell in use.",
        "Empty {pile}, with at most {count} cells in use.",
        goal.cells,
        pile=pile,
    )


def _achievement(goal: PlanGoal) -> Words:
    if goal.kind == "home":
        return _("The {card} is home.", card=CardName(goal.card))
    if goal.kind == "cells":
        return _("Every cell is empty.")
    return _("Nothing is left in {pile}.", pile=PileName(goal.pile))
