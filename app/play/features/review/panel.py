"""The panel beside the table: the verdict, the best plans, and the list of moves."""

from functools import lru_cache

from app.play.base import language
from app.play.base.markup import Content, Markup, tag, truth
from app.play.base.text import Words, _, ngettext
from app.play.coach.facts.findings import BUDGETS
from app.play.coach.facts.plans import Plan
from app.play.coach.hints import SOLVER_MISSING
from app.play.coach.words.plans import goal_label
from app.play.features.review import verdicts
from app.play.features.review.chart import style_of
from app.play.features.review.review_state import ReviewState
from app.play.scene import Action
from app.play.state import State
from app.play.view.controls import button, group
from app.play.view.descriptions import count_of_moves, describe_move
from engine.goals import room

_HEADLINES = {
    None: _("Checking…"),
    "solved": _("Can be won"),
    "impossible": _("Cannot be won"),
    "unknown": _("Not known yet"),
}
_PLAN_NOTES = {"impossible": _("Loses"), "unknown": _("May lose")}
_LOOK_FURTHER = Action(_("Look further"), "look-further")
_DEEPEST_INDENT = 4


def panel(state: State, board: ReviewState) -> Content:
    verdict = verdicts.settled(state, state.position)
    headline = _("Won") if state.game.status == "won" else _HEADLINES[verdict]
    if verdict is None and state.device.is_solver_missing:
        headline = _HEADLINES["unknown"]
    tabs = (
        button(Action(label, "pane", pane), aria_expanded=truth(board.pane == pane))
        for pane, label in (("plans", _("Plans")), ("moves", _("Lines")))
    )
    return [
        group("verdict", tag("h2", headline, aria_live="polite", data_verdict=verdict), tabs),
        _pane(board, "plans", _("Plans"), _plans(state, board, verdict)),
        _pane(board, "moves", _("Lines"), _moves(state, board)),
    ]


def _pane(board: ReviewState, name: str, title: Words, content: Content) -> Markup:
    return tag(
        "div", tag("h3", title), content, class_=f"pane {name}", data_open=board.pane == name
    )


def _plans(state: State, board: ReviewState, verdict: str | None) -> Content:
    if verdict is None and state.device.is_solver_missing:
        return tag("p", SOLVER_MISSING)
    if verdict == "impossible":
        return [tag("p", _("Every way from here loses.")), button(Action(_("Why?"), "why"))]
    rows = [_plan(state, at, plan) for at, plan in enumerate(verdicts.best_plans(state))]
    if verdict == "unknown":
        return [_further(state), rows]
    if not (win := verdicts.shortest_win(state)):
        return rows
    action = Action(_("Shortest win found"), "take-win")
    rows.append(
        button(action, [tag("span", action.label), " ", tag("small", count_of_moves(len(win)))])
    )
    return [rows, _cells(state, board) if state.position.cells and verdict else None]


def _further(state: State) -> Markup:
    if state.coach.budget_level + 1 < len(BUDGETS):
        return button(_LOOK_FURTHER)
    return tag("p", _("The solver can look no further."))


def _plan(state: State, index: int, plan: Plan) -> Markup:
    verdict = verdicts.settled(state, plan.end, is_nearby=True)
    note = _PLAN_NOTES.get(verdict or "")
    content: Content = [
        tag("span", goal_label(plan.goal), [" ", tag("em", note)] if note else None),
        " ",
        tag("small", count_of_moves(plan.length(auto_play=state.settings.auto_play))),
        " ",
        tag("b", _("Room {number}", number=room(plan.end))),
    ]
    action = Action("", "take-plan", str(index))
    return button(action, content, data_verdict=verdict, data_point="point-at-plan")


def _cells(state: State, board: ReviewState) -> Content:
    ask = Action(_("Can it be won with fewer cells?"), "fewer-cells")
    asking = button(ask, aria_expanded=truth(board.asks_cells))
    if not board.asks_cells:
        return asking
    count, fewer = verdicts.fewest_cells(state)
    verdict = verdicts.settled(state, fewer) if fewer else None
    answer: Words
    if not count:
        answer = _("It can be won with no cells at all.")
    elif fewer is None:
        answer = ngettext(
            "It can be won with the {count} cell in use now.",
            "It can be won with the {count} cells in use now.",
            count,
        )
    elif verdict == "impossible":
        answer = ngettext(
            "From here it needs {count} cell.", "From here it needs {count} cells.", count
        )
    elif verdict == "unknown":
        answer = ngettext(
            "{count} cell will do. Fewer is not known.",
            "{count} cells will do. Fewer is not known.",
            count,
        )
    else:
        answer = _HEADLINES[None]
    further = _further(state) if verdict == "unknown" else None
    return [asking, tag("p", answer, role="status"), further]


def _moves(state: State, board: ReviewState) -> Content:
    outline, tree = board.outline, board.tree
    if not outline.rows:
        return tag("p", _("Move a card to try a line."))
    here = outline.place(tree)
    marks = {mistake.step: style_of(mistake) for mistake in board.timeline.mistakes}
    items = (
        _item(move, marks.get(move.row.step), move.at == here, language.current())
        for move in verdicts.listed(board, state.coach.findings)
    )
    is_aside = here >= 0 and outline.rows[here].depth
    edits = [
        button(Action(_("Make main line"), "promote-line")) if is_aside else None,
        None if board.is_in_game else button(Action(_("Delete from here"), "delete-line")),
    ]
    return [tag("ol", items, data_place=here), group("edits", edits)]


@lru_cache(maxsize=256)  # A step changes only a few rows.
def _item(
    move: verdicts.ListedRow, mark: str | None, is_current: bool, spoken_in: object
) -> Markup:
    """The language is an argument only so that the cache tells languages apart."""
    row, step = move.row, move.row.step
    loss = tag("em", _("Loses") if move.before == "solved" else _("Lost"))
    words = describe_move(row.before, step.moves[0])
    content: Content = [
        tag("span", _("Variation"), " ", class_="unseen") if row.depth else None,
        tag("small", step.moves_so_far - len(step.moves) + 1),
        " ",
        tag("span", words, [" ", loss] if move.after == "impossible" else None),
        tag("i", class_=f"dot {mark}", role="img", aria_label=_("Mistake")) if mark else None,
    ]
    action, current = Action("", "go-to-row", str(move.at)), "step" if is_current else None
    tab_index = None if is_current or not move.at else -1  # The arrow keys reach the others.
    return tag(
        "li",
        button(action, content, data_verdict=move.after, aria_current=current, tabindex=tab_index),
        data_depth=min(row.depth, _DEEPEST_INDENT),
        data_begins=row.begins_line,
    )
