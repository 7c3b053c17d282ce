"""The list of lessons, and what else the lessons add to the game."""

from app.play.base.text import _, joined
from app.play.features.lessons.activity import open_lesson
from app.play.features.lessons.course import LESSONS
from app.play.features.lessons.progress import is_passed
from app.play.registry.declaration import Feature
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
    return DialogContent(_("Lessons"), group("rows", rows))


FEATURE = Feature(
    commands={"lesson": open_lesson},
    dialogs={"lessons": lessons},
    address_fields={"lesson": "lesson"},
)
