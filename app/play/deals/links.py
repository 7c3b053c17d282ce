"""Addresses: which deal a URL names, and the replay that it may carry."""

from datetime import date
from typing import NamedTuple

from app.play.base.text import _
from app.play.deals.deal import Deal
from app.play.deals.kinds import KINDS, from_pack, named_rules
from app.play.deals.rule_sets import RuleSet
from dailies.catalogue import Catalogue
from engine.errors import AmbiguousError, FreeCellError, MalformedError
from engine.game import Game
from engine.rules import safe_moves

MAX_LINK_LENGTH = 32_000

READERS = {kind.parameter: kind.read for kind in KINDS.values()}
_REPLAY = "replay="


class Link(NamedTuple):
    deal: Deal
    replay: Game | None = None


def read_address(address: str, catalogue: Catalogue, today: date) -> Link | None:
    """What the query and fragment of a URL name, or None if they do not try to name a deal."""
    deal = read_deal(address, catalogue, today)
    if fragment_name(address) != "replay":
        return Link(deal) if deal else None
    if deal is None:
        raise MalformedError(_("That replay link is damaged: it names no deal."))
    fragment = _split(address)[1]
    return Link(deal, _read_replay(deal, _unescape(fragment.removeprefix(_REPLAY))))


def read_deal(address: str, catalogue: Catalogue, today: date) -> Deal | None:
    fields = fields_of(address)
    named = [name for name, value in fields if name in READERS]
    if len(named) > 1:
        raise AmbiguousError(_("That link names more than one deal."))
    rules = named_rules(given := dict(fields))
    deal = READERS[named[0]](given, catalogue, today) if named else None
    if "game" in given and (deal is None or deal.start.rules != rules):
        if deal is None:
            return from_pack(catalogue, RuleSet(rules).pack, 1)
        raise AmbiguousError(_("That deal is of another game than the link names."))
    return deal


def fields_of(address: str) -> list[tuple[str, str]]:
    pairs = [part.partition("=") for part in _split(address)[0].split("&")]
    return [(name, _unescape(value)) for name, equals, value in pairs]


def fragment_name(address: str) -> str:
    """
    >>> fragment_name("?deal=1#replay=1x3.1a"), fragment_name("?deal=1#help")
    ('replay', '')
    """
    fragment = _split(address)[1]
    return fragment.partition("=")[0] if "=" in fragment else ""


def replay_address(deal: Deal, game: Game) -> str:
    """The moves go in the fragment, which no server sees or limits.

    The numbers of steps and of characters come first, so that a link cut short anywhere is never
    taken for a shorter game.
    """
    steps = "".join(f".{step.text.replace(' ', '-')}" for step in game.steps)
    address = f"{deal.query}#{_REPLAY}{len(game.steps)}x{len(steps)}{steps}"
    if len(address) >= MAX_LINK_LENGTH:
        raise MalformedError(
            _(
                "This game is too long for a link, which holds {most:,} characters.",
                most=MAX_LINK_LENGTH,
            )
        )
    return address


def _split(address: str) -> tuple[str, str]:
    """The query and the fragment."""
    if len(address) > MAX_LINK_LENGTH:
        raise MalformedError(
            _("That link is too long: the limit is {most:,} characters.", most=MAX_LINK_LENGTH)
        )
    # In "?deal=#1,234" the browser takes the number for a fragment.
    query, _mark, fragment = address.removeprefix("?").replace("=#", "=", 1).partition("#")
    return query, fragment


def _read_replay(deal: Deal, code: str) -> Game:
    promised, *steps = code.split(".")
    cut_short = MalformedError(_("That replay link is damaged: some of its moves are missing."))
    if promised not in (f"{len(steps)}x{len(code) - len(promised)}", str(len(steps))):
        raise cut_short
    try:
        game = Game.from_steps(deal.start, (step.replace("-", " ") for step in steps))
    except FreeCellError as error:
        reason = _("That replay link is damaged. {reason}", reason=error.sentence)
        raise MalformedError(reason) from error
    # An older link gives no length. But auto-play that has begun never stops with a card to go.
    if steps and len(game.steps[-1].moves) > 1 and safe_moves(game.position):
        raise cut_short
    return game


def _unescape(text: str) -> str:
    """Undo URL escapes. `urllib.parse` would add its imports to every start-up."""
    plain, *escapes = text.replace("+", " ").encode(errors="replace").split(b"%")
    for escape in escapes:
        if len(escape) >= 2 and set(escape[:2].lower()) <= set(b"0123456789abcdef"):
            plain += bytes([int(escape[:2], 16)]) + escape[2:]
        else:
            plain += b"%" + escape
    return plain.decode(errors="replace")
