"""Fixtures that several groups of tests share."""

import gc
import os
from pathlib import Path

import pytest
from filelock import FileLock


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """`build_once(name, build)` gives a folder that `build(folder)` made once for all workers."""
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent

    def built(name, build):
        with FileLock(run_folder / f"{name}.lock"):
            if not (run_folder / name).exists():
                build(run_folder / name)
        return run_folder / name

    return built


@pytest.fixture(scope="session")
def site_dir(build_once):
    """The built site, or the one that FREECELL_SITE names. Tests must not change it."""
    from app.bundle.site import build_site

    given = os.environ.get("FREECELL_SITE")
    return Path(given).resolve() if given else build_once("site", build_site)


@pytest.fixture(scope="session")
def locale_folder(build_once):
    """The project's .po files, and that of a made-up language."""
    from tests.support.languages import write_all_languages

    return build_once("languages", write_all_languages)


def pytest_collection_finish():
    """Searches make millions of objects, and each collection would also go through pytest's own."""
    gc.freeze()
    gc.set_threshold(50_000)
