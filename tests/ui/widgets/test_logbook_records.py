"""The logbook's page of records."""

import re

import pytest

from ship_tui.application.history import History
from tests.games import score
from tests.ui.helpers import SIZES, TWINS, at_the_pub
from tests.ui.person import launched, stored


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
async def test_a_familys_records_are_all_in_view_with_no_word_of_money(size):
    for scores in (12, 2), (9, 2), (2, 5):
        score(stored(["[b]Ada", "Bo"], rounds=1), *scores)
    async with launched(size=size) as person:
        await person.press("f6")
        await person.click("Records")
        assert all(figure in person.text for figure in ("12 points", "2 wins", "1 twelve"))
        assert person.text.count("[b]Ada") == len(re.findall(r"\d{4}-\d\d-\d\d", person.text)) == 3
        assert not re.search("pot|coin|Money", person.text)


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES[::-1])
async def test_every_page_can_be_tapped_and_long_names_are_whole(size):
    at_the_pub(TWINS, 2, 9, ante=10, currency="kr")
    async with launched("--lang", "nb", size=size) as person:
        await person.press("l")
        assert person.lines[1].split() == ["Spill", "Spillere", "Rekorder", "Terninger", "Penger"]
        await person.click("Penger")
        await person.click("Rekorder")
        await person.press("end")
        assert ("20 kr" in person.words, "Beta" in person.text) == (True, True)
        assert "…" not in person.text


async def test_records_are_sought_only_when_their_page_is_turned_to(monkeypatch):
    sought, records = [], History.records
    monkeypatch.setattr(History, "records", lambda *games: sought.append(1) or records(*games))
    stored()
    async with launched() as person:
        await person.press("l", "right")
        assert sought == []
        await person.press("right", "right", "left")
        assert (sought, "Finish a game to set it!" in person.text) == ([1], True)
