"""The paths of the cards that bounce off the table after a win."""

from collections.abc import Iterator

from app.play.table.geometry import Box

STEPS_A_SECOND = 60
_BOUNCE = 0.74
# Pull and speed are shares of the table, so that a flight takes as long on any screen.
_PULL = 0.0017
_SLOWEST, _FASTEST = 0.007, 0.018
_HIGHEST_LEAP = 0.012


def flight(card: Box, width: float, height: float, luck: float) -> Iterator[tuple[float, float]]:
    """The card's corner at each step until it has left by one side. `luck` is from 0 to 1.

    The more room there is on a side, the more cards leave by it.
    """
    x, y, floor = card.x, card.y, height - card.height
    # One number gives three, by its later digits.
    pace, leap = luck * 100 % 1, luck * 10_000 % 1
    direction = -1 if luck * width < x + card.width / 2 else 1
    across = direction * width * (_SLOWEST + pace * (_FASTEST - _SLOWEST))
    down = -height * leap * _HIGHEST_LEAP
    while -card.width < x < width:
        yield x, y
        down += height * _PULL
        x, y = x + across, y + down
        if y > floor:
            y, down = floor, -down * _BOUNCE
