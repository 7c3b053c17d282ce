"""`freecell --lan`, on a computer whose network is pretended. The server keeps to loopback."""

import io
from socketserver import BaseServer

import ifaddr
import pytest
import segno

from app.bundle import server
from app.cli.commands import site_commands


@pytest.fixture
def serve_with(freecell, monkeypatch, tmp_path):
    monkeypatch.setattr(server, "EVERY_INTERFACE", server.HOST)
    monkeypatch.setattr(site_commands, "needs_building", lambda folder: False)
    monkeypatch.setattr(BaseServer, "serve_forever", lambda self: None)

    def serve(addresses, *options):
        adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(ip, 24, "net") for ip in addresses])
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
        return freecell("--port", "0", "--out", tmp_path, *options)

    return serve


def test_the_likeliest_address_is_printed_with_its_code(serve_with):
    run = serve_with(["127.0.0.1", "172.17.0.1", "192.168.1.20", ("fe80::1", 0, 0)], "--lan")
    address = run.out.splitlines()[0].split()[-1]
    assert address.startswith("http://192.168.1.20:")
    code = io.StringIO()
    segno.make_qr(address).terminal(code, compact=True, border=2)
    assert code.getvalue() in run.out
    assert "try http://172.17.0.1:" in run.out
    assert "need HTTPS" in run.out


def test_the_network_is_not_mentioned_unless_asked_for(serve_with):
    assert "192.168" not in serve_with(["192.168.1.20"]).out


def test_with_no_network_it_says_so(serve_with):
    run = serve_with(["127.0.0.1"], "--lan")
    assert (run.status, run.out) == (2, "")
    assert "no local network" in run.err
