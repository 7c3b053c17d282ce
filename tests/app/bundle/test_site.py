import gzip
import json
import shutil
import struct
import zipfile
from datetime import date

import pytest

from app.bundle.sources import ROOT
from dailies.catalogue import Catalogue
from engine.cards import parse_card
from engine.deals import numbered_deal
from tests.support.project import append, contents, copy_project, run_build


def asset(site_dir, pattern):
    (path,) = (site_dir / "assets").glob(pattern)
    return path


def archived(site_dir, name):
    with gzip.open(asset(site_dir, f"{name}-*.bin")) as plain, zipfile.ZipFile(plain) as archive:
        return archive.namelist()


def test_python_ships_as_bytecode_with_what_can_wait_apart(site_dir):
    stdlib, game, rest = (archived(site_dir, name) for name in ("stdlib", "game", "rest"))
    assert all(name.endswith(".pyc") for name in stdlib + game + rest)
    assert {"_strptime.pyc", "encodings/utf_16.pyc", "pyscript/__init__.pyc"} <= set(stdlib)
    assert "unittest/__init__.pyc" not in stdlib + rest
    assert {name.split("/")[0] for name in game} == {
        "app",
        "dailies",
        "engine",
        "later_imports.pyc",
    }
    assert {"solver/__init__.pyc", "app/dom/worker.pyc"} <= set(rest)
    assert not set(rest) & set(stdlib + game)


def test_the_prepared_cards_are_the_dailies_cards(site_dir):
    catalogue = Catalogue(asset(site_dir, "catalogue-*.json").read_text())
    days = json.loads(asset(site_dir, "dailies-2028-*.json").read_text())
    assert len(days) == 366
    for day, layout in days.items():
        entry = catalogue.daily(date.fromisoformat(day))
        cells, columns = layout.split("|")
        cards = tuple(
            tuple(parse_card(column[at : at + 2]) for at in range(0, len(column), 2))
            for column in columns.split(",")
        )
        assert (int(cells), cards) == (entry.cells, numbered_deal(entry.deal).columns)


def test_the_manifest_names_icons_of_the_sizes_it_says(site_dir):
    icons = json.loads((site_dir / "manifest.webmanifest").read_text())["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        width, height = struct.unpack(">II", (site_dir / icon["src"]).read_bytes()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


@pytest.mark.parametrize(
    "credit",
    ["Adrian Kennard", "mozilla.org/MPL/2.0", "Python Software Foundation", "Apache License"],
)
def test_the_licences_are_shipped(site_dir, credit):
    assert credit in (site_dir / "licences.txt").read_text(encoding="utf-8")


def test_the_lock_pins_contents_and_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    del packages[""]
    assert all("integrity" in package for package in packages.values())
    assert not any("resolved" in package for package in packages.values())


def cut_a_solution_short(project):
    calendar = project / "dailies/data/calendar.tsv"
    lines = calendar.read_text().splitlines()
    index = next(index for index, line in enumerate(lines) if line.startswith("2026-01-05"))
    lines[index] = lines[index].rpartition(" ")[0]
    calendar.write_text("\n".join(lines) + "\n")


def break_a_browser_module(project):
    append(project / "app/dom/main.py", "from engine.rules import no_such_rule")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(cut_a_solution_short, "2026-01-05"), (break_a_browser_module, "no_such_rule")],
)
def test_a_failed_build_names_the_cause_and_leaves_the_old_site(site_dir, tmp_path, damage, cause):
    out = shutil.copytree(site_dir, tmp_path / "out")
    project = copy_project(tmp_path / "project")
    damage(project)
    done = run_build(project, out)
    assert done.returncode == 2
    (message,) = done.stderr.splitlines()
    assert cause in message
    assert contents(out) == contents(site_dir)
