"""A made-up language, in which any English that was not translated stands out."""

import contextlib
import re
import shutil
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import write_po

from app.bundle.extract import extract_template
from app.bundle.translations import compile_po, po_files
from app.play.base import language
from app.play.base.translations import JsonTranslations

# It borrows the tag of Greek, so that the browser's dates and lists have no Latin letters either.
MADE_UP = "el"
_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ")
_BLANK_OR_WORD = re.compile(r"(\{[^}]*\}|</?\d+>)|[A-Za-z]+")
# The game's name, the codes of cards, addresses, and what is quoted from the player's input.
_NOT_ENGLISH = re.compile(r'FreeCell|\b[ATJQK][CDHS]\b|http\S+|"[^"]*"')


def made_up(english):
    """The same text with accents, and with longer words that add a third to its length."""
    letters = sum(len(word[0]) for word in _BLANK_OR_WORD.finditer(english) if not word[1])
    to_add = len(re.sub(r"\{[^}]*\}|</?\d+>", "", english)) / 3
    owed = 0.0

    def stretch(found):
        nonlocal owed
        if found[1]:
            return found[1]
        owed += to_add * len(found[0]) / letters
        extra = max(0, round(owed))
        owed -= extra
        return (found[0] + (found[0].lower() * extra)[:extra]).translate(_ACCENTED)

    return _BLANK_OR_WORD.sub(stretch, english)


def english_in(text):
    return re.findall("[A-Za-z]{2,}", _NOT_ENGLISH.sub("", text))


def write_language(path, translate):
    """Write a .po file in which `translate` has turned every message into another."""
    catalog = Catalog(path.stem.replace("-", "_"), fuzzy=False)
    for message in list(extract_template())[1:]:
        is_plural = message.pluralizable
        catalog.add(
            message.id, tuple(map(translate, message.id)) if is_plural else translate(message.id)
        )
    with path.open("wb") as file:
        write_po(file, catalog)
    return path


def write_all_languages(folder):
    """The project's own .po files, and that of the made-up language."""
    folder.mkdir()
    for tag, path in po_files().items():
        shutil.copy(path, folder / f"{tag}.po")
    write_language(folder / f"{MADE_UP}.po", made_up)


def hardest_to_lay_out():
    """Of the project's languages, the longest, and Japanese with its wide letters and no spaces."""
    lengths = {tag: len(compile_po(path).json()) for tag, path in po_files().items()}
    return sorted({*sorted(lengths, key=lengths.get)[-1:], *lengths.keys() & {"ja"}})


class _WithoutEnglishFormats(language.Language):
    def format_date(self, day, style):
        return day.isoformat()

    def list_separators(self, count, style):
        return [", "] * (count - 1)


@contextlib.contextmanager
def speaking(po_file):
    """Use this language with no browser."""
    language.use(_WithoutEnglishFormats(JsonTranslations(compile_po(po_file).json())))
    try:
        yield
    finally:
        language.use(language.ENGLISH)
