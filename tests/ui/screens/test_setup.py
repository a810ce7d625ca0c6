"""The setup screen takes the players, and starts or continues a game."""

import re
from dataclasses import replace

import pytest
from textual import events

from ship_tui.game import Level, Player, Rules
from tests.games import NAMES, PUB_PRESET, score
from tests.storage.helpers import execute
from tests.ui.helpers import ONE_REAL_ROUND, SIZES, TWO_PLAYERS, by_scores, seated_names
from tests.ui.person import launched, stored


async def test_names_typed_in_a_burst_land_in_their_fields():
    async with launched() as person:
        keys = [*"Harrx", "backspace", "y", "tab", "tab", *"Q? s", "enter", "enter"]
        await person.press(*keys, gap=0.001)
        assert seated_names(person) == ["Harry", "Q? s"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("typed", "players"),
    [
        ("Mamma\nPapa\n\n", ["Mamma", "Papa"]),
        ("Ola\n\n", ["Ola", "Player 2"]),
        ("\n", ["Player 1", "Player 2"]),
        ("Ola\nSol\nq?\nLo\n\n", ["Ola", "Sol", "q?", "Lo"]),
    ],
)
@pytest.mark.parametrize("gap", [0.001, 1])
async def test_names_and_enter_are_all_that_a_first_game_takes(typed, players, gap):
    async with launched() as person:
        await person.press(*typed, gap=gap)
        assert (person.screen, seated_names(person), person.game.moves) == ("RollOff", players, [])


async def test_the_row_that_enter_added_is_dropped_when_start_is_clicked():
    async with launched() as person:
        await person.press(*"Ada\nBo\n")
        assert "A name, or Enter" in person.text
        await person.click("Start")
        assert seated_names(person) == ["Ada", "Bo"]


async def test_with_a_game_behind_it_the_focus_starts_on_start_unless_that_is_tonights(logbook):
    stored()
    async with launched() as person:
        assert "▸Continue (Enter)◂" in person.text
    execute(logbook, "UPDATE games SET played = played - 86400")
    async with launched() as person:
        assert "▸Start new game (Enter)◂" in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
async def test_pasted_lines_become_players_even_while_the_terminal_is_not_focused(ending):
    async with launched() as person:
        person.send(events.AppBlur(), 0)
        await person.paste(ending.join(["Ingrid", "Omar ", "", "Pia", ""]))
        await person.press("enter", "enter")
        assert seated_names(person) == ["Ingrid", "Omar", "Pia"]


async def test_too_many_pasted_lines_are_refused_whole():
    async with launched() as person:
        await person.paste("\n".join(f"Name{n}" for n in range(33)))
        assert "at most 32 players" in person.text
        assert "Name" not in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("letter", ["🇳🇴", "e\u0308", "👨\u200d👩\u200d👧", "👍🏽"])
@pytest.mark.parametrize("keys", [["backspace"], ["left", "delete"]])
async def test_what_looks_like_one_letter_is_erased_as_one(letter, keys):
    async with launched() as person:
        await person.paste(f"Pia🇸🇪{letter}")
        await person.press(*keys)
        assert person.app.focused.value == "Pia🇸🇪"


async def test_continue_says_that_the_edited_form_was_for_a_new_game():
    stored()
    async with launched("--resume") as person:
        await person.press("s", "n")
        assert person.screen == "Setup"
        await person.press("tab", "tab", *"Zoe", "escape", "c")
        assert "The form was for a new game" in person.words
        assert seated_names(person) == ["Ada", "Bo"]


async def test_remove_and_another_click_on_the_last_row_in_one_burst():
    async with launched() as person:
        await person.click("Add player")
        for spot in [person.find("Remove"), person.find("Person")]:
            person.mouse(events.MouseDown, spot, 0.001)
            person.mouse(events.MouseUp, spot)
        await person.settle()
        await person.click("Start")
        assert len(seated_names(person)) == 2


