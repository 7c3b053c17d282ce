"""A review's facts in words, for the page and for `freecell review`."""

from app.play.base.text import Words, _, ngettext, sentences
from app.play.coach.lines import first_move
from app.play.coach.timeline import LEAST_DETOUR, Mistake, Timeline
from app.play.view.descriptions import describe_move
from engine.game import Game
from engine.rules import replay, safe_moves

NOT_OVER = _("A game can be reviewed once it is won or lost.")


def result_sentence(game: Game, par: int | None, timeline: Timeline) -> Words:
    count = game.move_count
    if game.status == "won":
        won = ngettext("Won in {count} move.", "Won in {count} moves.", count)
        return sentences(won, None if par is None else _("Par is {number}.", number=par))
    ended = ngettext("Unfinished after {count} move.", "Unfinished after {count} moves.", count)
    if timeline.loss:
        ended = ngettext("Lost after {count} move.", "Lost after {count} moves.", count)
    home = sum(game.position.home)
    return sentences(ended, ngettext("{count} card got home.", "{count} cards got home.", home))


def no_mistakes(timeline: Timeline) -> Words:
    return (
        _("No move stands out.")
        if timeline.is_first_pass_done
        else _("No mistake has been found so far.")
    )


def mistake_headline(mistake: Mistake, number: int | None = None) -> Words:
    """Which move it was, and what it cost."""
    move = describe_move(mistake.game.position, mistake.step.moves[0])
    named = {"number": number or mistake.game.move_count + 1, "move": move}
    if mistake.was_undone:
        return _("Move {number}, {move}, would have lost. You took it back.", **named)
    if mistake.is_losing:
        return _("Move {number}, {move}, lost the game.", **named)
    return ngettext(
        "Move {number}, {move}, cost about {count} move.",
        "Move {number}, {move}, cost about {count} moves.",
        mistake.wasted,
        **named,
    )


def better_sentence(mistake: Mistake) -> Words:
    pending = safe_moves(mistake.game.position)
    position = replay(mistake.game.position, pending)
    move = describe_move(position, first_move(position, mistake.better.line))
    if pending:
        return _("Better: the safe cards home, then {move}.", move=move)
    return _("Better: {move}.", move=move)


def unexplained_moves(game: Game, par: int | None, timeline: Timeline) -> Words:
    """What became of the moves over par that the listed mistakes do not account for."""
    if par is None or game.status != "won" or not timeline.mistakes:
        return ""
    rest = game.move_count - par - sum(mistake.wasted for mistake in timeline.mistakes)
    if rest < LEAST_DETOUR:
        return ""
    return ngettext(
        "The other {count} move over par went on smaller detours.",
        "The other {count} moves over par went on smaller detours.",
        rest,
    )
