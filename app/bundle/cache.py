"""The user's cache folder, which holds everything that the build fetches or compiles."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_dir

_UNFINISHED = "unfinished-"
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60


def cache_dir() -> Path:
    chosen = os.environ.get("FREECELL_CACHE")
    return Path(chosen or user_cache_dir("freecell", appauthor=False, opinion=False)).resolve()


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """Return the cache's folder of this name, which `fill` makes the first time.

    The folder appears whole or not at all, so builds may be interrupted or run side by side.
    """
    folder = cache_dir() / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(folder.parent)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=_UNFINISHED) as scratch:
        draft = Path(scratch) / "draft"
        draft.mkdir()
        fill(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build made it first.
                raise
    return folder


def _remove_abandoned(parent: Path) -> None:
    """What killed builds left. A recent folder may belong to a build that is still running."""
    for scratch in parent.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(scratch)
