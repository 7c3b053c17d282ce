"""A board's tree as text: in a link, in the record, and pasted."""

from contextlib import suppress

from app.play.base.text import _
from app.play.deals import links
from app.play.deals.deal import Deal
from engine.errors import FreeCellError, MalformedError
from engine.game import Game
from engine.notation import parse_moves
from engine.position import Move
from engine.reading.moves import read_moves

# Auto-play is not counted. A tree of this size still fits in a link.
MOST_MOVES = 3_000


def too_large() -> MalformedError:
    return MalformedError(_("An analysis holds up to {most:,} moves.", most=MOST_MOVES))


def note_name(deal: Deal) -> str:
    return f"analysis/{deal.query}"


def read_stored(deal: Deal, text: object) -> Game | None:
    """A damaged tree must not keep the board from opening."""
    with suppress(FreeCellError):
        return Game.from_text(deal.start, text) if isinstance(text, str) else None
    return None


def address_of(deal: Deal, tree: Game) -> str:
    """The length comes first, so that a link cut short is never taken for a smaller tree."""
    text = tree.to_text()
    address = f"{deal.query}#analysis={len(text)}x{text}"
    if len(address) >= links.MAX_LINK_LENGTH:
        raise MalformedError(
            _(
                "This game is too long for a link, which holds {most:,} characters.",
                most=links.MAX_LINK_LENGTH,
            )
        )
    return address


def read_link(deal: Deal, code: str) -> Game:
    length, _mark, text = code.partition("x")
    if text.count(".") - text.count("~") - 1 > MOST_MOVES or text.count("~") > MOST_MOVES:
        raise too_large()
    if length != str(len(text)):
        raise MalformedError(
            _("That link is cut short or changed. It ends in “{end}”.", end=code[-12:])
        )
    try:
        return Game.from_text(deal.start, text)
    except FreeCellError as error:
        raise MalformedError(_("That link is damaged. {reason}", reason=error.sentence)) from error


def read_paste(tree: Game, text: str) -> Game:
    """The pasted moves as a line from here or else from the start, at the place where it begins.

    If they fit neither, the error is that of the reading that got further.
    """
    errors = []
    for game in (tree.without_redo(), Game(tree.start)):
        try:
            moves = parse_moves(game.position, read_moves(game.position, text))
        except FreeCellError as error:
            errors.append(error)
            continue
        if not moves:
            raise MalformedError(_("There are no moves in that text."))
        if len(moves) > MOST_MOVES:
            raise too_large()
        return _played(game, moves).at(game.cursor + 1)
    raise max(errors, key=lambda error: int(str(error.values.get("number", 0))))


def _played(game: Game, moves: tuple[Move, ...]) -> Game:
    """Moves home that auto-play would have made join the step before, as they do in play."""
    while moves:
        after = game.play(moves[0])
        made = after.steps[-1].moves
        game = after if moves[: len(made)] == made else game.play(moves[0], auto_play=False)
        moves = moves[len(game.steps[-1].moves) :]
    return game
