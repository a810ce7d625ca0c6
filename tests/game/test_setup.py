import unicodedata
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ship_tui.game import Rules, Ties, errors
from ship_tui.game.names import clean_name
from tests.games import setup_of


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada ", "Ada"),
        ("\u200d\u00a0Ada\u200d ", "Ada"),
        ("[@click=app.quit]x", "[@click=app.quit]x"),
        ("A\x1b[2Jd\x07a\x9b", "A[2Jda"),
        ("\u202eAda\u2066", "Ada"),
        ("Zoe\u0308", "Zoe\u0308"),
        ("👨\u200d👩\u200d👧", "👨\u200d👩\u200d👧"),
        ("می\u200cنا", "می\u200cنا"),
        ("\u200d \u200c\u0301", ""),
    ],
)
def test_names_lose_only_what_a_terminal_would_obey(typed, name):
    assert clean_name(typed) == name


@given(st.text(st.characters() | st.sampled_from(" \u200d\u200c\xa0\u202e\t")))
def test_a_clean_name_stays_clean(typed):
    name = clean_name(typed)
    assert clean_name(name) == name
    assert not any(unicodedata.category(c) == "Cc" for c in name)


@pytest.mark.parametrize(
    ("players", "error"),
    [
        (["Ada"], errors.TooFewPlayers),
        ([str(n) for n in range(33)], errors.TooManyPlayers),
        (["Ada", "ADA"], errors.NameTaken),
        (["Ann Lee", "ann  lee"], errors.NameTaken),
        (["Zo\u00eb", "Zoe\u0308"], errors.NameTaken),
        (["Ada", "x" * 25], errors.NameTooLong),
        (["Ada", ""], errors.BadName),
        (["Ada", "B\x1bo"], errors.BadName),
    ],
)
def test_bad_players_are_refused(players, error):
    with pytest.raises(error):
        setup_of(players)


@pytest.mark.parametrize(
    "length", [{"rounds": 0}, {"rounds": 101}, {"target": 0}, {"target": 1001}]
)
def test_lengths_past_the_limits_are_refused(length):
    with pytest.raises(errors.OutOfRange):
        Rules(**length)


def test_the_limits_themselves_are_allowed():
    assert len(setup_of(32, rounds=100).players) == 32
    assert setup_of(["x" * 24, "y"], target=1000).rules.rounds is None
    assert Rules().rounds == 10
    with pytest.raises(errors.RoundsAndTarget):
        Rules(rounds=3, target=50)


def test_every_error_has_a_message():
    assert str(errors.AlreadyBegun()) == "The game has begun."
    assert str(errors.WrongDiceCount(5, 3)) == "Too many or too few dice were thrown. (5, 3)"


def test_a_new_rule_that_is_an_enum_is_made_from_a_string_without_being_listed():
    @dataclass(frozen=True)
    class WithAnother(Rules):
        second_ties: Ties = Ties.SHARE

    assert WithAnother(second_ties="playoff").second_ties is Ties.PLAYOFF
