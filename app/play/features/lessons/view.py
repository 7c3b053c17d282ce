"""What a lesson shows and says."""

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, sentences
from app.play.coach.facts.lines import line_of
from app.play.coach.facts.obstacles import find_obstacle
from app.play.coach.words.obstacles import obstacle_sentence
from app.play.features.exercises import goal_lights
from app.play.features.lessons.course import LESSONS, Lesson
from app.play.scene import Action, Arrow, Message, Scene
from app.play.view.controls import tool, toolbar
from app.play.view.descriptions import describe_move
from engine.cards import CardName
from engine.game import Game
from engine.position import CELLS, Move


def scene(
    number: int, game: Game, way: tuple[Move, ...] | None, correction: Words, shows_hint: bool
) -> Scene:
    lesson, position = LESSONS[number - 1], game.position
    flags, glows = goal_lights(lesson.exercise.goal, position, position)
    if way and not lesson.exercise.length:
        flags = {position.head(way[0]): "goal"}  # There is nothing to uncover, only a card to play.
    arrows: tuple[Arrow, ...] = ()
    if lesson.exercise.is_met(game):
        message = Message.headed(_("Well done."), lesson.moral, actions=_next_steps(number))
    elif way and shows_hint:
        move = _("Next: {move}.", move=describe_move(position, way[0]))
        message = Message(move, (Action(_("Play it"), "hint"),))
        flags[position.head(way[0])] = "hint"
        arrows = (Arrow(way[0]),)
    else:
        message = Message(correction if correction or not way else _task(lesson, game, way))
    place = _("Lesson {number} of {total}", number=number, total=len(LESSONS))
    return Scene(lesson.title, place, message, flags, glows, _tools(), arrows=arrows)


def with_task_in_view(scene: Scene) -> Scene:
    """While a refusal has the message line, the lesson's own words move below it."""
    words = scene.message.words if scene.message else ""
    return scene._replace(tools=join(tag("p", words, class_="task"), scene.tools))


def correction(lesson: Lesson, before: Game) -> Words:
    """What was wrong with the move that `before` can redo, and then the lesson's own advice."""
    position, move = before.position, before.steps[before.cursor].moves[0]
    way = lesson.exercise.way_to_goal(before) or ()
    line = line_of(position, way)
    if obstacle := find_obstacle(position, move, line, auto_play=False):
        return sentences(obstacle_sentence(obstacle), lesson.advice)
    card = CardName(position.head(move))
    if move.target in CELLS and any(card_move.card == card.card for card_move in line):
        return sentences(
            _("The {card} has a better place than a free cell.", card=card), lesson.advice
        )
    return sentences(_("Moving the {card} there does not help.", card=card), lesson.advice)


def _tools() -> Markup:
    return toolbar(
        tool(Action(_("Close"), "leave"), "close"),
        tool(Action.dialog(_("Lessons"), "lessons"), "lesson"),
        tool(Action(_("Restart"), "restart"), "restart"),
        tool(Action(_("Hint"), "hint"), "hint"),
        label=_("Lessons"),
    )


def _task(lesson: Lesson, game: Game, way: tuple[Move, ...]) -> Words:
    if not game.cursor or lesson.exercise.moves_left(game):
        return lesson.task
    return _("Now send the {card} home.", card=CardName(game.position.head(way[0])))


def _next_steps(number: int) -> tuple[Action, ...]:
    if number < len(LESSONS):
        return (Action(_("Next lesson"), "lesson", str(number + 1)),)
    return Action(_("Play an Easy deal"), "easy-deal"), Action(_("Try a puzzle"), "next-puzzle")
