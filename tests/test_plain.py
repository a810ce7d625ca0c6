"""The game as lines of text, played by someone who sees only what it prints."""

import os
import random
import re
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from ship_tui import cli
from ship_tui.application.session import Session
from ship_tui.game import Declare, Level, Phase, Player, Reroll, Roll, Stand
from ship_tui.i18n import LANGUAGES, use_language
from ship_tui.plain import typed
from ship_tui.plain.answers import Answer, spellings
from ship_tui.storage import settings
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.games import roll
from tests.storage.test_faults import full_disk
from tests.ui.person import launched, stored

TWO = "-p Ada -p Bo --order seated"
REAL = f"{TWO} --real-dice"
PLAIN = [sys.executable, "-m", "ship_tui", "--plain"]


def latest():
    with closing(Database()) as database:
        logbook = Logbook(database)
        return logbook.open(logbook.entries()[0].id)[0]


@pytest.fixture
def play(monkeypatch, capsys):
    """Answers are "one|two", or any iterable. `play.heard` has the lines printed so far."""

    def run(flags, answers=()):
        answers = iter(answers.split("|") if isinstance(answers, str) else answers)
        run.heard = []

        def listen():
            out, run.errors = capsys.readouterr()
            run.heard += out.splitlines()

        def readline():
            listen()
            line = next(answers, None)
            return "" if line is None else line + "\n"

        monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=readline))
        assert cli.main(["--plain", *flags.split()]) == 0
        listen()
        return "\n".join(run.heard)

    yield run
    use_language("en")


def to_the_end(play, cargo="stand"):
    while "rematch" not in (prompt := play.heard[-1]):
        yield cargo if "reroll" in prompt else ""


def test_names_are_asked_for_and_bad_ones_are_asked_again(play):
    text = play("--rounds 3", f"Ada||ADA|{'x' * 25}|Bo\x1b[D, Cy|Oops|undo|computer|cook|Admiral|")
    assert all(why in text for why in ("at least two", "Already taken", "Too long"))
    setup = latest().setup
    assert setup.players == (*map(Player, ["Ada", "Bo", "Cy"]), Player("Salty", Level.ADMIRAL))
    assert setup.rules.rounds == 3


@pytest.mark.parametrize(
    ("flags", "answers", "names"),
    [("", "", "Player 1 and Player 2"), ("--computer mate", "Ada|", "Ada and Mate (computer)")],
)
def test_few_answers_start_a_game(play, flags, answers, names):
    assert f"At the table: {names}." in play(flags, answers)


def test_only_the_first_game_begins_with_how_to_play(play):
    assert "three rolls" in play(TWO)
    assert "three rolls" not in play(TWO)
    assert "three rolls" in play(TWO, "rules")


def test_the_roll_off_tells_its_ties_and_its_order(play):
    text = play("-p Ada -p Bo --real-dice", "4 4|53|12|66|")
    assert "Ada and Bo are tied" in text
    assert "The order of play is Bo and Ada." in text
    assert latest().state.phase is Phase.TURN


@pytest.mark.parametrize(
    "line",
    ["", "roll", "pass", "st", "stand 3", "reroll twice", "66", "\ufffd", "\x1b[A", "hold 1"],
)
def test_no_other_line_decides_a_cargo(play, line):
    before = roll(stored(), "65411")
    play("--resume", line)
    assert latest().moves == before.moves
    assert play.heard.count("Ada, type stand, reroll or hint.") == 2


@pytest.mark.parametrize("line", ["what", "\ufffd", "\x1b", "\x1b[A", "\0", ".", "65432", "undo 2"])
def test_an_unknown_answer_is_not_an_empty_line(play, line):
    play(TWO, line)
    assert not latest().state.turn.rolls
    assert play.heard.count(play.heard[-1]) == 2


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", " STAND. \r"),
        ("en", "stand on 9"),
        ("nb", "Stå!"),
        ("nb", "sta\u030a"),
        ("nb", "stand"),
    ],
)
def test_answers_are_taken_as_people_type_them(play, language, line):
    roll(stored(), "65445")
    play(f"--resume --lang {language}", line)
    assert latest().moves[-1] == Stand()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_spelling_means_its_own_answer(play, language):
    use_language(language)
    for answer in Answer:
        assert {typed.read(each) for each in (answer, *spellings(answer))} == {(answer, "")}


def test_reroll_throws_both_dice_after_a_hold(play):
    roll(stored(cargo="either"), "65416")
    play("--resume", "hold 2|hold6|re-roll")
    first, second = (move for move in latest().moves if isinstance(move, Reroll))
    assert (first.held, len(first.faces), second.held, len(second.faces)) == (1, 1, None, 2)


@pytest.mark.parametrize(
    ("answers", "move"),
    [
        ("6, 5, 4, 3, 1", Roll((6, 5, 4, 3, 1))),
        ("12", Declare(12)),
        ("1 2|13|-3|65437|6543|0", Declare(0)),
        ("65431|2 2", Reroll((2, 2))),
        ("65431|reroll|22", Reroll((2, 2))),
        ("65431|reroll||stand", Stand()),
        ("65431|6", Reroll((6,), 0)),
        ("65431|hold|1|6", Reroll((6,), 1)),
        ("65431|hold 1 6", Reroll((6,), 1)),
    ],
)
def test_real_dice(play, answers, move):
    play(f"{REAL} --cargo either", answers)
    moves = latest().moves
    assert moves[-1] == move
    assert len(moves) == 2 + answers.startswith("65431")


