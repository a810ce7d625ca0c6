"""Later, corrections, redo, slips, and a second window."""

import pytest

from ship_tui.application.session import Session
from ship_tui.game import Declare, Later, Level, Player, Rename
from ship_tui.stats.records import records
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.games import score
from tests.storage.test_faults import full_disk
from tests.ui.person import launched, stored

PUB = ["-p", "Ada", "-p", "Bo", "-p", "Cy", "--order", "seated", "--real-dice"]
SIZES = [(80, 24), (50, 16), (40, 22)]


def by_scores(*scores, **options):
    game = stored(3, order="seated", real_dice=True, **options)
    for each in scores:
        game.play(Declare(each) if isinstance(each, int) else each)
    return game


def other_window():
    logbook = Logbook(Database())
    return Session.open(logbook, logbook.entries()[0].id)


@pytest.mark.parametrize("size", SIZES)
async def test_the_worked_correction_by_keys(size):
    async with launched(*PUB, "--ante", "2", "--rounds", "3", size=size) as person:
        await person.press(*"9\nw")
        assert "Bo plays last in this round." in person.words
        await person.press(*"11\n5\n7\nc")
        assert "What should Bo's 7 in round 2 be?" in person.words
        await person.press("left", "up", *"12\n")
        assert "Ada's 9 in round 1 is now 12." in person.words
        assert "Pot 1, of 6 coins, goes to Ada and not Cy." in person.words
        assert (person.state.totals, person.state.pot) == ((2, -4, -4), 6)
        assert other_window().game.state == person.state


async def test_later_a_correction_undo_and_redo_by_mouse():
    async with launched(*PUB) as person:
        await person.press(*"9\n")
        for label in "Later", "Undo", "Redo", "Correct", "12":
            await person.click(label)
        assert person.game.moves[1:] == [Declare(12), Later()]
        await person.click((10, 10))
        assert "What should Ada's 12 in round 1 be?" in person.words


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("13", "A turn scores 0, or 2 to 12."),
        ("-7", "A turn scores 0, or 2 to 12."),
        ("", "A turn scores 0, or 2 to 12."),
        (["down", "7"], "There is no score there to correct."),
        (["left", "0"], "have ended before Bo's turn in round 2. First take back 1 entry, with u."),
    ],
)
async def test_a_refused_correction_says_why_and_changes_nothing(keys, words):
    game = by_scores(11, 11, 5, 7, scoring="pot", ante=2, rounds=1)
    async with launched("--resume") as person:
        await person.press("c", *keys, "enter")
        assert (person.screen, words in person.words) == ("Correct", True), person.text
        assert person.game.moves == other_window().game.moves == game.moves


async def test_with_the_apps_dice_c_says_why_not():
    score(stored(), 7)
    async with launched("--resume") as person:
        assert "Correct" not in person.text
        await person.press("c")
        assert "never corrected" in person.words


async def test_a_click_on_the_scoreboard_corrects_a_finished_game_from_the_logbook(logbook):
    by_scores(9, 5, 11, rounds=1)
    async with launched() as person:
        await person.press("ctrl+l", "enter")
        y = person.find("● Bo")[1]
        await person.click((person.lines[y].rindex("5"), y))
        await person.press(*"12\n")
        assert "Bo wins" in person.text
        assert "Bo's 5 in round 1 is now 12." in person.text
        await person.press("escape")
        assert "★ Bo (12)" in person.text
    best = records(logbook.entries())[0]
    assert (best.name, best.wins, best.twelves) == ("Bo", 1, 1)


async def test_a_correction_ends_the_game_and_opens_it_again():
    async with launched(*PUB, "--target", "10") as person:
        await person.press(*"9\nc10\n")
        assert "Ada wins" in person.text
        assert "Ada's 9 in round 1 is now 10." in person.text
        await person.press(*"c0\n")
        assert (person.screen, "is now 0" in person.text) == ("Turn", True)


async def test_a_correction_from_the_logbook_that_cannot_be_saved_is_held():
    by_scores(9, 5, 11, rounds=1)
    async with launched() as person:
        await person.press("ctrl+l", "enter")
        with full_disk():
            await person.press(*"c2\n")
            assert "not being saved" in person.words
    assert other_window().game.state.totals == (9, 5, 2)


async def test_a_held_u_or_y_acts_once_and_says_what_it_did():
    by_scores(9, 5, 11, 7, 8, 4)
    async with launched("--resume") as person:

        async def hold(key):
            await person.press(key)
            person.clock += 0.5
            await person.press(*key * 20, gap=0.03)

        await hold("u")
        assert (person.state.totals, "Took back Cy's 4." in person.text) == ((16, 13, 11), True)
        await person.press(*"uu", gap=0.15)
        await hold("y")
        assert (person.state.totals, "Put back Ada's 7." in person.text) == ((16, 5, 11), True)
        await person.press(*"2\ny")
        assert "nothing to put back" in person.text


