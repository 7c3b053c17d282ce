"""Updates the template of all messages, and every .po file from it: make messages

Name a language, as in `make messages ARGS=it`, to start a .po file for it.
"""

import argparse
import io
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from app.bundle.page.messages import page_messages
from app.bundle.page.shell import page_template
from app.bundle.python.features import feature_modules
from app.bundle.python.modules import browser_code
from app.bundle.sources import ROOT, STATIC
from app.bundle.translations import LOCALE, compile_po, po_files, read_catalog

TEMPLATE = LOCALE / "freecell.pot"
COMMENTS = LOCALE / "comments.toml"
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "NP_": (1, 2)}
_HEADER = "# The messages of FreeCell. docs/translating.md says how to translate them."
# Fixed, so that the files change only when a message does.
_CREATED = datetime(2026, 1, 1, tzinfo=UTC)


def translator_comments() -> dict[str, str]:
    return tomllib.loads(COMMENTS.read_text(encoding="utf-8"))


def extract_template() -> Catalog:
    template, comments = _empty_catalog(), translator_comments()
    for path, text in _messages():
        comment = comments.get(text if isinstance(text, str) else text[0])
        added = template.add(
            text, locations=[(path, 0)], auto_comments=[comment] if comment else []
        )
        added.flags.discard("python-format")  # Babel takes a percent sign for a blank.
    return template


def _messages() -> Iterator[tuple[str, str | tuple[str, ...]]]:
    """Of the Python, only what the browser runs: the command line stays in English."""
    for text in page_messages(page_template()):
        yield "index.html", text
    code = browser_code(imported_by_name=feature_modules())
    paths = [path.relative_to(ROOT).as_posix() for path in sorted(STATIC.glob("*.js"))]
    paths += ["app/bundle/page/installable.py", *sorted(code.first.sources | code.rest.sources)]
    for path in paths:
        method = "javascript" if path.endswith(".js") else "python"
        for _, found, _, _ in extract(method, io.BytesIO((ROOT / path).read_bytes()), _KEYWORDS):
            yield path, found


def _empty_catalog(locale: Locale | None = None) -> Catalog:
    return Catalog(
        locale,
        header_comment=_HEADER,
        project="FreeCell",
        version="1",
        msgid_bugs_address="-",
        creation_date=_CREATED,
        revision_date=_CREATED,
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )


def _write(path: Path, catalog: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)


def _locale(tag: str) -> Locale:
    try:
        return Locale.parse(tag.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(f"{tag} is not a language, such as it or pt-BR") from None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", type=_locale, metavar="LANGUAGE")
    for locale in parser.parse_args().new:
        if (tag := str(locale).replace("_", "-")) not in po_files():
            _write(LOCALE / f"{tag}.po", _empty_catalog(locale))
    template = extract_template()
    _write(TEMPLATE, template)
    print(f"{TEMPLATE.name}: {len(template)} messages")
    for text in translator_comments():
        if text not in template:
            print(f"{COMMENTS.name}: no message reads {text!r} any more")
    for path in po_files().values():
        catalog = read_catalog(path)
        catalog.update(template)
        for message in catalog:
            message.flags.discard("python-format")
        _write(path, catalog)
        print(f"{path.name}: {len(template) - len(compile_po(path).messages)} to translate")


if __name__ == "__main__":
    main()
