"""Measurements of a process on a pseudo-terminal. They read /proc, so they need Linux."""

import os
import re
import sys
import time
from pathlib import Path

from tests.terminal.tty import Terminal

SHIP = [str(Path(sys.executable).with_name("ship-tui"))]
BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]


def start(command, data, size=(80, 24)):
    colours = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
    return Terminal(
        command, size, environment=colours | {"XDG_DATA_HOME": str(data), "LANGUAGE": "en"}
    )


def seconds_until(terminal, marker, keys=""):
    """From launch, or from typing `keys`, until `marker` is written."""
    seen, since = len(terminal.output), time.perf_counter() if keys else terminal.started
    terminal.send(keys)
    terminal.until(lambda: marker.encode() in terminal.output[seen:])
    return time.perf_counter() - since


def settle(terminal, quiet=0.06):
    while terminal.read(quiet):
        pass


def key_seconds(terminal, key, columns=None):
    """From a key until the top line changes, or with `columns`, until those stop changing.

    The top line answers every key, and the harbour never moves it.
    """
    settle(terminal, 0)
    before, chunks = terminal.lines, []
    since = time.perf_counter()
    terminal.send(key)
    while terminal.read(0.06 if chunks else 5):
        chunks.append((time.perf_counter() - since, len(terminal.output)))
    # The emulator is slow, so it is given the output only now, a chunk at a time.
    output, changed_at = terminal.output, None
    for seconds, length in chunks:
        terminal.output = output[:length]
        lines = terminal.lines
        rows = None if columns else 1
        if [line[:columns] for line in lines[:rows]] != [line[:columns] for line in before[:rows]]:
            changed_at, before = seconds if columns or not changed_at else changed_at, lines
    assert changed_at, f"{key!r} changed nothing:\n{terminal.text}"
    return changed_at


def sync_seconds(folder):
    """How long it takes to add one page to a file, and to wait for the disk."""
    with open(Path(folder, "sync"), "ab", buffering=0) as file:
        since = time.perf_counter()
        file.write(bytes(4096))
        os.fdatasync(file.fileno())
        return time.perf_counter() - since


def frames_a_second(terminal, key, seconds):
    """Each frame ends by sending the cursor home, with nothing drawn there."""
    seen, until = len(terminal.output), time.perf_counter() + seconds
    terminal.send(key)
    while (left := until - time.perf_counter()) > 0:
        terminal.read(left)
    return len(re.findall(rb"\x1b\[1;1H(?!\x1b\[[\d;]*m)", terminal.output[seen:])) / seconds


def mebibytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def cpu_seconds(terminal):
    threads = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9
