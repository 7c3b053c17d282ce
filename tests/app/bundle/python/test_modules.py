import pytest

from app.bundle.errors import BuildError
from app.bundle.python.modules import browser_code


def project(root, files):
    for name, source in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(source)
    return root


def test_imports_are_followed_through_packages_and_into_functions(tmp_path):
    files = {
        "app/__init__.py": "",
        "app/main.py": "from . import view\ndef later():\n    from engine.game import Game",
        "app/view.py": "import json",
        "app/native.py": "import rich",
        "engine/__init__.py": "",
        "engine/game.py": "def deal():\n    from urllib import parse",
    }
    code = browser_code(project(tmp_path, files), ("app.main",))
    assert set(code.sources) == set(files) - {"app/native.py"}
    assert code.outside_imports == ["json", "urllib", "urllib.parse"]


def test_a_syntax_error_names_its_place(tmp_path):
    project(tmp_path, {"app/__init__.py": "", "app/main.py": "\ndef (:"})
    with pytest.raises(BuildError, match=r"app/main\.py, line 2"):
        browser_code(tmp_path, ("app.main",))


def test_native_code_stays_out_of_the_browser():
    shipped = browser_code().sources
    assert "engine/rules.py" in shipped
    native = ("app/cli/", "app/bundle/", "dailies/site_data", "dailies/generation")
    assert [path for path in shipped if path.startswith(native)] == []
