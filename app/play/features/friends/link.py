"""People and their results as the fragment of a link, which no server sees."""

import binascii
import json
import zlib
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from app.play.base.text import _
from app.play.deals import links
from app.play.deals.deal import Deal, daily_query, day_in
from app.play.features.friends.scores import Score, read_name, read_score
from engine.errors import FreeCellError, MalformedError
from engine.reading.safe_json import read_json

# With the site's own address before it, a link then stays under 2,000 characters.
LONGEST_ADDRESS = 1850
# A link passes on the dailies of this many days.
DAYS = 7
# An id that starts so was made from a name, for a link of format 1, which had no people in it.
BY_NAME = "n-"

# The version of the format stands at both ends, since chat programs leave a last "-" out of a link.
_VERSION = "2"
# iMessage splits a link that has over 301 letters of base64 in a row, so dots break them up.
# Decoding passes over the dots.
_LONGEST_RUN = 200
# A short link can unpack into a great deal, so no more than this is read.
_MOST_BYTES, _MOST_PEOPLE, _MOST_DAYS, _MOST_IDS, _LONGEST_ID = 60_000, 60, 40, 8, 16
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")
_CUT = _("That link is cut short or damaged, so its results are left out.")


class Person(NamedTuple):
    """Each of a person's devices may have made an id. `scores` are by the deal's query."""

    ids: tuple[str, ...]
    name: str
    # In seconds. The latest name stands.
    named_at: int
    scores: dict[str, Score]


def address_with(deal: Deal, people: Sequence[Person], today: date) -> str:
    """The first person is the sender. What does not fit is left out: moves, then older days."""
    people, days = list(people[:_MOST_PEOPLE]), DAYS
    with_moves = len(people)
    while not (address := _address(deal, people, today, days, with_moves)):
        if with_moves:
            with_moves -= 1
        elif days:
            days -= 1
        else:
            people.pop()
    return address


def read_people(address: str, deal: Deal) -> list[Person]:
    """Moves are replayed, and a link with any that cannot be made is refused."""
    code = links.fragment_value(address)
    version, unpacker = code[:1], zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(f"{code[1:].removesuffix(version).translate(_FROM_URL)}==")
        content = read_json(unpacker.decompress(packed, _MOST_BYTES))
    except (ValueError, zlib.error) as error:
        raise MalformedError(_CUT) from error
    if not unpacker.eof or version not in ("1", _VERSION):
        raise MalformedError(_CUT)
    try:
        if version == "1":
            return [person_of_format_1(row, deal) for row in content[:_MOST_PEOPLE]]
        today, rows = content
        return [_read_person(row, deal, date.fromisoformat(today)) for row in rows[:_MOST_PEOPLE]]
    except (FreeCellError, ValueError, TypeError, LookupError, OverflowError) as error:
        refused = _("A result in that link cannot be replayed, so its results are left out.")
        raise MalformedError(refused) from error


def person_of_format_1(row: Any, deal: Deal) -> Person:
    """Such a row names a game, and not a person. Its id is second, to tell the player's own."""
    game, name, seconds, level, is_repeat, steps, *_later = row
    score = read_score([0, level, 0, seconds, is_repeat, steps]).replayed(deal.start)
    name = read_name(_text(name))
    return Person((id_for_name(name), _text(game)), name, 0, {deal.query: score})


def id_for_name(name: str) -> str:
    return f"{BY_NAME}{zlib.crc32(name.casefold().encode()):08x}"


def _address(deal: Deal, people: Sequence[Person], today: date, days: int, with_moves: int) -> str:
    """It is "" if it would be too long."""
    rows = []
    for place, person in enumerate(people):
        own = person.scores.get(deal.query)
        own = own._replace(steps="") if own and place >= with_moves else own
        dailies = (
            [ago, *score[:-1]]
            for query, score in sorted(person.scores.items())
            if (day := day_in(query)) and 0 <= (ago := (today - day).days) < days
            if query != deal.query
        )
        rows.append([person.ids[:_MOST_IDS], person.name, person.named_at, own, *dailies])
    text = json.dumps([today.isoformat(), rows], ensure_ascii=False, separators=(",", ":")).encode()
    code = binascii.b2a_base64(zlib.compress(text, 9)).decode().translate(_TO_URL)
    runs = (code[start : start + _LONGEST_RUN] for start in range(0, len(code), _LONGEST_RUN))
    address = f"{deal.link}#challenge={_VERSION}{'.'.join(runs)}{_VERSION}"
    return address if len(text) <= _MOST_BYTES and len(address) <= LONGEST_ADDRESS else ""


def _read_person(row: Any, deal: Deal, today: date) -> Person:
    ids, name, named_at, own, *dailies = row
    scores = {
        daily_query(today - timedelta(ago)): read_score([*figures[:5], ""])
        for ago, *figures in dailies[:_MOST_DAYS]
    }
    if own:
        scores[deal.query] = read_score(own).replayed(deal.start)
    is_named = ids and all(_text(each).removeprefix(BY_NAME).isalnum() for each in ids)
    if not is_named or max(map(len, ids)) > _LONGEST_ID or type(named_at) is not int:
        raise MalformedError("A person has the wrong form.")
    return Person(tuple(ids[:_MOST_IDS]), read_name(_text(name)), named_at, scores)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
