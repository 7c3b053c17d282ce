"""The results of a challenge as the fragment of a link, which no server sees."""

import binascii
import json
import zlib
from collections.abc import Sequence

from app.play.base.text import _
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.features.challenges.entries import MOST_ENTRIES, Entry, read_row, row_of
from engine.errors import FreeCellError, MalformedError
from engine.reading.safe_json import read_json

# The version of the format stands at both ends, since chat programs leave a last "-" out of a link.
_VERSION = "1"
# iMessage splits a link that has over 301 letters of base64 in a row, so dots break them up.
# Decoding passes over the dots.
_LONGEST_RUN = 200
# A short link can unpack into a great deal, so no more than this is read.
_MOST_BYTES = 60_000
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")
_CUT = _("That challenge link is cut short or damaged, so its results are left out.")


def challenge_address(deal: Deal, entries: Sequence[Entry]) -> str:
    """`entries` are the best first."""
    rows = [row_of(entry) for entry in entries[:MOST_ENTRIES]]
    text = json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode()
    code = binascii.b2a_base64(zlib.compress(text, 9)).decode().translate(_TO_URL)
    runs = (code[start : start + _LONGEST_RUN] for start in range(0, len(code), _LONGEST_RUN))
    address = f"{deal.query}#challenge={_VERSION}{'.'.join(runs)}{_VERSION}"
    if len(text) > _MOST_BYTES or len(address) >= links.MAX_LINK_LENGTH:
        raise MalformedError(_("This game is too long for a challenge link."))
    return address


def read_entries(address: str, deal: Deal) -> list[Entry]:
    code = links.fragment_value(address)
    if not code.startswith(_VERSION):
        raise MalformedError(_CUT)
    code = code.removeprefix(_VERSION).removesuffix(_VERSION).translate(_FROM_URL)
    unpacker = zlib.decompressobj()
    try:
        rows = read_json(unpacker.decompress(binascii.a2b_base64(f"{code}=="), _MOST_BYTES))
    except (ValueError, zlib.error) as error:
        raise MalformedError(_CUT) from error
    if not unpacker.eof or not isinstance(rows, list) or not 1 <= len(rows) <= MOST_ENTRIES:
        raise MalformedError(_CUT)
    try:
        return [read_row(row, deal.start) for row in rows]
    except FreeCellError as error:
        refused = _("A result in that link cannot be replayed, so its results are left out.")
        raise MalformedError(refused) from error
