"""A dialog shows the tab as text to copy."""

from ship_tui.game import Leave
from tests.ui.helpers import at_the_pub, other_window
from tests.ui.person import launched


async def test_copy_has_one_moments_figures_and_never_says_that_it_worked():
    at_the_pub(2, 9, open_end=False, rounds=1)
    async with launched("--resume") as person:
        await person.press(*"2\n")
        other_window().correct(1, 1, 12)
        await person.press("k")
        lines = ["Bo won the night, 1 coin up.", "Bo 1 up, Ada 1 down.", "Ada pays Bo 1."]
        assert person.app.clipboard.splitlines()[1:] == lines
        assert set(lines) < {line.strip() for line in person.lines}
        assert "Copied" not in person.text


async def test_copy_has_what_was_paid_so_that_its_lines_add_up():
    at_the_pub(3, 9, 0, 0).play(Leave(2))
    async with launched("--resume") as person:
        await person.press("t", "b", " ", "k")
        assert person.app.clipboard.splitlines()[2:] == [
            "Ada 2 up, Bo 1 down, Cy 1 down.",
            "Bo paid Ada 1.",
            "Cy pays Ada 1.",
        ]


async def test_names_stay_text_on_the_tab_and_in_what_is_copied():
    names = ["[b]Ada[/]", "{n} :dog:"]
    at_the_pub(names, 9, open_end=False, rounds=1)
    async with launched("--resume") as person:
        await person.press(*"2\nk")
        assert f"{names[1]} pays {names[0]} 1." in person.app.clipboard
        assert f"{names[1]} pays {names[0]} 1." in person.text
        await person.press("escape", "b")
        assert f"{names[1]} pays {names[0]} 1" in person.text
        assert f"{names[0]} won the night" in person.text
        await person.press("a")
        assert [person.text.count(name) for name in names] == [3, 3]
