"""A deal as a small button that shows how it went, for the calendar and the packs."""

from app.play.base.markup import Attribute, Markup, join, tag
from app.play.record.results import GameResult
from app.play.scene import Offer
from app.play.view.controls import button
from app.play.view.words import counted


def tile(
    number: int,
    name: str,
    query: str,
    best: GameResult | None,
    *,
    in_streak: bool = False,
    **attributes: Attribute,
) -> Markup:
    outcome, note, spoken = "", "", ""
    if best and best.won:
        outcome, note = "streak" if in_streak else "won", str(best.moves)
        spoken = f", won in {counted(best.moves, 'move')}"
    elif best:
        outcome, note, spoken = "started", "•••", ", started"
    offer, content = Offer(name, "open", query), join(number, tag("small", data_note=note))
    return button(offer, content, data_result=outcome, aria_label=name + spoken, **attributes)
