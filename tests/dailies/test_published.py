"""The committed data, and the checks that guard it."""

import shutil
import subprocess
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from dailies.files import DATA_DIR
from dailies.making.candidates import grade_cache, grades
from dailies.making.search_cache import Candidate
from dailies.published import CALENDAR_FILE, PACKS_FILE, Published
from dailies.schedule import PACK_SIZE, PACKS, TIERS
from dailies.tiers import Tiers
from engine.boards import format_board
from engine.errors import FreeCellError

# A digest of the cards, cells and tiers of each year and pack. Add lines; never change one.
RELEASED = {
    "2026": "631bf80e986e79ff",
    "2027": "7f6ea0cc273d3409",
    "2028": "4ba0bef7331ac74f",
    "2029": "6d78efb102919c30",
    "2030": "2da62ccb1266a956",
    "easy": "e054ef918de89dbb",
    "medium": "e1d2b85e89e8655b",
    "hard": "356b4ad0df383d3d",
    "three-cells": "493e7501a74ca76a",
    "two-cells": "993c579f414d96ee",
}


@pytest.fixture
def published():
    return Published.load()


@pytest.fixture
def week(published):
    return Published(published.calendar[:7], {name: published.packs[name][:1] for name in PACKS})


def test_every_entry_wins_and_suits_its_place(published):
    published.verify()
    assert published.last_date >= date(2030, 12, 31)
    assert [len(published.packs[name]) for name in PACKS] == [PACK_SIZE] * 5


def test_what_was_released_keeps_its_cards(published):
    digests = {prefix: sha256() for prefix in RELEASED}
    for name, _, solved in published.listings():
        for prefix in filter(name.startswith, digests):
            digests[prefix].update(f"{name} {solved.tier} {format_board(solved.position)}".encode())
    assert {prefix: digest.hexdigest()[:16] for prefix, digest in digests.items()} == RELEASED


def test_the_data_continues_every_committed_version(published, tmp_path):
    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=DATA_DIR, capture_output=True).stdout

    commits = shutil.which("git") and git("log", "--format=%H", CALENDAR_FILE, PACKS_FILE).split()
    if not commits:
        pytest.skip("there is no history here")
    for commit in commits:
        for name in (CALENDAR_FILE, PACKS_FILE):
            (tmp_path / name).write_bytes(git("show", f"{commit.decode()}:./{name}"))
        earlier = Published.load(tmp_path)
        assert earlier.calendar
        published.require_continues(earlier)


def test_the_tiers_were_calibrated_with_this_solver(tmp_path):
    tiers = Tiers.load()
    assert tiers.deals == 2_000
    assert tiers.grader == grade_cache(tmp_path).fingerprint, "run freecell calibrate"


@pytest.mark.slow
def test_grading_the_latest_week_again_gives_its_tiers_or_one_neighbour(published):
    """A published tier stays, while a later solver grades one deal in fifty a tier apart."""
    tiers = Tiers.load()
    apart = [
        TIERS.index(tiers.tier(grades(Candidate(solved.deal, solved.cells)).score))
        - TIERS.index(solved.tier)
        for solved in published.calendar[-7:]
    ]
    assert sum(map(abs, apart)) <= 1, apart


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda week: {"moves": week[1].moves[:-3]}, "do not win"),
        (lambda week: {"moves": "ah"}, "no card in free cell A"),
        (lambda week: {"deal": week[0].deal}, "2026-01-01 has the same deal"),
        (lambda week: {"tier": "easy"}, "in a hard place"),
        (lambda week: {"cells": 3}, "with 3 cells"),
    ],
)
def test_a_wrong_entry_is_named(week, change, words):
    week.calendar[1] = week.calendar[1]._replace(**change(week.calendar))
    with pytest.raises(FreeCellError, match=f"entry 2026-01-02 .*{words}"):
        week.verify()


def test_saving_may_add_entries_and_lower_pars(week, published, tmp_path):
    week.calendar[0] = week.calendar[0]._replace(moves=f"1a a1 {week.calendar[0].moves}")
    week.save(tmp_path)
    published.save(tmp_path)
    assert Published.load(tmp_path) == published


@pytest.mark.parametrize(
    "change",
    [
        lambda week: week.calendar.pop(),
        lambda week: week.packs["hard"].clear(),
        lambda week: week.calendar.reverse(),
        lambda week: week.calendar.append(week.calendar.pop()._replace(moves="1a " * 200)),
    ],
)
def test_saving_refuses_to_take_anything_back(week, change, tmp_path):
    week.save(tmp_path)
    before = Published.load(tmp_path)
    change(week)
    with pytest.raises(FreeCellError, match="is published"):
        week.save(tmp_path)
    assert Published.load(tmp_path) == before


def test_an_interrupted_save_leaves_the_old_files_and_no_others(
    week, published, tmp_path, monkeypatch
):
    def interrupt(*_):
        raise KeyboardInterrupt

    week.save(tmp_path)
    monkeypatch.setattr(Path, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        published.save(tmp_path)
    assert Published.load(tmp_path) == week
    assert {path.name for path in tmp_path.iterdir()} == {CALENDAR_FILE, PACKS_FILE}


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (CALENDAR_FILE, "2026-01-02", "2026-01-09", "Line 3 .* should be for 2026-01-02"),
        (CALENDAR_FILE, "\tmedium\t", "\tmedium\t1", "Line 2 .* par 1"),
        (CALENDAR_FILE, "\thard", " hard", "Line 3 .* not an entry"),
        (PACKS_FILE, "easy/1", "easy/2", "Line 2 .* not the next place"),
    ],
)
def test_a_damaged_line_is_named(week, tmp_path, name, old, new, words):
    week.save(tmp_path)
    path = tmp_path / name
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(FreeCellError, match=words):
        Published.load(tmp_path)
