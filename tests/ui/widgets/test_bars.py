"""The key bar offers commands that everyone can reach."""

import re

import pytest

from tests.ui.helpers import at_the_pub
from tests.ui.person import launched


@pytest.mark.parametrize(
    ("language", "labels"),
    [
        ("en", ["Settings", "Later", "Redo", "Correct", "Undo", "Table", "Scores", "Help"]),
        ("nb", ["Innstillinger", "Senere", "Gjør om", "Rett", "Angre", "Bordet", "Hjelp"]),
    ],
)
async def test_a_finger_reaches_every_command_on_a_phone(language, labels):
    at_the_pub(4, 9, 7)
    async with launched("--resume", "--lang", language, size=(40, 22)) as person:
        await person.press("u")
        assert [label for label in labels if label not in "".join(person.lines[-2:])] == []
        await person.click(labels[0])
        assert person.screen == "Settings"


async def test_the_bar_names_no_key_that_an_editor_or_a_browser_takes():
    async with launched() as person:
        assert "Ctrl+C Quit" in person.text
        assert not re.search(r"Ctrl\+[GQ]", person.text)
        await person.click("Help")
        assert person.screen == "Help"
