"""`freecell` and `freecell build`."""

import contextlib
import sys
from pathlib import Path

from app.bundle.cache import cache_dir
from app.bundle.server import DEFAULT_PORT, HOST, open_server
from app.bundle.site import build_site, needs_building
from app.bundle.sources import ROOT, digest
from app.cli.arguments import Argument, takes
from app.cli.output import progress_bar


@takes(Argument("--out", type=Path, metavar="DIR", default=Path("site"), help="(default: site)"))
def run_build(out: Path) -> int:
    _build(out)
    print(f"The site is in {out}")
    return 0


def run_serve(port: int | None, out: Path | None) -> int:
    """Build if needed, and serve until interrupted. The site is kept in the cache by default."""
    folder = out or cache_dir() / f"site-{digest({'installed at': bytes(ROOT)})}"
    wanted = DEFAULT_PORT if port is None else port
    if needs_building(folder):
        print("Building the site...", file=sys.stderr)
        _build(folder)
    with open_server(folder, wanted) as server, contextlib.suppress(KeyboardInterrupt):
        if wanted not in (0, server.server_port):
            print(
                f"Port {wanted} is busy, so this is port {server.server_port}. "
                "A browser keeps separate saved games for each port.",
                file=sys.stderr,
            )
        print(f"Play at http://{HOST}:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
    return 0


def _build(folder: Path) -> None:
    with progress_bar("Extending the calendar") as progress:
        build_site(folder, progress)
