"""The chart of a reviewed game."""

from app.play.base.markup import Markup, join, tag
from app.play.base.text import _
from app.play.coach.timeline import Mistake, Timeline

_SCALE_STEP = 10


def timeline_plot(timeline: Timeline, steps: int) -> Markup:
    """Moves wasted so far, at each step. It stretches to its box, so it is drawn in percent."""
    wasted, loss = timeline.wasted, timeline.loss
    top = max(1, -(-max(wasted, default=0) // _SCALE_STEP)) * _SCALE_STEP

    def point(cursor: int) -> tuple[float, float]:
        height = wasted[min(cursor, len(wasted) - 1)] if wasted else 0
        return round(100 * cursor / max(1, steps), 2), round(100 - 100 * height / top, 2)

    shapes = [tag("path", class_="rule", d="M0 0H100M0 100H100")]
    labels = [tag("text", value, class_="scale", x=-6, y=y) for value, y in ((top, 0), (0, "100%"))]
    if loss:
        left = point(max(0, loss.first_lost - 1))[0]
        shapes.append(tag("rect", class_="lost", x=left, width=round(100 - left, 2), height=100))
        if left < 75:
            labels.append(tag("text", _("Lost"), x=f"{(left + 100) / 2:.2f}%", y="50%"))
    if wasted:
        curve = " ".join("{},{}".format(*point(cursor)) for cursor in range(len(wasted)))
        shapes.append(
            tag("polygon", class_="under", points=f"{curve} {point(len(wasted) - 1)[0]},100")
        )
        shapes.append(tag("polyline", class_="wasted", points=curve))
    for mistake in timeline.mistakes:
        x, y = point(mistake.place)
        labels.append(tag("circle", class_=_style(mistake), r=5, cx=f"{x}%", cy=f"{y}%"))
    stretched = tag("svg", shapes, viewBox="0 0 100 100", preserveAspectRatio="none")
    return join(tag("p", _("Moves wasted")), tag("svg", stretched, labels, aria_hidden="true"))


def _style(mistake: Mistake) -> str:
    if mistake.was_undone:
        return "undone"
    return "losing" if mistake.is_losing else "detour"
