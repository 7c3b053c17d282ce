"""Every button and key names a command, and a feature takes one folder and one line."""

import ast
import re
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module

import pytest

from app.bundle.sources import ROOT
from app.dom import later_imports
from app.play.registry.index import feature_index

SOURCES = [path for part in ("play", "dom") for path in (ROOT / "app" / part).rglob("*.py")]

TOY = """
from app.play.base.markup import tag
from app.play.base.text import _
from app.play.deals import kinds
from app.play.registry.declaration import Feature, MenuEntry
from app.play.scene import Action, DialogContent, Message, Scene
from app.play.state import Activity
from app.play.update import navigation
from engine.game import Game

class Toy(Activity):
    name = "toy"
    def deal(self, state): return kinds.numbered(7)._replace(query="toy=1")
    def game(self, state): return Game(self.deal(state).start)
    def with_game(self, state, game): return state
    def scene(self, state): return Scene(_("Toy"), "")

FEATURE = Feature(
    commands={"toy": lambda state, value: navigation.enter(state, Toy())},
    dialogs={"about-toy": lambda state: DialogContent(_("Toy"), tag("p", _("A toy.")))},
    keys={"j": ("dialog", "about-toy")},
    menu=(MenuEntry(Action(_("Toy"), "toy"), "play", 9, "learn"),),
    address_fields={"toy": "toy"},
    news=lambda state: Message(_("There is a toy.")),
)
"""
TRY_THE_TOY = """
from app.bundle.python.features import feature_index_module, feature_modules
from app.bundle.python.modules import browser_code
from tests.support.tabs import Tab

assert Tab("?deal=1").told == "There is a toy."
assert Tab("?toy=1").state.activity.name == "toy"
assert Tab().open_dialog("menu").press("Learn", "Toy").state.address == "toy=1"
assert Tab().key("j").sheet.body.html == "<p>A toy.</p>"
code = browser_code(generated=feature_index_module(), imported_by_name=feature_modules())
assert "app/play/features/toy/feature.py" in code.rest.sources
assert b"about-toy" in code.first.sources["app/play/registry/index.py"]
assert "app/play/features/own_game/feature.py" in code.first.sources
assert "app/play/features/menu.py" in code.rest.sources
print("It works")
"""


def calls(name):
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
                yield path, [getattr(argument, "value", None) for argument in node.args]


def named_commands():
    """Each command that the page, a key or a view names outright, with its value if written."""
    page, index = (ROOT / "index.html").read_text(encoding="utf-8"), feature_index()
    found = re.findall(r'data-action="([^"]*)"(?: data-value="([^"]*)")?', page)
    found += [(*arguments, None)[1:3] for _, arguments in calls("Action") if len(arguments) > 1]
    found += [("dialog", arguments[1]) for _, arguments in calls("Action.dialog")]
    found += [(arguments[0], None) for _, arguments in calls("form")]
    found += index.keys.values()
    found += [
        (name, None) for name in (*index.dialog_keys.values(), *index.address_fields.values())
    ]
    return {(name, value) for name, value in found if isinstance(name, str)}


def test_every_button_form_and_key_names_a_command():
    names = {name for name, _ in named_commands()}
    assert {"undo", "rewind", "open-number", "nudge", "set-up-key", "replay"} <= names
    assert names - feature_index().commands.keys() == set()


def test_every_button_and_key_that_opens_a_dialog_names_one():
    names = {
        value for name, value in named_commands() if name == "dialog" and isinstance(value, str)
    }
    assert names - feature_index().dialogs.keys() == {""}
    assert {"new", "menu", "settings"} <= names


def test_the_keys_keep_their_meanings():
    commands = {key: command for key, (command, _) in feature_index().keys.items()}
    assert commands == {
        "u": "undo",
        "r": "redo",
        "h": "hint",
        "g": "nudge",
        "c": "ask-column",
        "s": "ask-cells",
        "l": "dialog",
        "d": "ask-wanted",
        "p": "ask-places",
        "o": "ask-moves",
        "y": "say-again",
        "a": "finish",
        "n": "dialog",
        "m": "next-mistake",
        "t": "try-again",
        "x": "analyse",
        "?": "help",
        "escape": "dismiss",
    }


@pytest.mark.slow
def test_a_new_activity_is_one_folder_and_one_line(tmp_path):
    for part in ("app", "dailies", "engine", "solver", "tests/support"):
        shutil.copytree(ROOT / part, tmp_path / part)
    (folder := tmp_path / "app/play/features/toy").mkdir()
    (folder / "__init__.py").touch()
    (folder / "feature.py").write_text(TOY, encoding="utf-8")
    listing = tmp_path / "app/play/registry/installed.py"
    listing.write_text(
        listing.read_text().replace('    "menu",\n', '    "menu",\n    "toy.feature",\n')
    )
    ran = subprocess.run(
        [sys.executable, "-c", TRY_THE_TOY], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.stdout == "It works\n", ran.stderr


def test_a_module_that_is_missing_once_the_rest_has_arrived_is_a_real_error(tmp_path, monkeypatch):
    finder = later_imports._LaterModules()
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, finder])
    with pytest.raises(later_imports.NotDownloadedError):
        import_module("app.play.no_such_module")
    zipfile.ZipFile(archive := tmp_path / "rest.zip", "w").close()
    finder.archives.append(str(archive))
    with pytest.raises(ModuleNotFoundError):
        import_module("app.play.no_such_module")


def test_markup_is_made_from_a_string_in_one_module_only():
    assert {path.name for path, _ in calls("Markup")} == {"markup.py"}
