"""Lines are written for a terminal of any width, or for a pipe."""

import os
import sys

import pytest

from ship_tui.plain import console

LINE = "Ada, 李小龍 and Bo have 10\u00a0kr each, in /a/long/path/to/a/file."


@pytest.mark.skipif(sys.platform == "win32", reason="Only POSIX has pseudo-terminals")
@pytest.mark.parametrize(
    ("columns", "rows"),
    [
        (14, ["Ada, 李小龍", "and Bo have", "10 kr each, in", "/a/long/path/to/a/file."]),
        (0, [LINE.replace("\u00a0", " ")]),
    ],
)
def test_a_terminal_gets_a_long_line_broken_at_spaces(monkeypatch, columns, rows):
    import termios

    reader, writer = os.openpty()
    termios.tcsetwinsize(writer, (24, columns))
    with open(reader, encoding="utf-8") as screen, open(writer, "w", encoding="utf-8") as terminal:
        monkeypatch.setattr(sys, "stdout", terminal)
        console.say(LINE, "End")
        assert [row.rstrip("\n") for row in iter(screen.readline, "End\n")] == rows


def test_a_pipe_gets_each_line_whole(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    console.say(LINE * 5)
    assert capsys.readouterr().out.count("\n") == 1
