"""The Table screen changes who plays, where they sit, and when the game ends."""

import re

import pytest

from ship_tui.game import Declare, LastRound, Leave, PassTo, Phase, Reseat
from tests.games import roll, score
from tests.nights import paid, restarted, tab
from tests.ui.helpers import SIZES, at_the_pub
from tests.ui.person import launched, stored


async def turns(person, *cargoes):
    for cargo in cargoes:
        person.load_dice(f"654{cargo // 2}{(cargo + 1) // 2}")
        await person.press(" ", "enter")


@pytest.mark.slow
async def test_a_game_with_a_latecomer_a_bedtime_and_a_rematch(logbook):
    async with launched("--order", "seated", "--rounds", "3") as person:
        await person.press(*"Mama\nPapa\nPia\n\n")
        assert "Mama starts" in person.text
        await turns(person, 5, 7, 12)
        await person.press("t", "r", *"Mamma\n")
        assert "Mama is now Mamma" in person.text
        await person.click("Table")
        await person.click("Add player")
        await person.press(*"Ola\n")
        assert "Ola joins, with a head start of 5" in person.text
        assert any(re.search("Ola +5 ", line) for line in person.lines[1:8])
        await turns(person, 2, 3)
        await person.press("t", "l")
        await person.say_yes()
        assert any("Pia" in line and "left" in line for line in person.lines[1:8])
        await turns(person, 4, 2, 3, 2)
        assert "Papa wins" in person.text
        assert any("left" in line and "Pia" in line for line in person.lines)
        assert "tonight" not in person.text
        await person.press("r")
        assert [p.name for p in person.game.setup.players] == ["Mamma", "Papa", "Ola"]
        await turns(person, 11, 12, 2, 11)
        await person.press("t", "e")
        await person.say_yes()
        assert "Wins tonight: Mamma 1, Papa 1, Ola 0" in person.words
        assert "record" not in person.words
        await person.press("u")
        assert (person.screen, person.state.turn.player) == ("Turn", 1)


@pytest.mark.sweep
@pytest.mark.parametrize("key", "lcaze")
async def test_during_a_turn_the_rest_say_why(key):
    game = roll(stored(3), "61111")
    async with launched("--resume") as person:
        await person.press("t", key)
        assert "Finish this turn first" in person.text
        assert person.state == game.state


@pytest.mark.parametrize(("rounds", "passes"), [(2, True), (1, False)])
async def test_a_turn_that_is_over_is_passed_unless_that_ends_the_game(rounds, passes):
    roll(score(stored(rounds=rounds), 7), "11111", "11111", "11111")
    async with launched("--resume") as person:
        await person.press("t", "c")
        await person.press("enter")
        assert (person.state.round, bool(person.state.setup.players[1].level)) == (rounds, passes)
        assert person.state.phase is Phase.TURN


async def test_a_leaver_in_the_second_game_is_told_which_sum_is_which():
    at_the_pub(3, 9, 0, 0)
    at_the_pub(3, 9, 0, 0)
    async with launched("--resume") as person:
        await person.press("t", "end", "l")
        assert "On the whole tab: Cy owes 2." in person.words.replace("│ │ ", "")


async def test_u_takes_back_a_leaver_with_their_payments_and_says_so():
    at_the_pub(3, 9, 0, 0)
    async with launched("--resume") as person:
        await person.press("t", "end", "l")
        await person.click("Leave paid")
        await person.press("t", "u")
        assert "Took back Cy's leaving. Taken back: Cy paid Ada 1." in person.words
        assert (person.screen, paid(), person.state.left) == ("Table", [], set())


async def test_the_steps_of_one_seat_are_one_undo():
    at_the_pub(6, 9)
    async with launched("--resume") as person:
        await person.press("t", "home", *["shift+down"] * 5)
        assert person.state.order == (1, 2, 3, 4, 5, 0)
        await person.press("u")
        assert (person.state.order, person.state.scores[0]) == ((0, 1, 2, 3, 4, 5), (9,))


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["Beppe", "Beppe\n", "Ben\n", "Bea Lund\n", "Barbara\n"])
async def test_a_name_typed_on_the_table_pays_nothing(name):
    at_the_pub(3, 9, 0, 0)
    async with launched("--resume") as person:
        await person.press("t", *name)
        assert (person.screen in ("Settle", "Payment"), tab(restarted()).recorded) == (True, [])


