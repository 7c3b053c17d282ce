"""Intents that change what the player is looking at: dialogs, the help and activities."""

from app.play import knowledge
from app.play.events import Left, PageRequest
from app.play.state import Activity, Dialog, State, Topic
from app.play.table.focus import kept_valid
from app.play.update import hints, selection

# The help lies below the table. Less of it than this share of the view is only a slip.
HELP_SHARE = 0.25


def show_dialog(state: State, name_and_page: str) -> State:
    """Open a dialog such as "calendar:2026-03", or with "" close the open one."""
    name, _, page = name_and_page.partition(":")
    return hints.pause(state)._replace(dialog=Dialog(name, page) if name else None, gesture=None)


def open_help(state: State) -> State:
    return set_in_help(state._replace(dialog=None), True).emit(PageRequest("help"))


def close_help(state: State) -> State:
    return set_in_help(state, False).emit(PageRequest("table"))


def set_in_help(state: State, in_help: bool) -> State:
    """Follow the page as it scrolls. Nothing is played while the table is out of sight."""
    return (hints.pause(state) if in_help else state)._replace(in_help=in_help, gesture=None)


def close_layer(state: State) -> State:
    """Close whatever lies on top: the dialog, the help or an activity."""
    if state.dialog:
        return show_dialog(state, "")
    return close_help(state) if state.in_help else leave(state)


def enter(state: State, activity: Activity) -> State:
    """Put an activity on the table, over the player's own game and in place of any other."""
    return _with_stack(state, (state.activities[0], activity))._replace(dialog=None)


def leave(state: State) -> State:
    """Close the activity on the table. The player's own game cannot be closed."""
    if len(state.activities) == 1:
        return state
    return _with_stack(state, state.activities[:-1]).emit(Left(state.activity.name))


def return_to_own_game(state: State) -> State:
    return _with_stack(state, state.activities[:1])._replace(dialog=None)


def dismiss(state: State) -> State:
    """Cancel the innermost thing: a card in hand, a hint or lit cards, and then an activity."""
    is_lit = state.news is not None and state.news.topic in ("places", "next-card")
    if state.held or state.gesture or is_lit:
        return selection.put_back(state)
    if state.coach.request or knowledge.current_errand(state) or len(state.activities) == 1:
        return hints.drop_errand(state.clear_transient())
    return leave(state)


def mention(state: State, topic: Topic) -> State:
    """News that can wait, and so never covers anything more pressing."""
    is_busy = state.news or state.dialog or state.coach.request or not state.activity.is_on_record
    return state if is_busy or state.game.status == "stuck" else state.tell(topic)


def _with_stack(state: State, activities: tuple[Activity, ...]) -> State:
    state = state.clear_transient()._replace(activities=activities)
    return state._replace(focus=kept_valid(state.focus, state.position))
