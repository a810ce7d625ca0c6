"""Each screen says what is so, once, and offers only what can be done."""

import re
import threading

import pytest

from ship_tui.analysis import forecast
from ship_tui.game import HandOver, Level, Player, Stand
from ship_tui.stats.records import lasting_score
from ship_tui.ui.art.text import fit
from ship_tui.ui.models.motion import Act
from tests.games import NAMES, roll, score
from tests.test_plain import REAL, latest, play  # noqa: F401
from tests.ui.film import stopped_clock
from tests.ui.person import launched, stored
from tests.ui.test_pub_night import at_the_pub

# ruff: noqa: F811

ADMIRAL = Player("Gull", Level.ADMIRAL)


@pytest.mark.parametrize(
    ("throw", "held", "words"),
    [
        ("65412", "1", "Free the 1 first, and re-roll both"),
        ("65461", "1", "Hold the 6 instead, and roll the other"),
        ("65461", "6", "Hold the 6, roll the other"),
    ],
)
async def test_a_hint_says_what_to_hold_or_free_first(throw, held, words):
    roll(stored(cargo="either"), throw)
    async with launched("--resume") as person:
        await person.press(held, "h")
        assert words in person.words


def test_a_game_whose_seat_was_handed_over_counts_for_no_level(logbook):
    score(stored(["Ada", ADMIRAL], rounds=1), 9, 2)
    game = score(stored(["Ada", Player("Gull", Level.DECKHAND)], rounds=1), 9)
    game.play(HandOver(1, Level.ADMIRAL))
    score(game, 2)
    wins = [lasting_score(logbook.entries(), "Ada", level).own for level in Level]
    assert wins == [0, 0, 1]


@pytest.mark.parametrize(
    ("seconds", "flags", "keys", "goes_on"),
    [
        (60, [], [], True),
        (12 * 3600 + 1, [], [], False),
        (60, ["--rounds", "3"], [], False),
        (60, [], ["f3"], False),
        (60, [], ["enter", "s", "n"], False),
    ],
)
async def test_after_a_restart_enter_goes_on_with_tonights_game(
    wait, seconds, flags, keys, goes_on
):
    game = score(stored(), 7)
    wait(seconds / 3600)
    async with launched(*flags) as person:
        await person.press(*keys, "enter")
        assert (person.game.moves == game.moves) == goes_on


def test_so_it_does_in_lines_of_text(play):
    play(REAL, "9")
    assert "Press Enter to go on with it" in play("", "|5")
    assert latest().state.totals == (9, 5)


@pytest.mark.parametrize("keys", [["up", "up"], ["up", "enter", "up"], ["up", "enter", "up", "up"]])
async def test_enter_on_a_choice_starts_and_the_bar_says_what_changes_it(keys):
    async with launched("--ante", "2") as person:
        await person.press("escape", *keys)
        assert ("Start (Enter)" in person.text, "← → Change" in person.text) == (True, True)
        setup = person.app.screen.form.setup()
        await person.press("enter")
        assert (person.game.setup.rules, person.game.setup.real_dice) == (setup.rules, False)


@pytest.mark.parametrize(("keys", "flag"), [([], " --lang nb"), (["left"], "")])
async def test_a_language_flag_is_for_this_run_until_another_is_chosen(keys, flag):
    async with launched("-p", "Ada", "-p", "Bo", "--lang", "nb", animation=True) as person:
        await person.press("o", *keys)
        assert person.lines[0].rstrip().endswith("--lang" if flag else "Changes are remembered")
    assert person.parting_words[-1].endswith(f"ship-tui --resume{flag}")


async def test_the_prompt_leads_with_what_the_table_does(play):
    async with launched(*REAL.split()) as person:
        assert "Type the 5 faces, or" in person.text
        await person.press(*"9\n")
        assert ("Type the score, and" in person.text, "↻ Faces" in person.text) == (True, True)
    play(REAL, "9")
    assert play.heard[-1].startswith("What did Bo score? Type the score")