async def test_a_rename_to_a_name_on_the_tab_asks_first():
    at_the_pub(3, 9, 0, 0)
    at_the_pub(2, 9, 0)
    async with launched("--resume") as person:
        await person.press("t", "end", "r", *"cy\n")
        assert "become one person" in person.words.replace("│ │ ", "")
        assert person.state.names == ("Ada", "Bo")
        await person.say_yes()
        assert person.state.names == ("Ada", "cy")


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
async def test_the_keys_reach_every_payment_of_a_winner_who_leaves(size):
    at_the_pub(12, 9, *[0] * 11)
    async with launched("--resume", size=size) as person:
        await person.press("t", "home", "l", *["down"] * 12)
        assert (person.screen, "Sailor 12 pays Ada 1" in person.text) == ("Confirm", True)


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
async def test_the_cup_and_the_seats_on_the_table_by_mouse(size):
    at_the_pub(3, 9)
    async with launched("--resume", size=size) as person:
        await person.click("Table")
        await person.click("▲ Cy")
        x, y = next((line.index("↑"), y) for y, line in enumerate(person.lines) if "↑" in line)
        await person.click((x, y), gap=0.2, times=3)
        await person.click("Pass the cup")
        assert person.game.moves[2:] == [Reseat(2, None), PassTo(2)]
        assert "Cy's turn" in person.text


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (["up", "p"], "already played in this round"),
        (["p"], "has the cup already"),
        (["end", "p"], "That player has left."),
        (["end", "shift+up"], "That player has left."),
    ],
)
async def test_a_refusal_on_the_table_stays_only_while_it_is_true(keys, words):
    game = at_the_pub(4, 9)
    game.play(Leave(2))
    async with launched("--resume") as person:
        await person.press("t", *keys)
        assert (words in person.words, person.game.moves) == (True, game.moves)
        await person.press("home", "down", "down")
        assert "Choose a player" in person.words


async def test_a_greyed_button_in_focus_gives_its_own_reason():
    at_the_pub(2)
    async with launched("--resume") as person:
        await person.press("t", "tab", "tab")
        assert "Leave: It takes at least two players." in person.words
        await person.press("tab", "tab")
        assert "Pass the cup: That player has the cup already." in person.words


@pytest.mark.sweep
@pytest.mark.parametrize(("key", "move"), [("l", Leave(1)), ("z", LastRound())])
async def test_leave_and_last_round_always_ask(key, move):
    game = at_the_pub(3, 9, ante=0)
    async with launched("--resume") as person:
        await person.press("t", key, "enter")
        assert (person.screen, person.game.moves) == ("Table", game.moves)
        await person.press(key)
        await person.say_yes()
        assert (person.screen, person.game.moves[-1]) == ("Turn", move)


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("answer", "owed"), [("Leave paid", False), ("Leave unpaid", True)])
async def test_a_leaver_is_asked_once_with_their_payments(answer, owed, size):
    at_the_pub(3, 2, 3, 9)
    async with launched("--resume", size=size) as person:
        await person.press("t", "end", "l")
        assert "Ada pays Cy 1" in person.text
        await person.click(answer)
        assert (person.screen, person.state.left) == ("Turn", {2})
        await person.press("t", "b")
        assert ("Ada pays Cy 1" in person.text) == owed


async def test_ending_half_way_through_a_round_offers_the_last_round():
    at_the_pub(2, 9, 5)
    async with launched("--resume") as person:
        await person.press("t", "e")
        assert "more turns" not in person.words
        await person.press("escape", "escape", *"7\n", "t", "e")
        assert "Some have had more turns than others." in person.words
        await person.click("Last round")
        assert person.game.moves[-2:] == [Declare(7), LastRound()]


async def test_what_can_only_refuse_is_greyed_with_its_reason_or_not_offered():
    async with launched("-p", "Ada", "-p", "Bo", "--real-dice") as person:
        assert "Esc" not in person.text
        await person.press(*"66\n11\n\n11223\n")
        assert "Hint" not in person.text
        await person.press("t")
        assert re.search("Finish this turn first", person.words)
        await person.press("escape", *"65411\n")
        assert "Hint" in person.text


async def test_the_tables_buttons_stand_apart_in_a_slim_window():
    score(stored(3), 7)
    async with launched("--resume", size=(43, 38)) as person:
        await person.press("t")
        rows = sorted(
            {person.find(label)[1] for label in ("Rename", "Hand over", "Add player", "End now")}
        )
        assert [row - rows[0] for row in rows] == [0, 2, 4, 6]


@pytest.mark.parametrize(("rounds", "words"), [(2, ", and those after it."), (1, ".")])
async def test_a_new_starter_in_a_game_for_points_is_said_to_start_later_rounds(rounds, words):
    stored(3, rounds=rounds)
    async with launched("--resume") as person:
        await person.press("t", "down", "down", "p")
        assert f"Cy starts this round{words}" in person.text


@pytest.mark.parametrize("length", [{"rounds": 7}, {"target": 70}, {"open_end": True}])
async def test_the_help_gives_the_games_length_after_the_last_round_is_called(length):
    score(stored(2, **length), 7, 9, 4).play(LastRound())
    async with launched("--resume") as person:
        await person.press("?")
        assert "This game 2 rounds ·" in person.words


@pytest.mark.parametrize(("keys", "scorer"), [(["down", "down", "p"], 2), (["w"], 1), (["s"], 1)])
async def test_a_score_typed_straight_after_a_change_goes_to_the_right_player(keys, scorer):
    at_the_pub(3)
    async with launched("--resume") as person:
        await person.press("t", *keys, "9", "enter")
        assert person.state.latest[:2] == (scorer, 9)
