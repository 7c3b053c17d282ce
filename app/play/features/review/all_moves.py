"""The dialog of every legal move on the table, sorted by whether it keeps the win."""

from app.play.base.markup import Markup, join, tag
from app.play.base.text import _
from app.play.coach.facts.findings import Question, finding_for, first_unanswered
from app.play.coach.facts.lines import CardMove, card_move_of
from app.play.coach.facts.mistakes import Mistake
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import button, choice, group
from app.play.view.descriptions import describe_move
from engine.notation import format_move
from engine.position import Move, Position
from engine.rules import legal_moves

DIALOG = "legal-moves"

_HEADINGS = {
    "solved": _("Keeping the win"),
    "impossible": _("Losing"),
    "unknown": _("Unknown"),
    "": _("Being checked"),
}


def question(state: State) -> Question | None:
    """The next move to look into, while the dialog is open."""
    if state.screen.dialog is None or state.screen.dialog.name != DIALOG:
        return None
    questions = (
        Question(after, "fast", state.coach.budget) for move, after in _choices(state).values()
    )
    return first_unanswered(state.coach.findings, questions)


def all_moves(state: State, mistake: Mistake | None) -> DialogContent:
    position, notes = state.position, {}
    if mistake and not mistake.choice:
        played = card_move_of(position, mistake.step.moves[0])
        notes = {mistake.better.line[0]: _("The better move"), played: _("The move played")}
    rows: dict[str, list[Markup]] = {verdict: [] for verdict in _HEADINGS}
    for play, (move, after) in _choices(state).items():
        finding = finding_for(state.coach.findings, after)
        action = Action(describe_move(position, move), "try-move", format_move(position, move))
        rows[finding.verdict if finding else ""].append(choice(action, notes.get(play, "")))
    sections = (
        [
            tag("h3", _HEADINGS[verdict], f" ({len(moves)})", data_verdict=verdict),
            group("rows", moves),
        ]
        for verdict, moves in rows.items()
        if moves
    )
    note = _("Choose a move to try it.")
    hint = group("actions", button(Action(_("Hint"), "hint")))
    return DialogContent(_("Every legal move"), join(tag("p", note, class_="note"), sections, hint))


def _choices(state: State) -> dict[CardMove, tuple[Move, Position]]:
    """Each move and where it leads. Moves that differ only in their cell or column are one."""
    moves: dict[CardMove, Move] = {}
    for move in legal_moves(state.position):
        moves.setdefault(card_move_of(state.position, move), move)
    return {play: (move, state.game.play(move).position) for play, move in moves.items()}
