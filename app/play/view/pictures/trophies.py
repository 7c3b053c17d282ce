"""A month's trophy as a picture, and how far the next one is."""

from app.play.base.markup import Markup, tag
from app.play.base.text import Words, _, ngettext
from app.play.record.figures.trophies import Metal, MonthWins
from app.play.view.controls import group

METAL_NAMES: dict[Metal | None, Words] = {
    "bronze": _("Bronze"),
    "silver": _("Silver"),
    "gold": _("Gold"),
    None: _("No trophy yet"),
}


def cup(metal: Metal | None) -> Markup:
    """With no metal, it is the faint shape of a trophy still to win."""
    shape = tag("use", href="#cup")
    return tag("svg", shape, class_="cup", data_metal=metal, aria_hidden="true")


def trophy_progress(month: MonthWins, heading: Words) -> Markup:
    goal = month.next_trophy or "gold"
    needed = month.wins_needed[goal]
    to_go = _to_go(goal, needed - month.won)
    words = tag("p", tag("b", heading), " ", tag("small", to_go))
    bar = tag("progress", value=month.won, max=needed, data_metal=goal, aria_label=to_go)
    return group("trophy", cup(month.trophy), words, bar)


def _to_go(goal: Metal, wins: int) -> Words:
    if not wins:
        return _("Every day won")
    return {
        "bronze": ngettext("{count} more for bronze", "{count} more for bronze", wins),
        "silver": ngettext("{count} more for silver", "{count} more for silver", wins),
        "gold": ngettext("{count} more for gold", "{count} more for gold", wins),
    }[goal]
