"""A puzzle's task in English, for the command line."""

from engine.cards import card_name
from engine.goals import Goal


def describe_task(goal: Goal, length: int) -> str:
    if goal.card is not None:
        return f"Send the {card_name(goal.card)} home in {length} moves"
    return f"Empty {'a column' if goal.kind == 'column' else 'every cell'} in {length} moves"
