"""Answers are read as people type them."""

import pytest

from ship_tui.game import Stand
from ship_tui.i18n import LANGUAGES, use_language
from ship_tui.plain import typed
from ship_tui.plain.answers import Answer, spellings
from ship_tui.text.table_commands import COMMANDS
from tests.games import roll
from tests.plain.helpers import TWO
from tests.storage.helpers import latest
from tests.ui.person import stored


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
    for answer in *Answer, *COMMANDS:
        assert {typed.read(each) for each in spellings(answer)} == {(answer, "")}
