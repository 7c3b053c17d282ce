"""Counts, deals and moves as the player reads them."""

from app.play.deals.deal import Deal
from app.play.record.results import Aids, GameResult
from engine.cards import Card, card_name
from engine.position import CELLS, HOME, Move, Position
from engine.rules import pile_name


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(1200, "state")
    ('1 move', '1,200 states')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def subtitle(deal: Deal) -> str:
    cells = len(deal.start.cells)
    parts = [
        "" if deal.title.lower().startswith(deal.tier) else deal.tier.title(),
        f"{cells} cells" if cells < 4 else "",
        f"par {deal.par}" if deal.par else "",
    ]
    text = " · ".join(filter(None, parts))
    return text[:1].upper() + text[1:]


def describe_aids(aids: Aids) -> str:
    helps = {
        counted(aids.hints, "hint"): aids.hints,
        counted(aids.nudges, "nudge"): aids.nudges,
        counted(aids.rewinds, "rewind"): aids.rewinds,
        "live indicator": aids.indicator,
        "review": aids.review,
    }
    return ", ".join(name for name, used in helps.items() if used)


def describe_win(result: GameResult) -> str:
    """Its grade, and what it had that kept it from a better one."""
    if result.aids.played_out:
        return "Helped win: the solver played it to the end"
    if result.grade == "helped":
        return f"Helped win: {describe_aids(result.aids)}"
    if result.takebacks is None:
        return "Unaided win"
    counts = zip(result.takebacks, ("undo", "restart"), strict=True)
    taken_back = ", ".join(counted(count, noun) for count, noun in counts if count)
    return f"Unaided win: {taken_back}" if taken_back else "Clean win: no undo, restart or help"


def describe_run(run: tuple[Card, ...]) -> str:
    return card_name(run[0]) + (f" and {len(run) - 1} more" if len(run) > 1 else "")


def describe_move(position: Position, move: Move) -> str:
    """Such as "7 of hearts to the 8 of clubs"."""
    what = describe_run(position.cards(move.source)[-move.size :])
    if move.target == HOME:
        return f"{what} home"
    if move.target in CELLS:
        return f"{what} to a free cell"
    if column := position.cards(move.target):
        return f"{what} to the {card_name(column[-1])}"
    return f"{what} to empty {pile_name(move.target)}"
