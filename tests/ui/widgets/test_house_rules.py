"""The house rules fold out of the setup screen."""

import pytest

from ship_tui.game import Rules
from ship_tui.game.house_rules import HOUSE_RULES
from ship_tui.i18n import LANGUAGES, _
from ship_tui.text.game_description import what_begins
from tests.ui.person import launched


async def test_house_rules_are_folded_away_and_combine():
    async with launched() as person:
        assert (person.screen, "Pub game" in person.text) == ("Setup", False)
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
        assert (person.screen, "Finish the" in person.text) == ("Setup", False)
        await person.click("Start")
        house = {"cargo": "either", "ties": "playoff", "scoring": "pot"}
        assert person.game.setup.rules == Rules(target=5, last_pot="played", **house)


@pytest.mark.sweep("size")
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_rule_comes_into_view_with_the_focus_and_is_explained(size, language):
    async with launched("--lang", language, size=size) as person:
        await person.press("f3")
        assert all(_(preset) in person.text for preset in ("At home", "At the pub", "Alone"))
        await person.click(_("House rules"))
        form = person.app.screen.form
        person.app.screen.query_one("#dice").focus()
        await person.settle()
        for rule in filter(form.offers, HOUSE_RULES):
            await person.press("down")
            names = [each.name for each in rule.options if each.name != "Pub game"]
            assert all(_(words) in person.text for words in (rule.title, *names)), person.text
            assert _(form.chosen(rule).explanation) in person.words
        assert what_begins(person.app.screen.setup)[0] in person.words


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (120, 40)])
async def test_house_rules_open_and_close_on_one_spot(size):
    async with launched(size=size) as person:
        spot = person.find("House rules")
        await person.click(spot)
        assert "● By roll" in person.text
        assert person.find("House rules") == spot
        await person.click(spot)
        assert "By roll" not in person.text


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("clicks", "rules"),
    [
        ([], {"ante": 1}),
        (["House's coin", "Winner starts"], {"winner_starts": True}),
        (["Target"], {"target": 5}),
        (["Target", "Ante"], {"ante": 1}),
        (["Open end"], {"ante": 1, "open_end": True}),
    ],
)
async def test_the_stake_is_offered_with_the_pub_game_and_is_never_invalid(clicks, rules):
    async with launched() as person:
        await person.click("House rules")
        assert "Winner starts" not in person.text
        spot = person.find("Ante")
        await person.click(spot)
        assert "● Ante" in person.lines[spot[1]]
        for label in clicks:
            await person.click(label)
        assert person.lines[person.find("The pot")[1]].count("●") == 1
        await person.click("Start")
        assert person.game.setup.rules == Rules(scoring="pot", last_pot="played", **rules)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_the_sentence_is_whole_however_many_rules_there_are(size):
    flags = "--ante 100 --winner-starts --cargo either --ties playoff --order clockwise --real-dice"
    async with launched(*flags.split(), "--open-end", "--lang", "nb", size=size) as person:
        assert any(text in person.words for text in what_begins(person.app.screen.setup))


async def test_a_split_without_an_ante_is_refused_with_its_reason():
    async with launched(size=(80, 30)) as person:
        for label in "House rules", "House's coin", "Split pot", "Start":
            await person.click(label)
        assert (person.screen, "needs an ante" in person.words) == ("Setup", True)
        await person.click(person.find("○ Ante"))
        await person.click("Start")
        assert person.state.rules == Rules(scoring="pot", ante=1, tied_pot="split")