async def test_a_computer_never_plays_later():
    stored([Player("Salty", Level.MATE), "Bo"], real_dice=True)
    async with launched("--resume") as person:
        await person.press("w")
        assert (person.state.turn.player, "its own choice" in person.text) == (0, True)


@pytest.mark.parametrize("keys", ["tErik", "terik", "tZoe", "tLiz", "tphil", "Fritz", "Steve"])
async def test_a_name_typed_at_the_wrong_moment_ends_nothing(keys):
    game = by_scores(9)
    async with launched("--resume") as person:
        await person.press(*keys, "enter", gap=0.2)
        assert (person.game.moves, person.app.return_code) == (game.moves, None)


@pytest.mark.parametrize("name", ["Andy", "dylan", "Dje"])
async def test_a_name_typed_in_the_logbook_deletes_nothing(name, logbook):
    by_scores(9)
    async with launched() as person:
        await person.press("l", *name, "enter")
        assert len(logbook.entries()) == 1


@pytest.mark.parametrize("typed_before", [0, 1, 2])
async def test_scores_count_after_a_correction_in_another_window(typed_before):
    by_scores(9, 5, 0)
    async with launched("--resume") as person:
        await person.press(*"12"[:typed_before])
        other_window().correct(1, 0, 2)
        await person.press(*"12\n4\n5\n"[typed_before:])
        assert person.state.scores == ((2, 12), (5, 4), (0, 5))


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_once_the_cup_has_moved_elsewhere_no_entry_counts_until_that_is_answered(by_mouse):
    by_scores(9)
    async with launched("--resume") as person:
        other_window().play(Declare(6))
        await person.press(*"12\n4\n5\nu")
        assert "went on in another window. Nothing counts until you press Esc" in person.words
        assert (person.screen, person.state.totals) == ("Turn", (9, 6, 0))
        await (person.click("Nothing counts") if by_mouse else person.press("escape"))
        await person.press(*"8\n")
        assert person.state.totals == (9, 6, 8)


async def test_an_entry_that_loses_a_race_with_another_window_is_not_passed_over(monkeypatch):
    by_scores(9)
    async with launched("--resume") as person:
        other_window().correct(1, 0, 2)
        monkeypatch.setattr(person.app.service, "catch_up", lambda: False)
        await person.press(*"12\n4\n")
        assert "Nothing counts until" in person.words
        assert person.state.totals == (2, 0, 0)


async def test_a_screen_opens_on_the_game_as_it_is_now():
    by_scores(9)
    async with launched("--resume") as person:
        other_window().change_table(Rename(0, "Ann"))
        await person.press("s")
        assert (person.screen, "Ann" in person.text) == ("Scoreboard", True)


async def test_a_game_deleted_in_another_window_stays_gone(logbook):
    by_scores(9)
    async with launched("--resume") as person:
        logbook.delete(logbook.entries()[0].id)
        await person.press(*"7\n")
        assert "deleted in another window." in person.words
        assert person.screen == "Setup"
    assert not logbook.entries()


@pytest.mark.parametrize("first", [["l"], []])
async def test_opening_a_deleted_game_says_so_and_it_is_offered_no_more(logbook, first):
    by_scores(9)
    async with launched() as person:
        await person.press(*first)
        logbook.delete(logbook.entries()[0].id)
        await person.press("c")
        assert "was deleted" in person.text
        assert "Continue" not in person.text


async def test_continue_opens_the_game_that_is_named_beside_it():
    by_scores(9)
    async with launched() as person:
        stored(["Di", "Ed"])
        await person.click("Continue")
        assert person.state.names == ("Ada", "Bo", "Cy")


@pytest.mark.parametrize("size", SIZES)
async def test_a_large_table_leaves_room_for_the_buttons(size):
    stored(20, order="seated", real_dice=True).play(Declare(9))
    async with launched("--resume", size=size) as person:
        await person.press("s")
        assert "Continue" in person.text
        await person.press("c")
        await person.click("12")
        assert person.state.totals[0] == 12


async def test_u_goes_back_from_the_refusal_that_names_it():
    game = by_scores(11, 11, 5, 7, scoring="pot", ante=2, rounds=1)
    async with launched("--resume") as person:
        await person.press("c", "left", *"0\nu")
        assert (person.screen, person.game.moves) == ("Turn", game.moves[:-1])
