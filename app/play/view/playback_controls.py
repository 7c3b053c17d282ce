"""The buttons of a playback, which are the same wherever moves are played for the player."""

from app.play.base.text import _
from app.play.scene import Action
from app.play.state import State


def playback_actions(state: State) -> tuple[Action, ...]:
    if state.timers.playback_at is not None:
        return (Action(_("Pause"), "pause"),)
    return Action(_("Resume"), "resume"), Action(_("Step"), "step")
