"""Which cards may go home at once, with nothing lost."""

from engine.cards import Card, rank_of, suit_of
from engine.variants import Rules

# The top rank of each foundation.
Heights = tuple[int, ...]


def is_auto_played(rules: Rules, heights: Heights, card: Card) -> bool:
    """Whether the game's own auto-play sends home a card that can go there."""
    return rules.is_safe_home(heights, card)


def is_safe(rules: Rules, heights: Heights, card: Card) -> bool:
    """Whether every win is kept when a card that can go home does so.

    Besides what auto-play sends, a card is safe when those that could lie on it could go home
    instead, and so could whatever would lie on them.
    """
    rank = rank_of(card)
    return rules.is_safe_home(heights, card) or all(
        heights[above] >= rank - 2 and heights[above_that] >= rank - 3
        for above in rules.builds_with[suit_of(card)]
        for above_that in rules.builds_with[above]
    )
