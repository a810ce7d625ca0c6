"""Chances are written as percentages."""

from hypothesis import given
from hypothesis import strategies as st

from ship_tui.text.numbers import chance, chances


def test_only_certainty_is_0_or_100_percent():
    assert [chance(share) for share in (0, 1e-9, 0.5, 1 - 1e-9, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]
    assert chances([1 - 1e-9, 1e-9, 0]) == [">99%", "<1%", "0%"]
    assert chances([1, 0]) == ["100%", "0%"]


@given(st.lists(st.floats(0.001, 1), min_size=2, max_size=33))
def test_a_table_of_chances_adds_up_to_100(weights):
    shown = chances([weight / sum(weights) for weight in weights])
    assert (
        sum(
            {"<1%": 0, ">99%": 100}.get(text) or int(text.strip("<%")) * (text[0] != "<")
            for text in shown
        )
        == 100
    )