async def test_the_pubs_turn_says_each_thing_once(play):
    at_the_pub(3, 9, 0, 0, ante=2)
    at_the_pub(3, 7)
    async with launched("--resume") as person:
        for words in "Bo's turn", "Pot: 3 coins", "7 to beat: Ada", "Less this round's ante":
            assert person.text.count(words) == 1
        assert re.findall(r"[◆●▲] (\w+) +(-?\d+) +(-?\d+)", person.text) == [
            ("Ada", "-1", "3"),
            ("Bo", "-1", "-3"),
            ("Cy", "-1", "-3"),
        ]
        assert not re.search("%|Next|What did", person.text)
    assert "With the night's other games: Ada 3, Bo -3, Cy -3." in play("--resume", "scores")


async def test_nine_scores_are_in_view_as_the_round_ends_and_no_crowd_is_lowest():
    at_the_pub(9, 12, 11, 10, 0, 0, 0, 0, 0)
    with stopped_clock() as projector:
        async with launched("--resume", animation=True) as person:
            await person.press(*"0\n")
            seen = {act: person.lines async for act in projector.frames(person, 0.3)}
    sheet = "\n".join(line[:56] for line in seen[Act.ROUND_END][:-7])
    for name, cargo in zip(NAMES, (12, 11, 10, *[0] * 6), strict=False):
        assert re.search(rf"{name} +{cargo}\b", sheet)
    assert ("Ada takes 9 coins" in sheet, "Lowest" in sheet) == (True, False)


@pytest.mark.parametrize("order", ["seated", "rolled"])
async def test_undo_is_offered_only_with_something_to_take_back(order):
    async with launched("-p", "Ada", "-p", "Bo", "--real-dice", "--order", order) as person:
        assert "Undo" not in person.text
        await person.press(*"12\n")
        assert "Undo" in person.text


@pytest.mark.parametrize(
    ("language", "labels"),
    [
        ("en", ["Settings", "Later", "Redo", "Correct", "Undo", "Table", "Scores", "Help"]),
        ("nb", ["Innstillinger", "Senere", "Gjør om", "Rett", "Angre", "Bordet", "Hjelp"]),
    ],
)
async def test_a_finger_reaches_every_command_on_a_phone(language, labels):
    at_the_pub(4, 9, 7)
    async with launched("--resume", "--lang", language, size=(40, 22)) as person:
        await person.press("u")
        assert [label for label in labels if label not in "".join(person.lines[-2:])] == []
        await person.click(labels[0])
        assert person.screen == "Settings"


@pytest.mark.parametrize("width", range(2, 12))
def test_a_shortened_name_keeps_its_start(width):
    names = ["Christopher Andersson", "Christopher Andreassen"]
    assert [fit(name, width, names)[0] for name in names] == ["C", "C"]


async def test_a_window_that_is_too_small_is_told_the_nearest_size():
    async with launched() as person:
        for size, least in ((38, 30), "40x22"), ((60, 14), "50x16"), ((45, 21), "40x22"):
            await person.resize(*size)
            assert least in person.words


async def test_a_number_that_is_clicked_is_typed_afresh():
    async with launched() as person:
        x, y = person.find("Play for")
        await person.click((x + 7, y))
        await person.press("2")
        assert "play 2 rounds" in person.text


async def test_the_bar_names_no_key_that_an_editor_or_a_browser_takes():
    async with launched() as person:
        assert "Ctrl+C Quit" in person.text
        assert not re.search(r"Ctrl\+[GQ]", person.text)
        await person.click("Help")
        assert person.screen == "Help"


@pytest.mark.parametrize(("real_dice", "keys"), [(False, " "), (True, "\n")])
async def test_an_admiral_never_thinks_on_the_event_loop(monkeypatch, real_dice, keys):
    game = roll(stored([ADMIRAL, "Bo"], real_dice=real_dice), "65466")
    threads, solve = set(), forecast._forecast

    def watched(position):
        threads.add(threading.current_thread())
        return solve(position)

    monkeypatch.setattr(forecast, "_forecast", watched)
    async with launched("--resume") as person:
        await person.press(keys)
        assert person.game.moves == [*game.moves, Stand()]
    assert threads
    assert threading.main_thread() not in threads
