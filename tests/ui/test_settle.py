"""Settling up, on the screen."""

import re

import pytest

from ship_tui.game import Declare, EndNow
from tests.games import NAMES
from tests.nights import debts, restarted, tab
from tests.storage.test_faults import execute, full_disk
from tests.ui.person import launched
from tests.ui.test_pub_night import at_the_pub
from tests.ui.test_putting_right import SIZES, other_window

EIGHT = [*NAMES[:6], "Gus", "Hal"]


def checklist(person):
    return re.findall(r"\[[ ✓]\] \w+ pa\w+ \w+ \d+", person.text)


def row(person, name):
    (line,) = (line for line in person.lines if "▛" in line and name in line)
    return " ".join(line.partition("▛")[2].split())


async def test_eight_play_three_games_and_the_last_two_settle_the_next_day(wait):
    for taker in 0, 0, 1:
        game = at_the_pub(EIGHT, *(9 * (player == taker) for player in range(8)), ante=2)
        game.play(EndNow())
    async with launched() as person:
        await person.press("ctrl+l")
        assert person.text.count("Not settled") == 3
        await person.press("b")
        lines = checklist(person)
        assert (len(lines), row(person, "Cy")) == (7, "-2 -2 -2 -6 owes 6")
        await person.press("a", "4", "enter")
        assert checklist(person) == ["[✓] Cy paid Ada 4", "[ ] Cy pays Ada 2", *lines[1:]]
        assert row(person, "Cy") == "-2 -2 -2 -6 gave 4 owes 2"
        for line in lines[1:]:
            await person.click(line)
        assert checklist(person)[2:] == [
            line.replace("[ ]", "[✓]").replace("pays", "paid") for line in lines[1:]
        ]
        assert all(name in person.text for name in EIGHT)
    wait(24)
    async with launched() as person:
        await person.press("ctrl+l", "b")
        assert re.search(r"The tab of \d{4}-\d\d-\d\d, 3 games", person.text)
        await person.press(" ")
        assert "Nobody owes anything" in person.text
        assert "Ada won the night, 26 coins up" in person.text
        await person.press("escape")
        assert "Not settled" not in person.text


@pytest.mark.parametrize("size", SIZES)
async def test_lines_are_ticked_and_unticked_by_key_and_by_click(size):
    at_the_pub(4, 9, 0, 0, 0)
    async with launched("--resume", size=size) as person:
        await person.press("t", "b", "down", " ")
        assert checklist(person) == ["[ ] Bo pays Ada 1", "[✓] Cy paid Ada 1", "[ ] Di pays Ada 1"]
        await person.click("Bo pays", gap=0.1, times=2)
        assert debts() == [("Di", "Ada", 1)]
        await person.click("Cy paid")
        await person.click("All paid")
        await person.click("Take back")
        assert debts() == [("Cy", "Ada", 1), ("Di", "Ada", 1)]


@pytest.mark.parametrize("size", SIZES)
async def test_a_payment_that_was_not_suggested_by_mouse(size):
    at_the_pub(3, 9, 0, 0, ante=3)
    async with launched("--resume", size=size) as person:
        await person.press("t", "b")
        await person.click("Other amount")
        x, y = person.find("To")
        await person.click((x, y + 3))
        for label in "−", "Paid":
            await person.click(label)
        assert [paid.debt for paid in tab(restarted()).paid] == [("Bo", "Cy", 2)]


@pytest.mark.parametrize(
    ("typed", "words"), [("0", "1 or more"), ("1.5", "a whole number"), ("4", "Bo owes only 3")]
)
async def test_a_bad_amount_says_why_and_stays_to_be_mended(typed, words):
    at_the_pub(2, 9, 0, ante=3)
    async with launched("--resume") as person:
        await person.press("t", "b", "a", *typed, "enter")
        assert (words in person.words, debts()) == (True, [("Bo", "Ada", 3)])
        await person.press("1", "enter")
        assert (person.screen, debts()) == ("Settle", [("Bo", "Ada", 2)])


async def test_what_is_not_recorded_is_not_shown_as_paid(logbook):
    at_the_pub(3, 9, 0, 0)
    async with launched("--resume") as person:
        await person.press("t", "b")
        with full_disk():
            await person.press("p")
        assert ("not recorded" in person.words, "paid Ada" in person.text) == (True, False)
        other = restarted()
        other.till.give(tab(other), "Bo", "Ada", "1")
        await person.press(" ")
        assert "has changed" in person.words
        assert checklist(person) == ["[✓] Bo paid Ada 1", "[ ] Cy pays Ada 1"]
        execute(logbook, "UPDATE payments SET coins = 'x'")
        await person.press("escape", "b")
        assert "1 payment cannot be read" in person.words


async def test_earlier_games_are_reached_when_not_all_fit():
    for ante in range(1, 21):
        at_the_pub(2, 9, 0, ante=ante)
    async with launched("--resume") as person:
        await person.press("t", "b")
        assert row(person, "Bo").endswith("-19 -20 -210 owes 210")
        await person.click("◀")
        await person.press(*["left"] * 20)
        assert row(person, "Bo").startswith("-1 -2 ")


async def test_copy_has_one_moments_figures_and_never_says_that_it_worked():
    at_the_pub(2, 9, open_end=False, rounds=1)
    async with launched("--resume") as person:
        await person.press(*"2\n")
        other_window().correct(1, 1, 12)
        await person.press("k")
        lines = ["Bo won the night, 1 coin up.", "Bo 1, Ada -1.", "Ada pays Bo 1."]
        assert person.app.clipboard.splitlines()[1:] == lines
        assert set(lines) < {line.strip() for line in person.lines}
        assert "Copied" not in person.text


async def test_deleting_a_game_that_was_paid_for_says_so():
    at_the_pub(2, 9).play(Declare(2))
    async with launched() as person:
        await person.press("ctrl+l", "d")
        assert "owed back" not in person.words
        await person.press("escape", "b", "p", "escape", "d")
        assert "owed back" in person.words


async def test_a_leaver_in_the_second_game_is_told_which_sum_is_which():
    at_the_pub(3, 9, 0, 0)
    at_the_pub(3, 9, 0, 0)
    async with launched("--resume") as person:
        await person.press("t", "end", "l")
        assert "Cy has -1 coin in this game." in person.words.replace("│ │ ", "")
        assert "for the night: Cy owes 2." in person.words.replace("│ │ ", "")
