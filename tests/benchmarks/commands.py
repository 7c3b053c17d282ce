"""Whole commands in CPU time and memory: python -m tests.benchmarks.commands [--against FOLDER]

`freecell solve --json` takes turns with fc-solve, from Debian's freecell-solver-bin. Its proofs
take turns with those of FOLDER, which is a checkout of another version.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from tests.benchmarks.solving import PEER

HERE = Path(__file__).parents[2]
SOLVE = "import sys; from app.cli.main import main; sys.exit(main(['solve', *sys.argv[1:]]))"

# Microsoft's first impossible deal, and for three and two cells the first few after 1,000.
IMPOSSIBLE = {
    4: [11982],
    3: [1025, 1136, 1443, 1495, 1661],
    2: [1006, 1018, 1019, 1020, 1021, 1023, 1025, 1030, 1037, 1040, 1041, 1043, 1044, 1046, 1055],
}
# With two cells, this deal takes billions of positions to settle.
ENDLESS, MEMORY_STATES = "ms:982", 500_000


class Run(NamedTuple):
    output: str
    seconds: float
    peak_bytes: int

    @property
    def records(self):
        return [json.loads(line) for line in self.output.splitlines()]


def run(command, folder=HERE):
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(output, usage.ru_utime + usage.ru_stime, peak)


def solve(folder, *arguments):
    command = [sys.executable, "-c", SOLVE, *map(str, arguments), "--json", "--jobs", "1"]
    return run(command, folder)


def compare_wins(folders, first):
    last = first + 999
    peer = run([PEER, str(first), str(last), "1000", "-l", "sp"]).seconds
    for folder in folders:
        ours = solve(folder, f"ms:{first}-{last}")
        lengths = [len(record["moves"].split()) for record in ours.records if record["moves"]]
        print(
            f"{folder}: {len(lengths):,} wins of {mean(lengths):.1f} moves, "
            f"in {ours.seconds / peer:.2f} of the {peer:.1f} s of -l sp"
        )


def compare_proofs(folders):
    seconds = dict.fromkeys(folders, 0)
    for cells, numbers in IMPOSSIBLE.items():
        for folder in folders:
            records = solve(folder, *(f"ms:{n}" for n in numbers), "--cells", cells).records
            assert {record["verdict"] for record in records} == {"impossible"}
            seconds[folder] += sum(record["seconds"] for record in records)
    for folder, spent in seconds.items():
        ratio = spent / seconds[folders[-1]]
        print(f"{folder}: proofs in {spent:.1f} s, {ratio:.2f} of the last row's time")


def measure_memory():
    small, large = (
        solve(HERE, ENDLESS, "--cells", 2, "--max-states", n) for n in (1, MEMORY_STATES)
    )
    each = (large.peak_bytes - small.peak_bytes) / large.records[0]["states"]
    print(f"Peak memory at {MEMORY_STATES:,} states: {each:.0f} bytes a state")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=700_001, help="the first Microsoft deal")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another version")
    arguments = parser.parse_args()
    if not shutil.which(PEER):
        parser.error("fc-solve is missing: apt-get install freecell-solver-bin")
    folders = [HERE, *filter(None, [arguments.against])]
    compare_wins(folders, arguments.first)
    compare_proofs(folders)
    measure_memory()


if __name__ == "__main__":
    main()
