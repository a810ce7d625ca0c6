"""The server listens where it is told, and prints an address that a phone can scan."""

import re
import socket
import sys
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest

from ship_tui import browser, cli
from ship_tui.i18n import use_language
from ship_tui.storage import settings

psutil = pytest.importorskip("psutil")
pytest.importorskip("textual_serve")

from ship_tui.browser.address import lan_address, local_interfaces  # noqa: E402
from ship_tui.browser.invitation import invite  # noqa: E402

# .ci/run installs the browser extra only for the slow run.
pytestmark = pytest.mark.slow

TOKEN = "0123456789abcdef" * 2


@pytest.fixture
def interfaces(monkeypatch):
    """Pretends that the computer has these interfaces, each a name, an address and any flags."""

    def pretend(*lines):
        rows = [(*re.split(r" (\d+\.[\d.]+) ?", line), "") for line in ("lo 127.0.0.1", *lines)]
        addresses = {r[0]: [SimpleNamespace(family=socket.AF_INET, address=r[1])] for r in rows}
        states = {r[0]: SimpleNamespace(isup=r[2] != "down", flags=r[2]) for r in rows}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return pretend


@pytest.fixture
def refusal(monkeypatch, capsys):
    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["ship-tui-browser", *flags])
        assert browser.main() == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def scanned(printed):
    """Read the code as a camera would see it in a terminal."""
    image = pytest.importorskip("PIL.Image")
    rows = [line for line in printed.splitlines() if line.startswith("█")]
    halves = [[255 * (cell in half) for cell in row] for row in rows for half in ("█▀", "█▄")]
    picture = image.frombytes("L", (len(rows[0]), len(halves)), b"".join(map(bytes, halves)))
    picture = picture.resize((picture.width * 8, picture.height * 8), image.Resampling.NEAREST)
    return pytest.importorskip("zxingcpp").read_barcode(picture).text


@pytest.mark.parametrize(
    ("lines", "chosen"),
    [
        (["docker0 172.17.0.1", "wlan0 10.0.0.7"], "10.0.0.7"),
        (["eth0 10.8.0.2", "wlan0 192.168.1.7"], "192.168.1.7"),
        (["tun0 192.168.9.2 pointopoint", "eth0 172.20.10.2"], "172.20.10.2"),
        (["Ethernet 2 192.168.56.1", "Wi-Fi 172.20.10.2"], "172.20.10.2"),
        (["Ethernet 2 192.168.56.1", "Ethernet 10.0.0.7"], "10.0.0.7"),
        (["VirtualBox Host-Only Network 192.168.56.1", "Wi-Fi 10.0.0.7"], "10.0.0.7"),
        (["VMware Network Adapter VMnet8 192.168.80.1", "Wi-Fi 172.20.10.2"], "172.20.10.2"),
        (["bridge100 192.168.64.1", "utun3 10.5.0.2", "en0 172.20.10.2"], "172.20.10.2"),
        (["NordLynx 10.5.0.2", "Wi-Fi 172.20.10.2"], "172.20.10.2"),
        (["Office 192.168.9.2", "enp3s0 10.0.0.7"], "10.0.0.7"),
        (["virbr0 192.168.122.1", "wlan0 192.168.1.7 down"], None),
        (["eth0 169.254.3.4", "eth1 203.0.113.9"], None),
    ],
)
def test_the_local_address_is_one_that_a_phone_could_reach(interfaces, lines, chosen):
    interfaces(*lines)
    assert lan_address() == chosen


@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_invitation_scans_and_fits_a_small_terminal(language, capsys):
    use_language(language)
    invite(address := f"http://192.168.100.200:65000/{TOKEN}/", shared=True)
    use_language("en")
    lines = (printed := capsys.readouterr().out).splitlines()
    assert scanned(printed) == lines[-1] == address
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80


@pytest.mark.skipif(sys.platform != "linux", reason="Others have only one loopback address.")
@pytest.mark.parametrize("flags", [["--host", "127.0.0.2", "--port", "0"]])
def test_with_a_host_it_listens_there_alone_and_says_who_can_play(server):
    printed = ""
    while "http" not in printed:
        printed += (line := server.stdout.readline().decode())
        assert line
    assert (address := scanned(printed)).startswith("http://127.0.0.2:")
    assert build_opener(ProxyHandler({})).open(address).status == 200
    warning = "Anyone who has the address can play and see the logbook, and the traffic is not enc"
    assert warning in " ".join(printed.split())
    listening = [each.laddr.ip for each in psutil.Process(server.pid).net_connections("tcp")]
    assert set(listening) == {"127.0.0.2"}


def test_the_invitation_names_the_other_addresses(interfaces, capsys):
    interfaces("bridge100 192.168.64.1", "Office 10.8.0.2", "en0 172.20.10.2")
    invite(f"http://{lan_address()}:8000/{TOKEN}/", True, local_interfaces())
    printed = " ".join(capsys.readouterr().out.split())
    assert "use --host with 10.8.0.2 (Office) or 192.168.64.1 (bridge100)." in printed


def test_a_port_that_is_taken_gets_one_line(refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Another program is using port {port}." in refusal("--port", str(port))


def test_lan_with_no_network_gets_one_line(interfaces, refusal):
    interfaces()
    assert "on no local network" in refusal("--lan")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--host", "203.0.113.9"], '"203.0.113.9" is not an address of this computer'),
        (["--host", ""], '"" is not an address of this computer'),
        (["--host", "a" * 70], "is not an address of this computer"),
        (["--port", "65536"], "--port"),
        (["--port", "http"], "--port"),
        (["--lan", "--host", "127.0.0.1"], "--lan cannot be used with --host"),
    ],
)
def test_a_bad_flag_gets_one_line(refusal, flags, words):
    assert words in refusal(*flags)


def test_the_terminals_command_points_to_the_browsers(capsys):
    assert cli.main(["--lan"]) == 2
    assert "--lan is a flag of ship-tui-browser" in capsys.readouterr().err


def test_the_server_speaks_the_saved_language(interfaces, refusal, logbook):
    settings.remember(logbook.database, "language", "nb")
    interfaces()
    line = refusal("--lan")
    use_language("en")
    assert "lokalt nettverk" in line
