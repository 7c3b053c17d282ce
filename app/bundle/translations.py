"""Turns each .po file in app/locale into the JSON that the page's scripts and Python both read."""

import gettext
import io
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from app.bundle.errors import BuildError
from app.bundle.sources import ROOT

LOCALE = ROOT / "app" / "locale"
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")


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


def read_catalog(path: Path) -> Catalog:
    try:
        return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)
    except UnicodeDecodeError:
        raise BuildError(f"{path.name} must be saved as UTF-8.") from None
    except PoFileError as error:
        raise BuildError(
            f"{path.name}, line {error.lineno + 1}: expected msgid or msgstr."
        ) from None


def compile_po(path: Path) -> Translation:
    """A message that is missing, fuzzy or has the wrong blanks is left out, and stays English."""
    catalog = read_catalog(path)
    _check_plural_rule(path, catalog)
    messages = {
        _forms(entry.id)[0]: _forms(entry.string) if entry.pluralizable else str(entry.string)
        for entry in catalog
        if entry.id and not fault_in(entry)
    }
    return Translation(catalog.plural_expr, messages)


def fault_in(entry: Message) -> str:
    """Why a translation cannot be used, or "" if it can."""
    english, translated = _forms(entry.id), _forms(entry.string or "")
    if not all(translated):
        return "lacks a plural form" if any(translated) else "is not translated"
    if entry.fuzzy:
        return "is marked fuzzy"
    allowed = set().union(*map(_blanks, english))
    # A form may say its number in a word, as in "one move".
    needed = set.intersection(*map(_blanks, english)) - ({"count"} if entry.pluralizable else set())
    if not all(needed <= _blanks(text) <= allowed for text in translated):
        return "has other blanks than the English"
    if any(_markup(text) != _markup(english[0]) for text in translated):
        return "has other numbered markup than the English"
    return ""


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _blanks(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)(?::,|:[^{}|]*(?:\|[^{}|]*){3})?\}", text))


def _markup(text: str) -> list[str]:
    """The numbers of the pairs of placeholders, then any placeholders that are not in a pair."""
    pair = re.compile(r"<(\d+)>(?:(?!</?\d+>).)*</\1>")
    return sorted(pair.findall(text)) + re.findall(r"</?\d+>", pair.sub("", text))


def _check_plural_rule(path: Path, catalog: Catalog) -> None:
    """Without this check, a file with no rule would quietly get that of English."""
    advice = f"{path.name} needs a header such as Plural-Forms: nplurals=2; plural=(n != 1);"
    try:
        highest = max(map(gettext.c2py(catalog.plural_expr), range(200)))
    except (ValueError, ZeroDivisionError):
        raise BuildError(advice) from None
    if highest >= catalog.num_plurals or b"Plural-Forms:" not in path.read_bytes():
        raise BuildError(advice)
