"""Changes to the settings."""

from app.play.base.settings import Settings
from app.play.state import State


def change_setting(state: State, name: str, value: str | bool) -> State:
    settings = Settings(**{**state.settings._asdict(), name: value})
    return state._replace(settings=settings).with_hand(selected=None, tapped=None)
