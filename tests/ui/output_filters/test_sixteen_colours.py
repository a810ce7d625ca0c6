"""Faint colours are replaced on a terminal that has only 16."""

import pytest

from ship_tui.ui.output_filters import keep_readable


@pytest.mark.parametrize(
    ("style", "text", "readable"),
    [
        ("1;30;103", "Ada wins", "30;103"),
        ("1;4;31;107", "Ada", "4;31;107"),
        ("1;97;44", "Roll", "1;97;44"),
        ("91;44", "Ada", "97;44"),
        ("97;46", "Ada", "30;46"),
        ("91;44", "▀▀", "91;44"),
    ],
)
def test_sixteen_colours_are_replaced_only_where_they_would_be_faint(style, text, readable):
    assert keep_readable(f"\x1b[{style}m{text}\x1b[0m") == f"\x1b[{readable}m{text}\x1b[0m"
