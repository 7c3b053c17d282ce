"""Installed away from the checkout, `freecell` builds and serves the game."""

import os
import re
import socket
import subprocess
import sys
import sysconfig
import venv
import zipfile

import pytest

from app.bundle.cache import cache_dir
from app.bundle.node import node_modules
from tests.support.browser.table import Table
from tests.support.browser.visits import make_a_move
from tests.support.project import contents, copy_project

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-deps", "--no-index"]


def run(*command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, check=False, timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr


def as_git_url(project):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", "init", cwd=project)
    run("git", "add", ".", cwd=project)
    run("git", *identity, "commit", "--no-gpg-sign", "--message=Test", cwd=project)
    return f"git+{project.as_uri()}"


def wheel_of(source, folder):
    """Make a wheel as `pip install` would, but with no network."""
    run(*PIP, "wheel", *OFFLINE, "--no-build-isolation", "--wheel-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel


def checksums(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {entry.filename: entry.CRC for entry in archive.infolist()}


def install(wheel, folder):
    venv.create(folder, symlinks=True)
    run(*PIP, "--python", folder / "bin/python", "install", *OFFLINE, "--no-compile", wheel)
    # Its dependencies are borrowed, so that no network is needed.
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder


def borrowed_cache(folder):
    """A cache of the test's own, which shares what is slow to fetch and compile."""
    folder.mkdir()
    for shared in (node_modules().parent, cache_dir() / "bytecode", cache_dir() / "xz"):
        shared.mkdir(exist_ok=True)
        (folder / shared.name).symlink_to(shared)
    return folder


@pytest.mark.timeout(240)
def test_the_command_serves_the_game_when_installed_from_a_folder_or_git(new_page, tmp_path):
    project = copy_project(tmp_path / "project")
    wheel = wheel_of(str(project), tmp_path / "from-folder")
    assert checksums(wheel_of(as_git_url(project), tmp_path / "from-git")) == checksums(wheel)
    environment = install(wheel, tmp_path / "venv")
    (tmp_path / "project").rename(tmp_path / "gone")
    installed = contents(environment / "lib")
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    variables = {**os.environ, "FREECELL_CACHE": str(borrowed_cache(tmp_path / "cache"))}
    variables["PYTHONPYCACHEPREFIX"] = str(tmp_path / "bytecode")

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
        table = Table(new_page(solver=False), address).open("?deal=1")
        make_a_move(table)
        table.page.close()

    assert "Building" in serve_on(0, play)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        second_run = serve_on(busy.getsockname()[1], print)
    assert "is busy" in second_run
    assert "Building" not in second_run
    assert contents(environment / "lib") == installed
    assert list(elsewhere.iterdir()) == []
