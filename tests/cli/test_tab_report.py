"""`ship-tui tab` tells of the debts and the season, and of every night as JSON or CSV."""

import time

import pytest

from ship_tui.i18n import date
from tests.cli.helpers import json_of
from tests.nights import combine, pay, play, restarted
from tests.storage.helpers import execute


def settle():
    service = restarted()
    combine(service)
    pay(service)


@pytest.fixture
def fridays(wait):
    """Berit owes Åse 50 from the first, and Åse owes Berit 60.50 from the second."""
    days = []
    for ante, scores in (50, (9, 5)), ("60.50", (5, 9)):
        wait(7 * 24)
        play(restarted(), *scores, players=["Åse", "Berit"], ante=ante, currency="kr")
        days.append(date(time.time()))
    return days


def test_with_no_games(run):
    assert "Nobody owes anything." in run("tab")[1]
    assert json_of(run, "tab") == []
    assert run("tab --csv") == (0, "\ufeffdate,name,result,paid,set_off,left,currency,tab\n", "")


def test_the_debts_of_all_time_and_the_season_of_this_year(run, fridays, wait):
    wait(366 * 24)
    play(restarted(), 9, 5, players=2)
    today = date(time.time())
    assert run("tab")[1].splitlines() == [
        f"The tab of {fridays[0]} and {fridays[1]}, if combined.",
        "Åse pays Berit 10.50 kr.",
        f"The tab of {today}.",
        "Bo pays Ada 2.",
        "",
        f"The season of {today[:4]}.",
        "Ada: 1 night, 2 coins up.",
        "Bo: 1 night, 2 coins down.",
    ]


def test_json(run, fridays):
    def person(*figures):
        return dict(zip(("name", "result", "paid", "set_off", "left"), figures, strict=True))

    def payment(*figures):
        return dict(zip(("payer", "payee", "amount"), figures, strict=True))

    settle()
    nights = json_of(run, "tab")
    assert nights == [
        {
            "date": fridays[0],
            "tab": fridays[1],
            "currency": "kr",
            "people": [person("Åse", 50, 0, -50, 0), person("Berit", -50, 0, 50, 0)],
            "payments": [],
        },
        {
            "date": fridays[1],
            "tab": fridays[1],
            "currency": "kr",
            "people": [person("Åse", -60.5, 10.5, 50, 0), person("Berit", 60.5, -10.5, -50, 0)],
            "payments": [payment("Åse", "Berit", 10.5)],
        },
    ]
    assert type(nights[0]["people"][0]["result"]) is int
    assert json_of(run, "tab --lang nb") == nights


@pytest.mark.parametrize(("language", "marks"), [("en", ",."), ("nb", ";,")])
def test_csv(run, fridays, language, marks):
    settle()
    expected = (
        "\ufeffdate,name,result,paid,set_off,left,currency,tab\n"
        f'"{fridays[0]}","Åse","50","0","-50","0","kr","{fridays[1]}"\n'
        f'"{fridays[0]}","Berit","-50","0","50","0","kr","{fridays[1]}"\n'
        f'"{fridays[1]}","Åse","-60.50","10.50","50","0","kr","{fridays[1]}"\n'
        f'"{fridays[1]}","Berit","60.50","-10.50","-50","0","kr","{fridays[1]}"\n'
    )
    assert run(f"tab --csv --lang {language}")[1] == expected.translate(str.maketrans(",.", marks))


@pytest.mark.parametrize("flags", ["", "--json", "--csv"])
def test_damage_is_told_apart_from_the_report(run, logbook, fridays, flags):
    execute(logbook, "UPDATE games SET setup = '', summary = '' WHERE rowid = 1")
    status, out, err = run(f"tab {flags}")
    assert (status, "60.5" in out, "cannot be read" in out) == (0, True, False)
    assert f"{fridays[0]}: 1 game cannot be read" in err


def test_the_latest_night_has_a_row_for_whoever_is_carried_to_it(run, service, wait):
    play(service, 9, 0, 0)
    wait(24)
    play(service, 0, 9, players=2)
    combine(service)
    first, second = json_of(run, "tab")
    assert [each["left"] for each in first["people"]] == [0, 0, 0]
    assert second["people"][2] == {"name": "Cy", "result": 0, "paid": 0, "set_off": -2, "left": -2}


def test_every_payment_is_listed(run, fridays):
    assert run("payments")[1] == "No payments yet.\n"
    settle()
    assert run("payments")[1].endswith("  Åse paid Berit 10.50 kr.\n")
    ((made, *rest),) = [each.values() for each in json_of(run, "payments")]
    assert (made[-6:], rest) == ("+00:00", ["Åse", "Berit", 10.5, "kr", fridays[1]])
    head, row = run("payments --csv --lang nb")[1].splitlines()
    assert head == "\ufeffmade;payer;payee;amount;currency;tab"
    assert row.endswith(f';"Åse";"Berit";"10,50";"kr";"{fridays[1]}"')


@pytest.mark.parametrize("report", ["tab --csv", "payments --json", "history", "odds"])
def test_output_writes_what_would_be_printed(run, fridays, report, tmp_path):
    assert run(f"{report} --output {tmp_path}/out") == (0, "", "")
    assert (tmp_path / "out").read_text(encoding="utf-8") == run(report)[1]


def test_a_file_that_cannot_be_written_is_named_with_the_cause(run, logbook, fridays, tmp_path):
    status, out, err = run(f"tab --output {tmp_path}/nowhere/out")
    assert (status, out, "nowhere/out: No such file" in err) == (1, "", True)
    status, out, err = run(f"tab --output {logbook.database.path}")
    assert (status, "holds the saved games" in err, len(logbook.entries())) == (2, True, 2)
