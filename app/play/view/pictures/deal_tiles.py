"""A deal as a small button that shows how it went, for the calendar and the packs."""

from app.play.base.markup import Attribute, Markup, join, tag
from app.play.base.text import Words, _, ngettext
from app.play.record.results import GameResult
from app.play.scene import Action
from app.play.view.controls import button


def tile(
    number: int,
    name: Words,
    query: str,
    best: GameResult | None,
    **attributes: Attribute,
) -> Markup:
    outcome, note = "", ""
    spoken = name
    if best and best.is_win:
        outcome, note = "won", str(best.moves)
        spoken = ngettext(
            "{deal}, won in {count} move", "{deal}, won in {count} moves", best.moves, deal=name
        )
    elif best:
        outcome, note, spoken = "started", "•••", _("{deal}, started", deal=name)
    action, content = Action(name, "open", query), join(number, tag("small", data_note=note))
    return button(action, content, data_result=outcome, aria_label=spoken, **attributes)
