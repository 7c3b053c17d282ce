"""Serves a built site to this machine, or when asked to its local network."""

import errno
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from ipaddress import ip_address
from os import PathLike
from pathlib import Path
from socketserver import TCPServer
from typing import Any, BinaryIO
from urllib.parse import unquote

from app.bundle.assets import ASSETS, media_type
from app.bundle.errors import BuildError
from app.bundle.folder import read_inventory

HOST = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 8052
LAST_PORT = 65535
_NEIGHBOURS_TRIED = 20


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    timeout = 60  # A phone that leaves the network never closes its connections.

    def guess_type(self, path: str | PathLike[str]) -> str:
        return media_type(str(path))  # The system's own table is wrong on some machines.

    def send_head(self) -> BytesIO | BinaryIO | None:
        """Only what the build wrote is served: the folder may also hold its owner's files."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        record = read_inventory(Path(self.directory))
        if record and name in record.files:
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code < HTTPStatus.BAD_REQUEST and self.path.startswith(f"/{ASSETS}")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.
    request_queue_size = 64

    def server_bind(self) -> None:
        """HTTPServer would also look up this computer's name, which can take half a minute."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def verify_request(self, request: Any, client_address: Any) -> bool:
        """A computer may also have an address on the internet, whose visitors are not served."""
        return not ip_address(client_address[0]).is_global

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab closed while loading.
            super().handle_error(request, client_address)


def open_server(folder: Path, port: int, *, lan: bool = False) -> ThreadingHTTPServer:
    """Listen on `port`, or else on the next free one.

    A browser keeps saved games by port, so a neighbour, which will be chosen again next time, is
    better than a random one.
    """
    if not 0 <= port <= LAST_PORT:
        raise BuildError(f"{port} is not a port: they run from 0 to {LAST_PORT}.")
    handler = partial(_Handler, directory=str(folder))
    for candidate in [*range(port, min(port + _NEIGHBOURS_TRIED, LAST_PORT + 1)), 0]:
        try:
            return _Server((EVERY_INTERFACE if lan else HOST, candidate), handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BuildError(f"Port {candidate} cannot be used: {error.strerror}.") from error
    raise BuildError("No port is free on this machine.")
