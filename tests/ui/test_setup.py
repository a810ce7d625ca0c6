import pytest
from rich.cells import cell_len
from textual import events

from ship_tui.game import Level, Player, Rules
from tests.games import roll, score
from tests.ui.person import launched, stored

ODD_NAMES = [
    "[/]",
    "[/",
    "Al [red]",
    "a\\",
    ":smile:",
    "[@click=app.quit]x",
    "{name}",
    "%s 李雷 🎲",
]


def names(person):
    return [player.name for player in person.game.setup.players]


async def test_names_typed_in_a_burst_land_in_their_fields():
    async with launched() as person:
        keys = ["tab", *"Harrx", "backspace", "y", "tab", "tab", "tab", *"Q? s", "enter"]
        await person.press(*keys, gap=0.001)
        assert names(person) == ["Harry", "Q? s"]


async def test_a_late_focus_event_does_not_swallow_what_was_typed():
    async with launched() as person:
        await person.press("tab", "A")
        person.app.focused.post_message(events.Focus())
        await person.settle()
        await person.press(*"da", "enter")
        assert names(person)[0] == "Ada"


async def test_blank_names_follow_a_change_of_language():
    async with launched() as person:
        await person.press("o")
        await person.click("Norsk")
        await person.press("escape")
        assert "Spiller 2" in person.text
        await person.press("enter")
        assert names(person) == ["Spiller 1", "Spiller 2"]


async def test_players_are_added_removed_and_turned_into_computers_by_mouse():
    async with launched() as person:
        await person.click("Add player")
        await person.paste("C\x1b\u202ey")
        await person.click("Add computer")
        await person.click("Mate: plays")
        await person.click(
            (person.lines[person.find("Player 1")[1]].index("Remove"), person.find("Player 1")[1])
        )
        await person.click("Real dice")
        await person.click("Start")
        setup = person.game.setup
        assert setup.players == (Player("Player 1"), Player("Cy"), Player("Admiral", Level.ADMIRAL))
        assert setup.real_dice


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("Player 2", " aDA ", "Already taken: Ada"),
        ("Player 2", "x" * 25, "at most 24 characters"),
        ("10", "ten", "a whole number from 1 to 100"),
        ("10", "1010", "a whole number from 1 to 100"),
    ],
)
async def test_bad_input_gets_a_message_under_its_field_and_stays(field, typed, message):
    async with launched() as person:
        await person.press("tab", *"Ada")
        await person.click(field)
        await person.press("ctrl+u", "ctrl+k", *typed, "enter")
        assert person.screen == "Setup"
        assert person.app.focused.value == typed
        assert message in person.lines[person.app.focused.region.y + 1]


async def test_the_table_takes_two_to_thirty_two():
    async with launched() as person:
        await person.click("Remove")
        assert "at least two players" in person.text
        for _ in range(31):
            await person.click("Add computer")
        assert "at most 32 players" in person.text
        await person.press("enter", "a")
        assert len(names(person)) == 32


async def test_house_rules_are_folded_away_and_combine():
    async with launched() as person:
        assert "Pub game" not in person.text
        await person.click("Target")
        for label in (
            "House rules",
            "No re-roll",
            "Either die",
            "Play-off",
            "Finish the",
            "Pub game",
        ):
            await person.click(label)
        await person.click("Start")
        house = {"cargo": "either", "finish_round": True, "ties": "playoff", "scoring": "pot"}
        assert person.game.setup.rules == Rules(target=5, **house)


async def test_opened_house_rules_are_all_in_view_in_the_smallest_window():
    async with launched(size=(50, 16)) as person:
        await person.click("House rules")
        assert "Either die" in person.text
        assert "takes a pot" in person.text


async def test_the_last_players_and_rules_are_remembered_under_any_flags():
    async with launched("-p", "Ada", "-p", "Bo", "--target", "30", "--cargo", "none"):
        pass
    async with launched("--ties", "playoff") as person:
        await person.press("enter")
        assert names(person) == ["Ada", "Bo"]
        assert person.game.setup.rules == Rules(target=30, cargo="none", ties="playoff")
    async with launched("--rounds", "3", "--computer", "deckhand") as person:
        await person.press("enter")
        assert names(person) == ["Ada", "Deckhand"]
        assert person.game.setup.rules.rounds == 3


@pytest.mark.parametrize("name", ODD_NAMES)
async def test_a_name_is_shown_as_typed_on_every_screen(name):
    roll(score(stored(["Bo", name], rounds=1), 2), "11111", "11111", "11111")
    async with launched("--resume", size=(120, 40)) as person:
        for keys in (
            [],
            ["s"],
            ["escape", "enter"],
            ["v"],
            ["escape", "r"],
            ["escape"],
            ["l"],
            ["right"],
        ):
            await person.press(*keys)
            assert name in person.text, person.screen
            assert {strip.cell_length for strip in person.strips} == {120}
        await person.click(name)
        assert person.app.is_running


async def test_wide_names_line_up_and_long_ones_end_in_an_ellipsis():
    score(stored(["李雷" * 12, "Zoe\u0308", "🎲👨\u200d👩\u200d👧"]), 11, 11, 11)
    async with launched("--resume") as person:
        assert {cell_len(line) for line in person.lines} == {80}
        rows = person.lines[2:5]
        assert len({cell_len(line[: line.index(" 11 ")]) for line in rows}) == 1
        assert "…" in rows[0]
