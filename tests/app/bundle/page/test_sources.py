"""What the page and its styles must keep to, for browsers that the tests do not run."""

import re

from app.bundle.sources import STATIC, project_file


def test_the_styles_do_without_has_which_firefox_114_lacks():
    sheets = {sheet.name: sheet.read_text("utf-8") for sheet in (STATIC / "styles").glob("*.css")}
    assert sheets
    assert [name for name, text in sheets.items() if ":has(" in text] == []


def test_the_names_of_keys_are_kept_from_page_translation():
    page = project_file("index.html").read_text("utf-8")
    assert set(re.findall(r"<kbd[^>]*>", page)) == {'<kbd translate="no">'}
