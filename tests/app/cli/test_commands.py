import shutil
import subprocess
import sys
from datetime import UTC, date, datetime
from functools import wraps
from pathlib import Path

import pytest

from app.cli.commands import maintenance, site_commands
from dailies.catalogue import Catalogue
from dailies.files import DATA_DIR
from dailies.published import Published
from dailies.schedule import FIRST_DATE
from dailies.site_data import verified_catalogue_json
from dailies.tiers import Tiers
from engine.boards import parse_board
from engine.deals import microsoft_deal, numbered_deal
from engine.notation import parse_moves
from engine.rules import is_won, replay

REFEREE = Path(__file__).parents[4] / "shared" / "referee.py"
FIELDS = {"deal", "game", "cells", "board", "verdict", "moves"}


def wins(record):
    position = parse_board(record["board"], record["cells"])
    return is_won(replay(position, parse_moves(position, record["moves"])))


@pytest.mark.parametrize(
    ("arguments", "position"),
    [
        (["617"], numbered_deal(617)),
        (["#1,000,000"], numbered_deal(1_000_000)),
        (["MS:617", "--cells", "2"], microsoft_deal(617, 2)),
        (["ms:8589934591"], microsoft_deal(2**33 - 1)),
    ],
)
def test_show(freecell, arguments, position):
    assert parse_board(freecell("show", *arguments).out) == position


def test_solve_answers_in_the_order_asked(freecell, tmp_path):
    board = tmp_path / "my board.txt"
    board.write_text(freecell("show", "ms:3").out, encoding="utf-16")
    stdin = freecell("show", "5", "--cells", "3").out
    arguments = ["9", "--json", "ms:1-3", board, "-", "2..3", "--jobs", "2"]
    records = freecell("solve", *arguments, stdin=stdin).records
    names = ["9", "ms:1", "ms:2", "ms:3", str(board), "-", "2", "3"]
    assert [record["deal"] for record in records] == names
    assert [record["cells"] for record in records] == [4, 4, 4, 4, 4, 3, 4, 4]
    assert records[3]["moves"] == records[4]["moves"]
    assert all(wins(record) and set(record) == FIELDS | {"states", "seconds"} for record in records)


@pytest.mark.parametrize(
    ("options", "verdict"), [(["--cells", "0"], "impossible"), (["--max-states", "5"], "unknown")]
)
def test_any_verdict_is_a_success(freecell, options, verdict):
    [record] = freecell("solve", "ms:617", "--json", *options).records
    assert (record["verdict"], record["moves"]) == (verdict, "")
    assert freecell("solve", "ms:617", *options).out.startswith(f"ms:617: {verdict} with")


def test_short_is_shorter(freecell):
    [fast], [short] = (freecell("solve", "ms:1", "--json", *o).records for o in ([], ["--short"]))
    assert wins(short)
    assert len(short["moves"].split()) < len(fast["moves"].split())


def test_a_range_ends_with_a_tally(freecell):
    assert freecell("solve", "1-3", "--jobs", "1").out.endswith("\n3 deals: 3 solved\n")


def test_grade(freecell):
    easy, hard = freecell("grade", "ms:164", "ms:617", "--json").records
    assert (easy["tier"], hard["tier"]) == ("easy", "hard")
    assert set(easy) == FIELDS | {"states", "seconds", "tier", "score"}
    assert wins(hard)
    assert freecell("grade", "ms:164").out.startswith(f"ms:164: easy, score {easy['score']}")


def test_daily_gives_a_week_on_its_schedule(freecell):
    week = freecell("daily", "2027-03-01..2027-03-07", "--json").records
    assert [record["date"] for record in week] == [f"2027-03-0{day}" for day in range(1, 8)]
    assert [record["tier"] for record in week[:6:2]] == ["easy", "medium", "hard"]
    assert [record["cells"] for record in week] == [4] * 6 + [3]
    assert all(wins(record) and record["par"] == len(record["moves"].split()) for record in week)
    [sunday] = freecell("grade", week[6]["deal"], "--cells", "3", "--json").records
    assert (sunday["board"], sunday["tier"]) == (week[6]["board"], week[6]["tier"])


def test_daily_is_todays_by_default(freecell):
    before = datetime.now(UTC).date()
    [record] = freecell("daily", "--json").records
    assert before <= date.fromisoformat(record["date"]) <= datetime.now(UTC).date()


def test_daily_agrees_with_the_site_past_the_calendars_end(freecell, tmp_path, monkeypatch):
    monkeypatch.setattr(Published, "verify", lambda self: None)  # Every build replays them.
    catalogue = Catalogue(verified_catalogue_json(FIRST_DATE, tmp_path))
    for record in freecell("daily", "9999-12-25..9999-12-31", "--json").records:
        entry = (int(record["deal"]), record["cells"], record["tier"], record["par"])
        assert catalogue.daily(date.fromisoformat(record["date"])) == entry
    assert "from the packs" in freecell("daily", "9999-12-31").out


