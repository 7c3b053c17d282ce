import subprocess
import sys
from datetime import date, timedelta

from dailies.catalogue import Catalogue, Entry, catalogue_json
from dailies.schedule import FIRST_DATE, PACK_SIZE, PACKS, cell_count_of, daily_from_packs, pack_for

CALENDAR = [Entry(7, 4, "medium", 77), Entry(8, 4, "hard", 88)]
PACK_ENTRIES = {
    name: [
        Entry(1000 * kind + place, cell_count_of(name), "hard", 80) for place in range(PACK_SIZE)
    ]
    for kind, name in enumerate(PACKS, start=1)
}


def days_from(first, count):
    return [first + timedelta(offset) for offset in range(count)]


def test_the_week():
    monday = date(2027, 3, 1)
    week = [pack_for(day) for day in days_from(monday, 7)]
    assert week == ["easy", "easy", "medium", "medium", "hard", "hard", "three-cells"]
    assert [cell_count_of(pack) for pack in PACKS] == [4, 4, 4, 3, 2]


def test_the_slim_copy_gives_back_what_went_in():
    catalogue = Catalogue(catalogue_json(CALENDAR, PACK_ENTRIES, [5], [6]))
    assert [catalogue.daily(day) for day in days_from(FIRST_DATE, 2)] == CALENDAR
    assert catalogue.daily(FIRST_DATE - timedelta(1)) is None
    assert catalogue.last_date == date(2026, 1, 2)
    assert list(catalogue.pack("two-cells")) == PACK_ENTRIES["two-cells"]
    assert (catalogue.impossible, catalogue.unknown) == ({5}, {6})


def test_past_the_end_every_build_deals_the_same_from_the_days_pack():
    shorter = Catalogue(catalogue_json(CALENDAR[:1], PACK_ENTRIES))
    longer = Catalogue(catalogue_json(CALENDAR, PACK_ENTRIES))
    for day in [*days_from(date(2040, 1, 1), 14), date.max]:
        assert shorter.daily(day) == longer.daily(day)
        assert longer.daily(day) in PACK_ENTRIES[pack_for(day)]


def test_no_stand_in_comes_round_again_within_a_hundred_weeks():
    assert len({daily_from_packs(day) for day in days_from(date(2040, 1, 1), 700)}) == 700


def test_a_stand_in_keeps_its_date():
    assert daily_from_packs(date(2040, 1, 1)) == ("three-cells", 189)


def test_the_browsers_modules_load_neither_the_solver_nor_the_native_ones():
    script = "import sys, dailies.catalogue; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = {name for name in loaded if name.startswith(("dailies", "solver"))}
    assert ours == {"dailies", "dailies.catalogue", "dailies.schedule"}
