"""The chart of a reviewed game."""

from app.play.base.markup import Markup, join, tag
from app.play.coach.timeline import Timeline


def timeline_plot(timeline: Timeline) -> Markup:
    """Moves to go at each step. It stretches to its box, so marks are placed in percent."""
    steps = max(1, len(timeline.to_go) - 1)
    highest = max((to_go for to_go in timeline.to_go if to_go), default=1)
    points = {
        cursor: (round(100 * cursor / steps, 2), round(100 - 100 * to_go / highest, 2))
        for cursor, to_go in enumerate(timeline.to_go)
        if to_go is not None
    }
    shapes, labels = [], []
    if timeline.loss:
        left = round(100 * max(0, timeline.loss.first_lost - 1) / steps, 2)
        shapes.append(tag("rect", class_="lost", x=left, width=100 - left, height=100))
        if left < 75:
            labels.append(tag("text", "Lost", x=f"{(left + 100) / 2:.2f}%", y="58%"))
    if points:
        curve = " ".join(f"{x},{y}" for x, y in points.values())
        floor = f"{points[max(points)][0]},100 {points[min(points)][0]},100"
        shapes.append(tag("polygon", class_="under", points=f"{curve} {floor}"))
        shapes.append(tag("polyline", class_="to-go", points=curve))
    for mark in timeline.marks:
        if mark.cursor in points:
            (x, y), style = points[mark.cursor], "losing" if mark.is_losing else "detour"
            labels.append(tag("circle", class_=style, r=6, cx=f"{x}%", cy=f"{y}%"))
    stretched = tag("svg", shapes, viewBox="0 0 100 100", preserveAspectRatio="none")
    return join(
        tag("p", "Moves to go, best known"), tag("svg", stretched, labels, aria_hidden="true")
    )
