"""The local server. Every test keeps to loopback."""

import socket
import threading
from http.client import HTTPConnection

import pytest

from app.bundle import server as serving
from app.bundle.folder import RECORD, write_site
from app.bundle.server import HOST, open_server


def test_starting_looks_up_no_name(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda *_: pytest.fail("A name was looked up"))
    with open_server(tmp_path, 0) as server:
        assert server.server_port == server.socket.getsockname()[1]


@pytest.fixture
def get(tmp_path):
    site = tmp_path / "site"
    write_site(site, {"index.html": b"page", "assets/python.wasm": b"\0asm"}, "1")
    for private in (site / ".git", site / "assets/notes.txt", tmp_path / "beside.txt"):
        private.write_text("private")
    with open_server(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def request(path):
            connection = HTTPConnection(HOST, server.server_port, timeout=20)
            connection.request("GET", path, headers={"Connection": "close"})
            with connection.getresponse() as reply:
                return reply

        yield request
        server.shutdown()


def test_a_busy_port_gives_way_to_another(tmp_path):
    with socket.create_server((HOST, 0)) as busy:
        port = busy.getsockname()[1]
        with open_server(tmp_path, port) as server:
            assert server.server_address[0] == "127.0.0.1"
            assert server.server_port != port


def test_the_sites_files_have_the_right_types_and_lifetimes(get):
    assert get("/assets/python.wasm").headers["Content-Type"] == "application/wasm"
    assert "immutable" in get("/assets/python.wasm").headers["Cache-Control"]
    page = get("/?deal=5")
    assert (page.status, page.headers["Cache-Control"]) == (200, "no-store")


def test_nothing_else_is_served(get):
    others = ["/assets/", "/.git", f"/{RECORD}", "/assets/notes.txt", "/../beside.txt", "/%00"]
    assert [get(path).status for path in others] == [404] * len(others)


def test_the_network_is_served_only_when_asked_and_the_internet_never(tmp_path, monkeypatch):
    listening = []
    monkeypatch.setattr(serving._Server, "server_bind", lambda self: None)
    monkeypatch.setattr(serving._Server, "server_activate", lambda self: None)
    for lan in (False, True):
        with open_server(tmp_path, 0, lan=lan) as server:
            listening.append(server.server_address[0])
    assert listening == ["127.0.0.1", "0.0.0.0"]
    visitors = ["127.0.0.1", "192.168.1.20", "8.8.8.8"]
    assert [server.verify_request(None, (ip, 1)) for ip in visitors] == [True, True, False]
