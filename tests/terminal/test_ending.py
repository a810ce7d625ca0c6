"""A save fails, the cause goes, and then the app is ended from outside."""

import signal
import sys
from contextlib import contextmanager

import pytest

from tests.terminal.tty import SHIP, Terminal

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(
    not hasattr(resource, "prlimit"), reason="Only Linux can limit another process's files"
)

PUB = ["-p", "Ada", "-p", "Bo", "--order", "seated", "--real-dice", "--no-animation"]
VIEWS = pytest.mark.parametrize("view", [["--plain"], []], ids=["plain", "full screen"])


@contextmanager
def with_an_unsaved_score(command):
    with Terminal([*command, *PUB], (100, 40)) as terminal:
        terminal.see("Ada, " if "--plain" in command else "Ada's turn")
        pid, size = terminal.process.pid, resource.RLIMIT_FSIZE
        limits = resource.prlimit(pid, size)
        resource.prlimit(pid, size, (0, limits[1]))
        terminal.send("9\r")
        terminal.see("not being saved")
        resource.prlimit(pid, size, limits)
        yield terminal


def saved_totals(logbook):
    return logbook.open(logbook.entries()[0].id)[0].state.totals


@pytest.mark.sweep("number")
@VIEWS
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_the_moves(logbook, view, number):
    with with_an_unsaved_score([*SHIP, *view]) as terminal:
        terminal.process.send_signal(number)
        assert terminal.exit_status() == 128 + number
        assert terminal.echoes
    assert saved_totals(logbook) == (9, 0)


@pytest.mark.sweep
@VIEWS
def test_closing_the_terminal_saves_the_moves(logbook, view):
    with with_an_unsaved_score([*SHIP, *view]) as terminal:
        terminal.hang_up()
        terminal.process.wait(30)
    assert saved_totals(logbook) == (9, 0)


@pytest.mark.sweep
@VIEWS
def test_a_second_signal_does_not_cut_the_last_save_short(logbook, view):
    script = """
import signal
from ship_tui import cli
end = cli.commands.GameService.end
cli.commands.GameService.end = lambda service: signal.raise_signal(signal.SIGHUP) or end(service)
exit(cli.main())
"""
    with with_an_unsaved_score([sys.executable, "-c", script, *view]) as terminal:
        terminal.process.send_signal(signal.SIGHUP)
        assert terminal.exit_status() == 128 + signal.SIGHUP
    assert saved_totals(logbook) == (9, 0)


def test_lines_go_on_after_a_sighup_that_the_caller_ignores(logbook):
    nohup = ["sh", "-c", 'trap "" HUP; exec "$@"', "sh"]
    with with_an_unsaved_score([*nohup, *SHIP, "--plain"]) as terminal:
        terminal.process.send_signal(signal.SIGHUP)
        terminal.send("5\rquit\r")
        assert terminal.exit_status() == 0
    assert saved_totals(logbook) == (9, 5)
