"""The chart of a reviewed game: its room, move by move, with a dot where each plan began."""

from app.play.base.markup import Markup, join, tag
from app.play.base.text import _
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.timeline import Timeline
from engine.game import Game
from engine.goals import room

# Beyond this much room a game is as good as won, and the scale is better spent below it.
_TOP = 8


def room_plot(game: Game, timeline: Timeline) -> Markup:
    """It stretches to its box, so it is drawn in percent."""

    def point(cursor: int) -> tuple[float, float]:
        height = min(_TOP, room(game.position_at(cursor)))
        return round(100 * cursor / max(1, game.cursor), 2), round(100 - 100 * height / _TOP, 2)

    def dot(cursor: int, style: str, radius: int) -> Markup:
        x, y = point(cursor)
        return tag("circle", class_=style, r=radius, cx=f"{x}%", cy=f"{y}%")

    shapes = [tag("path", class_="rule", d="M0 0H100M0 100H100")]
    scale = ((f"{_TOP}+", 0), ("0", "100%"))
    labels = [tag("text", value, class_="scale", x=-6, y=y) for value, y in scale]
    if timeline.loss:
        left = point(max(0, timeline.loss.first_lost - 1))[0]
        shapes.append(tag("rect", class_="lost", x=left, width=round(100 - left, 2), height=100))
        if left < 75:
            labels.append(tag("text", _("Lost"), x=f"{(left + 100) / 2:.2f}%", y="25%"))
    curve = " ".join("{},{}".format(*point(cursor)) for cursor in range(game.cursor + 1))
    shapes.append(tag("polygon", class_="under", points=f"0,100 {curve} 100,100"))
    shapes.append(tag("polyline", class_="room", points=curve))
    labels += [dot(choice.first, "plan", 3) for choice in timeline.choices]
    if timeline.best_choice:
        labels.append(dot(timeline.best_choice.first, "best", 6))
    labels += [dot(mistake.place, style_of(mistake), 6) for mistake in timeline.mistakes]
    stretched = tag("svg", shapes, viewBox="0 0 100 100", preserveAspectRatio="none")
    return join(tag("p", _("Room")), tag("svg", stretched, labels, aria_hidden="true"))


def style_of(mistake: Mistake) -> str:
    if mistake.was_undone:
        return "undone"
    return "losing" if mistake.is_losing else "costly"
