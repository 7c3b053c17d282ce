"""The template, the project's .po files, and the build's reading of them."""

import json
import re

import pytest
from babel.messages.plurals import get_plural

from app.bundle import translations
from app.bundle.errors import BuildError
from app.bundle.extract import TEMPLATE, extract_template
from app.bundle.page.messages import page_messages, with_messages_marked
from app.bundle.translations import compile_po, fault_in, po_files, read_catalog
from app.play.base import language
from app.play.base.markup import tag
from app.play.base.text import _, ngettext, sentences, translate
from app.play.base.translations import JsonTranslations
from engine.cards import CardName, parse_card
from tests.support.languages import MADE_UP, speaking

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
FRENCH = r"""# A translator's comment
#: index.html
msgid "Hint"
msgstr ""
"L’« in"
"dice »\n\"1\""

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "un coup au plus"
msgstr[1] "{count} coups"

#, fuzzy
#| msgid "Redo"
msgid "Undo"
msgstr "Rétablir"

msgid "Menu"
msgstr ""

#, fuzzy
#~ msgid "Nudge"
#~ msgstr "Coup de pouce"

msgid "Deal {number}"
msgstr "<b>Donne</b> {number}"
"""


@pytest.fixture(scope="module")
def template():
    return extract_template()


@pytest.fixture
def po_file(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "fr.po").write_bytes(text.encode(encoding))
        return tmp_path / "fr.po"

    return write


def test_the_template_is_up_to_date(template):
    def listed(catalog):
        return {(m.id, " ".join(m.auto_comments)) for m in catalog if m.id}

    assert listed(read_catalog(TEMPLATE)) ^ listed(template) == set(), "Run make messages"


@pytest.mark.parametrize("language", [*po_files(), MADE_UP])
def test_a_language_is_complete_with_the_same_blanks_and_its_plural_forms(
    language, template, locale_folder
):
    # Brazilians write "0 jogadas", so zero is plural there, as it is in Portugal's rule.
    locale = {"pt-BR": "pt_PT"}.get(language, language.replace("-", "_"))
    path, plural = locale_folder / f"{language}.po", get_plural(locale)
    assert compile_po(path).plural == plural.plural_expr
    assert read_catalog(path).num_plurals == plural.num_plurals
    catalog, faults = read_catalog(path), []
    for message in list(template)[1:]:
        entry = catalog.get(message.id)
        if fault := fault_in(entry) if entry and entry.id == message.id else "is missing":
            faults.append(f"{message.id!r} {fault}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "saved",
    [str, lambda text: "\ufeff" + text.replace("\n", " \r\n"), lambda t: t.replace("\n\n", "\n")],
    ids=["plain", "on Windows", "without empty lines"],
)
def test_what_is_translated_is_used_as_text_and_the_rest_stays_english(po_file, saved):
    with speaking(po_file(saved(HEADER + FRENCH))):
        assert translate(_("Hint")) == 'L’« indice »\n"1"'
        moves = [translate(ngettext("{count} move", "{count} moves", n)) for n in (0, 1, 2)]
        assert moves == ["un coup au plus", "un coup au plus", "2 coups"]
        for english in ("Undo", "Menu", "Nudge", "Never heard of"):
            assert translate(_(english)) == english
        assert tag("p", _("Deal {number}", number=7)).html == "<p>&lt;b&gt;Donne&lt;/b&gt; 7</p>"


@pytest.mark.parametrize(
    "entry",
    [
        'msgid "Deal {number}"\nmsgstr "Donne {nombre}"',
        'msgid "Deal {number}"\nmsgstr "Donne"',
        'msgid "Press <1>H</1>"\nmsgstr "Touche H"',
        'msgid "Press <1>H</1>"\nmsgstr "Touche </1>H<1>"',
        'msgid "<1>1</1> to <2>8</2>"\nmsgstr "<1>1 à <2>8</2></1>"',
        'msgid "{count} move"\nmsgid_plural "{count} moves"\nmsgstr[0] "{count} coup"',
    ],
)
def test_a_translation_with_other_blanks_or_forms_is_not_used(po_file, entry):
    assert compile_po(po_file(HEADER + entry)).messages == {}


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        (HEADER + 'msgid "Hint"\nmgstr "Indice"', "utf-8", "fr.po, line 5"),
        (HEADER + FRENCH, "cp1252", "must be saved as UTF-8"),
        (FRENCH, "utf-8", "Plural-Forms"),
        (HEADER.replace("(n > 1)", "n"), "utf-8", "Plural-Forms"),
        (HEADER.replace("(n > 1)", "print(n)"), "utf-8", "Plural-Forms"),
    ],
)
def test_a_broken_file_stops_the_build_and_names_the_cause(po_file, text, encoding, message):
    with pytest.raises(BuildError, match=re.escape(message)):
        compile_po(po_file(text, encoding))


def test_a_file_is_named_after_its_language(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "LOCALE", tmp_path)
    (tmp_path / "pt_BR.po").touch()
    assert list(po_files()) == ["pt-BR"]
    (tmp_path / "German.po").touch()
    with pytest.raises(BuildError, match=r"German\.po must be named"):
        po_files()


def test_a_paragraph_is_one_message_with_numbered_placeholders():
    page = """<h1>FreeCell</h1><td>13</td><noscript><p>No scripts</p></noscript>
    <button aria-label="Go back"><svg><use href="#a"/></svg>Undo</button>
    <p>Press <kbd>H</kbd>, or
       <a href="?lesson=1">play &amp; learn</a>.</p>"""
    assert page_messages(page) == ["Go back", "Undo", "Press <1>H</1>, or <2>play & learn</2>."]
    assert '<a data-placeholder="2" href="?lesson=1">' in with_messages_marked(page)


@pytest.mark.parametrize(
    ("card", "said"),
    [("7H", "sur le 7"), ("AH", "sur l’Ace"), ("JH", "sur lo Jack"), ("QH", "sur la Queen")],
)
def test_a_card_gets_the_article_of_its_rank(card, said, monkeypatch):
    messages = {"on {card}": "sur {card:le |l’|lo |la }"}
    compiled = json.dumps({"plural": "0", "messages": messages})
    monkeypatch.setattr(language, "_current", language.Language(JsonTranslations(compiled)))
    assert translate(_("on {card}", card=CardName(parse_card(card)))) == f"{said} of hearts"


def test_japanese_has_no_space_between_sentences(monkeypatch):
    compiled = compile_po(po_files()["ja"]).json()
    monkeypatch.setattr(language, "_current", language.Language(JsonTranslations(compiled)))
    assert translate(sentences("一。", "二。")) == "一。二。"
    assert str(sentences("One.", "Two.")) == "One. Two."
