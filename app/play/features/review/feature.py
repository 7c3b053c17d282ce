"""What the review adds to the game."""

from collections.abc import Callable

from app.play.base.markup import tag
from app.play.base.text import _
from app.play.coach.knowledge import can_review
from app.play.coach.words import review as words
from app.play.features.review import all_moves, commands, summary
from app.play.features.review.activity import Review
from app.play.registry.declaration import DialogView, Feature, MenuEntry, closing_dialog, only_in
from app.play.scene import Action, DialogContent
from app.play.state import State


def _of_review(content: Callable[[State, Review], DialogContent]) -> DialogView:
    """A dialog about the review on the table."""

    def dialog(state: State) -> DialogContent:
        if isinstance(state.activity, Review):
            return content(state, state.activity)
        return DialogContent(_("Review"), tag("p", words.NOT_OVER))

    return dialog


def _is_offered(state: State) -> bool:
    """Until a lost game is over, "Give up" has this place in the menu."""
    return can_review(state) and state.attempt.is_over


FEATURE = Feature(
    commands={
        "review": closing_dialog(commands.open_review),
        "replay": commands.offer_replay,
        "watch-replay": commands.open_replay,
        "scrub": only_in(Review, commands.scrub),
        "show-mistake": only_in(Review, commands.go_to_mistake),
        "show-plan": only_in(Review, commands.show_plan),
        "next-mistake": only_in(Review, commands.next_mistake),
        "step-through": only_in(Review, commands.step_through),
        "try-again": only_in(Review, commands.try_again),
        "try-move": only_in(Review, commands.try_move),
        "show-me": only_in(Review, commands.demonstrate_mistake),
    },
    dialogs={
        "summary": _of_review(summary.summary),
        all_moves.DIALOG: _of_review(
            lambda state, review: all_moves.all_moves(state, review.mistake)
        ),
    },
    keys={"m": ("next-mistake", ""), "t": ("try-again", "")},
    menu=(MenuEntry(Action(_("Review"), "review"), "review", 20, is_shown=_is_offered),),
    address_fields={"#replay": "replay"},
)