@pytest.mark.skipif(not REFEREE.exists(), reason="the independent referee is not here")
def test_an_independent_referee_accepts_the_whole_calendar(freecell):
    records = freecell("daily", "2026-01-01..2030-12-31", "--json").out
    summary = subprocess.check_output(
        [sys.executable, REFEREE], input=records, text=True, timeout=120
    )
    assert summary.startswith("1826 solved")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solv 1", "invalid choice"),
        ("solve", "DEAL"),
        ("solve 1 --fast", "--fast"),
        ("solve 1 --cells 5", "from 0 to 4"),
        ("solve 1 --jobs 0", "--jobs"),
        ("solve 1 --max-states lots", '"lots"'),
        ("solve 1 0", "no deal 0"),
        ("solve -5", '"-5" is not a deal number'),
        ("solve 1.5", '"1.5" is not a deal number'),
        ("solve 1-1000001", "1 to 1,000,000"),
        ("solve ms:8589934592", "1 to 8,589,934,591"),
        ("solve ms:x", '"x" is not a deal number'),
        ("solve 9-1", "backwards"),
        ("solve 9-", "no end"),
        ("solve nowhere.board", '"nowhere.board" is not a file'),
        ("solve .", "directory"),
        ("solve -", "standard input: There are no cards"),
        ("solve - -", "only once"),
        ("daily 2025-12-31", "the first is for 2026-01-01"),
        ("daily 2027-02-30", "not a date"),
        ("daily 01/02/2027", "year, month, day"),
        ("daily 2027-01-02..2027-01-01", "backwards"),
        ("verify 1-2 83", "range"),
        ("verify - -", "not both"),
        ("verify 1 -", "no moves"),
        ("verify 1 nowhere.txt", "nowhere.txt: No such file"),
        ("verify 1 1a 9z", 'Move 2: "9z" is not a move'),
        ("extend 2999-01-01", "years ahead"),
        ("calibrate --plot grades.doc", ".png"),
        ("--port 70000", "--port"),
        ("--port 1 show 1", "comes first"),
    ],
)
def test_bad_input_exits_2_with_one_line(freecell, command, cause):
    status, out, err = freecell(*command.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_huge_file_is_refused(freecell, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**26)
    assert "64 KB" in freecell("show", tmp_path / "huge").err


def test_serving_and_building_get_their_options(freecell, monkeypatch):
    calls = []
    for name in ("run_serve", "run_build"):
        spy = wraps(getattr(site_commands, name))(lambda **given: calls.append(given))
        monkeypatch.setattr(site_commands, name, spy)
    for command in ("", "--port 0 --lan", "build", "build --out elsewhere --url here"):
        freecell(*command.split())
    assert calls == [
        {"port": None, "out": None, "lan": False},
        {"port": 0, "out": None, "lan": True},
        {"out": Path("site"), "url": None},
        {"out": Path("elsewhere"), "url": "here"},
    ]


def test_version(freecell, capsys):
    with pytest.raises(SystemExit, match="0"):
        freecell("--version")
    assert capsys.readouterr().out.startswith("freecell 1.")


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(maintenance, "cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "data"


@pytest.mark.slow
def test_calibrate_writes_the_tiers_and_a_plot(freecell, data):
    pytest.importorskip("matplotlib")
    plot = data / "grades.svg"
    assert freecell("calibrate", "--sample", "10", "--data", data, "--plot", plot).status == 0
    tiers = Tiers.load(data)
    assert 70 < tiers.medium_from < tiers.hard_from < 120
    assert f"Hard from {tiers.hard_from}" in plot.read_text()


@pytest.mark.slow
def test_extend_adds_a_day_that_polish_then_shortens(freecell, data):
    Published([], Published.load().packs).save(data)
    shutil.copy(DATA_DIR / "tiers.json", data)
    assert freecell("extend", FIRST_DATE, "--data", data, "--jobs=1").out.startswith(
        "Added 1 deal;"
    )
    rough = Published.load(data)
    [fast] = freecell("solve", rough.calendar[0].deal, "--json").records
    rough.calendar[0] = rough.calendar[0]._replace(moves=fast["moves"])
    shutil.rmtree(data)
    Published(rough.calendar).save(data)
    assert freecell("polish", "--data", data).out.startswith("Lowered 1 par of 1")
    assert Published.load(data).calendar[0].par < rough.calendar[0].par


def test_a_partial_census_leaves_the_published_one_alone(freecell, data):
    out = freecell("census", "--last", "5", "--data", data).out
    assert out.startswith("impossible: none\nunknown: none\n5 deals")
    assert not data.exists()
