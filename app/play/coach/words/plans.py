"""Plans in words: the goal, what it does to the room, and one plan against another."""

from app.play.base.text import Words, _, listed, ngettext, sentences
from app.play.coach.facts.choices import Choice
from app.play.coach.facts.findings import Findings, plans_for, verdict_for
from app.play.coach.facts.plans import Plan, tempting_plan
from engine.cards import CardName
from engine.goals import Goal, cells_in_use, room
from engine.position import Position
from engine.rules import PileName, can_go_home

METHOD = _("Pick the plan that leaves most room: 1 for each free cell, 2 for each empty column.")


def goal_sentence(goal: Goal) -> Words:
    if goal.card is not None:
        return _("Go for the {card}.", card=CardName(goal.card))
    return _("Empty {pile}.", pile=_column(goal))


def goal_label(goal: Goal | None) -> Words:
    """For a row of a list."""
    if goal is None:
        return _("No goal reached")
    if goal.card is not None:
        return _("{cards} home", cards=CardName(goal.card))
    return _("Empty {pile}", pile=_column(goal))


def reached_sentence(goal: Goal) -> Words:
    if goal.card is not None:
        return _("The {card} is home.", card=CardName(goal.card))
    return _("You emptied {pile}.", pile=_column(goal))


def room_change(start: Position, end: Position) -> Words:
    if room(start) == room(end):
        return _("Room stayed at {number}.", number=room(end))
    return _("Room went from {before} to {after}.", before=room(start), after=room(end))


def reason(plan: Plan, length: int, findings: Findings) -> Words:
    """Why a hint gives this plan, which takes `length` moves."""
    gain = plan.room - room(plan.start)
    if gain > 0:
        return ngettext(
            "It takes {count} move, and leaves you more room than you have now.",
            "It takes {count} moves, and leaves you more room than you have now.",
            length,
        )
    if gain == 0:
        return ngettext(
            "It takes {count} move, and costs no room.",
            "It takes {count} moves, and costs no room.",
            length,
        )
    cost = ngettext(
        "It takes {count} move, and your room drops from {before} to {after}.",
        "It takes {count} moves, and your room drops from {before} to {after}.",
        length,
        before=room(plan.start),
        after=plan.room,
    )
    return sentences(cost, against_the_others(plan, findings))


def against_the_others(plan: Plan, findings: Findings) -> Words:
    """Why no other plan was advised, in terms of room."""
    plans = plans_for(findings, plan.start) or ()
    roomier = [other for other in plans if other.room > plan.room]
    if not roomier:
        return _("No other plan leaves more room.") if len(plans) > 1 else ""
    rivals = [other for other in roomier if verdict_for(findings, other.end) != "impossible"]
    if not rivals:
        return _("The roomier plans lose.")
    if all(sum(plan.end.home) > sum(other.end.home) for other in rivals):
        return _("It gets more cards home than the roomier plans.")
    if all(_cards_in_the_way(plan.end) < _cards_in_the_way(other.end) for other in rivals):
        return _("It clears more cards off lower ones than the roomier plans.")
    return ""


def temptation(advised: Plan, findings: Findings) -> Words:
    """Why not to go for the nearest card, if that is a bad plan."""
    tempting = tempting_plan(plans_for(findings, advised.start) or ())
    if tempting is None or tempting == advised or tempting.goal.card is None:
        return ""
    card = CardName(tempting.goal.card)
    if verdict_for(findings, tempting.end) == "impossible":
        return _("The {card} is tempting, but that plan loses.", card=card)
    if tempting.room >= advised.room:
        return ""
    if tempting.room >= room(tempting.start):
        return _("The {card} is tempting, but leaves less room.", card=card)
    return sentences(_("The {card} is tempting.", card=card), cost_of(tempting, _("That plan")))


def cost_of(plan: Plan | Choice, name: Words = "") -> Words:
    """What a plan does to the room, under its own name unless it is given one."""
    name, gain = name or _name(plan.goal), plan.room - room(plan.start)
    if gain >= 0:
        return _("{plan} gains room.", plan=name) if gain else _("{plan} costs no room.", plan=name)
    columns = plan.start.columns.count(()) - plan.end.columns.count(())
    cells = cells_in_use(plan.end) - cells_in_use(plan.start)
    if columns > 0:
        used = ngettext("{count} empty column", "{count} empty columns", columns)
        in_cells = ngettext("{count} cell", "{count} cells", abs(cells))
        if cells < 0:
            return _(
                "{plan} gives up {columns} for {cells}.", plan=name, columns=used, cells=in_cells
            )
        return _(
            "{plan} uses up {room}.", plan=name, room=listed([used, in_cells]) if cells else used
        )
    is_free = any(can_go_home(plan.end, column[-1]) for column in plan.end.columns if column)
    if not columns and plan.end.home == plan.start.home and not is_free:
        return ngettext(
            "{plan} fills {count} cell and frees nothing.",
            "{plan} fills {count} cells and frees nothing.",
            cells,
            plan=name,
        )
    return ngettext("{plan} fills {count} cell.", "{plan} fills {count} cells.", cells, plan=name)


def comparison(choice: Choice, better: Plan) -> Words:
    """The player's plan beside a better one. Where room does not tell them apart, it lost."""
    name = _("Another way") if better.goal == choice.goal else _name(better.goal)
    if choice.room >= min(better.room, room(choice.start)):
        return _(
            "{plan} loses that way. {other} keeps the win.", plan=_name(choice.goal), other=name
        )
    return sentences(cost_of(choice), cost_of(better, name))


def _name(goal: Goal | None) -> Words:
    """A plan as the subject of a sentence."""
    assert goal is not None
    if goal.card is not None:
        return _("Digging for the {card}", card=CardName(goal.card))
    return _("Emptying {pile}", pile=_column(goal))


def _column(goal: Goal) -> PileName:
    assert goal.column is not None
    return PileName(goal.column)


def _cards_in_the_way(position: Position) -> int:
    return sum(
        card // 4 > min(column[: depth + 1]) // 4
        for column in position.columns
        for depth, card in enumerate(column)
    )
