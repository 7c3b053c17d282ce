"""Changes to what the player is looking at: dialogs, the help and activities."""

import json
from collections.abc import Mapping
from typing import Any

from app.play.base.text import Words, _, sentences
from app.play.coach import knowledge
from app.play.events import Announced, PageRequest
from app.play.scene import Message
from app.play.state import Activity, Dialog, State
from app.play.table.focus import kept_valid
from app.play.update import playback, selection, take_back

# The help lies below the table. It counts as open once it fills this share of the window.
HELP_SHARE = 0.25


def show_dialog(state: State, value: str) -> State:
    """Open the dialog of an `Action.dialog`, or with "" close the open one."""
    name, options = json.loads(value) if value.startswith("[") else (value, {})
    dialog = Dialog(name, options) if name else None
    return playback.pause(state).with_hand(gesture=None).with_screen(dialog=dialog)


def set_dialog_options(state: State, options: Mapping[str, Any]) -> State:
    """Change what the open dialog shows, as a filter in it does."""
    if state.screen.dialog is None:
        return state
    return state.with_screen(dialog=Dialog(state.screen.dialog.name, options))


def open_help(state: State, part: str = "") -> State:
    return set_in_help(state.with_screen(dialog=None), True).emit(PageRequest("help", part))


def close_help(state: State) -> State:
    return set_in_help(state, False).emit(PageRequest("table"))


def set_in_help(state: State, in_help: bool) -> State:
    """Follow the page as it scrolls. Nothing is played while the table is out of sight."""
    return (
        (playback.pause(state) if in_help else state)
        .with_hand(gesture=None)
        .with_screen(in_help=in_help)
    )


def close_layer(state: State) -> State:
    """Close whatever lies on top: the dialog, the help or an activity."""
    if state.screen.dialog:
        return show_dialog(state, "")
    return close_help(state) if state.screen.in_help else _press_close(state)


def enter(state: State, activity: Activity) -> State:
    """Put an activity on the table, over the player's own game and in place of any other.

    A guided game is the player's own too, so it waits underneath with its guide.
    """
    state = close_help(state) if state.screen.in_help else state
    own = [below for below in state.activities if below.is_own_game]
    below = own[:1] if activity.is_own_game else own
    return _with_stack(state, (*below, activity)).with_screen(dialog=None)


def enter_nested(state: State, activity: Activity) -> State:
    """Put an activity over the one on the table, which comes back when it is closed."""
    state = take_back.at_once(state)
    return _with_stack(state, (*state.activities, activity)).with_screen(dialog=None)


def leave(state: State) -> State:
    """Close the activity on the table. The player's own game cannot be closed."""
    if len(state.activities) == 1:
        return state
    state = _with_stack(state, state.activities[:-1])
    return state.emit(Announced(_("Back to {title}.", title=state.activity.scene(state).title)))


def return_to_own_game(state: State) -> State:
    """It says nothing, since its callers go on to announce the deal that they put there."""
    return _with_stack(state, state.activities[:1]).with_screen(dialog=None)


def dismiss(state: State) -> State:
    """Cancel the innermost thing: a card in hand or lit cards, then advice, then an activity."""
    if state.hand.selected or state.hand.gesture or (state.screen.news and state.screen.news.flags):
        return selection.put_back(state)
    if state.coach.request or knowledge.shown_plan(state) or len(state.activities) == 1:
        coach = state.coach.without_request()._replace(shown_plan=None)
        coach = coach._replace(told_lost=None) if state.activity.is_own_game else coach
        return state.clear_transient()._replace(coach=coach)
    return _press_close(state)


def mention(state: State, news: Message | Words) -> State:
    """Tell news that can wait, unless it would cover anything more pressing."""
    is_busy = (
        state.screen.news
        or state.screen.dialog
        or state.coach.request
        or not state.activity.is_own_game
    )
    return state if is_busy or state.game.status == "stuck" else state.tell(news)


def remind(state: State, reminder: Message) -> State:
    """Mention something that is waiting for the player. Two reminders share the line."""
    earlier = state.screen.news
    if earlier and earlier.topic == "reminder" and earlier.body != reminder.body:
        both = sentences(earlier.body, reminder.body), earlier.actions[:1] + reminder.actions[:1]
        state, reminder = state.with_screen(news=None), Message(*both)
    return mention(state, reminder._replace(topic="reminder"))


def _press_close(state: State) -> State:
    """Escape and the browser's Back do whatever the activity's own button does."""
    own_way = state.activity.commands().get("leave")
    return own_way(state, "") if own_way else leave(state)


def _with_stack(state: State, activities: tuple[Activity, ...]) -> State:
    state = (
        state.clear_transient()
        ._replace(activities=activities, coach=state.coach.without_advice())
        .with_timers(take_back_at=None)
    )
    return state.with_hand(focus=kept_valid(state.hand.focus, state.position))
