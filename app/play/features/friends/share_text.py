"""A result in words and emoji to share. It gives no move away."""

from app.play.base.text import Words, _, duration, facts, joined, ngettext, sentences
from app.play.deals.deal import Deal
from app.play.record.results import GameResult
from engine.game import Game

_SQUARES = 10
# By how many free cells were empty: none, one, or more.
_COLOURS = "🟥🟨🟩"
_GRADES: dict[str, Words] = {"clean": _("no undo"), "unaided": "", "helped": _("with help")}


def result_text(deal: Deal, result: GameResult, game: Game, streak: int) -> Words:
    """`streak` counts dailies. A game whose moves are not known gets no picture."""
    home = result.cards_home
    outcome: Words = ngettext("{count} card of 52 home", "{count} cards of 52 home", home)
    if result.is_win:
        moves = ngettext("Won in {count} move", "Won in {count} moves", result.moves)
        outcome = sentences("🏆", facts(moves, duration(result.seconds), _GRADES[result.grade]))
    return joined(
        "\n",
        facts("FreeCell", deal.title),
        _("Not won") if result.won and not result.is_win else outcome,
        _picture(game) if deal.start.cells else None,
        sentences("🔥", daily_streak_name(streak)) if deal.day and streak > 1 else None,
    )


def daily_streak_name(days: int) -> Words:
    return ngettext("{count}-day streak", "{count}-day streak", days)


def _picture(game: Game) -> str:
    """A square for each tenth of the game, coloured by the fewest cells that were empty in it."""
    room = [step.after.cells.count(None) for step in game.steps[: game.cursor]]
    count = min(_SQUARES, len(room))
    parts = (room[at * len(room) // count : (at + 1) * len(room) // count] for at in range(count))
    return "".join(_COLOURS[min(*part, len(_COLOURS) - 1)] for part in parts)
