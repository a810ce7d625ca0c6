"""Whole games, and what the table says along the way."""

import pytest

from ship_tui.game import Phase
from ship_tui.i18n import ordinal
from tests.games import roll, score, settle_roll_off
from tests.ui.person import launched, stored

TWO = ("-p", "Ada", "-p", "Bo")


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
    await person.click("Begin")
    while person.state.phase is Phase.TURN:
        turn = person.state.turn
        if turn.due and not turn.sails:
            await person.click(die_over(person, "keep"))
        elif turn.choosing:
            await person.click("Re-roll" if turn.score < 7 else "Stand on")
        else:
            await person.click("Pass" if turn.over else "Roll (Space)")


def die_over(person, caption):
    x, y = next((line.index(caption), y) for y, line in enumerate(person.lines) if caption in line)
    return x + 1, y - 2


async def test_the_first_roll_is_four_keys_from_launch():
    async with launched() as person:
        await person.press("enter", "a", "enter", " ", gap=0.001)
        assert person.state.turn.rolls == 1
        assert "Rolled " + " ".join(map(str, person.state.turn.dice)) in person.text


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


async def test_the_pilot_plays_a_turn():
    stored()
    async with launched("--resume") as person:
        person.load_dice("61234", "5436")
        await person.pilot.press("space", "6", "space")
        await person.settle()
        await person.pilot.click(offset=person.find("Stand on 9"))
        await person.settle()
        assert person.state.totals == (9, 0)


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
    async with launched(*TWO, *rules.split(), "--seed", "2") as person:
        await play_by_keys(person)
        assert f"{person.state.name(person.state.winners[0])} wins" in person.text
        assert "Standard rules" not in person.text


@pytest.mark.parametrize(
    ("throws", "key", "why"),
    [
        ("", "enter", "Roll the dice first"),
        ("", "6", "Roll the dice first"),
        ("", "h", "when you can stand or re-roll"),
        ("", "u", "cannot be taken back"),
        ("64432", "4", "The crew needs a captain first"),
        ("55432", "5", "The captain needs a ship first"),
        ("64432", "2", "Only a 6, a 5 and a 4"),
        ("64432", "r", "No cargo yet"),
        ("65432", " ", "Enter stands, r re-rolls"),
        ("65432", "3", "both cargo dice are re-rolled"),
        ("11111 11111 11111", " ", "No rolls are left"),
    ],
)
async def test_a_refusal_says_why(throws, key, why):
    game = roll(stored(), *throws.split())
    async with launched("--resume") as person:
        await person.press(key)
        assert why in person.text
        assert person.state == game.state


async def test_ties_are_marked_and_rolled_again_in_view():
    async with launched(*TWO) as person:
        person.load_dice("34", "25", "11", "66")
        await person.press(" ", " ")
        assert person.text.count("tie  ") == 2
        assert "Ada and Bo are tied" in person.text
        await person.press(" ", " ")
        assert "Bo goes first, then Ada" in person.text
        assert "1st  7→12" in person.text


async def test_the_whole_order_of_a_full_table_can_be_read_in_a_small_window():
    stored(32, settle_roll_off)
    async with launched("--resume", size=(50, 16)) as person:
        pages = person.text
        await person.click("more")
        pages += person.text
        assert all(f" {ordinal(place)}" in pages for place in range(1, 33))


async def test_enter_is_promised_only_to_the_button_that_has_it():
    roll(stored(), "65412")
    async with launched("--resume") as person:
        await person.press("tab", "tab")
        assert "Enter presses the marked button" in person.text
        assert "(Enter)" not in person.text
        await person.press("escape")
        assert "Stand on 3 (Enter)" in person.text


async def test_leaving_an_untouched_roll_off_leaves_no_game_behind(logbook):
    async with launched(*TWO) as person:
        await person.press("escape")
        assert person.screen == "Setup"
        assert not logbook.entries()


