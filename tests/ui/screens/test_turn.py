"""The turn's screen takes rolls and scores, gives hints, and says what happened."""

import re

import pytest

from ship_tui.game import Declare, Level, Player
from tests.games import NAMES, roll, score
from tests.ui.helpers import (
    ONE_REAL_ROUND,
    REAL_DICE,
    SIZES,
    THREE_PLAYERS,
    at_the_pub,
    by_scores,
    die_over,
)
from tests.ui.person import launched, stored


async def test_the_pilot_plays_a_turn():
    stored()
    async with launched("--resume") as person:
        person.load_dice("61234", "5436")
        await person.pilot.click(offset=person.find("Roll (Space)"))
        await person.pilot.press("6", "space")
        await person.outwait(0.3)
        await person.pilot.press("enter")
        await person.settle()
        assert person.state.totals == (9, 0)


@pytest.mark.sweep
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
        ("11111 11111 11111", "r", "No rolls are left"),
    ],
)
async def test_a_refusal_says_why(throws, key, why):
    game = roll(stored(), *throws.split())
    async with launched("--resume") as person:
        await person.press(key)
        assert why in person.text
        assert person.state == game.state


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


@pytest.mark.sweep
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


async def test_advice_comes_only_when_asked_with_its_reason():
    roll(score(stored(rounds=1), 10), "61111", "5445")
    async with launched("--resume") as person:
        assert "Re-roll:" not in person.words
        await person.press("h")
        assert "Re-roll: 9 is not enough." in person.text
        assert "Chance to win: Re-roll (12.5%) Stand (0.0%)" in person.words


async def test_a_hint_comes_after_a_move_is_taken_back_at_once():
    roll(stored(real_dice=True), "65412")
    async with launched("--resume") as person:
        await person.press("enter", "u", gap=0.001)
        await person.press("h")
        assert "Re-roll:" in person.text


async def test_even_points_are_not_given_as_the_reason():
    roll(stored(rounds=50), "61111", "5434")
    async with launched("--resume") as person:
        await person.press("h")
        assert "Stand on 7: rolling again is no better on average." in person.text


async def test_stand_is_explained_at_a_players_first_cargo():
    roll(score(stored(), 0, 7, 0, 7), "65413")
    async with launched("--resume") as person:
        assert "To stand is to keep your 4" in person.text
        person.load_dice("65413")
        await person.press("enter", " ")
        assert "To stand is" not in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
@pytest.mark.parametrize("by_keys", [True, False])
async def test_the_worked_game_by_scores_alone(size, by_keys):
    async with launched(*THREE_PLAYERS, *ONE_REAL_ROUND, "--ante", "2", size=size) as person:

        async def enter(*scores):
            for each in scores:
                await (person.press(*f"{each}\n") if by_keys else person.click(str(each)))

        await enter(10, 10, 0)
        assert "A tie on 10! All pay again." in person.text
        assert "Lowest: Cy, with 0." in person.text
        await enter(0)
        assert "A tie on 10!" not in person.text
        await enter(7, 5)
        assert "Cy takes 12 coins with 7!" in person.words
        assert "Ada pays Cy 4 · Bo pays Cy 4" in person.words
        assert any("Cy" in line and "+8" in line for line in person.lines)
        await person.press("v")
        assert (person.screen, "Review" in person.text) == ("Scoreboard", False)


async def test_a_round_of_eight_takes_at_most_24_keys_and_loses_none():
    flags = [flag for name in NAMES[:8] for flag in ("-p", name)]
    async with launched(*flags, *ONE_REAL_ROUND, "--scoring", "pot", animation=True) as person:
        await person.press(*"11\n11\n10\n10\n12\n11\n10\n10\n", gap=0.001)
        assert person.state.scores == tuple((n,) for n in (11, 11, 10, 10, 12, 11, 10, 10))


@pytest.mark.sweep
@pytest.mark.parametrize("typed", ["1", "13", "65", "112", "100"])
async def test_an_impossible_score_says_what_can_be_scored(typed):
    game = stored(real_dice=True)
    async with launched("--resume") as person:
        await person.press(*typed, "enter")
        assert "A turn scores 0, or 2 to 12" in person.text
        assert person.state == game.state
        await person.press("7")
        assert "Enter scores 7 for Ada" in person.text
        await person.press("enter", *"65466\n\n")
        assert person.state.totals == (7, 12)
        await person.press("u", "u", "u")
        assert person.state == game.state


async def test_the_buttons_switch_on_one_spot_and_a_double_click_scores_once():
    stored(real_dice=True)
    async with launched("--resume") as person:
        await person.click("Score")
        await person.click("9", gap=0.3, times=2)
        assert person.state.totals == (9, 0)
        assert "ashore" not in person.text
        await person.click("0")
        assert any("Bo" in line and "ashore" in line for line in person.lines[:17])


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


