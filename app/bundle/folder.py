"""Writes a site into a folder, without harming anything that the build did not put there."""

import json
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from app.bundle.assets import ASSETS
from app.bundle.errors import BuildError
from app.bundle.sources import Files

RECORD = "freecell-build.json"
_STAGING = ".freecell-staging-"
_HARMLESS = (_STAGING, ".DS_Store", ".git")


class Inventory(NamedTuple):
    """What a build wrote, and from which sources. It marks the folder as a site of ours."""

    fingerprint: str
    files: list[str]


def read_inventory(folder: Path) -> Inventory | None:
    try:
        stored = json.loads((folder / RECORD).read_bytes())
        return Inventory(str(stored["fingerprint"]), [str(name) for name in stored["files"]])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def is_up_to_date(folder: Path, fingerprint: str) -> bool:
    inventory = read_inventory(folder)
    if inventory is None or inventory.fingerprint != fingerprint:
        return False
    return all((folder / name).is_file() for name in inventory.files)


def require_ours_or_empty(folder: Path) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder.")
    occupied = any(not path.name.startswith(_HARMLESS) for path in folder.iterdir())
    if occupied and read_inventory(folder) is None:
        raise BuildError(
            f"{folder} holds files that are not a FreeCell site. Choose a new or empty folder."
        )


def write_site(folder: Path, files: Files, fingerprint: str) -> None:
    """Replace the site in `folder`. At every moment its index.html has all that it refers to."""
    require_ours_or_empty(folder)
    before = read_inventory(folder)
    stale = set(before.files if before else ()) - set(files)
    folder.mkdir(parents=True, exist_ok=True)
    for left_by_a_killed_build in folder.glob(f"{_STAGING}*"):
        shutil.rmtree(left_by_a_killed_build, ignore_errors=True)
    with _staging_folder(folder) as staging:
        for name, content in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(content)
        # If the build is killed from here on, the next one knows the folder and what to remove.
        _write_inventory(folder, staging, Inventory("", sorted({*files, *stale})))
        for name in sorted(files, key=lambda name: (not name.startswith(ASSETS), name)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).replace(folder / name)
        _remove_assets(folder, stale)
        _write_inventory(folder, staging, Inventory(fingerprint, sorted(files)))


@contextmanager
def _staging_folder(parent: Path) -> Iterator[Path]:
    """Not from `tempfile`: its folders are private, and on Windows so are files moved from them."""
    staging = parent / f"{_STAGING}{uuid.uuid4().hex[:8]}"
    staging.mkdir()
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _write_inventory(folder: Path, staging: Path, inventory: Inventory) -> None:
    (staging / RECORD).write_text(json.dumps(inventory._asdict(), indent=1), encoding="utf-8")
    (staging / RECORD).replace(folder / RECORD)


def _remove_assets(folder: Path, names: Iterable[str]) -> None:
    # Walking the folder, not the record, keeps a damaged record from naming a file elsewhere.
    present = {path for path in (folder / ASSETS).rglob("*") if path.is_file()}
    for path in present & {folder / name for name in names}:
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
