"""One person plays one computer, in both views."""

import pytest

from ship_tui.application.next_game import next_level
from ship_tui.game import Declare, HandOver, Level, Player, Rules
from tests.games import score, typed
from tests.storage.helpers import latest
from tests.ui.helpers import REAL_DICE, SIZES
from tests.ui.person import launched, stored

ADA, MATE = Player("Ada"), Player("Mate", Level.MATE)
DECKHAND, ADMIRAL = Player("Deckhand", Level.DECKHAND), Player("Admiral", Level.ADMIRAL)


@pytest.mark.parametrize(
    ("flags", "answers"),
    [
        ("-p Ada --computer mate", ""),
        ("--computer mate", "Ada|"),
        ("", "alone|Ada"),
        ("", "alone mate|Ada"),
        ("", "Ada|computer mate|"),
    ],
)
def test_every_way_to_seat_the_computer_gives_one_name_and_the_lasting_score(play, flags, answers):
    for _ in range(2):
        score(stored([ADA, MATE], rounds=1), 9, 2)
    assert "Wins in all: Ada 2, Mate 0. Ada has won 2 in a row!" in play(flags, answers)
    assert latest().setup.players == (ADA, MATE)


async def test_the_computers_name_follows_its_level_on_the_form():
    async with launched("-p", "Ada", "--computer", "mate") as person:
        await person.press("s", "n")
        await person.click("Mate: plays")
        assert "Ada and Admiral play" in person.words


@pytest.mark.parametrize(
    ("players", "moves", "level"),
    [
        ([ADA, DECKHAND], [9, 2], Level.MATE),
        ([MATE, ADA], [2, 9], Level.ADMIRAL),
        ([ADA, ADMIRAL], [9, 2], None),
        ([ADA, MATE], [9], None),
        ([ADA, MATE], [2, 9], None),
        ([ADA, MATE], [7, 7], None),
        ([ADA, MATE, "Bo"], [9, 2, 2], None),
        ([ADA, ADMIRAL], [9, HandOver(1, Level.DECKHAND), 2], None),
    ],
)
def test_only_a_win_of_ones_own_offers_the_next_level(players, moves, level):
    assert next_level(typed(*moves, players=players, rounds=1).state) is level


def test_a_word_plays_the_next_level_up_to_the_admiral(play):
    flags = "-p Ada --computer deckhand --order seated --real-dice --rounds 1"
    text = play(flags, "next level|9|2|next level|9|2|next level|9|2|next level")
    assert "Are you ready for the Mate? It plays for points.\nType next level, rematch" in text
    assert (text.count("Type next level"), text.count("not an answer")) == (2, 2)
    assert latest().setup.players == (ADA, ADMIRAL)


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("language", "label"), [("en", "Next level"), ("nb", "Neste nivå"), ("en", None)]
)
async def test_a_tap_or_a_key_plays_the_next_level_which_is_remembered(size, language, label):
    stored([Player("Tar", Level.MATE), ADA], rounds=1, **REAL_DICE).play(Declare(2))
    async with launched("--resume", "--lang", language, size=size) as person:
        await person.press(*"9\n")
        assert ("Admiral" in person.text, "…" in person.text) == (True, False)
        await (person.click(label) if label else person.press("p"))
        assert person.game.setup.players == (ADMIRAL, ADA)
        assert person.game.setup.rules == Rules(rounds=1, order="seated")
        await person.press("s", "n")
        assert person.app.screen.setup.players == (ADMIRAL, ADA)


def test_a_shared_win_does_not_end_a_run(play):
    for scores in (9, 2), (9, 2), (5, 5), (9, 2):
        score(stored([ADA, MATE], rounds=1), *scores)
    assert "Ada 3, Mate 0. Ada has won 3 in a row!" in play("-p Ada --computer mate")


async def test_the_computers_name_follows_the_language():
    async with launched("-p", "Ada", "--computer", "mate"):
        pass
    async with launched("--lang", "nb") as person:
        assert person.app.screen.setup.players == (ADA, Player("Styrmann", Level.MATE))
