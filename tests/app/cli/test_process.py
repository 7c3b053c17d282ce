"""The command as a real process: pipes, Ctrl-C and terminals."""

import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest

pty = pytest.importorskip("pty")

COMMAND = [sys.executable, "-c", "import sys, app.cli.main as cli; sys.exit(cli.main())"]


@pytest.fixture(params=["1", "2"], ids=["alone", "with workers"])
def endless(request):
    """A run that is under way. Its workers share its pipes, so they close only when all end."""
    command = [*COMMAND, "solve", "ms:1-8589934591", "--json", "--jobs", request.param]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    # A shell has its background jobs ignore Ctrl-C, and the command would inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=listen, **pipes) as process:
        try:
            assert json.loads(process.stdout.readline())["deal"] == "ms:1"
            yield process
        finally:
            process.kill()


def test_a_closed_pipe_ends_it_quietly(endless):
    endless.stdout.close()
    assert endless.wait(60) == 141
    assert endless.stderr.read() == b""


def test_ctrl_c_ends_it_on_a_whole_line(endless):
    os.killpg(endless.pid, signal.SIGINT)
    out, err = endless.communicate(timeout=60)
    assert (endless.returncode, err) == (130, b"")
    assert all(json.loads(line)["verdict"] for line in out.splitlines())


def test_no_worker_outlives_it(endless):
    endless.kill()
    assert endless.communicate(timeout=60)[1] == b""


def test_the_bar_goes_to_the_terminal_and_the_records_to_the_pipe():
    screen, terminal = pty.openpty()
    command = [*COMMAND, "solve", "1-5", "--json"]
    out = subprocess.check_output(
        command, stderr=terminal, env=os.environ | {"TERM": "xterm"}, timeout=60
    )
    drawn = os.read(screen, 65_536)
    os.close(screen)
    os.close(terminal)
    assert [json.loads(line)["deal"] for line in out.splitlines()] == ["1", "2", "3", "4", "5"]
    assert b"Solving" in drawn


def test_a_single_deal_loads_nothing_it_does_not_need():
    script = "import sys, app.cli.main as cli; cli.main(['solve', '1']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).split()
    assert not {"rich", "multiprocessing", "app.bundle"} & set(loaded)


def test_a_name_that_the_output_cannot_spell_is_escaped(freecell, tmp_path):
    board = tmp_path / "♠.txt"
    board.write_text(freecell("show", "1").out)
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert rb"\u2660.txt: solved" in subprocess.check_output(
        [*COMMAND, "solve", board], env=legacy, timeout=60
    )
