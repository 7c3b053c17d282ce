"""The cache, and what is said when a prerequisite is missing."""

import os
import shutil
import subprocess

import pytest

from app.bundle.cache import cached_folder
from app.bundle.errors import BuildError
from app.bundle.node import node_modules
from app.bundle.sources import ROOT
from tests.support.browser import install_chromium


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FREECELL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Replaces PATH with a folder of the given shell scripts."""

    def install(**scripts):
        folder = tmp_path / "bin"
        folder.mkdir()
        for name, script in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    return install


def test_two_builds_may_fill_the_same_cache_folder(empty_cache):
    def slower(draft):
        (draft / "result").write_text("second")
        cached_folder("job", lambda other: (other / "result").write_text("first"))

    assert (cached_folder("job", slower) / "result").read_text() == "first"
    assert [path.name for path in empty_cache.iterdir()] == ["job"]


@pytest.mark.parametrize(
    ("scripts", "message"),
    [
        ({}, "needs node.*Install Node.js"),
        ({"node": "echo v16.20.0"}, "v16.20.0 is too old.*Install Node.js"),
        ({"node": "echo v20.0.0"}, "needs npm.*Install Node.js"),
        ({"node": "echo v20.0.0", "npm": "echo no network >&2; exit 1"}, "npm .*: no network"),
    ],
)
def test_trouble_with_node_is_explained_and_not_cached(empty_cache, programs, scripts, message):
    programs(**scripts)
    with pytest.raises(BuildError, match=message):
        node_modules()
    assert list(empty_cache.iterdir()) == []


@pytest.mark.parametrize(
    ("scripts", "advice"),
    [
        ({}, "apt install nodejs npm"),
        ({"node": "", "npm": "", "python3": "exit 1"}, "Python 3.11 or later"),
        ({"node": "", "npm": "", "python3": '[ "$1" = -c ]'}, "apt install python3-venv"),
    ],
)
def test_make_play_says_what_to_install(tmp_path, programs, scripts, advice):
    make = shutil.which("make") or pytest.skip("make is not installed")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    programs(**scripts)
    done = subprocess.run([make, "play"], cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert advice in done.stderr


def test_debians_chromium_is_installed_when_playwrights_cannot_be_had(programs, monkeypatch, capfd):
    programs(**{"apt-get": 'echo "apt-get did $*"', "sudo": '"$@"'})
    for way in ("find_chromium", "playwright_has_one", "install_from_playwright"):
        monkeypatch.setattr(install_chromium, way, lambda: False)
    install_chromium.main()
    assert "apt-get did install --yes chromium" in capfd.readouterr().out

    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="need Chromium"):
        install_chromium.main()


def test_an_unfinished_cache_folder_is_cleared_once_no_build_can_be_using_it(empty_cache):
    for name in ("unfinished-old", "unfinished-new"):
        (empty_cache / name).mkdir(parents=True)
    os.utime(empty_cache / "unfinished-old", (0, 0))
    cached_folder("job", lambda draft: None)
    assert {path.name for path in empty_cache.iterdir()} == {"job", "unfinished-new"}
