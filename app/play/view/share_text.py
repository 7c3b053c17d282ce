"""A result in words and emoji to share. It gives no move away."""

from app.play.base.text import Words, _, duration, facts, joined, ngettext, sentences
from app.play.deals.deal import Deal
from app.play.record.results import GameResult
from app.play.scene import Action
from app.play.view.descriptions import attempt_note, describe_win, subtitle
from engine.game import Game

CHALLENGE = Action.dialog(_("Challenge a friend"), "challenge")

_SQUARES = 10
# By how many free cells were empty: none, one, or more.
_COLOURS = "🟥🟨🟩"


def result_text(deal: Deal, result: GameResult, game: Game | None, streak: int) -> Words:
    """`streak` counts dailies. The picture is left out unless `game` is the one that was won."""
    time = duration(result.seconds)
    has_picture = game is not None and game.move_count == result.moves and deal.start.cells
    return joined(
        "\n",
        facts(_("FreeCell: {deal}", deal=deal.title), subtitle(deal._replace(par=result.par))),
        ngettext(
            "Won in {count} move, {time}", "Won in {count} moves, {time}", result.moves, time=time
        ),
        facts(describe_win(result), attempt_note(result)),
        _("Free cells {squares}", squares=_picture(game)) if game and has_picture else None,
        sentences("🔥", daily_streak_name(streak)) if deal.day and streak > 1 else None,
    )


def loss_text(deal: Deal, game: Game) -> Words:
    home = sum(game.position.home)
    return joined(
        "\n",
        facts(_("FreeCell: {deal}", deal=deal.title), subtitle(deal)),
        ngettext("Lost, with {count} card of 52 home", "Lost, with {count} cards of 52 home", home),
        _("Free cells {squares}", squares=_picture(game))
        if game.cursor and deal.start.cells
        else None,
    )


def daily_streak_name(days: int) -> Words:
    return ngettext("{count}-day streak", "{count}-day streak", days)


def _picture(game: Game) -> str:
    """A square for each tenth of the game, coloured by the fewest cells that were empty in it."""
    room = [step.after.cells.count(None) for step in game.steps[: game.cursor]]
    count = min(_SQUARES, len(room))
    parts = (room[at * len(room) // count : (at + 1) * len(room) // count] for at in range(count))
    return "".join(_COLOURS[min(*part, len(_COLOURS) - 1)] for part in parts)
