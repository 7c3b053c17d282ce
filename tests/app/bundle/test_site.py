import json
import lzma
import shutil
import struct
import zipfile
from datetime import date

import pytest

from app.bundle.errors import BuildError
from app.bundle.node import node_modules
from app.bundle.page.previews import preview_tags
from app.bundle.python.archives import compile_archives
from app.bundle.python.left_out import refuse_imports_of_them
from app.bundle.python.modules import BrowserCode, browser_code
from app.bundle.sources import ROOT
from dailies.catalogue import Catalogue
from engine.cards import parse_card
from engine.deals import numbered_deal
from tests.support.project import contents, copy_project, run_build

pytestmark = pytest.mark.slow


def asset(site_dir, pattern):
    (path,) = (site_dir / "assets").glob(pattern)
    return path


def archived(site_dir, name):
    with lzma.open(asset(site_dir, f"{name}-*.bin")) as plain, zipfile.ZipFile(plain) as archive:
        return archive.namelist()


def test_python_ships_as_bytecode_with_what_can_wait_apart(site_dir):
    names = ("stdlib", "game", "engine", "rest", "solver", "library", "data")
    stdlib, game, engine, rest, solver, library, data = (archived(site_dir, n) for n in names)
    everything = stdlib + game + engine + rest + solver + library + data
    assert all(name.endswith(".pyc") for name in everything)
    assert len(set(everything)) == len(everything)
    assert {"encodings/utf_16.pyc", "pyscript/__init__.pyc"} <= set(stdlib)
    unused = {"unittest/__init__.pyc", "selectors.pyc", "shutil.pyc", "pyscript/web.pyc"}
    assert not unused & set(everything)
    assert {name.split("/")[0] for name in game + rest} == {"app"}
    assert "engine/rules.pyc" in engine
    assert "app/dom/solving/worker.pyc" in rest
    assert "solver/__init__.pyc" in solver
    assert "dataclasses.pyc" in library
    assert "dailies/puzzles/shipped.pyc" in data


def test_importing_a_module_that_is_left_out_fails_the_build():
    refuse_imports_of_them(["asyncio", "socketserver"])
    with pytest.raises(BuildError, match=r"imports logging\.getLogger"):
        refuse_imports_of_them(["json", "logging.getLogger"])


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


def test_a_failed_build_names_the_cause_and_leaves_the_old_site(site_dir, tmp_path):
    out = shutil.copytree(site_dir, tmp_path / "out")
    project = copy_project(tmp_path / "project")
    cut_a_solution_short(project)
    done = run_build(project, out)
    assert done.returncode == 2
    (message,) = done.stderr.splitlines()
    assert "2026-01-05" in message
    assert contents(out) == contents(site_dir)


def test_first_code_that_needs_later_code_as_it_loads_fails_the_build(site_dir):
    # With the site's own imports, the standard library that it was built with is used again.
    puzzles = {"dailies/puzzles/shipped.py": b"import dailies.puzzles.puzzle"}
    first, rest = browser_code(generated=puzzles)
    broken = BrowserCode(
        first._replace(sources={"early.py": b"__import__('late')"}),
        rest._replace(sources={"late.py": b""}),
    )
    with pytest.raises(BuildError, match=r"does not load under Pyodide: .*early\.py.*'late'"):
        compile_archives(broken, node_modules())


def test_a_link_preview_has_a_picture_that_players_never_download(site_dir):
    assert (
        '<meta property="og:image" content="preview.jpg">' in (site_dir / "index.html").read_text()
    )
    assert (site_dir / "preview.jpg").read_bytes().startswith(b"\xff\xd8")
    assert "preview.jpg" not in (site_dir / "service-worker.js").read_text()


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_sites_address_makes_the_pictures_whole(ending):
    tags = preview_tags(f"https://example.org/freecell{ending}")
    assert 'content="https://example.org/freecell/preview.jpg"' in tags[0]


@pytest.mark.parametrize("url", ["example.org", "", "https://[", "https://example.org/?deal=1"])
def test_an_address_that_is_not_a_sites_is_refused(url):
    with pytest.raises(BuildError, match="not a site's address"):
        preview_tags(url)
