"""The packs of Baker's Game, one cell and no cells, and the checks that guard them."""

from hashlib import sha256

import pytest

from dailies.files import DATA_DIR
from dailies.published import Published
from dailies.schedule import VARIANT_PACKS
from dailies.variant_packs.filling import fill_variant_packs
from dailies.variant_packs.published import (
    VARIANT_PACKS_FILE,
    Solution,
    load_variant_packs,
    save_variant_packs,
    verified_variant_packs_module,
    verify_solution,
)
from dailies.variant_packs.shipped import PACK_DEALS
from engine.boards import format_board
from engine.errors import FreeCellError

# A digest of the boards of each pack. Add lines; never change one.
RELEASED = {
    "bakers": "e8a6ce8d622964c2",
    "bakers-three-cells": "6a52b92b0dee643a",
    "bakers-two-cells": "7bec1f5873b3e7b6",
    "one-cell": "10f40a131f988108",
    "no-cells": "2afb64ead6af7343",
}


def test_every_solution_wins_and_the_browser_gets_the_same_deals():
    (source,) = verified_variant_packs_module().values()
    module = {}
    exec(source, module)
    assert module["PACK_DEALS"] == PACK_DEALS
    assert list(map(len, PACK_DEALS.values())) == [200, 200, 500, 200, 200]


def test_what_was_released_keeps_its_cards():
    digests = {}
    for name, deals in PACK_DEALS.items():
        boards = (format_board(VARIANT_PACKS[name].position(deal)) for deal, _ in deals)
        digests[name] = sha256("\n".join(boards).encode()).hexdigest()[:16]
    assert digests == RELEASED


def test_no_deal_is_published_twice():
    deals = [deal for pack in PACK_DEALS.values() for deal, _ in pack]
    deals += [solved.deal for _, _, solved in Published.load().listings()]
    assert len(set(deals)) == len(deals)


def test_a_pack_with_one_deal_twice_stops_the_build(tmp_path):
    packs = load_variant_packs()
    packs["one-cell"][-1] = packs["one-cell"][0]
    save_variant_packs(packs, tmp_path)
    with pytest.raises(FreeCellError, match="one-cell has one deal twice"):
        verified_variant_packs_module(tmp_path)


def test_filling_goes_on_from_the_last_deal_to_the_published_one(tmp_path):
    packs = load_variant_packs()
    last = packs["bakers-three-cells"].pop()
    save_variant_packs(packs, tmp_path)
    with pytest.raises(FreeCellError, match="bakers-three-cells is not full"):
        verified_variant_packs_module(tmp_path)
    assert fill_variant_packs(tmp_path, 1, lambda done, total: None) == 1
    assert load_variant_packs(tmp_path)["bakers-three-cells"][-1].deal == last.deal


@pytest.mark.parametrize(
    "change",
    [
        lambda old: [],
        lambda old: [Solution(old.deal + 1, old.moves)],
        lambda old: [Solution(old.deal, f"{old.moves} 1h")],
    ],
    ids=["dropped", "another deal", "a higher par"],
)
def test_a_published_entry_may_not_change(tmp_path, change):
    packs = load_variant_packs()
    save_variant_packs(packs, tmp_path)
    packs["one-cell"][-1:] = change(packs["one-cell"][-1])
    with pytest.raises(FreeCellError, match="one-cell/200 is published"):
        save_variant_packs(packs, tmp_path)


def test_a_win_under_other_rules_is_no_win():
    with pytest.raises(FreeCellError, match="of the pack bakers is wrong"):
        verify_solution("bakers", load_variant_packs()["one-cell"][0])


def test_a_missing_line_is_named(tmp_path):
    header, _, *rows = (DATA_DIR / VARIANT_PACKS_FILE).read_text().splitlines()
    (tmp_path / VARIANT_PACKS_FILE).write_text("\n".join([header, *rows]))
    with pytest.raises(FreeCellError, match=r"Line 2 of .* is not the next entry"):
        load_variant_packs(tmp_path)
