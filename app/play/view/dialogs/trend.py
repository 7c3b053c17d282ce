"""The chart of moves over par, for a record of any length."""

from collections.abc import Sequence

from app.play.base.markup import Markup, join, tag
from app.play.view.words import counted

_MOST_POINTS = 20
_RECENT_WINS = 10
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 292, 8, 84


def trend(over_par: Sequence[int]) -> Markup:
    """A point for each win, or in a long record for the mean of each equal batch of wins."""
    if not over_par:
        return tag("p", "Your wins will be charted here against par.", class_="note")
    size = -(-len(over_par) // _MOST_POINTS)
    # Batches are counted from the latest win, so only the oldest can be short.
    ends = range(len(over_par), 0, -size)[::-1]
    means = [_mean(over_par[max(0, end - size) : end]) for end in ends]
    each = "Each point is a win" if size == 1 else f"Each point is the average of {size:,} wins"
    caption = f"{_recent_form(over_par)} {each}, oldest first. Lower is better."
    return join(_chart(means), tag("p", caption, class_="note"))


def _chart(means: list[float]) -> Markup:
    highest = 5 * -(-max(5, *means) // 5)
    lowest = 5 * (min(0, *means) // 5)

    def y_of(margin: float) -> float:
        return round(_TOP + (highest - margin) * (_BOTTOM - _TOP) / (highest - lowest), 1)

    pitch = (_RIGHT - _LEFT) / len(means)
    points = [(round(_LEFT + (at + 0.5) * pitch, 1), y_of(mean)) for at, mean in enumerate(means)]
    scale = {0.0: "par"} | {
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
        aria_label=f"Moves over par, oldest first: {', '.join(f'{mean:.0f}' for mean in means)}",
    )


def _recent_form(over_par: Sequence[int]) -> str:
    recent = over_par[-_RECENT_WINS:]
    margin = round(_mean(recent))
    side = "over" if margin > 0 else "under"
    score = f"{counted(abs(margin), 'move')} {side} par" if margin else "par"
    if len(recent) == 1:
        return f"Your win came in at {score}."
    return f"Your last {len(recent)} wins averaged {score}."


def _mean(margins: Sequence[int]) -> float:
    return sum(margins) / len(margins)
