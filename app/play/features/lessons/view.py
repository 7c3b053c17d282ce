"""What a lesson shows and says."""

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, sentences
from app.play.coach.facts.lines import line_of
from app.play.coach.facts.obstacles import find_obstacle
from app.play.coach.words.obstacles import obstacle_sentence
from app.play.features.decisions.decision import Decision
from app.play.features.decisions.view import with_decision, with_room
from app.play.features.exercises import goal_lights
from app.play.features.lessons.course import LESSONS, ChoiceLesson, Lesson
from app.play.features.lessons.progress import next_lesson
from app.play.scene import Action, Arrow, Message, Scene
from app.play.state import State
from app.play.view.controls import tool, toolbar
from app.play.view.descriptions import describe_move
from app.play.view.next_deal import NEXT_STEP
from engine.cards import CardName
from engine.game import Game
from engine.position import CELLS, Move


def scene(
    state: State,
    number: int,
    lesson: Lesson,
    way: tuple[Move, ...] | None,
    correction: Words,
    shows_hint: bool,
) -> Scene:
    game, position = state.game, state.position
    flags, glows = goal_lights(lesson.exercise.goal, position, position)
    if way and not lesson.exercise.length:
        flags = {position.head(way[0]): "goal"}  # There is nothing to uncover, only a card to play.
    arrows: tuple[Arrow, ...] = ()
    if lesson.exercise.is_met(game):
        message = _praise(state, lesson)
    elif way and shows_hint:
        move = _("Next: {move}.", move=describe_move(position, way[0]))
        message = Message(move, (Action(_("Play it"), "hint"),))
        flags[position.head(way[0])] = "hint"
        arrows = (Arrow(way[0]),)
    else:
        message = Message(correction if correction or not way else _task(lesson, game, way))
    return Scene(lesson.title, _place(number), message, flags, glows, _tools(), arrows=arrows)


def choice_scene(
    state: State, number: int, lesson: ChoiceLesson, decision: Decision | None
) -> Scene:
    """With no `decision`, its plan has been played."""
    scene = with_room(Scene(lesson.title, _place(number), tools=_tools()), state)
    if decision is None:
        return scene._replace(message=_praise(state, lesson))
    return with_decision(scene, state, decision, lesson.task, shows_move=True)


def with_task_in_view(scene: Scene) -> Scene:
    """While a refusal has the message line, the lesson's own words move below it."""
    words = scene.message.words if scene.message else ""
    return scene._replace(tools=join(tag("p", words, class_="task"), scene.tools))


def correction(lesson: Lesson, before: Game) -> Words:
    """What was wrong with the move that `before` can redo, and what to do instead.

    The lesson's own advice is about its first position, and may be false of a later one.
    """
    position, move = before.position, before.steps[before.cursor].moves[0]
    way = lesson.exercise.way_to_goal(before) or ()
    line, advice = line_of(position, way), lesson.advice
    if before.cursor and way:
        advice = _("Next: {move}.", move=describe_move(position, way[0]))
    if obstacle := find_obstacle(position, move, line, auto_play=False):
        return sentences(obstacle_sentence(obstacle), advice)
    card = CardName(position.head(move))
    if move.target in CELLS and any(card_move.card == card.card for card_move in line):
        return sentences(_("The {card} has a better place.", card=card), advice)
    return sentences(_("That doesn’t help."), advice)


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


def _place(number: int) -> Words:
    return _("Lesson {number} of {total}", number=number, total=len(LESSONS))


def _praise(state: State, lesson: Lesson | ChoiceLesson) -> Message:
    number = next_lesson(state)
    onward = Action(_("Next lesson"), "lesson", str(number)) if number else NEXT_STEP
    return Message.headed(_("Well done."), lesson.moral, actions=(onward,))
