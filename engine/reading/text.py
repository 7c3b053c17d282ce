"""Turns a file or a paste into plain lines of text."""

import re

from engine.errors import MalformedError
from engine.sentences import N_

# Left to choose among all code pages, the library takes suit symbols in UTF-8 for other letters.
# Latin-1 takes any byte, so a title in some other code page does not keep a board from being read.
_ENCODINGS = ["utf_8", "cp1252", "latin_1"]
# Cards in these have zero bytes. Offered them for any file, it takes colour codes for UTF-16.
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Cards and symbols look like noise to the library, which by default refuses them.
_ANY_NOISE = 100
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\x1a"
_PLAIN = (
    dict.fromkeys(map(ord, _INVISIBLE), "")
    | dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
    | dict.fromkeys(map(ord, "\"'`\u2018\u2019\u201c\u201d[](){}*"), " ")
    | dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000"), " ")
    | {full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)}
)
# A terminal's control sequences. Copying may spell out their escape character, or lose it.
_ESCAPE = r"(?:\x1b|\u241b|\ufffd|\^\[|ESC|\\(?:e|033|x1[bB]|u001[bB]))"
_COLOUR_CODE = re.compile(rf"{_ESCAPE}(?:\[[0-9:;?]*+[A-Za-z]|\(B)|\[[0-9][0-9:;]*+m|\[[mK](?!\w)")
_REPLY_MARKS = re.compile(r"(?<![^\r\n])(?:[ \t]*+>)++ ?")
# The line above a mail's signature, which would pass for an empty column.
_SIGNATURE_MARK = re.compile(r"^-- ?(?=\r?$)", re.MULTILINE)
_NOT_TEXT = N_("That is not plain text in UTF-8, UTF-16, UTF-32 or Windows-1252.")
WORD = re.compile(r"[^\s,;|]+")


def read_text(data: str | bytes, limit: int) -> str:
    """The text of a paste or a file of up to `limit` bytes, without colours or a reply's ">"."""
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > limit:
        raise MalformedError(N_("That is too large: the limit is {kb:,} KB."), kb=limit // 1024)
    if not isinstance(data, str):
        # Imported here, since the build needs no package and the browser only ever has text.
        from charset_normalizer import from_bytes

        encodings = _ENCODINGS + _WIDE_ENCODINGS if b"\0" in data else _ENCODINGS
        decoded = from_bytes(data, cp_isolation=encodings, threshold=_ANY_NOISE).best()
        if decoded is None:
            raise MalformedError(_NOT_TEXT)
        data = str(decoded)
    if "\0" in (text := data.rstrip("\0")):
        raise MalformedError(_NOT_TEXT)
    text = _COLOUR_CODE.sub("", text.removeprefix("\ufeff"))
    is_reply = _REPLY_MARKS.search(text)
    return _REPLY_MARKS.sub("", _SIGNATURE_MARK.sub("#", text)) if is_reply else text


def plain_lines(text: str) -> list[str]:
    """The lines of a text, without the invisible marks, quotes and brackets that tools add."""
    return text.translate(_PLAIN).replace("\r\r\n", "\n").splitlines()