async def test_players_are_added_removed_and_turned_into_computers_by_mouse():
    async with launched() as person:
        await person.click("Add player")
        await person.paste("C\x1b\u202ey")
        await person.click("Add computer")
        await person.click("Mate: plays")
        await person.click(
            (person.lines[person.find("Player 1")[1]].index("Remove"), person.find("Player 1")[1])
        )
        for label in "House rules", "Real dice", "Start":
            await person.click(label)
        setup = person.game.setup
        assert setup.players == (Player("Player 1"), Player("Cy"), Player("Admiral", Level.ADMIRAL))
        assert setup.real_dice


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("name", " aDA ", "Already taken: Ada"),
        ("name", "x" * 25, "at most 24 characters"),
        ("number", "ten", "a whole number from 1 to 100"),
        ("number", "1010", "a whole number from 1 to 100"),
    ],
)
async def test_bad_input_gets_a_message_by_its_field_and_stays(field, typed, message):
    async with launched() as person:
        await person.press(*"Ada")
        await person.click((15, person.find("●  Player 2" if field == "name" else "Play for")[1]))
        await person.press("ctrl+u", "ctrl+k", *typed, "enter")
        assert person.screen == "Setup"
        assert person.app.focused.value == typed
        assert message in person.lines[person.find("Start")[1] - 2]
        assert field != "name" or message in person.lines[person.app.focused.region.y + 1]


@pytest.mark.slow
async def test_the_table_takes_two_to_thirty_two():
    async with launched() as person:
        assert "Remove" not in person.text
        for _seat in range(31):
            await person.click("Add computer")
        assert "at most 32 players" in person.text
        await person.press("enter", "a")
        assert len(seated_names(person)) == 32


async def test_a_name_is_suggested_and_only_right_takes_it():
    score(stored(["Ingrid", "Omar"], rounds=1), 7, 9)
    async with launched() as person:
        await person.press(*"in")
        assert "ingrid" in person.text
        await person.press("right", "enter", *"Om", "enter", "enter")
        assert [p.name for p in person.game.setup.players] == ["Ingrid", "Om"]


async def test_a_recent_table_is_seated_in_one_click_and_its_rows_move():
    stored(["Cy", Player("Gull", Level.ADMIRAL), "Di"])
    async with launched() as person:
        assert (person.screen, "Again" in person.text) == ("Setup", False)
    stored()
    async with launched() as person:
        await person.click("Cy, Gull, Di")
        await person.press("tab", "tab", "shift+down")
        await person.click("↓")
        await person.click("Start")
        assert person.game.setup.players == (Player("Gull", "admiral"), Player("Di"), Player("Cy"))


async def test_the_form_follows_a_name_changed_in_the_logbook():
    async with launched("-p", "Mama", "-p", "Bo") as person:
        await person.press("s", "n", "l", "right")
        await person.press("enter", "r", *"Mor\n", "tab", "enter", "escape", "enter")
        assert person.state.name(0) == "Mor"


async def test_continue_returns_to_the_same_dice_in_one_step():
    async with launched("-p", "Ada", "-p", "Bo") as person:
        await person.press("a", "enter", " ")
        before = person.text
    async with launched() as person:
        await person.click("Continue")
        assert person.text == before


async def test_continue_opens_the_game_that_is_named_beside_it():
    by_scores(9)
    async with launched() as person:
        stored(["Di", "Ed"])
        await person.click("Continue")
        assert person.state.names == ("Ada", "Bo", "Cy")


async def test_no_digit_outside_a_field_changes_the_form():
    async with launched() as person:
        await person.press(*"Ada\nBo\nCy", "f3", "escape")
        filled_in = person.app.screen.setup
        for digit in "0123456789":
            await person.press(digit)
            assert person.app.screen.setup == filled_in


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("clicks", "rules"),
    [
        (["At the pub", "House rules", "Ante"], replace(PUB_PRESET, ante=10)),
        (["House rules", "Ante"], Rules(scoring="pot", ante=10)),
        (["Target"], Rules(target=10)),
    ],
)
async def test_a_number_typed_after_a_click_on_its_word_goes_into_its_field(clicks, rules):
    async with launched() as person:
        await person.press(*"Ada\nBo")
        for label in clicks:
            await person.click(label)
        await person.press(*"10\n")
        assert (person.state.names, person.game.setup.rules) == (("Ada", "Bo"), rules)


async def test_the_focus_of_a_control_that_goes_moves_to_where_enter_starts():
    async with launched() as person:
        await person.press(*"Ada\nBo\nCy")
        await person.click("Remove")
        assert person.app.focused.value == "Bo"
        await person.click((15, person.find("Play for")[1]))
        await person.press("f3", "enter")
        assert (person.state.names, person.game.setup.rules) == (("Ada", "Bo"), PUB_PRESET)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_the_arrows_reach_every_row_of_a_form_that_scrolls(size):
    async with launched(size=size) as person:
        await person.press(*"Ada\nBo", "escape", "up", "enter")
        visited = []
        while getattr(focused := person.app.focused, "value", None) != "Ada":
            assert focused not in visited
            assert person.app.screen.get_widget_at(focused.region.x + 3, focused.region.y)[0] in (
                focused.walk_children(with_self=True)
            )
            visited.append(focused)
            await person.press(*["right"] * (focused.id == "cargo"), "up")
        rules = ["stake", "ties", "leader_rolls", "cargo", "order"]
        assert [each.id for each in visited[1:7]] == [*rules, "dice"]
        assert person.app.screen.setup.rules.cargo == "either"
        assert "Ada" in person.lines[focused.region.y]


