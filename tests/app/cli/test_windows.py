"""What differs on Windows, tried here by pretending to be it."""

import errno
import sys

import pytest

from app.cli.main import is_closed_pipe
from dailies.parallel import worker_count


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_a_pool_is_no_larger_than_the_system_allows(monkeypatch, platform, workers):
    monkeypatch.setattr(sys, "platform", platform)
    assert (worker_count(128), worker_count(2)) == (workers, 2)


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_an_invalid_write_is_a_closed_pipe_only_on_windows(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == (platform == "win32")
    assert not is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.txt"))