async def test_a_held_die_looks_held_and_stays():
    roll(stored(cargo="either"), "65461")
    async with launched("--resume") as person:
        person.load_dice("2", "33")
        await person.press("4", "6")
        assert "HELD" in person.text
        await person.press("r")
        assert person.state.turn.cargo == (6, 2)
        await person.click(die_over(person, "HELD"))
        assert "HELD" not in person.text
        await person.press("r")
        assert person.state.totals == (6, 0)


@pytest.mark.parametrize(
    ("rules", "cargoes", "texts"),
    [
        ({"rounds": 1}, [7, 7], ["Ada and Bo share the win"]),
        ({"rounds": 1}, [7], ["Last round! Bo needs 8 to win.", "★ Round 1 of 1"]),
        ({"target": 9, "finish_round": True}, [9], ["Last round!", "Needs 10 to win"]),
        ({"rounds": 1, "ties": "playoff"}, [7, 7], ["Play-off! Ada and Bo are level"]),
        ({"scoring": "pot"}, [7, 7, 9], ["Pot: 2 coins", "9 to beat: Bo"]),
        ({"scoring": "pot"}, [7, 7, 9, 2], ["Bo takes 2 coins with 9!", "Pot: 1 coin"]),
    ],
)
async def test_the_table_announces(rules, cargoes, texts):
    roll(score(stored(**rules), *cargoes[:-1]), f"654{cargoes[-1] // 2}{(cargoes[-1] + 1) // 2}")
    async with launched("--resume") as person:
        await person.press("enter")
        assert [text for text in texts if text not in person.text] == []


async def test_the_scoreboard_and_help_state_the_rules_and_who_took_each_pot():
    score(stored(scoring="pot", cargo="none", target=4), 7, 9)
    async with launched("--resume") as person:
        await person.press("s")
        assert "★ 9" in person.text
        assert "First to 4 coins · No re-roll · Pub game" in person.text
        await person.press("?")
        assert "the pot carries over" in person.words
        assert "the cargo is never rolled again" in person.words
        await person.press("end")
        assert "First to 4 coins" in person.text
        assert "re-roll?" not in person.text


async def test_twenty_players_in_round_forty_stay_in_view():
    cargoes = [2 + seat // 2 for seat in reversed(range(20))]
    score(stored(20, rounds=50), *cargoes * 39, *cargoes[:17])
    async with launched("--resume") as person:
        assert "Sailor 18's turn" in person.lines[0]
        assert "Round 40 of 50" in person.lines[0]
        assert any("Ada" in line and "440" in line for line in person.lines)
        assert any("▶ ♣ Sailor 18" in line and "117" in line for line in person.lines)
        await person.press("s")
        assert any("Sailor 18" in line and "117" in line for line in person.lines)
        assert "39  40" in person.text
        await person.press(*["left"] * 30)
        assert " 1   2" in person.text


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


async def test_a_small_window_gets_a_notice_and_loses_nothing():
    roll(stored(), "65412")
    async with launched("--resume") as person:
        before = person.text
        await person.resize(49, 16)
        assert "too small" in person.text
        await person.press("enter", "r")
        await person.resize(80, 24)
        assert person.text == before


@pytest.mark.parametrize("width", range(1, 8))
async def test_a_roll_off_in_a_sliver_of_a_window_gets_the_notice(width):
    async with launched(*TWO, size=(width, 60)) as person:
        assert "toosmall" in "".join(person.text.split())


async def test_continuing_from_the_logbooks_scores_leaves_one_view_of_the_game():
    stored()
    async with launched("--resume") as person:
        watchers = len(person.game.observers)
    async with launched() as person:
        await person.press("l", "s", "enter")
        assert (person.screen, len(person.game.observers)) == ("Turn", watchers)


async def test_whoever_is_out_of_a_play_off_is_listed_last():
    score(stored(3, rounds=1, ties="playoff"), 7, 7, 7, 2, 9, 9)
    async with launched("--resume") as person:
        assert "Ada" in person.lines[4]
