"""Every button names a command, and every topic of news has its words."""

import ast
import re
from typing import get_args

from app.bundle.sources import ROOT
from app.play.commands import COMMANDS
from app.play.later import DIALOGS, LATER_COMMANDS
from app.play.state import Topic
from app.play.view.news import _WORDING

SOURCES = [path for part in ("play", "dom") for path in (ROOT / "app" / part).rglob("*.py")]


def calls(name):
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name:
                yield path, [getattr(argument, "value", None) for argument in node.args]


def named_commands():
    """Each command that the page or a view names outright, with its value if that is written."""
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    found = re.findall(r'data-action="([^"]*)"(?: data-value="([^"]*)")?', page)
    found += [(*arguments, None)[1:3] for _, arguments in calls("Offer") if len(arguments) > 1]
    found += [(arguments[0], None) for _, arguments in calls("form")]
    return {(name, value) for name, value in found if isinstance(name, str)}


def test_every_button_and_form_names_a_command():
    names = {name for name, _ in named_commands()}
    assert {"undo", "rewind", "open-number"} <= names
    assert names - COMMANDS.keys() - LATER_COMMANDS.keys() == set()
    assert not COMMANDS.keys() & LATER_COMMANDS.keys()


def test_every_button_that_opens_a_dialog_names_one():
    values = [value for name, value in named_commands() if name == "dialog"]
    names = {value.partition(":")[0] for value in values if isinstance(value, str)}
    assert names - DIALOGS.keys() == {""}


def test_every_topic_has_its_words():
    assert _WORDING.keys() == set(get_args(Topic))


def test_markup_is_made_from_a_string_in_one_module_only():
    assert {path.name for path, _ in calls("Markup")} == {"markup.py"}
