"""The Settle up screen lists payments, and records them."""

import random
import re

import pytest

from ship_tui.game import EndNow, Leave
from ship_tui.ui.art.text import wrap
from tests.games import NAMES
from tests.nights import debts, give, paid, pay, restarted, tab
from tests.storage.helpers import execute, full_disk
from tests.ui.helpers import SIZES, TWINS, at_the_pub
from tests.ui.person import launched

EIGHT = [*NAMES[:6], "Gus", "Hal"]


def checklist(person):
    return re.findall(r"\[[ ✓]\] \w+ pa\w+ \w+ \d+", person.text)


def people_by_row(person):
    found = (re.match(r" .[ ✓–]. (\w+)(?:,| pa\w+) (\w+)", line) for line in person.lines)
    return [(y, *each.groups()) for y, each in enumerate(found) if each]


def row(person, name):
    (line,) = (line for line in person.lines if "▛" in line and name in line)
    return " ".join(line.partition("▛")[2].split())


@pytest.mark.slow
async def test_eight_play_three_games_and_the_last_two_settle_the_next_day(wait):
    for taker in 0, 0, 1:
        game = at_the_pub(EIGHT, *(9 * (player == taker) for player in range(8)), ante=2)
        game.play(EndNow())
    async with launched() as person:
        await person.press("f6")
        assert person.text.count("Not settled") == 3
        await person.press("b")
        lines = checklist(person)
        assert (len(lines), row(person, "Cy")) == (7, "-2 -2 -2 -6 owes 6")
        await person.press("a", "4", "enter")
        assert checklist(person) == ["[ ] Cy pays Ada 2", *lines[1:], "[✓] Cy paid Ada 4"]
        assert row(person, "Cy") == "-2 -2 -2 -6 gave 4 owes 2"
        for line in lines[1:]:
            await person.click(line)
        assert checklist(person)[1:-1] == [
            line.replace("[ ]", "[✓]").replace("pays", "paid") for line in lines[1:]
        ]
        assert all(name in person.text for name in EIGHT)
    wait(24)
    async with launched() as person:
        await person.press("f6", "b")
        assert re.search(r"The tab of \d{4}-\d\d-\d\d, 3 games", person.text)
        await person.press(" ")
        assert "Nobody owes anything" in person.text
        assert "Ada won the night, 26 coins up" in person.text
        await person.press("escape")
        assert "Not settled" not in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
async def test_lines_are_ticked_and_unticked_by_key_and_by_click(size):
    at_the_pub(4, 9, 0, 0, 0)
    async with launched("--resume", size=size) as person:
        await person.press("t", "b", "down", " ")
        assert checklist(person) == ["[ ] Bo pays Ada 1", "[✓] Cy paid Ada 1", "[ ] Di pays Ada 1"]
        await person.click("Bo pays", gap=0.1, times=2)
        assert debts() == [("Di", "Ada", 1)]
        await person.click("[✓] Cy paid")
        await person.click("All paid")
        await person.click("Yes, all paid")
        assert debts() == []
        await person.click("Take back")
        assert debts() == [("Cy", "Ada", 1), ("Di", "Ada", 1)]


async def test_what_is_not_recorded_is_not_shown_as_paid(logbook):
    at_the_pub(3, 9, 0, 0)
    async with launched("--resume") as person:
        await person.press("t", "b")
        with full_disk():
            await person.press("p", "tab", "enter")
        assert ("not recorded" in person.words, "paid Ada" in person.text) == (True, False)
        other = restarted()
        give(other, "Bo", "Ada", "1")
        await person.press(" ")
        assert "has changed" in person.words
        assert checklist(person) == ["[✓] Bo paid Ada 1", "[ ] Cy pays Ada 1"]
        execute(logbook, "UPDATE payments SET amount = 'x'")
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