async def test_enter_in_the_last_name_of_a_full_table_starts_the_game():
    async with launched() as person:
        await person.paste("\n".join(NAMES))
        await person.press("enter")
        assert len(person.state.names) == 32


@pytest.mark.sweep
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


@pytest.mark.sweep
@pytest.mark.parametrize(
    "keys", [["up", "up", "tab"], ["up", "enter", "up"], ["up", "enter", "up", "up"]]
)
async def test_enter_on_a_choice_starts_and_the_bar_says_what_changes_it(keys):
    async with launched("--ante", "2") as person:
        await person.press("escape", *keys)
        assert ("Start (Enter)" in person.text, "← → Change" in person.text) == (True, True)
        setup = person.app.screen.form.setup()
        await person.press("enter")
        assert (person.game.setup.rules, person.game.setup.real_dice) == (setup.rules, False)


async def test_a_number_that_is_clicked_is_typed_afresh():
    async with launched() as person:
        x, y = person.find("Play for")
        await person.click((x + 7, y))
        await person.press("2")
        assert "play 2 rounds" in person.text


async def test_setup_offers_only_the_tables_that_are_stored_now():
    for names in NAMES[:2], NAMES[2:4]:
        stored(names)
    async with launched() as person:
        assert "Again" in person.text
        await person.press("l", *["d", "tab", "enter"] * 2, "escape")
        assert not re.search("Again|Cy|Continue", person.text)


@pytest.mark.sweep
@pytest.mark.parametrize("by_key", [True, False])
async def test_it_is_plain_how_to_take_a_suggested_name(by_key):
    stored(["Bobby", "Cy"])
    stored(["Bo", "Ada"])
    async with launched() as person:
        await person.press("l", "right", "enter", "r", *"Bob")
        assert "Right arrow takes Bobby" in person.text
        await (person.press("right") if by_key else person.click("takes Bobby"))
        await person.press("enter")
        assert "Are Bo and Bobby one person?" in person.text
        await person.press(*["escape"] * 3)
        await person.click("Add player")
        await person.press(*"Bob")
        await person.click("→ Bobby")
        assert person.app.focused.value == "Bobby"


async def bo_owes_ada():
    async with launched(*TWO_PLAYERS, *ONE_REAL_ROUND, "--ante", "1") as person:
        await person.press(*"9\n5\n")


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
async def test_the_pub_tells_of_an_open_debt_and_a_click_leads_to_it(size):
    await bo_owes_ada()
    async with launched(size=size) as person:
        await person.click("At home")
        assert "open debt" not in person.text
        await person.click("At the pub")
        await person.click("Bo has an open debt")
        assert (person.screen, "Bo pays Ada 1" in person.words) == ("Money", True)


async def test_a_debt_that_is_paid_on_the_money_page_is_gone_from_the_form():
    await bo_owes_ada()
    async with launched() as person:
        await person.press("f3", "escape")
        assert "Bo has an open debt → Money (m)" in person.text
        await person.press("m")
        await person.click("Settle up")
        await person.click("Bo pays Ada 1")
        await person.press("escape", "escape", "m")
        assert (person.screen, "open debt" in person.text) == ("Setup", False)


async def test_only_the_debts_of_those_who_are_seated_are_told():
    await bo_owes_ada()
    async with launched() as person:
        await person.press("f3")
        spot = person.find("Bo has an open debt")[0] - 5, person.find("Add player")[1] - 1
        await person.click(spot)
        await person.press("ctrl+u", *"Cy")
        assert "open debt" not in person.text
        await person.press("ctrl+u", *"BO")
        assert "BO has an open debt" in person.text


async def test_in_a_name_the_bar_names_a_key_for_the_help_that_works_there():
    async with launched() as person:
        key = re.search(r"(\S+) Help", person.lines[-1])[1]
        await person.press(key.lower())
        assert person.screen == "Help"
