"""The app plays whole games, moves between screens, and says when storage fails."""

import pytest

from ship_tui.game import Phase, Stand
from tests.games import NAMES, roll, score
from tests.storage.helpers import execute, full_disk
from tests.ui.helpers import TWO_PLAYERS, die_over
from tests.ui.person import launched, stored
from tests.ui.scenes import scene


async def play_by_keys(person):
    await person.press("a", "enter")
    while person.state.phase is Phase.TURN:
        turn = person.state.turn
        if turn.due:
            await person.press(str(turn.dice[turn.due[0]]))
        elif turn.choosing and turn.score < 7:
            await person.press("r")
        else:
            await person.press("enter" if turn.over or turn.choosing else " ")


async def play_by_clicks(person):
    while not person.state.roll_off.settled:
        await person.click("Roll (Space)")
    await person.click("roll!")
    while person.state.phase is Phase.TURN:
        turn = person.state.turn
        if turn.due and not turn.sails:
            await person.click(die_over(person, "keep"))
        elif turn.choosing:
            await person.click("Re-roll" if turn.score < 7 else "Stand on")
        elif turn.over:
            await person.click("Pass" if person.state.last_turn else "roll!")
        else:
            await person.click("Roll (Space)")


async def test_the_first_roll_is_four_keys_from_launch():
    async with launched() as person:
        await person.press("enter", "a", "enter", " ", gap=0.3)
        assert person.state.turn.rolls == 1
        assert "Rolled " + " ".join(map(str, person.state.turn.dice)) in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(50, 16), (40, 30), (80, 24), (160, 50)])
async def test_keys_and_clicks_play_the_same_whole_game(size):
    ends = []
    for play in play_by_keys, play_by_clicks:
        async with launched("--rounds", "2", "--seed", "7", size=size) as person:
            await (person.press("enter") if play is play_by_keys else person.click("Start"))
            await play(person)
            (winner,) = person.state.winners
            assert f"Player {winner + 1} wins" in person.text
            ends.append(person.state)
    assert ends[0] == ends[1]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "rules",
    [
        "--rounds 2 --cargo either --ties playoff",
        "--rounds 2 --cargo none",
        "--target 10 --finish-round",
        "--target 2 --scoring pot",
    ],
)
async def test_a_game_under_each_house_rule(rules):
    async with launched(*TWO_PLAYERS, *rules.split(), "--seed", "2") as person:
        await play_by_keys(person)
        assert f"{person.state.name(person.state.winners[0])} wins" in person.text
        assert "Standard rules" not in person.text


async def test_rematch_and_new_game():
    roll(score(stored(rounds=1), 7), "65466")
    async with launched("--resume") as person:
        await person.press("enter")
        await person.click("Rematch")
        assert (person.screen, person.game.moves) == ("RollOff", [])
        await person.press("s", "n")
        assert person.screen == "Setup"
        assert "Ada" in person.text


async def test_no_observer_is_left_behind():
    roll(score(stored(rounds=1), 7), "65466")
    async with launched("--resume") as person:
        shown, app = person.app.model, person.app
        watched = (shown.game, shown, shown.motion, app.context.preferences, app.service.notices)
        before = [each.observers for each in watched]
        await person.press("s", "?", "escape", "o", "escape", "escape")
        assert [each.observers for each in watched] == before
        await person.press("enter", "v", "escape", "n")
        assert [each.observers for each in watched[:3]] == [(), (), ()]
        assert {o.__self__.screen for each in watched for o in each.observers} == {app.screen}


async def test_continuing_from_the_logbooks_scores_leaves_one_view_of_the_game():
    stored()
    async with launched("--resume") as person:
        watchers = len(person.game.observers)
    async with launched() as person:
        await person.press("l", "s", "enter")
        assert (person.screen, len(person.game.observers)) == ("Turn", watchers)


async def test_resume_with_nothing_to_resume_says_so():
    async with launched("--resume") as person:
        assert person.screen == "Setup"
        assert "no unfinished game" in person.text


async def test_a_full_disk_is_announced_until_a_move_is_saved(logbook):
    stored()
    async with launched("--resume") as person:
        person.load_dice("11111", "22222")
        with full_disk():
            await person.press(" ")
        assert "not being saved: the disk is full" in person.text
        assert "Rolled 1 1 1 1 1" in person.text
        await person.press(" ")
        assert "not being saved" not in person.text
        assert logbook.open(logbook.entries()[0].id)[0].state == person.state


@pytest.mark.parametrize("keys", [[], ["s", "n"]], ids=["quit", "new game"])
async def test_leaving_tries_once_more_to_save(logbook, keys):
    stored()
    async with launched("--resume") as person:
        with full_disk():
            await person.press(" ")
        shown = person.state
        await person.press(*keys)
    assert logbook.open(logbook.entries()[0].id)[0].state == shown


