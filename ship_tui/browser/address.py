"""Where the server listens, and the address at which a browser finds it."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

import psutil

from ship_tui.cli.parser import BadFlag
from ship_tui.i18n import _

_THIS_COMPUTER = "127.0.0.1"
_USUAL_PORT = 8000
# The likeliest for a home comes first.
_LOCAL_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Interfaces for containers, virtual machines and VPNs, which no phone is on.
_VIRTUAL = re.compile(
    r"(?i)^(br-|bridge|lx[cd]|u?tun|tap|wg|zt|ppp)|docker|podman|virbr|vbox|vmnet|vmware|virtualbox"
    r"|vethernet|vpn|tailscale|zerotier|wireguard|pointopoint"
)
_WIRELESS, _WIRED = re.compile("(?i)wl|wi-?fi|en0$"), re.compile("(?i)en|eth")


class Interface(NamedTuple):
    address: str
    name: str
    is_virtual: bool


def local_interfaces() -> list[Interface]:
    """List this computer's own private addresses, the likeliest to reach a phone first."""
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        is_up = name in states and states[name].isup
        for own in (each.address for each in addresses if is_up and each.family is socket.AF_INET):
            networks = [IPv4Address(own) in each for each in _LOCAL_NETWORKS]
            is_virtual = bool(_VIRTUAL.search(f"{name} {states[name].flags}"))
            # Windows calls a virtual machine's network Ethernet too, but is its first address.
            kind = not _WIRELESS.match(name), own.endswith(".1"), not _WIRED.match(name)
            if any(networks):
                found.append(
                    ((is_virtual, *kind, networks.index(True)), Interface(own, name, is_virtual))
                )
    return [interface for _rank, interface in sorted(found)]


def lan_address() -> str | None:
    return next((each.address for each in local_interfaces() if not each.is_virtual), None)


def listen(host: str | None, port: int | None, lan: bool) -> socket.socket:
    """Open the server's socket. Raises `BadFlag` with the cause."""
    if lan and not (host := lan_address()):
        raise BadFlag(_("--lan: This computer is on no local network. Connect it, or use --host."))
    host = _THIS_COMPUTER if host is None else host.strip(" []")
    try:
        family, *_kind, (address, *_rest) = socket.getaddrinfo(host, 0, type=socket.SOCK_STREAM)[0]
        if port is None:
            with suppress(OSError):
                return socket.create_server((address, _USUAL_PORT), family=family)
        return socket.create_server((address, port or 0), family=family)
    except (OSError, UnicodeError) as error:
        raise BadFlag(_why_not(error, host, port)) from None


def _why_not(error: Exception, host: str, port: int | None) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return _("--port: Another program is using port {port}. Choose another.", port=port)
        case errno.EACCES:
            return _("--port: You are not allowed to use port {port}. Try 8000.", port=port)
    return _('--host: "{host}" is not an address of this computer.', host=host[:60])


def origin_of(listener: socket.socket) -> str:
    """Return the start of the address to open, such as http://192.168.1.7:8000."""
    host, port, *_rest = listener.getsockname()
    if ip_address(host).is_unspecified:
        # It listens on every interface, but a browser has to be given one.
        host = "::1" if ":" in host else lan_address() or _THIS_COMPUTER
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
