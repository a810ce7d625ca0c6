"""The real program on a real pseudo-terminal."""

import os
import random
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time

import pytest

from ship_tui.game import Game, Hold, Phase
from tests.games import random_move, setup_of
from tests.terminal.script import next_key
from tests.terminal.tty import SHIP, Terminal

GAME = [*SHIP, "-p", "Ada", "-p", "Bo", "--seed", "4", "--no-animation"]
LEFT_SCREEN, MOUSE_OFF = b"\x1b[?1049l", b"\x1b[?1000l"


def restored(terminal):
    tail = terminal.output[terminal.output.rindex(b"\x1b[?1049h") :]
    return (
        terminal.echoes and LEFT_SCREEN in tail and MOUSE_OFF in tail and b"Traceback" not in tail
    )


def shown(game):
    """Words that are on the screen only once the latest move has been drawn."""
    state = game.state
    if state.phase is Phase.OVER:
        return ["Rematch"]
    if state.phase is Phase.ROLL_OFF:
        one, other = game.moves[-1].faces
        return [f"{state.name(game.states[-2].roll_off.roller)} rolled {one} + {other}"]
    if not state.turn.rolls:
        return [f"{state.name(state.turn.player)} has the cup", f"Round {state.round} of"]
    name = state.name(state.turn.player)
    return [f"{name}'s turn", f"Roll {state.turn.rolls} of 3", f"Round {state.round} of"]


def typed_move(game, rng):
    """Play any move with real dice, and return the keys that make it."""
    while isinstance(move := random_move(game.state, rng), Hold):
        continue
    game.play(move)
    return " ".join(map(str, getattr(move, "faces", ()))) + "\r"


def play(terminal, game):
    while game.state.phase is not Phase.OVER:
        # The app takes no new turn and no choice from someone who has not had time to look.
        if game.state.turn.choosing or not game.state.turn.rolls:
            time.sleep(0.3)
        terminal.send(next_key(game))
        terminal.see(*shown(game))


@pytest.mark.slow
def test_a_whole_game():
    game = Game(setup_of(seed=4, rounds=3))
    with Terminal([*GAME, "--rounds", "3"]) as terminal:
        terminal.see("Everyone rolls")
        play(terminal, game)
        terminal.see(f"{game.state.name(game.state.winners[0])} wins", "Undo  ? Help")
        terminal.click("Quit")
        assert terminal.exit_status() == 0
        assert restored(terminal)
        assert b"--resume" not in terminal.output


def test_quitting_a_game_says_how_to_go_on():
    with Terminal(GAME) as terminal:
        terminal.see("Everyone rolls")
        terminal.send("q")
        assert terminal.exit_status() == 0
        assert terminal.output.endswith(b"saved. To go on with it: ship-tui --resume\r\n")


@pytest.mark.slow
def test_a_real_dice_game_typed_all_at_once_loses_no_key(logbook):
    rng, game, keys = random.Random(1), Game(setup_of(real_dice=True)), ""
    while game.state.phase is not Phase.OVER:
        keys += typed_move(game, rng)
    with Terminal([*SHIP, "-p", "Ada", "-p", "Bo", "--real-dice"]) as terminal:
        terminal.see("Everyone rolls")
        terminal.send(keys)
        terminal.see("Rematch")
    assert logbook.open(logbook.entries()[0].id)[0].moves == game.moves


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(int(os.environ.get("KILLS", "4"))))
@pytest.mark.slow
def test_every_move_that_was_shown_survives_a_kill(seed, logbook):
    rng, game = random.Random(seed), Game(setup_of(real_dice=True))
    with Terminal([*GAME, "--real-dice"]) as terminal:
        terminal.see("Everyone rolls")
        for _ in range(rng.randrange(25)):
            terminal.send(typed_move(game, rng))
            terminal.see(*shown(game))
        # The kill falls somewhere in a burst of further moves.
        played = len(game.moves)
        terminal.send("".join(typed_move(game, rng) for _ in range(6)))
        terminal.read(rng.random() ** 2 / 100)
        terminal.process.kill()
        terminal.exit_status()
        drawn = [
            n
            for n in range(played + 1, played + 7)
            if all(t in terminal.text for t in shown(Game(game.setup, game.moves[:n])))
        ]
    saved = logbook.open(logbook.entries()[0].id)[0]
    assert saved.moves == game.moves[: len(saved.moves)]
    assert len(saved.moves) >= min(drawn, default=played)
    with Terminal([*SHIP, "--resume"]) as terminal:
        terminal.see(*(shown(saved) if saved.moves else ["Everyone rolls"]))