def test_a_computer_with_real_dice_makes_its_own_choices(play):
    flags = "--computer mate -p Ada --order seated --real-dice"
    text = play(flags, "65411|stand||66|11|")
    assert re.search("Mate re-rolls.*its own choice.*Mate stands on 12", text, re.DOTALL)
    assert latest().state.totals == (12, 0)


def test_a_computer_whose_move_was_taken_back_waits(play):
    def answers():
        ahead = latest().moves
        yield "undo"
        yield "scores"
        yield "what"
        assert latest().moves == ahead[:-1]
        assert "let the computer" in play.heard[-1]
        yield ""
        assert latest().moves == ahead

    play("--computer mate -p Ada --order seated", answers())


def test_computers_alone_stop_after_each_lap(play):
    play("--computer mate --computer deckhand --order seated", "")
    assert list(map(len, latest().state.scores)) == [2, 2]


def test_a_hint_gives_advice_and_chances(play):
    text = play(f"{REAL} --rounds 1", "hint|5|65466|hint")
    assert "Hints are for when" in text
    assert "Stand on 12" in text
    assert "Stand: 100.0% to win." in text


def test_the_pub_game_has_round_news_and_settling_up(play):
    text = play(f"{REAL} -p Cy --ante 2 --rounds 1", "10|10|0|0|7|5")
    news = "A tie on 10! All pay again.", "Cy takes 12 coins with 7!", "Ada pays Cy 4.", "Bo pays"
    assert re.search(".*".join(map(re.escape, news)), text, re.DOTALL)


def test_every_change_to_the_table(play):
    changes = "table|rename|a|Ann|add Cy|add computer mate|leave|Zed|bo|hand over cy|admiral"
    text = play(REAL, f"{changes}|leave||7|last round|undo|scores|end now")
    state = latest().state
    assert state.setup.players == (
        Player("Ann"),
        Player("Bo"),
        Player("Cy", Level.ADMIRAL),
        Player("Salty", Level.MATE),
    )
    assert (state.left, state.winners, state.last_round_called) == ({1}, (0,), False)
    assert "This is the last round." in text
    assert "4th place: Bo, 0 points, left." in text


def test_during_a_turn_the_table_says_why_not_before_it_asks(play):
    text = play(REAL, "11111|leave")
    assert "Finish this turn first." in text
    assert "Who leaves?" not in text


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


def test_a_game_that_went_on_elsewhere_is_joined_where_it_is(play, logbook):
    def answers():
        Session.latest(logbook)[0].play(Declare(9))
        yield from ("2", "", "3", "continue", "5")

    text = play(REAL, answers())
    assert "went on in another window" in text
    assert text.count("Nothing counts until you type continue.") == 3
    assert latest().state.totals == (9, 5)


def test_scores_count_after_a_correction_in_another_window(play, logbook):
    def answers():
        yield from ("9", "5", "0")
        Session.latest(logbook)[0].correct(1, 0, 10)
        yield from ("12", "4", "5")

    assert "changed in another window" in play(f"{REAL} -p Cy", answers())
    assert latest().state.scores == ((10, 12), (5, 4), (0, 5))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "flags",
    ["--target 20 --cargo either", "--ante 2 --rounds 2 --real-dice", "--rounds 1 --ties playoff"],
)
def test_any_answers_get_only_sentences_that_name_no_key_of_the_screen(play, flags, language):
    lines = [*Answer, *[""] * 25, "Ada", "Cy", "mate", "hold 6", "65431", "44", "0", "7", "6", "11"]
    lines.remove(Answer.QUIT)
    answers = random.Random(flags).choices(lines, k=500)
    text = play(f"-p Ada --computer mate --seed 1 --lang {language} {flags}", answers)
    assert set(re.sub(r"[\w\n ,.:;!?'()%-]", "", text)) == set()
    assert not re.search("Space|Backspace|mellomrom|Enter stands", text)
    assert all(line.endswith((".", "!", "?")) for line in play.heard)


async def on_screen(person, turns):
    """Roll, and re-roll any cargo for as long as that is allowed."""
    while person.state.phase is Phase.TURN and sum(map(len, person.state.scores)) < turns:
        turn = person.state.turn
        await person.press("enter" if turn.over else "r" if turn.choosing else " ")


async def test_the_same_choices_give_the_same_game_in_either_view_or_across_them(play):
    flags = "-p Ada -p Bo --rounds 2 --seed 4"
    play(flags, to_the_end(play, "reroll"))
    whole = latest().moves
    assert any(isinstance(move, Reroll) for move in whole)

    async with launched(*flags.split()) as person:
        await person.press("a", "enter")
        await on_screen(person, turns=2)
    play("--resume", to_the_end(play, "reroll"))
    assert latest().moves == whole

    play(flags, "all||")
    async with launched("--resume") as person:
        await on_screen(person, turns=5)
        assert person.game.moves == whole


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
