"""How often a player wins who always takes the first plan, with no undo and no verdicts."""

import argparse
from statistics import mean, median
from time import process_time

from dailies.published import Published
from dailies.schedule import ALL_PACKS, PACKS
from dailies.variant_packs.shipped import PACK_DEALS
from engine.deals import microsoft_deal
from engine.rules import is_won
from solver.plans import find_plans


def measure(name, deals, length):
    wins, times = [], []
    for position in deals:
        taken = []
        while not is_won(position):
            started = process_time()
            plans = find_plans(position, length)
            times.append(process_time() - started)
            if not plans:
                break
            position = plans[0].end
            taken.append(len(plans[0].moves))
        else:
            wins.append(taken)
    moves, plans = (mean(map(total, wins or [[]])) for total in (sum, len))
    print(
        f"{name}, plans of up to {length}: won {len(wins) / len(deals):.1%} of {len(deals)}, "
        f"in {moves:.1f} moves and {plans:.1f} plans; {median(times) * 1000:.0f} ms a table",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="Microsoft deals, from 40,001")
    parser.add_argument("--pack-deals", type=int, default=100, help="deals of each pack")
    parser.add_argument("--lengths", type=int, nargs="*", default=[8, 4, 6, 10, 12])
    options = parser.parse_args()
    for length in options.lengths:
        measure("Microsoft", [microsoft_deal(40_001 + n) for n in range(options.deals)], length)
    published = Published.load().packs
    for name, pack in ALL_PACKS.items() if options.pack_deals else ():
        entries = (published if name in PACKS else PACK_DEALS)[name][: options.pack_deals]
        measure(name, [pack.position(entry.deal) for entry in entries], 8)


if __name__ == "__main__":
    main()
