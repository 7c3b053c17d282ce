"""Addresses: which deal a URL names, and the replay that it may carry."""

import re
from datetime import date
from typing import NamedTuple

from app.play.base.text import _
from app.play.deals.deal import Deal
from app.play.deals.kinds import KINDS, from_pack, named_rules
from app.play.deals.rule_sets import offered
from dailies.catalogue import Catalogue
from engine.errors import AmbiguousError, FreeCellError, MalformedError
from engine.game import Game
from engine.rules import safe_moves

MAX_LINK_LENGTH = 32_000

READERS = {kind.parameter: kind.read for kind in KINDS.values()}
# The fields that say more of a deal, and all that have to do with one.
_DETAILS = ("cells", "n")
DEAL_FIELDS = (*READERS, *_DETAILS, "game")
_REPLAY = "replay="
# What mail and chat programs do to a link. See also app/static/freecell.js.
_AMPERSAND_IN_HTML = re.compile(r"(?:&|%26)(?:(?:amp|#0?38)(?:;|%3B))+", re.IGNORECASE)
_ESCAPED_FRAGMENT = re.compile(r"%(?:25)?23(?=[a-z]+(?:=|%(?:25)?3[Dd]))")
_END_OF_SENTENCE = " \n.,;:!?)]}>*/\"'…’”»。、」\uff01\uff09\uff1f"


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
    return Link(deal, _read_replay(deal, fragment_value(address)))


def read_deal(address: str, catalogue: Catalogue, today: date) -> Deal | None:
    fields = {(name, value) for name, value in fields_of(address) if name in DEAL_FIELDS}
    given = dict(fields)
    named = [name for name in given if name in READERS]
    if len(named) > 1 or len(given) < len(fields):
        raise AmbiguousError(_("That link names more than one deal."))
    rules = named_rules(given)
    if named:
        deal = READERS[named[0]](given, catalogue, today)
    elif "game" in given:
        deal = from_pack(catalogue, offered(rules, given.get("cells", "4")).pack, 1)
    elif given:
        raise MalformedError(_("That link is damaged: it names no deal."))
    else:
        return None
    # A daily, a pack and a position have rules and cells of their own.
    cells = len(deal.start.cells)
    has_other_cells = "cells" in given and offered(deal.start.rules, given["cells"]).cells != cells
    if has_other_cells or ("game" in given and deal.start.rules != rules):
        raise AmbiguousError(_("That deal is of another game than the link names."))
    return deal


def fields_of(address: str) -> list[tuple[str, str]]:
    """The names and values in the query, as they were when the link was sent.

    >>> fields_of("?deal%3D123&amp;cells=2).")
    [('deal', '123'), ('cells', '2')]
    """
    fields = []
    for part in map(_unescape, re.split("[&?]", _split(address)[0])):
        # An escaped "&" parts two of our fields, but may belong to the value of another site's.
        is_ours = part.partition("=")[0].lower() in (*DEAL_FIELDS, "lang")
        for field in re.split("[&;]", part) if is_ours else [part]:
            name, _equals, value = field.rstrip(_END_OF_SENTENCE).partition("=")
            fields.append((name.strip().lower(), value))
    return fields


def fragment_name(address: str) -> str:
    """
    >>> fragment_name("?deal=1#replay=1x3.1a"), fragment_name("?deal=1#help")
    ('replay', '')
    """
    name, equals, _value = _fragment(address).partition("=")
    return name if equals or name == "analysis" else ""


def fragment_value(address: str) -> str:
    return _fragment(address).partition("=")[2]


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
    address = _ESCAPED_FRAGMENT.sub("#", _AMPERSAND_IN_HTML.sub("&", address))
    # In "?deal=#1,234" the browser takes the number for a fragment.
    query, _mark, fragment = re.sub(r"=#(?=\d)", "=", address.removeprefix("?")).partition("#")
    return query, fragment


def _fragment(address: str) -> str:
    """Without what has been added to its end, such as a tracking field or a full stop."""
    return re.split("[&?#]", _unescape(_split(address)[1]))[0].rstrip(_END_OF_SENTENCE)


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
    """Undo URL escapes, even two layers. `urllib.parse` would add its imports to every start-up."""
    text = text.replace("+", " ").replace("%25", "%")
    plain, *escapes = text.encode(errors="replace").split(b"%")
    for escape in escapes:
        if len(escape) >= 2 and set(escape[:2].lower()) <= set(b"0123456789abcdef"):
            plain += bytes([int(escape[:2], 16)]) + escape[2:]
        else:
            plain += b"%" + escape
    return plain.decode(errors="replace")
