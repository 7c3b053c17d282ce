"""A write that is ready to be made.

It is worked out from what is stored at that moment, and again each time that it is retried. That
is how no write replaces something that its window has not seen.
"""

from collections.abc import Callable
from typing import NamedTuple

from app.play.storage.documents import Document


class Write(NamedTuple):
    """`value` is what reading the document back would give, or None to find out by reading it."""

    key: str
    document: Document
    value: object = None
    done: Callable[[], object] = lambda: None
