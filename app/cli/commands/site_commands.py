"""`freecell` and `freecell build`."""

import contextlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from app.bundle.cache import cache_dir
from app.bundle.server import DEFAULT_PORT, HOST, open_server
from app.bundle.site import build_site, needs_building
from app.bundle.sources import ROOT, digest
from app.cli.arguments import Argument, takes
from app.cli.output import progress_bar


@takes(
    Argument("--out", type=Path, metavar="DIR", default=Path("site"), help="(default: site)"),
    Argument("--url", help="where the site will be published, for link previews"),
)
def run_build(out: Path, url: str | None) -> int:
    _build(out, url)
    print(f"The site is in {out}")
    return 0


def run_serve(port: int | None, out: Path | None, lan: bool) -> int:
    """Build if needed, and serve until interrupted. The site is kept in the cache by default."""
    folder = out or cache_dir() / f"site-{digest({'installed at': bytes(ROOT)})}"
    wanted = DEFAULT_PORT if port is None else port
    invite = _lan_invitation() if lan else None
    if needs_building(folder):
        print("Building the site...", file=sys.stderr)
        _build(folder)
    with open_server(folder, wanted, lan=lan) as server, contextlib.suppress(KeyboardInterrupt):
        if wanted not in (0, server.server_port):
            print(
                f"Port {wanted} is busy, so this is port {server.server_port}. "
                "A browser keeps separate saved games for each port.",
                file=sys.stderr,
            )
        if invite:
            invite(server.server_port)
        print(f"Play at http://{HOST}:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
    return 0


def _lan_invitation() -> Callable[[int], None]:
    """Imported here, since build.py runs on a Python with no packages."""
    from app.cli.lan import local_addresses, print_invitation

    return partial(print_invitation, local_addresses())


def _build(folder: Path, url: str | None = None) -> None:
    with progress_bar("Extending the calendar") as progress:
        build_site(folder, progress, url)
