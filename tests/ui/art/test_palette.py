"""The seats' colours and marks can be told apart."""

import pytest
from rich.color import Color, ColorSystem
from wcwidth import wcswidth

from ship_tui.ui.art.palette import palette_for
from tests.colours import EYES, contrast, least_difference


def seats(colour_of, system, count=6):
    """The first ones, as the terminal gets them."""
    rounding = ColorSystem.EIGHT_BIT if system == "256" else ColorSystem.TRUECOLOR
    return [Color.parse(colour_of(n)).downgrade(rounding).get_truecolor().hex for n in range(count)]


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("system", ["truecolor", "256"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_first_six_seats_stay_apart(theme, system, eye):
    palette = palette_for(theme, system)
    assert least_difference(seats(palette.player, system), eye) >= 18
    assert least_difference(seats(palette.flag, system), eye) >= 18


@pytest.mark.parametrize("system", ["truecolor", "256"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_twelve_seats_have_colours_of_their_own(theme, system):
    palette = palette_for(theme, system)
    assert least_difference(seats(palette.player, system, 12), "typical") >= 18
    assert least_difference(seats(palette.flag, system, 12), "typical") >= 18


def test_twelve_seats_have_marks_of_their_own_in_one_cell():
    marks = {palette_for("dark").mark(n) for n in range(12)}
    assert [wcswidth(mark) for mark in marks] == [1] * 12


def test_the_simulation_confuses_what_people_confuse():
    orange_and_green = ["#ffaf5f", "#b0d060"]
    assert least_difference(orange_and_green, "typical") > 40
    assert least_difference(orange_and_green, "deuteranopia") < 10


@pytest.mark.parametrize("system", ["truecolor", "256"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_every_seat_can_be_read(theme, system):
    palette = palette_for(theme, system)
    for back in palette.page, palette.panel, palette.stripe:
        assert min(contrast(name, back) for name in palette.names) >= 4.5
    assert min(contrast(palette.ink, flag) for flag in palette.flags) >= 4.5


@pytest.mark.parametrize("system", ["truecolor", "256", "standard"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_each_of_32_players_has_a_colour_and_mark_of_their_own(theme, system):
    palette = palette_for(theme, system)
    assert len({(palette.player(n), palette.mark(n)) for n in range(32)}) == 32
