"""A line or a paste that is too long is refused, and takes no more memory than any other."""

import subprocess
import sys

import pytest
from textual import events

from ship_tui.game.names import MAX_NAME
from ship_tui.game.setup import PLAYERS
from ship_tui.text.problems import MAX_INPUT
from ship_tui.ui.input.reader import Reader
from tests.terminal.tty import SHIP, Terminal
from tests.ui.person import launched

resource = pytest.importorskip("resource")

REFUSAL = "Too long: a line or a paste has at most 4,000 characters."
PLAIN = [*SHIP, "--plain", "--order", "seated"]
FLOOD = 10_000_000
START, END = b"\x1b[200~", b"\x1b[201~"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It caps another process's memory")


def cap_memory(process):
    """It may grow by less than a flood would take."""
    with open(f"/proc/{process.pid}/status") as status:
        (kilobytes,) = (line.split()[1] for line in status if line.startswith("VmData"))
    most = int(kilobytes) * 1024 + FLOOD * 9 // 10
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (most, most))


def names(logbook):
    return logbook.open(logbook.entries()[0].id)[0].state.names


def test_a_full_table_fits_on_a_line():
    assert len(", ".join(["x" * MAX_NAME] * PLAYERS[-1])) < MAX_INPUT


@pytest.mark.sweep
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("over", [1, 2, 3, MAX_INPUT + 3, MAX_INPUT + 4])
def test_a_line_at_the_limit_counts_and_no_part_of_a_longer_one_does(logbook, ending, over):
    lines = ["Åse".ljust(MAX_INPUT), "Cy".rjust(MAX_INPUT + over), "Bo", "", ""]
    done = subprocess.run(PLAIN, input=ending.join(lines).encode(), capture_output=True, check=True)
    assert done.stdout.decode().count(REFUSAL) == 1
    assert names(logbook) == ("Åse", "Bo")


@on_linux
def test_a_line_from_a_pipe_is_refused_before_it_ends(logbook):
    with subprocess.Popen(PLAIN, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as app:
        assert any("player 1" in line for line in app.stdout)
        cap_memory(app)
        print("Ada\n" + "x" * FLOOD, end="", file=app.stdin, flush=True)
        assert any(REFUSAL in line for line in app.stdout)
        app.communicate("\nBo\n\n")
    assert app.returncode == 0
    assert names(logbook) == ("Ada", "Bo")


def test_an_overlong_line_on_a_terminal_leaves_the_names_that_were_typed(logbook):
    with Terminal(PLAIN) as terminal:
        terminal.send("Ada\r")
        terminal.see("player 2")
        terminal.pour(b"x" * (MAX_INPUT + 1) + b"\rBo\r\rquit\r")
        assert terminal.exit_status() == 0
        assert REFUSAL.encode() in terminal.output
    assert names(logbook) == ("Ada", "Bo")


@pytest.mark.sweep
@on_linux
@pytest.mark.parametrize(("start", "end"), [(START, END), (b"", b"")], ids=["bracketed", "bare"])
def test_a_flood_on_the_full_screen_leaves_the_name_that_was_typed(start, end):
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send("Ada")
        terminal.see("Ada")
        cap_memory(terminal.process)
        terminal.pour(start + b"x" * FLOOD + end)
        terminal.see(REFUSAL)
        terminal.send("m\r\r")
        terminal.see("Adam to roll")


async def test_a_paste_at_the_limit_counts_and_a_longer_one_does_not():
    async with launched() as person:
        await person.paste("Ada\nBo".ljust(MAX_INPUT))
        assert "Too long" not in person.text
        await person.paste("Cy\nDi".ljust(MAX_INPUT + 1))
        assert REFUSAL in person.text
        await person.click("Start")
        assert person.state.names == ("Ada", "Bo")


def read_in_parts(data, size):
    reader = Reader()
    found = [e for at in range(0, len(data), size) for e in reader.read(data[at : at + size], 0)]
    return [*found, *reader.read(b"", 0.1)]


@pytest.mark.sweep
@pytest.mark.parametrize("size", [1, 3, 1024, 4096])
@pytest.mark.parametrize("letter", ["x", "🎲"])
def test_a_paste_is_cut_only_if_it_is_too_long_and_its_end_is_still_found(letter, size):
    (paste,) = read_in_parts(START + letter.encode() * MAX_INPUT + END, size)
    assert paste.text == letter * MAX_INPUT
    paste, key = read_in_parts(START + letter.encode() * 5 * MAX_INPUT + END + b"6", size)
    assert (len(paste.text) > MAX_INPUT, key.key) == (True, "6")


def test_text_with_no_brackets_is_keys_up_to_the_limit():
    assert [key.key for key in read_in_parts(b"6" * MAX_INPUT, 1024)] == ["6"] * MAX_INPUT
    (paste,) = read_in_parts(b"6" * (MAX_INPUT + 1), 1024)
    assert isinstance(paste, events.Paste)
