import pytest

from ship_tui.text.game_description import table_labels

FOUR = ["Arne", "Berit", "Cato", "Dagny"]


@pytest.mark.parametrize(
    ("tables", "width", "expected"),
    [
        ([["Bo", "Ada"], ["Ada", "Cy"]], 9, ["Bo, Ada", "Ada, Cy"]),
        ([FOUR, [*FOUR[:3], "Eva"], FOUR[:3]], 9, ["Dagny +3", "Eva +3", "Arne +2"]),
        ([FOUR, [*FOUR[:3], "Eva"]], 16, ["Dagny, Arne +2", "Eva, Arne +2"]),
        ([["Christopher", "Bo"], FOUR, FOUR], 9, ["", "Arne +3", ""]),
    ],
)
def test_tables_can_be_told_apart_or_have_no_label(tables, width, expected):
    assert table_labels(tables, width) == expected
