"""Which cards may go home at once, with nothing lost."""

# The top rank of each foundation.
Heights = tuple[int, ...]


def is_safe(heights: Heights, suit: int) -> bool:
    """Whether sending a suit's next card home keeps every win.

    It does when whatever could lie on the card is home, as in the game's own auto-play. It also
    does when those cards could go home instead, and so could whatever would lie on them.
    """
    rank = heights[suit] + 1
    opposite, twin = rival_heights(heights, suit)
    return rank <= max(2, opposite + 1) or (rank == opposite + 2 and rank <= twin + 3)


def is_auto_played(heights: Heights, suit: int) -> bool:
    """Whether the game's own auto-play sends a suit's next card home."""
    opposite, _ = rival_heights(heights, suit)
    return heights[suit] <= max(1, opposite)


def rival_heights(home: Heights, suit: int) -> tuple[int, int]:
    """The lower foundation of the opposite colour, and the other one of this colour."""
    return min(home[suit ^ 1], home[suit ^ 2]), home[suit ^ 3]
