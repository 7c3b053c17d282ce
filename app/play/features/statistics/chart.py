"""The chart of moves over par, for a record of any length."""

from collections.abc import Mapping, Sequence

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, listed, ngettext, sentences

_MOST_POINTS = 20

_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 292, 8, 84


def trend(over_par: Sequence[int]) -> Markup:
    """A point for each win, or in a long record for the mean of each equal batch of wins."""
    if not over_par:
        return tag("p", _("Your wins will be charted here against par."), class_="note")
    size = -(-len(over_par) // _MOST_POINTS)
    # Batches are counted from the latest win, so only the oldest can be short.
    ends = range(len(over_par), 0, -size)[::-1]
    means = [_mean(over_par[max(0, end - size) : end]) for end in ends]
    each = ngettext(
        "Each point is {count} win.", "Each point is the average of {count} wins.", size
    )
    caption = sentences(each, _("The latest is on the right, and lower is better."))
    return join(_chart(means), tag("p", caption, class_="note"))


def _chart(means: list[float]) -> Markup:
    highest = 5 * -(-max(5, *means) // 5)
    lowest = 5 * (min(0, *means) // 5)

    def y_of(margin: float) -> float:
        return round(_TOP + (highest - margin) * (_BOTTOM - _TOP) / (highest - lowest), 1)

    pitch = (_RIGHT - _LEFT) / len(means)
    points = [(round(_LEFT + (at + 0.5) * pitch, 1), y_of(mean)) for at, mean in enumerate(means)]
    scale: Mapping[float, Words] = {0.0: _("Par")} | {
        level: f"{level:+.0f}".replace("-", "−")
        for level in (highest, lowest)
        if abs(y_of(level) - y_of(0)) > 10
    }
    return tag(
        "svg",
        (
            join(
                tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, class_="faint" if level else None),
                tag("text", label, x=_LEFT - 6, y=y + 3, text_anchor="end"),
            )
            for level, label in scale.items()
            for y in [y_of(level)]
        ),
        tag("polyline", points=" ".join(f"{x},{y}" for x, y in points)),
        (tag("circle", cx=x, cy=y, r=3) for x, y in points),
        class_="chart trend",
        viewBox="0 0 300 92",
        role="img",
        aria_label=_(
            "Moves over par, oldest first: {numbers}",
            numbers=listed((f"{mean:.0f}" for mean in means), "commas"),
        ),
    )


def _mean(margins: Sequence[int]) -> float:
    return sum(margins) / len(margins)
