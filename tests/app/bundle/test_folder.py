import json
import os
from pathlib import Path

import pytest

from app.bundle.errors import BuildError
from app.bundle.folder import RECORD, is_up_to_date, write_site
from tests.support.project import contents

OLD = {"index.html": b"old", "assets/old/a.js": b"a", "assets/kept.js": b"kept"}
NEW = {"index.html": b"new", "assets/new/b.js": b"b", "assets/kept.js": b"kept"}


def published(folder):
    return {name: content for name, content in contents(folder).items() if name != RECORD}


def test_no_file_is_written_in_a_private_folder(tmp_path, monkeypatch):
    """On Windows a file would keep that folder's permissions after it was moved."""
    modes, mkdir = set(), os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode: (modes.add(mode), mkdir(path, mode)))
    write_site(tmp_path, OLD, "1")
    assert modes == {0o777}


def test_a_new_build_replaces_the_old_and_keeps_the_owners_files(tmp_path):
    write_site(tmp_path, OLD, "1")
    theirs = {"CNAME": b"example.org", "assets/photo.jpg": b"mine"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_site(tmp_path, NEW, "2")
    assert published(tmp_path) == NEW | theirs
    assert not (tmp_path / "assets/old").exists()


@pytest.mark.parametrize(
    "theirs",
    [{"thesis.txt": b"years"}, {"index.html": b"my own site"}, {RECORD: b"[]"}, {".profile": b""}],
)
def test_a_folder_that_is_not_ours_is_refused_untouched(tmp_path, theirs):
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(BuildError, match="not a FreeCell site"):
        write_site(tmp_path, NEW, "1")
    assert contents(tmp_path) == theirs


def test_an_empty_repository_may_take_the_site(tmp_path):
    (tmp_path / ".git").write_bytes(b"gitdir: elsewhere")
    write_site(tmp_path, NEW, "1")
    assert published(tmp_path) == NEW | {".git": b"gitdir: elsewhere"}


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(BuildError, match="is a file"):
        write_site(tmp_path / "notes", NEW, "1")
    assert contents(tmp_path) == {"notes": b"mine"}


def test_a_damaged_record_cannot_remove_files_elsewhere(tmp_path):
    site = tmp_path / "site"
    write_site(site, OLD, "1")
    (tmp_path / "precious").write_text("mine")
    names = ["../precious", "assets/../../precious", str(tmp_path / "precious"), "assets/old"]
    (site / RECORD).write_text(json.dumps({"fingerprint": "1", "files": names}))
    write_site(site, NEW, "2")
    assert (tmp_path / "precious").read_text() == "mine"


def fail_on_file(monkeypatch, method, name, error):
    real = getattr(Path, method)

    def failing(path, argument):
        if path.name == name:
            raise error
        return real(path, argument)

    monkeypatch.setattr(Path, method, failing)


def test_a_full_disk_leaves_the_old_site_as_it_was(tmp_path, monkeypatch):
    write_site(tmp_path, OLD, "1")
    before = contents(tmp_path)
    fail_on_file(monkeypatch, "write_bytes", "b.js", OSError("No space left on device"))
    with pytest.raises(OSError, match="No space"):
        write_site(tmp_path, NEW, "2")
    assert contents(tmp_path) == before


def test_an_interrupted_build_leaves_a_whole_site_and_the_next_tidies_up(tmp_path, monkeypatch):
    write_site(tmp_path, OLD, "1")
    with monkeypatch.context() as patch:
        fail_on_file(patch, "replace", "index.html", KeyboardInterrupt())
        with pytest.raises(KeyboardInterrupt):
            write_site(tmp_path, NEW, "2")
    assert published(tmp_path).items() >= OLD.items()
    assert not is_up_to_date(tmp_path, "2")
    write_site(tmp_path, OLD, "1")
    assert published(tmp_path) == OLD


def test_a_site_is_out_of_date_when_its_sources_change_or_a_file_is_gone(tmp_path):
    assert not is_up_to_date(tmp_path, "1")
    write_site(tmp_path, OLD, "1")
    assert is_up_to_date(tmp_path, "1")
    assert not is_up_to_date(tmp_path, "2")
    (tmp_path / "assets/kept.js").unlink()
    assert not is_up_to_date(tmp_path, "1")


def test_what_a_killed_build_left_is_cleared(tmp_path):
    (tmp_path / ".freecell-staging-killed/assets").mkdir(parents=True)
    (tmp_path / ".freecell-staging-killed/assets/a.js").write_text("a")
    write_site(tmp_path, NEW, "1")
    assert published(tmp_path) == NEW
