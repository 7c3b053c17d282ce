"""From bytes or a paste to plain lines."""

import re

from engine.errors import MalformedError

_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\x1a"
_PLAIN = (
    dict.fromkeys(map(ord, _INVISIBLE), "")
    | dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
    | dict.fromkeys(map(ord, "\"'`\u2018\u2019\u201c\u201d[](){}*"), " ")
    | {full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)}
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
WORD = re.compile(r"[^\s,;|]+")


def decode(data: str | bytes, what: str, limit: int) -> str:
    """Text from a paste or a file in any usual encoding."""
    if len(data) > limit or (isinstance(data, str) and len(data.encode(errors="replace")) > limit):
        raise MalformedError(f"That is too large for a {what}: the limit is {limit // 1024:,} KB.")
    text = data if isinstance(data, str) else _decode_bytes(data)
    if "\0" in text.rstrip("\0"):
        raise MalformedError(f"That is not a {what}: it is not plain text.")
    return text.rstrip("\0").removeprefix("\ufeff")


def plain_lines(text: str) -> list[str]:
    """The lines of a text, without the colours, marks, quotes and brackets that tools add."""
    return _COLOUR_CODE.sub("", text).translate(_PLAIN).replace("\r\r\n", "\n").splitlines()


def _decode_bytes(data: bytes) -> str:
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32", "replace")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    # Without a byte-order mark, UTF-16 shows in the zero half of each ASCII letter.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start::2].count(0) > len(data) / 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
