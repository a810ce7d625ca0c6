"""The ante and its currency are on the setup form, once there is an ante."""

from decimal import Decimal

import pytest

from ship_tui.i18n import LANGUAGES, _
from tests.ui.helpers import SIZES, TWO_PLAYERS
from tests.ui.person import launched

HALF = Decimal("0.50")


def ante_row(person):
    return person.lines[person.find(_("Currency"))[1]].split()[:4]


def stake(person):
    return person.state.rules.ante, person.state.rules.currency


async def test_a_plain_game_mounts_nothing_about_money():
    async with launched() as person:
        assert not person.app.screen.query("AnteRow, #debts")
        assert "Ante" not in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_row_comes_and_goes_and_moves_nothing_that_was_clicked(size, language):
    async with launched("--lang", language, size=size) as person:
        spots = {label: person.find(_(label)) for label in ("At the pub", "Target", "House rules")}
        await person.click(_("At the pub"))
        assert ante_row(person) == [_("Ante"), "1", _("Currency"), _("coins")]
        assert {label: person.find(_(label)) for label in spots} == spots
        await person.click(_("Target"))
        assert _("Currency") not in person.text
        assert {label: person.find(_(label)) for label in spots} == spots


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("10 kr", (10, "kr")),
        ("0.50", (HALF, "")),
        ("0,50", (HALF, "")),
        ("€0.50", (HALF, "€")),
        ("20\tkr", (20, "kr")),
        ("20 kr\t€", (20, "€")),
    ],
)
async def test_the_ante_is_typed_by_keys_alone(typed, expected):
    async with launched() as person:
        await person.press("f3", "escape", *["up"] * 3)
        assert "Start (Enter)" in person.text
        await person.press(*typed, "enter")
        assert stake(person) == expected


async def test_what_is_clicked_is_typed_afresh():
    async with launched("--ante", "0.50", "--currency", "kr") as person:
        assert ante_row(person) == ["Ante", "0.50", "Currency", "kr"]
        await person.click("Currency")
        await person.press("€")
        x, y = person.find("Ante")
        await person.click((x + 10, y))
        await person.press("2")
        await person.click("Start")
        assert stake(person) == (2, "€")


async def test_a_currency_beside_the_ante_moves_to_its_field():
    async with launched("--ante", "2", "--currency", "€") as person:
        await person.click("Ante")
        await person.press(*"10 kr")
        assert "10 kr each a round" in person.words
        await person.press("tab")
        assert ante_row(person) == ["Ante", "10", "Currency", "kr"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("label", "typed", "field", "message"),
    [
        ("Ante", ["0"], "ante", "An ante is from 0.01 to 10,000, with at most two decimals."),
        ("Ante", ["backspace"], "ante", "An ante is from 0.01"),
        ("Ante", "0.505", "ante", "An ante is from 0.01"),
        ("Ante", "5 doubloons", "ante", "A currency has at most 8 characters"),
        ("Currency", "k9", "currency", "A currency has at most 8 characters, and no digits."),
    ],
)
async def test_a_bad_field_says_why_and_start_leads_to_it(label, typed, field, message):
    async with launched("--ante", "2") as person:
        await person.click(label)
        await person.press(*typed, "escape", "enter")
        assert (person.screen, person.app.focused.id) == ("Setup", field)
        assert message in person.words
        assert [each.id for each in person.app.screen.query("TextField.refused")] == [field]


async def test_a_bad_ante_does_not_stop_a_game_that_has_none():
    async with launched("--ante", "2") as person:
        await person.click("Ante")
        await person.press("x", "f2", "enter")
        assert stake(person) == (0, "")


async def test_the_form_remembers_the_stake_through_presets_and_in_any_language():
    async with launched(*TWO_PLAYERS, "--ante", "€0.50"):
        pass
    async with launched("--lang", "nb") as person:
        await person.press("f2", "f3")
        assert ante_row(person) == ["Innsats", "0,50", _("Currency"), "€"]
        await person.click(_("Start new game"))
        assert stake(person) == (HALF, "€")
