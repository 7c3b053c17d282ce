"""The solver's CPU time against other versions: python -m tests.benchmarks.versions FOLDER...

Each FOLDER is a checkout. The versions take turns, and each keeps its best time for each deal,
so that a busy machine favours none.
"""

import argparse
from pathlib import Path
from statistics import mean

from tests.benchmarks.commands import HERE, solve

ROUNDS = 5
# By the number of cells, the first Microsoft deals after 1,000 with proofs of that size.
SMALL_PROOFS = {
    1: [1004, 1027, 1096, 1141, 1144, 1160, 1175],
    2: [1018, 1030, 1037, 1058, 1061, 1064, 1087, 1094, 1162, 1165, 1178, 1218],
    3: [1025, 1136, 1661, 1734, 2241, 3015, 3130, 3289, 3772, 5463, 5707],
}


def compare(title, deals_by_cells, folders):
    best = {folder: {} for folder in folders}
    lengths = {folder: [] for folder in folders}
    for _ in range(ROUNDS):
        for cells, deals in deals_by_cells.items():
            for folder in folders:
                for record in solve(folder, *(f"ms:{n}" for n in deals), "--cells", cells).records:
                    deal, seconds = (record["deal"], cells), record["seconds"]
                    best[folder][deal] = min(best[folder].get(deal, seconds), seconds)
                    lengths[folder].append(len(record["moves"].split()))
    ours = sum(best[HERE].values())
    print(f"{title}: {ours:.2f} s, {mean(lengths[HERE]):.3f} moves")
    for folder in folders[1:]:
        ratio = ours / sum(best[folder].values())
        print(f"  {ratio:.2f} of the time of {folder}, which has {mean(lengths[folder]):.3f} moves")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--first", type=int, default=700_001, help="the first of the deals won")
    arguments = parser.parse_args()
    folders = [HERE, *arguments.folders]
    compare("1,000 wins", {4: [f"{arguments.first}-{arguments.first + 999}"]}, folders)
    compare("Proofs of 5,000 to 20,000 states", SMALL_PROOFS, folders)
    compare("The proof of ms:11982", {4: [11982]}, folders)


if __name__ == "__main__":
    main()
