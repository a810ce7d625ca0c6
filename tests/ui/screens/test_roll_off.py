"""The roll-off screen settles the order of play."""

from ship_tui.i18n import ordinal
from tests.games import roll, settle_roll_off
from tests.ui.helpers import TWO_PLAYERS
from tests.ui.person import launched, stored


async def test_ties_are_marked_and_rolled_again_in_view():
    async with launched(*TWO_PLAYERS) as person:
        person.load_dice("34", "25", "11", "66")
        await person.press(" ", " ")
        assert person.text.count("tie  ") == 2
        assert "Ada and Bo are tied" in person.text
        await person.press(" ", " ")
        assert "Bo goes first, then Ada" in person.text
        assert "1st Bo" in person.text
        assert "7, then 12" in person.text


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
    async with launched(*TWO_PLAYERS) as person:
        await person.press("escape")
        assert person.screen == "Setup"
        assert not logbook.entries()


async def test_the_roll_off_shows_what_two_digits_mean_and_refuses_a_sum():
    stored(play=str, real_dice=True)
    async with launched("--resume") as person:
        await person.press(*"12")
        assert "That is 1 + 2 = 3" in person.text
        await person.press("escape", "9", "enter")
        assert "Type both faces, such as 3 4" in person.text
        assert not person.game.moves
