"""What a lesson shows and says."""

from app.play.activities.learning.challenges import lights
from app.play.activities.learning.lessons.course import LESSONS, Lesson
from app.play.base.markup import join, tag
from app.play.scene import Arrow, Message, Offer, Scene
from app.play.view.controls import group, tool
from app.play.view.words import describe_move
from engine.cards import card_name
from engine.game import Game
from engine.position import CELLS, HOME, Move

DONE = "This lesson is done."

_TOOLS = group(
    "toolbar",
    tool(Offer("Close", "leave"), "close"),
    tool(Offer("Lessons", "dialog", "lessons"), "lesson"),
    tool(Offer("Restart", "restart"), "restart"),
    tool(Offer("Hint", "hint"), "hint"),
)


def scene(
    number: int, game: Game, way: tuple[Move, ...] | None, wrong_move: Move | None, is_shown: bool
) -> Scene:
    lesson, position = LESSONS[number - 1], game.position
    flags, glows = lights(lesson.challenge.goal, position, position)
    arrows: tuple[Arrow, ...] = ()
    if lesson.challenge.is_met(game):
        message = Message.headed("Well done.", lesson.moral, offers=_ways_on(number))
    elif way and is_shown:
        message = Message(f"{describe_move(position, way[0])}.", (Offer("Play it", "hint"),))
        flags[position.head(way[0])] = "hint"
        arrows = (Arrow(way[0]),)
    elif wrong_move or not way:
        message = Message(explanation(lesson, wrong_move))
    else:
        message = Message(_task(lesson, game, way))
    subtitle = f"Lesson {number} of {len(LESSONS)}"
    return Scene(lesson.title, subtitle, message, flags, glows, _TOOLS, arrows=arrows)


def with_task_in_view(scene: Scene) -> Scene:
    """While a refusal has the message line, the lesson's own words move below it."""
    words = scene.message.text if scene.message else ""
    return scene._replace(tools=join(tag("p", words, class_="task"), scene.tools))


def explanation(lesson: Lesson, wrong_move: Move | None) -> str:
    target = wrong_move.target if wrong_move else ""
    special = lesson.wrong_cell if target in CELLS else lesson.wrong_home if target == HOME else ""
    return f"Not that one. {special or lesson.advice}"


def _task(lesson: Lesson, game: Game, way: tuple[Move, ...]) -> str:
    if not game.cursor or lesson.challenge.moves_left(game):
        return lesson.task
    return f"Now send the {card_name(game.position.head(way[0]))} home."


def _ways_on(number: int) -> tuple[Offer, ...]:
    if number < len(LESSONS):
        return (Offer("Next lesson", "lesson", str(number + 1)),)
    return Offer("Play Easy deal", "easy-deal"), Offer("Try a puzzle", "next-puzzle")
