"""A tab, from games and payments alone."""

from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ship_tui.ledger import errors
from ship_tui.ledger.changes import any_amount
from ship_tui.ledger.people import Person, Seating
from ship_tui.ledger.tab import Payment, Tab, who_pays_whom
from ship_tui.summary import Entry, PlayerSummary, Summary
from tests.games import NAMES

ID = "2027-01-08/"


def game(id="", **coins):
    lines = [PlayerSummary(name, [7], 0, False, False, 0, n, None) for n, name in enumerate(coins)]
    return Entry(id, 1.0, True, Summary(lines, 1, True, [0] * 6, True), [*coins.values()])


def tab_of(*games):
    return Tab(frozenset([ID]), games)


def paying(tab, payer, payee, coins):
    payment = Payment("", ID, 2.0, Person(payer), Person(payee), coins, "")
    return replace(tab, recorded=[*tab.recorded, payment])


def test_an_account_says_where_a_debt_comes_from():
    tab = paying(tab_of(game("1", Ada=-5, Bo=5), game("2", ADA=-1, Cy=2, Bo=-1)), "ada", "Cy", 2)
    assert [(*each, each.balance) for each in tab.ranking] == [
        ("Bo", (5, -1), 4, 0, 4),
        ("Cy", (None, 2), 2, -2, 0),
        ("ADA", (-5, -1), -6, 2, -4),
    ]
    assert [each.name for each in paying(tab, "Ada", "Bo", 4).winners] == ["Bo"]


def test_one_amount_in_hundredths_gives_them_to_all():
    tab = paying(tab_of(game(Ada=-3, Bo=5, Cy=-2)), "Ada", "Bo", Decimal("0.50"))
    assert [str(debt.coins) for debt in tab.debts] == ["2.50", "2.00"]


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=8), st.data())
def test_paying_a_line_or_part_of_one_moves_no_other(coins, data):
    tab = tab_of(game(**dict(zip(NAMES, [*coins, -sum(coins)], strict=False))))
    assert len(tab.debts) < len(tab.accounts)
    while debts := tab.debts:
        line = data.draw(st.sampled_from(debts))
        part = data.draw(st.integers(1, line.coins))
        tab = paying(tab, *any_amount(tab, line.payer, line.payee, part).debts[0])
        rest = [d._replace(coins=d.coins - part) if d == line else d for d in debts]
        assert tab.debts == [debt for debt in rest if debt.coins]
    assert not any(each.balance for each in tab.ranking)


@pytest.mark.parametrize(
    ("debt", "error"),
    [
        (("Ada", "Zed", 1), errors.UnknownName),
        (("Ada", "ada", 1), errors.PaysOneself),
        (("Ada", "Bo", 0), errors.BadAmount),
        (("Ada", "Bo", Decimal("0.5")), errors.BadAmount),
    ],
)
def test_a_payment_that_cannot_be(debt, error):
    with pytest.raises(error):
        any_amount(tab_of(game(Ada=-3, Bo=3)), *debt)


@pytest.mark.parametrize(
    ("seats", "name"),
    [([], "Ada"), (["Eve"], "Eve"), (["ADA", "Eve"], "ADA"), (["Eve", "Flo"], "Flo")],
)
def test_a_name_stands_while_one_of_its_seats_has_it(seats, name):
    paid_as = Seating(game(str(n), Ada=0, Bo=0) for n in range(len(seats))).person("Ada")
    now = Seating(game(str(n), **{seat: 0, "Bo": 0}) for n, seat in enumerate(seats))
    assert now.now(paid_as).name == name


def test_one_debt_is_split_between_two_winners():
    lines = list(who_pays_whom({"Ada": 3, "Bo": 7, "Cy": -5, "Di": -5}))
    assert lines == [("Cy", "Ada", 3), ("Cy", "Bo", 2), ("Di", "Bo", 5)]
