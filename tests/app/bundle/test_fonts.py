"""The letters that the fonts are cut down to."""

import unicodedata

from babel.messages.pofile import read_po

from app.bundle.page.fonts import CHARACTERS
from app.bundle.translations import po_files


def test_every_latin_letter_of_every_translation_is_kept():
    for tag, path in po_files().items():
        with path.open("rb") as file:
            used = {letter for message in read_po(file) for letter in "".join(message.string)}
        latin = {letter for letter in used if unicodedata.name(letter, "").startswith("LATIN")}
        assert latin <= set(CHARACTERS), tag
