"""Giving up a game, and the warnings before leaving a rated game or seeing a spoiler."""

from app.play.base.markup import join, tag
from app.play.base.text import _, ngettext, sentences
from app.play.coach import knowledge
from app.play.events import OpenDeal
from app.play.record.figures.rating import ratings_after
from app.play.registry import commands
from app.play.registry.declaration import Feature, MenuEntry, plain
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.update import help_used
from app.play.view import next_deal
from app.play.view.controls import button, choice, group

_KEEP_PLAYING = Action(_("Keep playing"), "dialog")
_SOLUTION = Action(_("Show the solution"), "play-out")


def confirm_give_up(state: State) -> DialogContent:
    result = state.attempt.result
    solution = choice(_SOLUTION, _("It won’t count as a win"), "play")
    rows = (
        choice(Action(_("Give up"), "give-up"), _("It counts as a loss"), "flag"),
        None if state.is_rated else solution,
    )
    streak = state.record.streak_resting_on(result) if result else 0
    ends = ngettext(
        "That ends your streak of {count} win.", "That ends your streak of {count} wins.", streak
    )
    body = join(
        tag("p", ends, class_="warning") if streak >= next_deal.LEAST_STREAK else None,
        group("rows", rows),
        choice(_KEEP_PLAYING, primary=True),
    )
    return DialogContent(_("Give up this game?"), body)


def confirm_leaving(state: State, wanted: OpenDeal | None = None, then: str = "") -> DialogContent:
    """`wanted` is what the player was about to open, or `then` the command to run."""
    level = state.attempt.result.level if state.attempt.result else ""
    after = ratings_after(state.record.rating, ((level, False),)) if level else []
    falls = [
        _("Your rating would fall to {points}.", points=str(round(rating.points)))
        for rating in after
    ]
    body = join(
        tag("p", sentences(_("In a rated game, that’s a loss."), *falls)),
        choice(_KEEP_PLAYING, primary=True),
        group("actions", button(Action(_("Leave and lose"), "give-up"), class_="danger")),
    )
    return DialogContent(_("Leave this game?"), body)


def confirm_spoiler(
    state: State, query: str = "", command: str = "dialog", address: str = ""
) -> DialogContent:
    """Running the command on the address would show the help."""
    body = join(
        tag("p", _("If you look, a win of this deal will count as “with help”.")),
        choice(Action(_("Play it first"), "open", query), primary=True),
        group("actions", button(Action(_("Show me anyway"), command, address))),
    )
    return DialogContent(_("Take a look?"), body)


def give_up(state: State) -> State:
    options = state.screen.dialog.options if state.screen.dialog else {}
    coach = state.coach.without_advice()
    state = (
        state.clear_transient()
        ._replace(attempt=state.attempt.given_up(), coach=coach)
        .with_screen(dialog=None)
    )
    if "then" in options:
        return commands.run(state, options["then"])
    return state.emit(options["wanted"]) if "wanted" in options else state


def offer_solution(state: State) -> State:
    if help_used.would_be_first_help(state, state.deal):
        return help_used.ask_first(state, state.deal, _SOLUTION.command, "")
    return commands.run(state, _SOLUTION.command)


def _can_give_up(state: State) -> bool:
    attempt = state.attempt
    return attempt.result is not None and not attempt.has_won and not attempt.is_over


def _can_only_be_shown(state: State) -> bool:
    """Before the first move there is nothing to give up."""
    is_open = not (state.attempt.is_over or knowledge.can_review(state) or state.is_rated)
    return is_open and not _can_give_up(state)


FEATURE = Feature(
    commands={"give-up": plain(give_up), "offer-solution": plain(offer_solution)},
    dialogs={
        "give-up": confirm_give_up,
        "leave-rated": confirm_leaving,
        "counts-as-help": confirm_spoiler,
    },
    menu=(
        MenuEntry(
            Action.dialog(_("Give up"), "give-up"),
            "flag",
            20,
            is_shown=_can_give_up,
        ),
        MenuEntry(
            _SOLUTION._replace(command="offer-solution"), "play", 20, is_shown=_can_only_be_shown
        ),
    ),
)
