"""How a phone on the same network finds the game."""

import sys
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

from engine.errors import FreeCellError

# Home routers nearly always use the first. The last is more often a container's or a VPN's.
_LIKELIEST_FIRST = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def local_addresses() -> list[str]:
    """This computer's addresses on private networks, the likeliest to reach a phone first."""
    own = [
        IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    found = [str(address) for network in _LIKELIEST_FIRST for address in own if address in network]
    if not found:
        raise FreeCellError("This computer is on no local network: join the phone's Wi-Fi first.")
    return found


def print_invitation(addresses: list[str], port: int) -> None:
    first, *others = (f"http://{address}:{port}/" for address in addresses)
    print(f"On a phone on the same network, scan this or open {first}", flush=True)
    # The compact code is drawn with block characters, which only Unicode is sure to have.
    is_unicode = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(first).terminal(compact=is_unicode, border=2)
    if others:
        print(f"If that does not open, try {' or '.join(others)}")
    print(
        "Anyone on this network can open the game. Offline play and installing need HTTPS, "
        "so the phone plays only while this runs."
    )
