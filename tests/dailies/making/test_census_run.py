import json

import pytest

from dailies.census import CENSUS_PATH, Census, read_census, write_census
from dailies.making import census_run
from dailies.making.census_run import run_census
from engine.deals import LAST_DEAL, numbered_deal
from engine.errors import FreeCellError
from solver.efforts import verdict_of


@pytest.fixture
def harsh(monkeypatch):
    """One cell and a small budget, so that a few deals give all three verdicts."""
    monkeypatch.setattr(census_run, "CELLS", 1)
    monkeypatch.setattr(census_run, "MAX_STATES", 300)
    monkeypatch.setattr(census_run, "BLOCK", 8)


def expected(deals):
    verdicts = {deal: verdict_of(numbered_deal(deal, 1), 300) for deal in range(1, deals + 1)}
    impossible, unknown = (
        [deal for deal in verdicts if verdicts[deal] == verdict]
        for verdict in ("impossible", "unknown")
    )
    return Census(deals, 1, impossible, unknown)


@pytest.mark.usefixtures("harsh")
def test_an_interrupted_census_publishes_nothing_and_goes_on_where_it_stopped(tmp_path):
    out, reports = tmp_path / "census.json", []

    def interrupt(done, _):
        if done == 16:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_census(tmp_path, out, deals=30, progress=interrupt)
    assert not out.exists()
    found = run_census(tmp_path, out, deals=30, progress=lambda *report: reports.append(report))
    assert reports == [(16, 30), (24, 30), (30, 30)]
    assert found == read_census(out) == expected(30)
    assert found.impossible
    assert found.unknown


@pytest.mark.usefixtures("harsh")
def test_a_shorter_census_claims_only_its_own_deals_and_keeps_the_longer_work(tmp_path):
    run_census(tmp_path, tmp_path / "long.json", deals=30)
    assert run_census(tmp_path, tmp_path / "short.json", deals=10) == expected(10)
    assert read_census(tmp_path / "so-far.json") == expected(30)


def test_several_processes_find_the_impossible_deal_among_their_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(census_run, "BLOCK", 8)
    write_census(tmp_path / "so-far.json", Census(184_190, 4, [8461], []))
    run_census(tmp_path, tmp_path / "census.json", deals=184_210, jobs=2)
    written = json.loads((tmp_path / "census.json").read_text())
    assert written == {"deals": 184_210, "cells": 4, "impossible": [8461, 184_202], "unknown": []}


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", '{"deals": "9", "cells": 4, "impossible": [], "unknown": []}']
)
def test_damaged_work_is_named(tmp_path, text):
    (tmp_path / "so-far.json").write_text(text)
    with pytest.raises(FreeCellError, match=r"so-far\.json is not a census"):
        run_census(tmp_path, tmp_path / "census.json", deals=1)


@pytest.mark.parametrize("deals", [0, LAST_DEAL + 1])
def test_only_deals_that_exist_can_be_counted(tmp_path, deals):
    with pytest.raises(FreeCellError, match="1 to 1,000,000"):
        run_census(tmp_path, tmp_path / "census.json", deals=deals)


def test_the_published_census_covers_every_deal_and_its_smallest_proofs_hold():
    published = read_census(CENSUS_PATH)
    assert (published.deals, published.cells) == (LAST_DEAL, 4)
    assert (len(published.impossible), published.unknown) == (14, [])
    for deal in (184_202, 297_666, 577_753):
        assert deal in published.impossible
        assert verdict_of(numbered_deal(deal)) == "impossible"
