"""Copies of the project, for tests that build, package or change it."""

import shutil
import subprocess
import sys

from app.bundle.sources import PACKAGES, PROJECT_FILES, ROOT


def copy_project(destination):
    for package in PACKAGES:
        shutil.copytree(
            ROOT / package, destination / package, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in (*PROJECT_FILES, ".gitignore", "README.md", "build.py", "pyproject.toml"):
        shutil.copy(ROOT / name, destination / name)
    return destination


def append(path, text):
    path.write_text(f"{path.read_text(encoding='utf-8')}\n{text}\n", encoding="utf-8")


def run_build(project, out):
    """Run `python build.py` in a copy of the project."""
    command = [sys.executable, "build.py", "--out", str(out)]
    return subprocess.run(
        command, cwd=project, capture_output=True, text=True, check=False, timeout=200
    )


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
