"""A payment is read as people type it."""

import pytest

from tests.nights import paid
from tests.plain.helpers import THREE_WITH_ANTE


@pytest.mark.parametrize(
    ("line", "recorded"),
    [
        ("paid Ada", [("Bo", "Ada", 3), ("Cy", "Ada", 3), ("Mary Jo 2", "Ada", 3)]),
        ("paid bo", [("Bo", "Ada", 3)]),
        ("paid Mary Jo 2", [("Mary Jo 2", "Ada", 3)]),
        ("paid Bo Ada 2", [("Bo", "Ada", 2)]),
        ("Paid Bo, Cy, 1.", [("Bo", "Cy", 1)]),
        ("paid Bo to Ada 2 coins", [("Bo", "Ada", 2)]),
        ("paid Mary Jo 2 Ada 2", [("Mary Jo 2", "Ada", 2)]),
        ("paid Bo Mary Jo 2 1", [("Bo", "Mary Jo 2", 1)]),
        ("paid Bo Ada", [("Bo", "Ada", 3)]),
        ("paid all", [("Bo", "Ada", 3), ("Cy", "Ada", 3), ("Mary Jo 2", "Ada", 3)]),
        ("paid m a 3", [("Mary Jo 2", "Ada", 3)]),
    ],
)
def test_a_payment_is_read_as_people_type_it(play, line, recorded):
    text = play(THREE_WITH_ANTE, f"add Mary Jo 2|9|5|3|0|{line}")
    assert paid() == recorded
    form = "{0} paid {2} to {1}." if recorded[0][1] == "Mary Jo 2" else "{} paid {} {}."
    assert form.format(*recorded[0]) in text


@pytest.mark.parametrize(
    ("line", "recorded"),
    [
        ("paid Tom J. Ada 1", ("Tom J.", "Ada", 1)),
        ("paid Tom J. to a 1", ("Tom J.", "Ada", 1)),
        ("paid Tom J Ada 1", ("Tom J.", "Ada", 1)),
        ("paid Tom J.", ("Tom J.", "Ada", 3)),
        ("paid Tom Ada 1", ("Tom", "Ada", 1)),
        ("paid Tom Tom J. 1", ("Tom", "Tom J.", 1)),
        ("paid Tom,Ada,1", ("Tom", "Ada", 1)),
        ("paid Tom.", ("Tom", "Ada", 3)),
    ],
)
def test_an_exact_name_wins_over_every_looser_reading(play, line, recorded):
    play(THREE_WITH_ANTE, f"rename Bo|Tom|rename Cy|Tom J.|9|5|3|{line}")
    assert paid() == [recorded]


@pytest.mark.parametrize(
    ("line", "could_mean"),
    [("paid An Cy 1", "Ann, Ann Bo or Anton"), ("paid Ann Bo Cy 1", "Ann → Bo Cy or Ann Bo → Cy")],
)
def test_an_ambiguous_name_records_nothing(play, line, could_mean):
    joining = "rename Bo|Ann|add Ann Bo|add Bo Cy|add Anton"
    assert f"That could mean {could_mean}." in play(
        THREE_WITH_ANTE, f"{joining}|9|0|0|0|0|0|{line}"
    )
    assert paid() == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        *((f"paid Bo Ada {n}", "a whole number of coins") for n in ("0", "-1", "1.5", "1,5", "x")),
        ("paid Bo Cy", "No line tells Bo to pay Cy."),
        ("paid Bo Bo 1", "Nobody pays themselves."),
        ("paid Bo 2", "For any amount: paid Bo Ada 1."),
        ("paid Bo Zed 1", "Nobody called Zed is"),
        ("paid Zed", "Nobody called Zed is"),
        ("unpaid Zed", "Nobody called Zed is"),
        ("unpaid Bo", "Bo has no payment"),
        ("unpaid", "No payment from this window"),
    ],
)
def test_a_bad_payment_names_its_cause(play, line, words):
    assert words in play(THREE_WITH_ANTE, f"9|5|3|{line}")
    assert paid() == []
