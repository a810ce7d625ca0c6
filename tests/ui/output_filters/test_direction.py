"""A right-to-left name does not turn the rest of its line."""

import sys
import unicodedata

import pytest

from ship_tui.ui.output_filters import keep_left_to_right
from tests.ui.person import launched

MARK = "\u200e"


@pytest.mark.parametrize("name", ["נועה", "عبد الله", "می\u200cنا", "נוֹעָה", "𞤀𞤣𞤤𞤢𞤥"])
def test_a_right_to_left_name_is_closed_once_at_its_end(name):
    assert keep_left_to_right(f"{name}  12 │ {name}, 2") == f"{name}{MARK}  12 │ {name}{MARK}, 2"


def test_every_right_to_left_letter_is_known():
    characters = map(chr, range(sys.maxunicode + 1))
    letters = [c for c in characters if unicodedata.bidirectional(c) in ("R", "AL") and c.isalpha()]
    assert [c for c in letters if keep_left_to_right(c) != c + MARK] == []


async def test_the_mark_reaches_the_terminal_from_pictures_and_controls():
    async with launched() as person:
        await person.paste("נועה")
        assert f"נועה{MARK}" in person.text
        await person.press("\n", "\n")
        assert person.screen == "RollOff"
        assert person.text.count(f"נועה{MARK}") == person.text.count("נועה") > 0
