"""What the server prints as it starts."""

import sys
from collections.abc import Sequence
from io import StringIO
from ipaddress import ip_address
from shutil import get_terminal_size
from textwrap import fill
from urllib.parse import urlsplit

import segno

from ship_tui.browser.address import Interface
from ship_tui.i18n import _, one_of
from ship_tui.text.commentary import sentences

# The code's blocks are its light parts, so they must be light in a terminal of any colours.
_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def invite(address: str, shared: bool, interfaces: Sequence[Interface] = ()) -> None:
    """`shared` is whether a flag chose where to listen."""
    if shared:
        # With a wider border, the code and the words would not fit in 24 rows.
        segno.make_qr(address).terminal(code := StringIO(), border=2, compact=True)
        for line in code.getvalue().splitlines():
            print(_WHITE_ON_BLACK.format(line) if sys.stdout.isatty() else line)
    host = urlsplit(address).hostname
    others = [f"{each.address} ({each.name})" for each in interfaces if each.address != host]
    instead = others and _(
        "On another network, use --host with {addresses}.", addresses=one_of(others)
    )
    print(fill(sentences(_words(address, shared), instead or ""), get_terminal_size().columns))
    print(address, flush=True)


def _words(address: str, shared: bool) -> str:
    how = _("Scan the code with a phone on the same network.")
    if ip_address(urlsplit(address).hostname or "").is_loopback:
        how = _("Open this address in a browser on this computer. For a phone, use --lan.")
    warning = _(
        "Anyone who has the address can play and see the logbook, and the traffic is not encrypted."
    )
    return sentences(how, warning if shared else "", _("Ctrl+C here stops the game."))
