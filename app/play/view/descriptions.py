"""Deals, moves and wins in words."""

from app.play.base.text import Words, _, facts, listed, ngettext
from app.play.deals.deal import Deal
from app.play.deals.kinds import KINDS
from app.play.deals.rule_sets import count_of_cells, words_for
from app.play.record.results import GameResult
from engine.cards import Card, CardName
from engine.position import CELLS, HOME, Move, Position
from engine.rules import PileName


def count_of_moves(count: int) -> Words:
    return ngettext("{count} move", "{count} moves", count)


def tier_name(tier: str) -> Words:
    return KINDS[tier].label if tier in KINDS else ""


def subtitle(deal: Deal) -> Words:
    """The tier, the rules and par, where they add anything to the title."""
    cells = len(deal.start.cells)
    return facts(
        tier_name(deal.tier) if deal.tier != deal.mode else None,
        words_for(deal.start.rules).summary,
        count_of_cells(cells) if cells < 4 else None,
        _("Par {number}", number=deal.par) if deal.par else None,
    )


def describe_win(result: GameResult) -> Words:
    """Its grade, and what it had that kept it from a better one."""
    if result.solver_finished:
        return _("The solver finished this game, so it is not a win")
    if result.grade == "helped":
        return _("Won with help")
    if result.undos_unknown:
        return _("Won without help")
    undos, restarts = result.undos, result.restarts
    counts = {
        ngettext("{count} undo", "{count} undos", undos): undos,
        ngettext("{count} restart", "{count} restarts", restarts): restarts,
    }
    if used := [name for name, count in counts.items() if count]:
        return _("Won with {undos}", undos=listed(used))
    return _("Won after giving up") if result.lost else _("Clean win: no undo, restart or help")


def attempt_note(result: GameResult) -> Words:
    return _("Not your first attempt") if result.is_repeat else ""


def describe_run(run: tuple[Card, ...]) -> Words:
    card, more = CardName(run[0]), len(run) - 1
    if not more:
        return card
    return ngettext("{card} and {count} more", "{card} and {count} more", more, card=card)


def describe_move(position: Position, move: Move) -> Words:
    """Such as "7 of hearts to the 8 of clubs"."""
    cards = describe_run(position.cards(move.source)[-move.size :])
    if move.target == HOME:
        return _("{cards} home", cards=cards)
    if move.target in CELLS:
        return _("{cards} to a free cell", cards=cards)
    if column := position.cards(move.target):
        return _("{cards} to the {base}", cards=cards, base=CardName(column[-1]))
    return _("{cards} to {pile}", cards=cards, pile=PileName(move.target))
