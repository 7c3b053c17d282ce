"""The pipeline, with a stand-in for the solver wherever its answers do not matter."""

import shutil
from datetime import date, timedelta
from itertools import chain, islice

import pytest

from dailies.catalogue import Catalogue
from dailies.files import DATA_DIR
from dailies.horizon import horizon
from dailies.making.candidates import candidates, place_of
from dailies.making.generation import extend, lower_pars
from dailies.making.search_cache import Candidate, SearchCache, SearchResult
from dailies.published import Published, SolvedDeal
from dailies.schedule import FIRST_DATE, TIERS, cell_count_of
from dailies.site_data import verified_catalogue_json
from dailies.tiers import Tiers
from engine.errors import FreeCellError

PERCENTILES = Tiers.from_scores(range(101), "test")


def made_up(deal):
    """Scores spread over 0 to 100, with every seventh deal lost."""
    return SearchResult("" if deal.number % 7 == 0 else "1h 2h", 1, deal.number % 101)


def generate(folder, *ends, jobs=1):
    published = Published()
    for end in ends:
        searches = SearchCache(folder, made_up, [])
        extend(published, end, PERCENTILES, searches, jobs, lambda *_: None, pack_size=5)
    return published


def test_tiers_split_the_sample_thirty_forty_thirty(tmp_path):
    tiers = [PERCENTILES.tier(score) for score in range(100)]
    assert tiers == ["easy"] * 30 + ["medium"] * 40 + ["hard"] * 30
    clear = [score for score in range(101) if PERCENTILES.is_clear(score)]
    assert clear == [*range(23), *range(39, 62), *range(78, 101)]
    PERCENTILES.save(tmp_path)
    assert Tiers.load(tmp_path) == PERCENTILES


def test_the_order_of_candidates_is_fixed_and_shares_no_deal():
    first = [list(islice(candidates(cells), 5_000)) for cells in (4, 3, 2)]
    assert [deals[0] for deals in first] == [(618_034, 4), (118_034, 3), (368_034, 2)]
    assert len({deal.number for deal in chain(*first)}) == 15_000
    assert [place_of(deal.number) for deal in first[0]] == list(range(5_000))


def test_every_place_gets_a_won_deal_from_well_inside_its_tier(tmp_path):
    listings = generate(tmp_path, date(2026, 12, 31)).listings()
    assert len(listings) == len({solved.deal for _, _, solved in listings}) == 365 + 25
    for _, kind, solved in listings:
        moves, _, score = made_up(Candidate(solved.deal, solved.cells))
        assert moves
        assert PERCENTILES.is_clear(score)
        assert solved.tier == PERCENTILES.tier(score)
        assert solved.cells == cell_count_of(kind)
        assert solved.tier == kind or kind not in TIERS


def test_the_outcome_does_not_depend_on_the_runs_or_the_cores(tmp_path):
    ends = [FIRST_DATE + timedelta(days) for days in (0, 1, 2, 9, 40, 20, 90)]
    assert generate(tmp_path / "a", *ends) == generate(tmp_path / "b", ends[-1], jobs=2)


def test_a_changed_grader_uses_no_deal_twice(tmp_path):
    def upside_down(deal):
        return made_up(deal)._replace(score=100 - made_up(deal).score)

    published = generate(tmp_path, date(2026, 3, 1))
    searches = SearchCache(tmp_path, upside_down, [])
    extend(published, date(2026, 6, 1), PERCENTILES, searches, 1, lambda *_: None, pack_size=5)
    deals = [solved.deal for _, _, solved in published.listings()]
    assert len(set(deals)) == len(deals) == 152 + 25


def test_the_cache_resumes_after_a_torn_line(tmp_path):
    searched = []

    def search(deal):
        searched.append(deal.number)
        return made_up(deal)

    deals = [Candidate(number, 4) for number in range(1, 6)]
    list(SearchCache(tmp_path, search, []).results(deals[:3], jobs=1))
    [path] = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-5])
    for _ in range(2):
        results = SearchCache(tmp_path, search, []).results(deals, jobs=1)
        assert list(results) == [(deal, made_up(deal)) for deal in deals]
    assert searched == [1, 2, 3, 3, 4, 5]


def test_the_cache_forgets_the_results_of_another_solver(tmp_path):
    for moves in ("1h", "2h"):
        searches = SearchCache(
            tmp_path, lambda _, moves=moves: SearchResult(moves, 1), [Candidate(1, 4)]
        )
        assert list(searches.results([Candidate(2, 4)], jobs=1)) == [((2, 4), (moves, 1, 0))]


def test_pars_only_fall_and_today_comes_first(tmp_path):
    def search(deal):
        return SearchResult(["1h", "1h 2h 3h 4h", "", "1h 2h"][deal.number], 1)

    published = Published([SolvedDeal(number, 4, "easy", "5h 6h 7h") for number in range(4)])
    published.packs["hard"].append(SolvedDeal(0, 4, "hard", "5h 6h"))
    savings = lower_pars(published, FIRST_DATE + timedelta(3), SearchCache(tmp_path, search, []), 1)
    assert list(savings) == [1, 0, 0, 2, 1]
    assert published.packs["hard"] == [SolvedDeal(0, 4, "hard", "1h")]
    assert [solved.moves for solved in published.calendar] == ["1h", *["5h 6h 7h"] * 2, "1h 2h"]


@pytest.fixture
def short_data(tmp_path):
    """The real data, with only the first week of its calendar."""
    folder = shutil.copytree(DATA_DIR, tmp_path / "data")
    rows = (folder / "calendar.tsv").read_text().splitlines(keepends=True)
    (folder / "calendar.tsv").write_text("".join(rows[:8]))
    return folder


@pytest.mark.slow
def test_a_build_with_under_two_years_left_extends_the_calendar(short_data, tmp_path):
    before = {path: path.read_bytes() for path in short_data.iterdir()}
    shorter = Published.load(short_data)
    last = shorter.last_date + timedelta(2)
    today = last - (horizon(last) - last)
    catalogue = Catalogue(verified_catalogue_json(today, tmp_path / "cache", data_dir=short_data))
    assert catalogue.last_date == last
    assert catalogue.daily(last).deal not in {solved.deal for _, _, solved in shorter.listings()}
    assert {path: path.read_bytes() for path in short_data.iterdir()} == before


def test_a_build_stops_at_an_entry_that_does_not_replay(short_data, tmp_path):
    path = short_data / "calendar.tsv"
    path.write_text(path.read_text().replace("h\n", "a\n", 1))
    with pytest.raises(FreeCellError, match="2026-01-01"):
        verified_catalogue_json(FIRST_DATE - timedelta(800), tmp_path, data_dir=short_data)
