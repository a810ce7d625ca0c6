"""A spreadsheet reads names as text, and amounts as numbers."""

import csv

import pytest

from tests.nights import play

FORMULAS = ["=1+1", "-Bo", "$5", "@Cy", "007", "1/2"]
ORDINARY = ["Åse", "Di; Ed", "Flo, Jr", 'Al "Hook" Li', "Player 2"]


@pytest.mark.parametrize(("report", "column"), [("tab", "result"), ("history", "tab")])
@pytest.mark.parametrize(("language", "delimiter", "point"), [("en", ",", "."), ("nb", ";", ",")])
def test_names_stay_text_and_amounts_stay_numbers(
    run, service, report, column, language, delimiter, point
):
    play(service, 9, *[5] * 10, players=FORMULAS + ORDINARY, ante="0.25", currency="=A")
    out = run(f"{report} --csv --lang {language}")[1]
    assert out.encode().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(out[1:].splitlines(), delimiter=delimiter))
    assert [row["name"] for row in rows] == [f"'{name}" for name in FORMULAS] + ORDINARY
    assert [row[column] for row in rows] == [f"2{point}50", *[f"-0{point}25"] * 10]
    assert {row["currency"] for row in rows} == {"'=A"}
