"""Changes to the settings."""

from app.play.base.settings import LARGE_PRINT, Settings
from app.play.state import State


def change_setting(state: State, name: str, value: str | bool) -> State:
    changes = {name: value}
    if name == "deck":
        changes = (
            {"large_print": True} if value == LARGE_PRINT else {"large_print": False, name: value}
        )
    settings = Settings(**{**state.settings._asdict(), **changes})
    return state._replace(settings=settings).with_hand(selected=None, tapped=None)
