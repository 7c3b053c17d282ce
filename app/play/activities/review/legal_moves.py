"""Every legal move on the table, sorted by whether it keeps the win."""

from app.play.base.markup import Markup, join, tag
from app.play.coach.findings import Question, finding_for, is_open
from app.play.coach.lines import Play, play_of
from app.play.coach.timeline import Mistake
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import choice, group
from app.play.view.words import describe_move
from engine.notation import format_move
from engine.position import Move, Position
from engine.rules import legal_moves

DIALOG = "legal-moves"

_HEADINGS = {
    "solved": "Keeping the win",
    "impossible": "Losing",
    "unknown": "Unknown: the search ran out of room",
    "": "Being checked",
}


def question(state: State) -> Question | None:
    """The next move to look into, while the dialog is open."""
    if state.dialog is None or state.dialog.name != DIALOG:
        return None
    questions = (
        Question(after, "fast", state.coach.budget) for _, after in _choices(state).values()
    )
    return next((asked for asked in questions if is_open(state.coach.findings, asked)), None)


def sheet(state: State, mistake: Mistake | None) -> Sheet:
    position, notes = state.position, {}
    if mistake:
        played = play_of(position, mistake.step.moves[0])
        notes = {mistake.better.line[0]: "The better move", played: "The move played"}
    rows: dict[str, list[Markup]] = {verdict: [] for verdict in _HEADINGS}
    for play, (move, after) in _choices(state).items():
        finding = finding_for(state.coach.findings, after)
        offer = Offer(describe_move(position, move), "try-move", format_move(position, move))
        rows[finding.verdict if finding else ""].append(choice(offer, notes.get(play, "")))
    sections = (
        [
            tag("h3", f"{_HEADINGS[verdict]} ({len(moves)})", data_verdict=verdict),
            group("rows", moves),
        ]
        for verdict, moves in rows.items()
        if moves
    )
    note = "A move that keeps the win may still get nowhere. Choose one to try it."
    return Sheet("Every legal move", join(tag("p", note, class_="note"), sections))


def _choices(state: State) -> dict[Play, tuple[Move, Position]]:
    """Each move and where it leads. Moves that differ only in their cell or column are one."""
    moves: dict[Play, Move] = {}
    for move in legal_moves(state.position):
        moves.setdefault(play_of(state.position, move), move)
    return {play: (move, state.game.play(move).position) for play, move in moves.items()}
