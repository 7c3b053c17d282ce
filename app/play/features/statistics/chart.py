"""The chart of the player's rating, from their first rated game to now."""

from collections.abc import Sequence

from app.play.base.markup import Markup, join, tag
from app.play.base.text import _, ngettext
from app.play.record.figures.rating import Rating

_MOST_POINTS = 60
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 292, 8, 84


def rating_chart(ratings: Sequence[Rating]) -> Markup | None:
    """One game makes no line, and then there is no chart."""
    if len(ratings) < 2:
        return None
    # The points are counted from the latest game, so that it always ends the line.
    shown = [round(rating.points) for rating in ratings[:: len(ratings) // -_MOST_POINTS]][::-1]
    low, high = min(shown) // 100 * 100, max(shown) // 100 * 100 + 100

    def height(points: int) -> float:
        return round(_BOTTOM - (points - low) * (_BOTTOM - _TOP) / (high - low), 1)

    pitch = (_RIGHT - _LEFT) / (len(shown) - 1)
    line = [(round(_LEFT + at * pitch, 1), height(points)) for at, points in enumerate(shown)]
    scale = (
        join(
            tag("line", x1=_LEFT, x2=_RIGHT, y1=height(level), y2=height(level), class_="faint"),
            tag("text", str(level), x=_LEFT - 6, y=height(level) + 3, text_anchor="end"),
        )
        for level in (low, high)
    )
    chart = tag(
        "svg",
        scale,
        tag("polyline", points=" ".join(f"{x},{y}" for x, y in line)),
        tag("circle", cx=line[-1][0], cy=line[-1][1], r=3.5),
        class_="chart trend",
        viewBox="0 0 300 92",
        role="img",
        aria_label=_(
            "Your rating went from {first} to {last}", first=str(shown[0]), last=str(shown[-1])
        ),
    )
    caption = ngettext("Your {count} rated game", "Your {count} rated games", len(ratings))
    return tag("figure", chart, tag("figcaption", caption, class_="note"))
