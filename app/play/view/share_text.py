"""A win in words and emoji to share. It gives no move away."""

from app.play.base.dates import duration
from app.play.deals.deal import Deal
from app.play.record.results import GameResult
from app.play.view.words import describe_win
from engine.game import Game

_SQUARES = 10
# By how many free cells were empty: none, one, or more.
_COLOURS = "🟥🟨🟩"


def result_text(deal: Deal, result: GameResult, game: Game | None, streak: int) -> str:
    """`streak` counts dailies. The picture is left out unless `game` is the one that was won."""
    cells = len(deal.start.cells)
    about = [f"FreeCell: {deal.title}", deal.tier.title(), f"{cells} cells" if cells < 4 else ""]
    par = "" if result.par is None else f" (par {result.par})"
    lines = [
        " · ".join(filter(None, about)),
        f"Won in {result.moves} moves{par}, {duration(result.seconds)}",
        describe_win(result),
        f"Room in the cells {_picture(game)}" if game and game.move_count == result.moves else "",
        f"🔥 {streak}-day streak" if deal.day and streak > 1 else "",
    ]
    return "\n".join(filter(None, lines))


def _picture(game: Game) -> str:
    """A square for each tenth of the game, coloured by the least room that the cells had in it."""
    room = [step.after.cells.count(None) for step in game.steps[: game.cursor]]
    count = min(_SQUARES, len(room))
    parts = (room[at * len(room) // count : (at + 1) * len(room) // count] for at in range(count))
    return "".join(_COLOURS[min(*part, len(_COLOURS) - 1)] for part in parts)
