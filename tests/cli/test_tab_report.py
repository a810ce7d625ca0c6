"""`ship-tui tab` tells of the debts and the season, and of every night as JSON or CSV."""

import time

import pytest

from ship_tui.i18n import date
from ship_tui.ledger.debts import open_debts
from tests.cli.helpers import json_of
from tests.nights import play, restarted
from tests.storage.helpers import execute


def settle():
    service = restarted()
    service.payments.pay_across(open_debts(service.history.open_tabs()))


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
    assert run("tab --csv") == (0, "\ufeffdate,name,result,paid,set_off,left,currency\n", "")


def test_the_debts_of_all_time_and_the_season_of_this_year(run, fridays, wait):
    wait(366 * 24)
    play(restarted(), 9, 5, players=2)
    today = date(time.time())
    assert run("tab")[1].splitlines() == [
        f"Bo pays Ada 2. (2 from {today})",
        f"Åse pays Berit 10.50 kr. (60.50 from {fridays[1]}, less 50 from {fridays[0]})",
        "",
        f"The season of {today[:4]}.",
        "Ada: 1 night, 2 coins up.",
        "Bo: 1 night, 2 coins down.",
    ]


def test_json(run, fridays):
    def person(*figures):
        return dict(zip(("name", "result", "paid", "set_off", "left"), figures, strict=True))

    def payment(*figures):
        return dict(zip(("payer", "payee", "amount", "set_off"), figures, strict=True))

    settle()
    nights = json_of(run, "tab")
    assert nights == [
        {
            "date": fridays[0],
            "currency": "kr",
            "people": [person("Åse", 50, 0, -50, 0), person("Berit", -50, 0, 50, 0)],
            "payments": [payment("Berit", "Åse", 50, True)],
        },
        {
            "date": fridays[1],
            "currency": "kr",
            "people": [person("Åse", -60.5, 10.5, 50, 0), person("Berit", 60.5, -10.5, -50, 0)],
            "payments": [payment("Åse", "Berit", 50, True), payment("Åse", "Berit", 10.5, False)],
        },
    ]
    assert type(nights[0]["people"][0]["result"]) is int
    assert json_of(run, "tab --lang nb") == nights


@pytest.mark.parametrize(("language", "marks"), [("en", ",."), ("nb", ";,")])
def test_csv(run, fridays, language, marks):
    settle()
    expected = (
        "\ufeffdate,name,result,paid,set_off,left,currency\n"
        f'"{fridays[0]}","Åse","50","0","-50","0","kr"\n'
        f'"{fridays[0]}","Berit","-50","0","50","0","kr"\n'
        f'"{fridays[1]}","Åse","-60.50","10.50","50","0","kr"\n'
        f'"{fridays[1]}","Berit","60.50","-10.50","-50","0","kr"\n'
    )
    assert run(f"tab --csv --lang {language}")[1] == expected.translate(str.maketrans(",.", marks))


@pytest.mark.parametrize("flags", ["", "--json", "--csv"])
def test_damage_is_told_apart_from_the_report(run, logbook, fridays, flags):
    execute(logbook, "UPDATE games SET setup = '', summary = '' WHERE rowid = 1")
    status, out, err = run(f"tab {flags}")
    assert (status, "60.5" in out, "cannot be read" in out) == (0, True, False)
    assert f"{fridays[0]}: 1 game cannot be read" in err
