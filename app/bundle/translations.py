"""Turns each .po file in app/locale into the JSON that the page's scripts and Python both read."""

import gettext
import json
import re
from pathlib import Path
from typing import NamedTuple

from app.bundle.errors import BuildError
from app.bundle.po import Entry, read_po
from app.bundle.sources import ROOT

LOCALE = ROOT / "app" / "locale"
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")
_PLURAL_FORMS = re.compile(r"Plural-Forms:\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;\n]+)")


class Translation(NamedTuple):
    """`plural` is gettext's expression for choosing a form. `messages` is by the English text."""

    plural: str
    messages: dict[str, str | list[str]]

    def json(self) -> str:
        return json.dumps(self._asdict(), ensure_ascii=False, separators=(",", ":"))


def po_files() -> dict[str, Path]:
    """By language tag. Translators' tools write pt-BR as pt_BR, so either name will do."""
    files = {path.stem.replace("_", "-"): path for path in sorted(LOCALE.glob("*.po"))}
    for tag, path in files.items():
        if not _LANGUAGE_TAG.fullmatch(tag):
            raise BuildError(f"{path.name} must be named after its language, as de.po or pt-BR.po.")
    return files


def compile_po(path: Path) -> Translation:
    """A message that is missing, fuzzy or has the wrong blanks is left out, and stays English."""
    entries = list(read_po(path))
    header = "".join(
        text for entry in entries if entry.english == [""] for text in entry.translated
    )
    form_count, plural = _plural_rule(path, header)
    messages: dict[str, str | list[str]] = {
        entry.english[0]: entry.translated if len(entry.english) > 1 else entry.translated[0]
        for entry in entries
        if any(entry.english) and not fault_in(entry, form_count)
    }
    return Translation(plural, messages)


def fault_in(entry: Entry, form_count: int) -> str:
    """Why a translation cannot be used, or "" if it can."""
    has_plural = len(entry.english) > 1
    if not any(entry.translated):
        return "is not translated"
    if entry.is_fuzzy:
        return "is marked fuzzy"
    if len(entry.translated) != (form_count if has_plural else 1) or not all(entry.translated):
        return "has the wrong number of plural forms"
    allowed = set().union(*map(_blanks, entry.english))
    # A form may say its number in a word, as in "one move".
    needed = set.intersection(*map(_blanks, entry.english)) - ({"count"} if has_plural else set())
    if not all(needed <= _blanks(text) <= allowed for text in entry.translated):
        return "has other blanks than the English"
    if any(_markup(text) != _markup(entry.english[0]) for text in entry.translated):
        return "has other numbered markup than the English"
    return ""


def _blanks(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)(?::,)?\}", text))


def _markup(text: str) -> list[str]:
    """The numbers of the pairs of placeholders, then any placeholders that are not in a pair."""
    pair = re.compile(r"<(\d+)>(?:(?!</?\d+>).)*</\1>")
    return sorted(pair.findall(text)) + re.findall(r"</?\d+>", pair.sub("", text))


def _plural_rule(path: Path, header: str) -> tuple[int, str]:
    advice = f"{path.name} needs a header such as Plural-Forms: nplurals=2; plural=(n != 1);"
    if not (found := _PLURAL_FORMS.search(header)):
        raise BuildError(advice)
    form_count, plural = int(found[1]), found[2].strip()
    try:
        highest = max(map(gettext.c2py(plural), range(200)))
    except (ValueError, ZeroDivisionError):
        raise BuildError(advice) from None
    if highest >= form_count:
        raise BuildError(advice)
    return form_count, plural
