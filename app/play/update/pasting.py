"""The intent that plays a pasted board."""

from collections.abc import Mapping

from app.play.deals import kinds
from app.play.events import OpenDeal
from app.play.state import State
from engine.boards import parse_board


def open_board(state: State, form: Mapping[str, str]) -> State:
    cells = int(form["cells"]) if form["cells"] else None
    return state.emit(OpenDeal(kinds.custom(parse_board(form["board"], cells))))
