import pytest
from rich.cells import cell_len
from textual import events

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.game import Level, Player, Rules, Setup
from ship_tui.i18n import LANGUAGES, _
from ship_tui.text.game_description import what_begins
from ship_tui.text.rules import house_rules, standard_rules
from tests.games import roll, score
from tests.storage.test_faults import execute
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
        keys = [*"Harrx", "backspace", "y", "tab", "tab", "tab", *"Q? s", "enter", "enter"]
        await person.press(*keys, gap=0.001)
        assert names(person) == ["Harry", "Q? s"]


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
        assert (person.screen, names(person), person.game.moves) == ("RollOff", players, [])


async def test_the_row_that_enter_added_is_dropped_when_start_is_clicked():
    async with launched() as person:
        await person.press(*"Ada\nBo\n")
        assert "A name, or Enter" in person.text
        await person.click("Start")
        assert names(person) == ["Ada", "Bo"]


async def test_with_a_game_behind_it_the_focus_starts_on_start_unless_that_is_tonights(logbook):
    stored()
    async with launched() as person:
        assert "▸Continue (Enter)◂" in person.text
    execute(logbook, "UPDATE games SET played = played - 86400")
    async with launched() as person:
        assert "▸Start new game (Enter)◂" in person.text


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
async def test_pasted_lines_become_players_even_while_the_terminal_is_not_focused(ending):
    async with launched() as person:
        person.send(events.AppBlur(), 0)
        await person.paste(ending.join(["Ingrid", "Omar ", "", "Pia", ""]))
        await person.press("enter", "enter")
        assert names(person) == ["Ingrid", "Omar", "Pia"]


async def test_too_many_pasted_lines_are_refused_whole():
    async with launched() as person:
        await person.paste("\n".join(f"Name{n}" for n in range(33)))
        assert "at most 32 players" in person.text
        assert "Name" not in person.text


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
        assert "A new game" in person.lines[0]
        await person.press("tab", "tab", *"Zoe", "escape", "c")
        assert "The form was for a new game" in person.words
        assert names(person) == ["Ada", "Bo"]


async def test_remove_and_another_click_on_the_last_row_in_one_burst():
    async with launched() as person:
        await person.click("Add player")
        for spot in [person.find("Remove"), person.find("Person")]:
            person.mouse(events.MouseDown, spot, 0.001)
            person.mouse(events.MouseUp, spot)
        await person.settle()
        await person.click("Start")
        assert len(names(person)) == 2


async def test_blank_names_follow_a_change_of_language():
    async with launched() as person:
        await person.press("ctrl+o")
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
        assert setup.players == (Player("Player 1"), Player("Cy"), Player("Salty", Level.ADMIRAL))
        assert setup.real_dice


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


async def test_the_table_takes_two_to_thirty_two():
    async with launched() as person:
        await person.click("Remove")
        assert "at least two players" in person.text
        for _seat in range(31):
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
        ):
            await person.click(label)
        finishing = {"cargo": "either", "finish_round": True, "ties": "playoff"}
        assert person.app.screen.setup.rules == Rules(target=50, **finishing)
        await person.click("House's coin")
        assert "Finish the" not in person.text
        await person.click("Start")
        house = {"cargo": "either", "ties": "playoff", "scoring": "pot"}
        assert person.game.setup.rules == Rules(target=5, last_pot="played", **house)


@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
@pytest.mark.parametrize("language", LANGUAGES)
async def test_opened_house_rules_are_all_in_view_in_the_smallest_windows(size, language):
    async with launched("--lang", language, size=size) as person:
        await person.press("f3")
        assert all(_(way) in person.text for way in ("At home", "At the pub", "Alone"))
        await person.click(_("House rules"))
        options = [r for r in house_rules() if r.field not in ("scoring", "finish_round")]
        titles = [_("Order"), _("Cargo"), _("The end"), _("The pot"), _("Ante") + "  1"]
        for words in *titles, *(rule.name for rule in standard_rules() + options):
            assert words in person.text, person.text
        assert what_begins(person.app.screen.setup)[0] in person.words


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


@pytest.mark.parametrize(
    ("flags", "ante"),
    [
        ("--winner-starts", 3),
        ("--winner-starts --ante 2", 2),
        ("--winner-starts --scoring pot", 0),
        ("--open-end", 3),
    ],
)
async def test_a_remembered_ante_stays_unless_a_flag_says_otherwise(flags, ante):
    async with launched("-p", "Ada", "-p", "Bo", "--ante", "3"):
        pass
    async with launched(*flags.split()) as person:
        await person.press("enter")
        rules = person.game.setup.rules
        assert (rules.ante, rules.winner_starts) == (ante, "--winner-starts" in flags)


@pytest.mark.parametrize("name", ["Marina", "Salty", "Tar 2", ""])
async def test_a_name_comes_back_as_it_was_after_every_kind_of_player(name):
    async with launched() as person:
        await person.press("tab", "tab", "tab", *name)
        await person.click("Person", times=4)
        await person.click("Start")
        assert person.game.setup.players[1] == Player(name or "Player 2")


@pytest.mark.parametrize(("name", "kept"), [("Marina", "Marina"), ("Salty", "Player 2")])
async def test_a_remembered_computer_loses_only_the_name_that_the_form_gives(logbook, name, kept):
    GameService(logbook, Options()).start(Setup((Player("Ada"), Player(name, Level.ADMIRAL))))
    async with launched() as person:
        await person.click("Admiral: plays")
        await person.click("Start")
        assert person.game.setup.players[1] == Player(kept)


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


async def test_alt_with_a_letter_from_textuals_own_reader_types_nothing():
    async with launched() as person:
        await person.press(*"Ada")
        person.send(events.Key("alt+q", "q"), 1.0)
        await person.press("m")
        assert person.app.focused.value == "Adam"