@pytest.mark.sweep
@pytest.mark.parametrize("keys", ["tErik", "terik", "tZoe", "tLiz", "tphil", "Fritz", "Steve"])
async def test_a_name_typed_at_the_wrong_moment_ends_nothing(keys):
    game = by_scores(9)
    async with launched("--resume") as person:
        await person.press(*keys, "enter", gap=0.2)
        assert (person.game.moves, person.app.return_code) == (game.moves, None)


@pytest.mark.sweep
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


@pytest.mark.sweep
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


async def test_the_pubs_turn_says_each_thing_once(play):
    at_the_pub(3, 9, 0, 0, ante=2)
    at_the_pub(3, 7)
    async with launched("--resume") as person:
        for words in "Bo's turn", "Pot: 3 coins", "7 to beat: Ada":
            assert person.text.count(words) == 1
        assert re.findall(r"[◆●▲] (\w+) +(\S+) +(\S+)", person.text) == [
            ("Ada", "0", "+4"),
            ("Bo", "0", "-2"),
            ("Cy", "0", "-2"),
        ]
        assert not re.search("%|Next|What did", person.text)
    night = "With the night's other games: Ada 4 up, Bo 2 down, Cy 2 down."
    assert night in play("--resume", "scores")


@pytest.mark.parametrize("order", ["seated", "rolled"])
async def test_undo_is_offered_only_with_something_to_take_back(order):
    async with launched("-p", "Ada", "-p", "Bo", "--real-dice", "--order", order) as person:
        assert "Undo" not in person.text
        await person.press(*"12\n")
        assert "Undo" in person.text


@pytest.mark.parametrize(("cargoes", "words"), [((12, 0, 12), "lost"), ((0, 12, 0), "won")])
async def test_a_hint_in_a_settled_game_says_so_and_what_scores_most(cargoes, words):
    roll(score(stored(rounds=2), *cargoes), "65411")
    async with launched("--resume") as person:
        await person.press("h")
        assert f"The game is {words} whatever you roll. Re-roll: on average" in person.words
        assert "0.0%" not in person.text


async def test_the_button_says_that_standing_loses():
    stored(rounds=1, **REAL_DICE).play(Declare(9))
    async with launched("--resume") as person:
        await person.press(*"65434\n")
        assert "Stand on 7 and lose (Enter)" in person.text
        await person.press(*"55\n")
        assert "Stand on 10 (Enter)" in person.text


@pytest.mark.parametrize("keys", [["w"], ["t", "down", "w"]])
async def test_after_a_finished_turn_the_next_player_can_play_later(keys):
    roll(stored(3), "11111", "11111", "11111")
    async with launched("--resume") as person:
        await person.press(*keys)
        assert (person.state.turn.player, person.state.waiting) == (2, (1,))
        assert "Bo plays last in this round." in person.text


async def test_an_empty_enter_asks_a_scorekeeper_for_the_score():
    by_scores(7)
    async with launched("--resume") as person:
        await person.press("enter")
        assert "! Nothing is entered yet. Give the turn's score" in person.text


async def test_a_click_that_is_dropped_shows():
    at_the_pub(4)
    async with launched("--resume") as person:
        x, y = person.find("0")
        await person.click((x, y))
        assert "too quickly" not in person.text
        for spot in (x, y), (x, y + 1):
            await person.click(spot, gap=0.2)
            assert "too quickly. Wait a moment" in person.text
        await person.click((x, y))
        assert (len(person.state.this_round), "too quickly" in person.text) == (2, False)


async def test_a_players_first_turns_are_explained_and_later_ones_are_not():
    score(stored(), 7, 0, 7)
    async with launched("--resume") as person:
        person.load_dice("61122", "1122", "1122", "61122", "5433", "65411")
        await person.press(" ")
        assert "Now you need a captain: a 5. Press 6 to keep" in person.words
        await person.press(" ", " ", " ")
        assert " ".join(person.lines[17:20]).split() == ["A", "ship!"]
        await person.press(" ")
        assert " ".join(person.lines[17:20]).strip() == "The cargo is 3 + 3 = 6."
        await person.press("enter", " ")
        assert "To stand is to keep your 2" in person.text


async def test_the_next_player_hears_what_is_at_stake_before_taking_the_cup():
    roll(score(stored(rounds=3), 7, 0, 0, 2), *["11223"] * 3)
    async with launched("--resume") as person:
        assert "Last round! Bo needs 6 to win." in person.text