@pytest.mark.slow
def test_quitting_does_not_wait_for_the_keys_that_are_queued():
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send("\x0f")
        terminal.see("Language")
        # Each of these composes the screen again, which would take minutes in all.
        terminal.send("\x1b[C" * 1300 + "\x11")
        assert terminal.exit_status() == 0
        assert terminal.output.count("Språk".encode()) < 100


@pytest.mark.slow
def test_a_payment_that_was_shown_survives_a_kill():
    flags = ["-p", "Ada", "-p", "Bo", "--order", "seated", "--real-dice", "--ante", "2"]
    with Terminal([*SHIP, *flags]) as terminal:
        terminal.see("Ada's turn")
        terminal.send("9\r2\rtb ")
        terminal.see("Bo paid Ada 2")
    with Terminal([*SHIP, "--plain"]) as terminal:
        terminal.send("settle\r")
        terminal.see("Bo paid Ada 2", "Nobody owes anything")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("key", "screen"), [("\x03", ""), ("\x11", "\t"), ("\x03", "\t"), ("q", "\x07")]
)
def test_quitting_works_everywhere(key, screen):
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send(screen + key)
        assert terminal.exit_status() == 0
        assert restored(terminal)


@pytest.mark.sweep
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_restores_the_terminal(number):
    with Terminal(GAME) as terminal:
        terminal.see("Everyone rolls")
        terminal.process.send_signal(number)
        assert terminal.exit_status() == 128 + number
        assert restored(terminal)


@pytest.mark.sweep
@pytest.mark.parametrize("sighup", [True, False])
def test_a_closed_terminal_ends_the_app(sighup):
    with Terminal(GAME, controlling=sighup) as terminal:
        terminal.see("Everyone rolls")
        terminal.hang_up()
        assert terminal.process.wait(30) != 0


def test_the_first_frame_is_whole():
    with Terminal(SHIP) as terminal:
        terminal.see("Start", "Quit")
        first_frame = terminal.output.split(b"Player 1")[1]
        assert b"Start" in first_frame
        assert b"Quit" in first_frame


def test_keys_typed_during_the_launch_count():
    with Terminal(SHIP) as terminal:
        terminal.until(lambda: not terminal.echoes)
        terminal.send("Ada\r\r")
        terminal.see("Ada to roll")


def test_bytes_that_are_not_utf8_are_ignored():
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send(b"\xff\xfeBj\xc3\xb8\xf8rn\r\r")
        terminal.see("Bjørn to roll")


def test_an_ascii_locale_is_readable():
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with Terminal([*SHIP, "-p", "Bjørn", "-p", "Bo"], environment=plain) as terminal:
        terminal.see("Bjørn to roll", "▄")
        assert "\\u" not in terminal.text


def test_a_crash_is_not_a_success():
    crash = "from ship_tui import cli, game; game.Dice.throw = None; exit(cli.main())"
    with Terminal([sys.executable, "-c", crash, *GAME[3:]]) as terminal:
        terminal.see("Everyone rolls")
        terminal.send(" ")
        assert terminal.exit_status() == 1
        assert terminal.echoes


@pytest.mark.sweep
@pytest.mark.parametrize(
    "wrapper", [[], ["sh", "-c", '"$@"; exit', "sh"]], ids=["alone", "wrapped"]
)
@pytest.mark.parametrize("background", [False, True])
def test_suspend_gives_a_prompt_and_fg_goes_on(wrapper, background):
    def stopped_again(output):
        return b"Stopped" in output.partition(b" &")[2]

    with Terminal(["bash", "--norc", "-ib"], environment={"PS1": "prompt>"}) as terminal:
        terminal.see("prompt>")
        terminal.send(shlex.join([*wrapper, *GAME]) + "\r")
        terminal.see("Everyone rolls")
        for _ in range(2):
            terminal.until(lambda: b"Everyone rolls" in terminal.output.rpartition(b"?1049h")[2])
            terminal.send("\x1a")
            terminal.until(lambda: b"prompt>" in terminal.output.rpartition(b"?1049h")[2])
            if background:
                terminal.send("bg\r")
                terminal.until(lambda: stopped_again(terminal.output.rpartition(b"?1049h")[2]))
            assert LEFT_SCREEN in terminal.output.rpartition(b"?1049h")[2]
            terminal.send("fg\r")
            terminal.until(lambda: LEFT_SCREEN not in terminal.output.rpartition(b"?1049h")[2])
        terminal.send("a")
        terminal.see("roll!")
        terminal.send("q")
        terminal.until(lambda: b"--resume" in terminal.output)


