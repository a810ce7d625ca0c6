"""A tab, from games and payments alone."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ship_tui.ledger import errors
from ship_tui.ledger.payment_checks import check_payment
from ship_tui.ledger.seats import present_name
from ship_tui.ledger.tab import Debt, Payment, Tab, who_pays_whom
from ship_tui.summary import Entry, PlayerSummary, Summary
from tests.games import NAMES


def game(played=1.0, **coins):
    lines = [PlayerSummary(name, [7], 0, False, False, 0, n, None) for n, name in enumerate(coins)]
    return Entry("", played, True, Summary(lines, 1, True, [0] * 6, True), [*coins.values()], 1.0)


def paying(tab, *debt, made=2.0):
    return replace(tab, recorded=[*tab.recorded, Payment(str(debt), made, Debt(*debt))])


def test_an_account_says_where_a_debt_comes_from():
    tab = Tab(1.0, [game(Ada=-5, Bo=5), game(ADA=-1, Cy=2, Bo=-1)])
    tab = paying(tab, "ada", "Cy", 2)
    assert [(*each, each.result, each.balance) for each in tab.ranking] == [
        ("Bo", (5, -1), 0, 0, 4, 4),
        ("Cy", (None, 2), -2, 0, 2, 0),
        ("ADA", (-5, -1), 2, 0, -6, -4),
    ]
    assert [each.name for each in paying(tab, "Ada", "Bo", 4).winners] == ["Bo"]


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=8), st.data())
def test_paying_a_line_or_part_of_one_moves_no_other(coins, data):
    tab = Tab(1.0, [game(**dict(zip(NAMES, [*coins, -sum(coins)], strict=False)))])
    assert len(tab.debts) < len(tab.accounts)
    while debts := tab.debts:
        line = data.draw(st.sampled_from(debts))
        part = data.draw(st.integers(1, line.coins))
        tab = paying(tab, *check_payment(tab, line.payer, line.payee, part))
        rest = [d._replace(coins=d.coins - part) if d == line else d for d in debts]
        assert tab.debts == [debt for debt in rest if debt.coins]
    assert not any(each.balance for each in tab.ranking)


@pytest.mark.parametrize(
    ("debt", "error"),
    [
        (("Ada", "Zed", 1), errors.UnknownName),
        (("Ada", "ada", 1), errors.PaysOneself),
        (("Ada", "Bo", 0), errors.BadAmount),
        (("Ada", "Bo", 4), errors.MoreThanOwed),
        (("Bo", "Ada", 1), errors.MoreThanOwed),
    ],
)
def test_a_payment_that_cannot_be(debt, error):
    with pytest.raises(error):
        check_payment(Tab(1.0, [game(Ada=-3, Bo=3)]), *debt)


@pytest.mark.parametrize(
    ("seats", "name"),
    [([], "Ada"), (["Eve"], "Eve"), (["ADA", "Eve"], "Ada"), (["Eve", "Flo"], "Flo")],
)
def test_a_name_stands_while_one_of_its_seats_has_it(seats, name):
    assert present_name("Ada", seats) == name


def test_one_debt_is_split_between_two_winners():
    lines = list(who_pays_whom({"Ada": 3, "Bo": 7, "Cy": -5, "Di": -5}))
    assert lines == [("Cy", "Ada", 3), ("Cy", "Bo", 2), ("Di", "Bo", 5)]
