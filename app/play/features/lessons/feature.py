"""The list of lessons, and what else the lessons add to the game."""

from app.play.base.markup import join
from app.play.base.text import Words, _, joined
from app.play.features.lessons.activity import is_passed, next_lesson, open_lesson
from app.play.features.lessons.course import LESSONS
from app.play.registry.declaration import Feature, MenuEntry
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import choice, group


def lessons(state: State) -> DialogContent:
    rows = [
        choice(
            Action(joined(". ", str(number), lesson.title), "lesson", str(number)),
            _("Done") if is_passed(state, lesson) else "",
        )
        for number, lesson in enumerate(LESSONS, start=1)
    ]
    if number := next_lesson(state):
        action = Action(_("Play lesson {number}", number=number), "lesson", str(number))
    else:
        action = Action(_("Play an Easy deal"), "easy-deal")
    body = join(choice(action, picture="lesson", primary=True), group("rows", rows))
    return DialogContent(_("Lessons"), body)


def _progress(state: State) -> Words:
    passed = sum(is_passed(state, lesson) for lesson in LESSONS)
    return _("{done} of {total} done", done=passed, total=len(LESSONS))


FEATURE = Feature(
    commands={"lesson": open_lesson},
    dialogs={"lessons": lessons},
    menu=(MenuEntry(Action.dialog(_("Lessons"), "lessons"), "lesson", 1, "learn", _progress),),
    address_fields={"lesson": "lesson"},
)
