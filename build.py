"""Write the static site: the same as `freecell build`."""

import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

if __name__ == "__main__":
    if any(distributions(name="freecell")):
        from app.cli.main import main

        sys.exit(main(["build", *sys.argv[1:]]))
    # This Python lacks the build's packages, so use the project's own environment.
    root = Path(__file__).resolve().parent
    sys.exit(
        subprocess.call(["make", "--silent", "-C", root, ".venv/play-installed"])
        or subprocess.call([root / ".venv/bin/freecell", "build", *sys.argv[1:]])
    )
