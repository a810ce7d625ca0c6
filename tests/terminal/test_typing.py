"""Habits from the shell, in the real app on a real terminal."""

import pytest

from tests.storage.helpers import latest
from tests.terminal.tty import SHIP, Terminal

PUB = [*SHIP, "-p", "Ada", "-p", "Bo", "--order", "seated", "--real-dice", "--no-animation"]


def test_alt_edits_words_in_a_name_and_gives_no_command():
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send("Ada Smith\x1b\x7f\x1bqLove\x1bb\x1bdquill\r\r")
        terminal.see("Ada quill to roll")


def test_alt_as_xterm_sends_it_edits_words_and_moves_a_seat():
    left, right, down, delete = "\x1b[1;3D", "\x1b[1;3C", "\x1b[1;3B", "\x1b[3;3~"
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send(f"Ada Bo Cy{left * 3}{right}{delete}q{down}")
        terminal.see("●  Ada qCy")


def test_ctrl_b_and_ctrl_f_move_by_a_letter():
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send("Aa\x02\x02\x06d\r\r")
        terminal.see("Ada to roll")


@pytest.mark.slow
def test_alt_edits_words_in_a_dialog_and_elsewhere_is_esc_and_a_key():
    with Terminal(PUB) as terminal:
        terminal.see("Ada's turn")
        terminal.send("trAda Smith\x1b\x7fLee\r")
        terminal.see("Ada Lee's turn")
        terminal.send("?")
        terminal.see("How to play")
        terminal.send("\x1bs")
        terminal.see("Scoreboard")
        terminal.send("\r")
        terminal.see("Ada Lee's turn")


@pytest.mark.slow
@pytest.mark.parametrize("begun", ["\x1b]", "\x1b]1", "\x1b[200~"])
def test_an_unfinished_report_is_given_up_while_keys_keep_coming(begun):
    with Terminal(PUB) as terminal:
        terminal.see("Ada's turn")
        terminal.send(begun)
        terminal.until(lambda: terminal.send("s") or "Scoreboard" in terminal.text)


@pytest.mark.slow
def test_bytes_that_are_not_utf8_are_told_of():
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send("Bjørn".encode("latin-1"))
        terminal.see("must be UTF-8")
    with Terminal([*SHIP, "-p", "Bjørn".encode("latin-1"), "-p", "Bo"]) as terminal:
        assert terminal.exit_status() == 2
        assert "must be UTF-8" in terminal.text


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_backspace_ctrl_w_and_ctrl_u_edit_a_line(locale):
    with Terminal([*SHIP, "--plain"], (100, 50), {"LC_ALL": locale}) as terminal:
        for n, keys in enumerate(["Adx\x7fa\r", "Oops x\x15Adam\r", "Bjørn x\x17\r", "\r"], 1):
            terminal.see(f"Who is player {n}?")
            terminal.send(keys)
        terminal.see("Ada, press Enter")
        assert latest().state.names == ("Ada", "Adam", "Bjørn")


def test_the_arrows_home_end_and_delete_edit_a_line_and_up_recalls_one():
    left, right, up, home, end, delete = (f"\x1b[{key}" for key in ("D", "C", "A", "H", "F", "3~"))
    lines = [
        f"sx{left}{delete}{home}Å{end}e",
        f"李明雷{left * 2}{delete}",
        f"{up}{home}{right}小",
        f"{up * 3}\x7f\x7f\x7fØy",
        "",
    ]
    with Terminal([*SHIP, "--plain"], (100, 50)) as terminal:
        for n, keys in enumerate(lines, 1):
            terminal.see(f"Who is player {n}?")
            # Until then, the terminal itself would act on Backspace.
            terminal.until(lambda: not terminal.echoes)
            terminal.send(keys + "\r")
        terminal.see("Åse, press Enter")
        assert latest().state.names == ("Åse", "李雷", "李小雷", "Øy")
        terminal.send("\x03")
        assert (terminal.exit_status(), terminal.echoes) == (130, True)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("locale", "encoding"), [("C.UTF-8", "utf-8"), ("C", "utf-8"), ("C", "latin-1")]
)
def test_a_name_on_a_line_is_whole_or_refused(locale, encoding):
    with Terminal([*SHIP, "--plain", "--order", "seated"], (100, 50), {"LC_ALL": locale}) as tty:
        tty.see("Who is player 1?")
        tty.send("Bjørn\rAda\rBo\r\rquit\r".encode(encoding))
        assert tty.exit_status() == 0
    refused = encoding != "utf-8"
    assert (b"must be UTF-8" in tty.output) == refused
    assert latest().state.names == (("Ada", "Bo") if refused else ("Bjørn", "Ada", "Bo"))


def test_a_dumb_terminal_gets_no_escape_codes():
    with Terminal([*SHIP, "--plain"], environment={"TERM": "dumb"}) as terminal:
        terminal.see("Who is player 1?")
        terminal.send("Ada\rBo\r\r\rquit\r")
        assert terminal.exit_status() == 0
        assert b"Ada rolled" in terminal.output
        assert b"\x1b" not in terminal.output


@pytest.mark.slow
def test_the_result_stays_in_the_terminal_after_quitting_from_the_final_scoreboard():
    with Terminal([*PUB, "--ante", "2", "--rounds", "1"]) as terminal:
        terminal.see("Ada's turn")
        terminal.send("9\r2\rkq")
        assert terminal.exit_status() == 0
        shown, _, after = terminal.output.rpartition(b"?1049l")
        assert b"\x1b]52;c;" in shown
        assert b"Ada 2 up, Bo 2 down.\r\nBo pays Ada 2." in after


@pytest.mark.slow
def test_a_correction_survives_a_kill():
    with Terminal(PUB) as terminal:
        terminal.see("Ada's turn")
        terminal.send("9\r2\rc12\r")
        terminal.see("is now 12")
    assert latest().state.totals == (9, 12)
