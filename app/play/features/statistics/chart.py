"""The chart of the player's form: how often they have won cleanly, from their first games
to now.
"""

from collections.abc import Sequence

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, ngettext

# Form is measured over this many games.
FORM_GAMES = 20
_FEWEST_GAMES, _MOST_POINTS = 5, 30
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 292, 8, 84


def form_points(form: Sequence[bool]) -> list[int]:
    """Percentages, oldest first. Each is over the 20 games up to it, or more in a long record.

    >>> form_points([True] * 5 + [False] * 3)
    [100, 83, 71, 62]
    """
    step = -(-len(form) // _MOST_POINTS)
    span = max(FORM_GAMES, step)
    # The points are counted from the latest game, so that it always ends the line.
    ends = range(len(form), _FEWEST_GAMES - 1, -step)[::-1] if form else ()
    stretches = (form[max(0, end - span) : end] for end in ends)
    return [100 * sum(games) // len(games) for games in stretches]


def form_chart(form: Sequence[bool]) -> Markup | None:
    """Too few games make no line, and then there is no chart."""
    percentages = form_points(form)
    if len(percentages) < 2:
        return None
    pitch = (_RIGHT - _LEFT) / (len(percentages) - 1)
    points = [
        (round(_LEFT + at * pitch, 1), _height(share)) for at, share in enumerate(percentages)
    ]
    scale = (
        join(
            tag("line", x1=_LEFT, x2=_RIGHT, y1=_height(level), y2=_height(level), class_="faint"),
            tag("text", percent(level), x=_LEFT - 6, y=_height(level) + 3, text_anchor="end"),
        )
        for level in (0, 50, 100)
    )
    first, last = percent(percentages[0]), percent(percentages[-1])
    chart = tag(
        "svg",
        scale,
        tag("polyline", points=" ".join(f"{x},{y}" for x, y in points)),
        tag("circle", cx=points[-1][0], cy=points[-1][1], r=3.5),
        class_="chart trend",
        viewBox="0 0 300 92",
        role="img",
        aria_label=_("Clean wins went from {first} to {last}", first=first, last=last),
    )
    caption = ngettext(
        "Clean wins over your {count} game", "Clean wins over your {count} games", len(form)
    )
    return tag("figure", chart, tag("figcaption", caption, class_="note"))


def percent(number: int) -> Words:
    return _("{number}%", number=number)


def _height(percentage: int) -> float:
    return round(_BOTTOM - percentage * (_BOTTOM - _TOP) / 100, 1)
