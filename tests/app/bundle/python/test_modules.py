import pytest

from app.bundle.errors import BuildError
from app.bundle.python.modules import browser_code


def project(root, files):
    for name, source in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(source)
    return root


def test_what_only_functions_or_the_worker_import_is_left_for_later(tmp_path):
    first = {
        "app/__init__.py": "",
        "app/main.py": "from . import view\ndef later():\n    from engine.game import Game",
        "app/view.py": "if TYPE_CHECKING:\n    import app.native\nelse:\n    import json",
    }
    rest = {
        "app/worker.py": "import json, app.view",
        "engine/__init__.py": "",
        "engine/game.py": "def deal():\n    from urllib import parse",
    }
    code = browser_code(
        project(tmp_path, first | rest | {"app/native.py": "import rich"}), "app.main", "app.worker"
    )
    assert (set(code.first.sources), code.first.outside_imports) == (set(first), ["json"])
    assert set(code.rest.sources) == set(rest)
    assert code.rest.outside_imports == ["urllib", "urllib.parse"]


def test_a_syntax_error_names_its_place(tmp_path):
    project(tmp_path, {"app/__init__.py": "", "app/main.py": "\ndef (:"})
    with pytest.raises(BuildError, match=r"app/main\.py, line 2"):
        browser_code(tmp_path, "app.main")


def test_native_code_stays_out_of_the_browser():
    first, rest = browser_code()
    shipped = first.sources | rest.sources
    assert "engine/rules.py" in shipped
    native = ("app/cli/", "app/bundle/", "dailies/site_data", "dailies/making/")
    assert [path for path in shipped if path.startswith(native)] == []
