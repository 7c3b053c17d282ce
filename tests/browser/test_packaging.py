"""Installed away from the checkout, `freecell` builds and serves the game."""

import os
import re
import socket
import subprocess
import sys
import venv

import pytest

from app.bundle.cache import cache_dir
from app.bundle.node import node_modules
from tests.support.project import contents, copy_project
from tests.support.table import Table
from tests.support.visits import make_a_move


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def as_git_url(project):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", "init", cwd=project)
    run("git", "add", ".", cwd=project)
    run("git", *identity, "commit", "--no-gpg-sign", "--message=Test", cwd=project)
    return f"git+{project.as_uri()}"


def install(source, folder):
    """Make a wheel as `pip install` would, but with no network, and install it in a new venv."""
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir"]
    offline = ["--no-deps", "--no-index"]
    run(*pip, "wheel", *offline, "--no-build-isolation", "--wheel-dir", folder, source)
    venv.create(folder / "venv", symlinks=True)
    (wheel,) = folder.glob("*.whl")
    run(*pip, "--python", folder / "venv/bin/python", "install", *offline, wheel)
    return folder / "venv"


def borrowed_cache(folder):
    """A cache of the test's own, which shares what is slow to fetch and compile."""
    folder.mkdir()
    for shared in (node_modules().parent, cache_dir() / "bytecode"):
        shared.mkdir(exist_ok=True)
        (folder / shared.name).symlink_to(shared)
    return folder


@pytest.mark.parametrize("source_of", [str, as_git_url], ids=["wheel", "git URL"])
def test_the_installed_command_serves_the_game(source_of, new_page, tmp_path):
    environment = install(source_of(copy_project(tmp_path / "project")), tmp_path)
    (tmp_path / "project").rename(tmp_path / "gone")
    installed = contents(environment / "lib")
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    variables = {**os.environ, "FREECELL_CACHE": str(borrowed_cache(tmp_path / "cache"))}

    def serve_on(port, use):
        command = [environment / "bin/freecell", "--port", str(port)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=elsewhere, env=variables, **pipes) as server:
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
                assert address, server.stderr.read()
                use(address[0])
            finally:
                server.terminate()
            return server.stderr.read()

    def play(address):
        table = Table(new_page(), address).open("?deal=1")
        make_a_move(table)
        table.page.close()

    assert "Building" in serve_on(0, play)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        second_run = serve_on(busy.getsockname()[1], print)
    assert "is busy" in second_run
    assert "Building" not in second_run
    assert contents(environment / "lib") == installed
    assert list(elsewhere.iterdir()) == []