async def test_a_payment_from_before_the_latest_game_is_unticked_and_put_back_in_its_place():
    at_the_pub(3, 9, 0, 0)
    pay(restarted())
    at_the_pub(3, 0, 9, 0, ante=3)
    before = tab(restarted())
    async with launched("--resume") as person:
        await person.press("t", "b", "end", "up")
        lines = checklist(person)
        await person.press(" ")
        assert " –  Bo paid Ada 1, taken back" in person.text
        assert "Take back would tick again: Bo paid Ada 1." in person.words
        # A tick would record something else than the row says.
        await person.press(" ")
        assert paid() == [("Cy", "Ada", 1)]
        await person.press("u")
        assert (checklist(person), tab(restarted()).payments) == (lines, before.payments)


@pytest.mark.parametrize("gap", [0.15, 1.0])
async def test_pressing_space_twice_changes_nothing(gap):
    at_the_pub(3, 9, 0, 0)
    async with launched("--resume") as person:
        await person.press("t", "b")
        lines = checklist(person)
        await person.press(" ", " ", gap=gap)
        assert (checklist(person), paid()) == (lines, [])


async def test_take_back_names_each_step_of_this_window():
    at_the_pub(4, 9, 0, 0, 0, ante=3)
    async with launched("--resume") as person:
        await person.press("t", "end", "l")
        await person.click("Leave paid")
        await person.press("t", "b")
        assert "Take back would undo: Di paid Ada 3." in person.words
        await person.press("a", "1", "enter")
        assert "Take back would undo: Bo paid Ada 1." in person.words
        await person.press(" ")
        assert paid()[1:] == [("Bo", "Ada", 1), ("Bo", "Ada", 2)]
        await person.press("u", "u", "u", "u")
        assert ("nothing to take back" in person.words, paid()) == (True, [])
        await person.press("y", "y")
        assert paid() == [("Di", "Ada", 3), ("Bo", "Ada", 1)]


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(200, 50), (80, 24), (40, 22)])
async def test_the_amount_is_always_there(size):
    at_the_pub(["W" * 24, "M" * 24], 9, 0, ante=100)
    async with launched("--resume", size=size) as person:
        await person.press("t", "b")
        assert re.search(r"\[ \] M+…? pays W+…? 100", person.text)
        await person.press("a", "2", "enter")
        assert re.search(r"Night +(Paid +)?Left", person.text)
        assert row(person, "MM").endswith("owes 98")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_every_change_to_the_payments_is_one_that_the_screen_showed(seed):
    rng, changes = random.Random(seed), 0
    at_the_pub(4, 9, 0, 0, 0, ante=3)
    pay(restarted(), "Bo")
    at_the_pub(5, 0, 0, 9, 0, 0, ante=4).play(Leave(3))
    keys = [*"   uuypa1x\n\n\t", "up", "down", "down", "escape"]
    async with launched("--resume", size=(90, 50)) as person:
        await person.press("t", "b")
        history, rows = restarted().history, []
        for _ in range(120):
            before, shown = {p.id: p.debt for p in history.tab_for(None).payments}, person.words
            if person.screen == "Settle":
                rows = people_by_row(person)
            key = rng.choice(keys)
            if rng.random() < 0.25 and person.screen == "Settle":
                row_clicked = 8, 2 + rng.randrange(len(rows))
                await person.click(rng.choice([row_clicked] * 3 + ["Take back", "All paid"]))
            elif key != "escape" or person.screen != "Settle":
                await person.press(key)
            after = {p.id: p.debt for p in history.tab_for(None).payments}
            for id in before.keys() ^ after.keys():
                payer, payee, coins = (before | after)[id]
                assert re.search(rf"{payer} pa(ys|id) {payee} {coins}\b", shown), shown
                changes += 1
            if person.screen == "Settle":
                ticked = [line for line in checklist(person) if "✓" in line]
                assert sorted(ticked) == sorted(
                    "[✓] {} paid {} {}".format(*d) for d in after.values()
                )
                assert people_by_row(person)[: len(rows)] == rows
    assert changes > 10


def test_a_payment_breaks_at_a_space():
    payment = f"{TWINS[0]} pays {TWINS[1]} 4".replace(" ", "\u00a0")
    assert wrap(payment, 37) == [f"{TWINS[0]} pays", f"{TWINS[1]} 4"]