def test_suspend_with_no_shell_plays_on():
    with Terminal(GAME) as terminal:
        terminal.see("Everyone rolls")
        terminal.send("\x1a")
        terminal.until(lambda: terminal.output.count(b"?1049h") == 2 and not terminal.echoes)
        terminal.send("a")
        terminal.see("roll!")


def test_a_stale_size_in_the_environment_is_ignored():
    with Terminal(GAME, (100, 30), {"COLUMNS": "60", "LINES": "18"}) as terminal:
        terminal.see("Everyone rolls", "Quit")
        assert "Quit" in terminal.lines[29][60:]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("environment", "true_colour"),
    [
        ({"STY": "1.pts-0", "TERM": "screen"}, False),
        ({"STY": "1.pts-0", "TERM": "xterm-256color"}, False),
        ({"TERM": "screen.xterm-256color"}, False),
        ({"TMUX": "tmux", "TERM": "screen-256color"}, True),
    ],
)
def test_gnu_screen_gets_256_colours(environment, true_colour):
    with Terminal(GAME, environment=environment) as terminal:
        terminal.see("Everyone rolls")
        assert (b"48;2;" in terminal.output) == true_colour
        assert (b"48;5;" in terminal.output) != true_colour


def test_kittys_keyboard_protocol_is_not_asked_for():
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send("\x1b[229;2use\r\r")
        terminal.see("Åse to roll")
        assert not re.search(rb"\x1b\[>\d+u", terminal.output)


def test_a_lone_escape_goes_back():
    with Terminal(SHIP) as terminal:
        terminal.see("Start")
        terminal.send("\x0f")
        terminal.see("Theme")
        terminal.send("\x1b")
        terminal.see("Start")


def test_shrinking_and_growing():
    with Terminal(GAME) as terminal:
        terminal.see("Everyone rolls")
        terminal.resize(40, 12)
        terminal.see("too small")
        terminal.resize(100, 30)
        terminal.see("Everyone rolls")


@pytest.mark.sweep
@pytest.mark.parametrize("how", ["</dev/null", ">/dev/null", "2>/dev/null", "TERM=dumb"])
def test_without_a_terminal_there_is_one_line_and_status_2(how):
    with Terminal(["sh", "-c", f'{how} "$@"', "sh", *SHIP]) as terminal:
        assert terminal.exit_status() == 2
        lines = terminal.output.splitlines()
        assert len(lines) == (how != "2>/dev/null")
        assert all(b"terminal is needed" in line for line in lines)


@pytest.mark.sweep
@pytest.mark.parametrize("arguments", ["--help", "--version", "history", "odds"])
def test_reports_need_no_terminal_and_no_textual(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "ship_tui", arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout
    assert "ship_tui.cli" in done.stderr
    assert "textual" not in done.stderr


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("tic"), reason="It needs the terminfo compiler.")
@pytest.mark.parametrize(
    ("entry", "code"),
    [("colors#256", b"48;5;"), ("colors#256, Tc", b"48;2;"), ("colors#8", None), (None, None)],
)
def test_a_terminal_gets_as_many_colours_as_terminfo_says(entry, code, tmp_path):
    if entry:
        source = f"brig|a terminal, {entry},\n".encode()
        subprocess.run(["tic", "-x", "-o", tmp_path, "-"], input=source, check=True)
        # Some builds of ncurses name the folder by its letter, and some by that letter's code.
        (folder,) = tmp_path.iterdir()
        (tmp_path / {"b": "62", "62": "b"}[folder.name]).symlink_to(folder)
    environment = {"TERM": "brig", "TERMINFO": str(tmp_path), "COLORTERM": ""}
    with Terminal(GAME, environment=environment) as terminal:
        terminal.see("Everyone rolls")
        assert [each for each in (b"48;2;", b"48;5;") if each in terminal.output] == [code] * bool(
            code
        )
