"""A win in words to share. It gives no move away."""

from app.play.base.dates import duration
from app.play.deals.deal import Deal
from app.play.record.results import GameResult
from app.play.view.words import describe_aids


def result_text(deal: Deal, result: GameResult) -> str:
    cells = len(deal.start.cells)
    about = [f"FreeCell: {deal.title}", deal.tier.title(), f"{cells} cells" if cells < 4 else ""]
    par = "" if result.par is None else f" (par {result.par})"
    score = f"Won in {result.moves} moves{par}, {duration(result.seconds)}"
    return "\n".join([" · ".join(filter(None, about)), score, describe_aids(result.aids)])
