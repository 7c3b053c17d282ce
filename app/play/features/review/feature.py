"""What the analysis board adds to the game."""

from collections.abc import Callable

from app.play.base.markup import tag
from app.play.base.text import _
from app.play.coach.knowledge import can_review
from app.play.coach.words import review as words
from app.play.features.review import commands, editing, summary, view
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


def _can_analyse(state: State) -> bool:
    """A finished game reaches the same board by its review."""
    return not (state.attempt.is_rated or _is_offered(state))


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
        "analyse": commands.offer_analysis,
        "open-analysis": commands.open_analysis,
        "step-back": only_in(Review, editing.step_back),
        "go-to-row": only_in(Review, editing.go_to_row),
        "pane": only_in(Review, editing.show_pane),
        "fewer-cells": only_in(Review, editing.ask_cells),
        "point-at-plan": only_in(Review, editing.point_at_plan),
        "take-plan": only_in(Review, editing.take_plan),
        "take-win": only_in(Review, editing.take_win),
        "promote-line": only_in(Review, editing.promote),
        "delete-line": only_in(Review, editing.delete),
        "share-tree": only_in(Review, editing.share_tree),
        "copy-line": only_in(Review, editing.copy_line),
        "paste-line": only_in(Review, editing.paste_line),
        "show-me": only_in(Review, commands.demonstrate_mistake),
    },
    dialogs={
        "summary": _of_review(summary.summary),
        view.SHARE_DIALOG: _of_review(editing.share_dialog),
    },
    keys={"m": ("next-mistake", ""), "t": ("try-again", ""), "x": ("analyse", "")},
    menu=(
        MenuEntry(Action(_("Review"), "review"), "review", 20, is_shown=_is_offered),
        MenuEntry(Action(_("Analysis"), "analyse"), "review", 30, is_shown=_can_analyse),
    ),
    address_fields={"#replay": "replay", "#analysis": "analyse"},
)
