"""A plan in words: its goal, how far off that is, and what it takes."""

from app.play.coach.lines import TO_HOME, first_move
from app.play.coach.plans import Aim, Plan
from app.play.view.words import counted, describe_move
from engine.cards import card_name
from engine.goals import cells_in_use
from engine.position import Position
from engine.rules import pile_name


def goal_sentence(position: Position, plan: Plan) -> str:
    """Such as "Free the 2 of diamonds in 3 moves." """
    aim = plan.aim
    if plan.is_last and not plan.length:
        return "Every card can go home now."
    if _is_at_hand(plan):
        return f"The {card_name(aim.card)} can go home now."
    distance = f"in {counted(plan.length, 'move')}" if plan.length else "by sending cards home"
    return f"{_achieved(position, aim)}{_capitalised(_task(position, aim))} {distance}."


def goal_clause(position: Position, plan: Plan) -> str:
    """Such as "to free the 2 of diamonds in 3 moves"."""
    distance = f" in {counted(plan.length, 'move')}" if plan.length else ""
    return f"to {_task(position, plan.aim)}{distance}"


def errand_sentence(position: Position, aim: Aim) -> str:
    """A goal that the player is working on alone, so that its distance is no longer known."""
    if aim.is_met(position):
        return f"Goal met. {_achieved(position, aim)}".strip()
    return f"{_achieved(position, aim)}Your goal: {_task(position, aim)}."


def cost_sentence(position: Position, plan: Plan) -> str:
    """What the plan does to the free space, or "" if there is nothing to add to its goal."""
    if plan.is_last:
        return "Then every card can go home." if plan.length else ""
    is_about_cells = plan.aim.kind == "cells" or plan.aim.is_reached(position)
    cells, columns = 0 if is_about_cells else plan.cells_spent, plan.columns_spent
    changes = [
        f"{verb} {space}"
        for verb, sign in (("costs", 1), ("gains", -1))
        if (space := _space(sign * cells, sign * columns, plan.aim))
    ]
    sentences = [f"It {' but '.join(changes)}."] if changes else []
    if plan.cells_borrowed and not cells and not is_about_cells:
        sentences.insert(0, f"You get the cell{'s' if plan.cells_borrowed > 1 else ''} back.")
    return " ".join(sentences)


def move_sentence(position: Position, plan: Plan) -> str:
    """The next move, or "" if the goal has already named it."""
    if _is_at_hand(plan) and not plan.is_last:
        return ""
    move = describe_move(position, first_move(position, plan.line))
    is_uncounted = plan.length and plan.line[0].onto == TO_HOME
    return f"Next: {move}{', which is not counted' if is_uncounted else ''}."


def _is_at_hand(plan: Plan) -> bool:
    return plan.plays == 1 and plan.line[0] == (plan.aim.card, TO_HOME)


def _task(position: Position, aim: Aim) -> str:
    if aim.kind == "cells":
        return "empty every cell"
    if aim.is_reached(position):
        return f"get {_some(cells_in_use(position) - aim.cells, 'a', 'cell')} back"
    if aim.kind == "home":
        return f"free the {card_name(aim.card)}"
    return f"empty {pile_name(aim.pile)}"


def _achieved(position: Position, aim: Aim) -> str:
    if not aim.is_reached(position):
        return ""
    if aim.kind == "home":
        return f"The {card_name(aim.card)} is home. "
    return "Every cell is empty. " if aim.kind == "cells" else f"Column {aim.pile} is empty. "


def _space(cells: int, columns: int, aim: Aim) -> str:
    article = "another" if aim.kind == "column" else "an"
    amounts = ((cells, "a", "cell"), (columns, article, "empty column"))
    return " and ".join(_some(*amount) for amount in amounts if amount[0] > 0)


def _some(count: int, article: str, noun: str) -> str:
    return f"{article} {noun}" if count == 1 else counted(count, noun)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