@pytest.mark.parametrize("flags", [[], ["-p", "Ada", "-p", "Bo"]])
async def test_the_player_is_told_where_a_damaged_file_went(logbook, flags):
    logbook.database.path.parent.mkdir(parents=True)
    logbook.database.path.write_text("junk " * 99)
    async with launched(*flags) as person:
        (aside,) = logbook.database.path.parent.glob("*damaged*.db")
        assert str(aside) in "".join(person.text.split())
    assert str(aside) in person.parting_words[0]


async def test_newer_data_gets_a_message_and_the_game_still_plays(logbook):
    stored()
    execute(logbook, "PRAGMA user_version = 9")
    async with launched() as person:
        assert "newer version" in person.words
        await person.press("l", "escape", "enter", "a", "enter", " ")
        assert "not being saved: the data is from a newer version" in person.words


async def test_the_app_that_is_behind_is_told_and_catches_up():
    elsewhere = roll(stored(), "65466")
    async with launched("--resume") as person:
        elsewhere.play(Stand())
        await person.press("r")
        assert "went on in another window" in person.text
        assert person.state == elsewhere.state


async def test_a_game_ends_well_while_a_notice_shows():
    roll(score(stored(rounds=1, order="seated", real_dice=True), 7), "11122")
    async with launched() as person:
        await person.click("Add player")
        await person.click("Continue")
        assert "The form was for a new game" in person.words
        await person.press(*"11122\n11122\n\n")
        assert "Ada wins" in person.text


async def test_another_game_is_continued_after_a_rename_from_the_final_scoreboard():
    stored(["Cy", "Di"])
    roll(score(stored(rounds=1), 9), "65411")
    async with launched("--resume") as person:
        await person.press("enter", "l", "right", "enter", "r", *"Ann\n", "tab", "enter")
        await person.press("left", "down", "enter")
        assert "Cy's turn" in person.text


async def test_another_game_is_played_again_after_deleting_the_one_just_ended(logbook):
    score(stored(["Cy", "Di"], rounds=1), 7, 9)
    roll(score(stored(rounds=1), 9), "65411")
    async with launched("--resume") as person:
        await person.press("enter", "l", "d", "tab", "enter", "enter", "r")
        assert "Cy to roll" in person.text
        assert len(logbook.entries()) == 2


@pytest.mark.slow
async def test_a_whole_night_for_eight(logbook):
    async def enter(*scores):
        await person.press(*"".join(f"{each}\n" for each in scores))

    async def end_now():
        await person.press("t", "e")
        await person.say_yes()

    async with launched() as person:
        await person.press(*"\n".join(NAMES[:7]), "f3", "enter", "enter")
        assert "of 100" not in person.text
        await enter(9, 0, 0, 5, 0, 7, 0)
        await person.press("t", "a", *"Gus\n")
        await enter(4, 0, 11, 0, 0, 0, 0, 2)
        await end_now()
        await person.press("r")
        await enter(12, 0, 0, 5, 0, 7, 0, 8, 3)
        await person.press("c", "left", "down", *"3\n")
        assert "Bo's 0 in round 1 is now 3." in person.text
    async with launched() as person:
        await person.press("c")
        await enter(0, 0, 0, 0, 0, 0, 9)
        await person.press("t", "home", "l")
        assert person.text.count("pays Ada") == 3
        await person.click("Leave paid")
        assert "Ada has left the table with 6 coins. Best turn: 12." in person.words
        await end_now()
        await person.press("r")
        await enter(10, 10, 0, 0, 0, 0, 0)
        await end_now()
        assert "A tie on 10! The pot of 7 coins is split among all 7 players." in person.words
        assert "Tonight's tab, 3 games, in coins, less what is paid" in person.words
        assert "Ada" not in person.words.partition("Wins tonight")[0]
        scoreboard = person.words
        await person.click("Copy")
        copied = person.app.clipboard.splitlines()
        assert all(line in person.words for line in copied)
        assert [" paid Ada " in line for line in copied[3:6]] == [True] * 3
        assert all(line.rstrip(".") in scoreboard for line in copied[6:])
        await person.press("escape")
        await person.click("Settle up")
        assert all(line.rstrip(".") in person.words for line in [copied[1], *copied[3:]])
        await person.press("p", "tab", "enter", "u", "y", "escape")
        assert "Nobody owes anything" in person.words
        await person.press("q")
    assert person.app.parting_lines == [
        *copied[:6],
        *(line.replace(" pays ", " paid ") for line in copied[6:]),
        "Nobody owes anything.",
    ]
    assert len(logbook.entries()) == 3


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["turn", "setup", "delete", "add-player", "winner", "logbook"])
async def test_ctrl_l_repaints_what_was_written_over_and_does_nothing_else(name):
    async with scene(name, (80, 24)) as person:
        before = person.strips
        person.display.write("\x1b[H" + "A message from the system\n" * 23)
        assert person.strips != before
        await person.press("ctrl+l")
        assert person.strips == before
