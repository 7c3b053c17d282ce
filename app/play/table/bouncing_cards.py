"""The paths of the cards that bounce off the table after a win."""

from collections.abc import Iterator

from app.play.table.geometry import Box

STEPS_A_SECOND = 60
_BOUNCE = 0.74
# Gravity and speed are fractions of the table, so that a card takes as long on any screen.
_GRAVITY = 0.0017
_SLOWEST, _FASTEST = 0.007, 0.018
_HIGHEST_LEAP = 0.012


def bounce_path(
    card: Box, width: float, height: float, random: float
) -> Iterator[tuple[float, float]]:
    """The card's corner at each step until it has left by one side. `random` is from 0 to 1.

    The more room there is on a side, the more cards leave by it.
    """
    x, y, floor = card.x, card.y, height - card.height
    # The later digits of the one random number serve as two more.
    pace, leap = random * 100 % 1, random * 10_000 % 1
    direction = -1 if random * width < x + card.width / 2 else 1
    across = direction * width * (_SLOWEST + pace * (_FASTEST - _SLOWEST))
    down = -height * leap * _HIGHEST_LEAP
    while -card.width < x < width:
        yield x, y
        down += height * _GRAVITY
        x, y = x + across, y + down
        if y > floor:
            y, down = floor, -down * _BOUNCE
