"""Plain functions for driving the built site, shared by the tests and the benchmarks."""

import contextlib
import functools
import gzip
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from app.bundle.assets import media_type

SUB_PATH = "/games/freecell/"
PLAYABLE = "html[data-state]:not([data-state=loading])"
OFFLINE_READY = "html[data-offline=ready]"


class Reply(NamedTuple):
    body: bytes
    type: str
    status: int = 200
    cache: str = "no-cache"
    cut_after: int | None = None
    """Close the connection after this many bytes of the body."""
    headers: tuple[tuple[str, str], ...] = ()


class Host:
    """A static host on loopback. Tests may swap its folder, spoil its replies or stop it."""

    def __init__(self, folder, *, compress=False):
        self.folder = Path(folder)
        self.compress = compress
        self.cacheable = True
        # As Cloudflare Pages does: index.html leads to its folder, and answers for missing files.
        self.is_for_single_page_apps = False
        self.mend()
        self.sent = []  # (file name, bytes sent), in order
        self.reachable = True
        self._server = _Server(("127.0.0.1", 0), functools.partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def spoil(self, part_of_name, change):
        self.tamper = lambda name, reply: change(reply) if part_of_name in name else reply

    def mend(self):
        self.tamper = lambda name, reply: reply

    def reply(self, name):
        path = self.folder / name
        if self.is_for_single_page_apps and ".." not in name and not path.is_file():
            return self.reply("index.html")
        if ".." in name or not path.is_file():
            return Reply(b"Not found", "text/plain", 404)
        lasting = name.startswith("assets/")
        cache = "max-age=31536000, immutable" if lasting else "no-cache"
        cache = cache if self.cacheable else "no-store"
        return self.tamper(name, Reply(path.read_bytes(), media_type(name), cache=cache))

    def stop(self):
        self.reachable = False  # Connections that are kept alive outlast the listener.
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments)

    def do_GET(self):
        if not self.host.reachable:
            self.close_connection = True
            return
        path = unquote(urlsplit(self.path).path)
        name = (path.removeprefix(SUB_PATH) or "index.html") if path.startswith(SUB_PATH) else ".."
        reply = self.host.reply(name)
        if self.host.is_for_single_page_apps and path.endswith("/index.html"):
            reply = Reply(b"", "text/plain", 308, headers=(("Location", SUB_PATH),))
        body = gzipped(reply.body) if self.host.compress else reply.body
        self.send_response(reply.status)
        self.send_header("Content-Type", reply.type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", reply.cache)
        for header in reply.headers:
            self.send_header(*header)
        if self.host.compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        body = body[: reply.cut_after]
        self.host.sent.append((name, len(body)))
        self.wfile.write(body)
        self.close_connection = self.close_connection or reply.cut_after is not None

    def log_message(self, format, *args):
        pass


@functools.cache
def gzipped(body):
    return gzip.compress(body, 6)


@contextlib.contextmanager
def serve(folder, *, compress=False):
    """Serve a folder from a sub-path. The Host that this gives has the address as `url`."""
    host = Host(folder, compress=compress)
    try:
        yield host
    finally:
        host.stop()


def find_chromium():
    """The system's Chromium or Chrome, or None to use Playwright's own."""
    names = (
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


def chromium_options(*flags):
    return {"executable_path": find_chromium(), "args": ["--disable-gpu", "--disable-quic", *flags]}


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(**chromium_options(*flags))


def set_speed(devtools, megabits, latency_ms=60):
    """Emulate a slow line for the page of this DevTools session."""
    speed = megabits * 1_000_000 / 8
    line = {"latency": latency_ms, "downloadThroughput": speed, "uploadThroughput": speed}
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
