"""`--plain` starts, resumes and ends, and says when storage or output fails."""

import os
import subprocess
import sys

import pytest

from ship_tui.storage import settings
from tests.games import roll
from tests.plain.helpers import REAL, TWO
from tests.storage.helpers import full_disk, latest
from tests.ui.person import stored

PLAIN = [sys.executable, "-m", "ship_tui", "--plain"]


def test_after_a_restart_enter_goes_on_with_tonights_game(play):
    play(REAL, "9")
    assert "Press Enter to go on with it" in play("", "|5")
    assert latest().state.totals == (9, 5)


def test_only_the_first_game_begins_with_how_to_play(play):
    assert "three rolls" in play(TWO)
    assert "three rolls" not in play(TWO)
    assert "three rolls" in play(TWO, "rules")


def test_a_rematch_counts_tonights_wins_and_a_new_game_asks_who_plays(play):
    text = play(f"{REAL} --rounds 1", "7|9||rematch|2|3|new game|Cy|Di|")
    assert "Wins tonight: Bo 2, Ada 0." in text
    assert (latest().state.name(0), latest().setup.rules.rounds) == ("Cy", 1)


def test_resume_says_where_the_game_is_or_that_there_is_none(play):
    assert "no unfinished game" in play("--resume")
    roll(stored(), "65111")
    assert "Ship and captain are aboard." in play("--resume", "quit|")
    assert latest().state.turn.rolls == 1
    assert "ship-tui --plain --resume" in play.errors


def test_the_remembered_language_is_used(play, logbook):
    settings.remember(logbook.database, "language", "nb")
    assert "Ved bordet" in play(TWO)
    assert "At the table" in play(f"{TWO} --lang en")


def test_a_full_disk_is_told_once_and_so_is_its_end(play):
    def answers():
        with full_disk():
            yield "7"
            yield "8"
        yield "9"

    text = play(REAL, answers())
    assert text.count("not being saved") == 1
    assert text.index("Bo sailed with 8") < text.index("being saved again")
    assert latest().state.totals == (16, 8)


def test_it_plays_through_pipes_in_any_locale_without_textual():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *PLAIN[1:], "--order", "seated"],
        input=b"Bj\xf8rn\n" + "Bjørn\r\nBo\n\n\n".encode(),
        capture_output=True,
        env=os.environ | {"LC_ALL": "C", "TERM": "dumb"},
        check=True,
    )
    assert b"must be UTF-8" in done.stdout
    assert "Bjørn and Bo" in done.stdout.decode()
    assert b"ship_tui.plain" in done.stderr
    assert b"textual" not in done.stderr
    assert latest().state.turn.rolls == 1


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(PLAIN, input=b"\n" * 9, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_status_1():
    with open("/dev/full", "w") as full:
        done = subprocess.run(PLAIN, input=b"", stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert b"could not be written" in done.stderr
