from collections import Counter
from typing import get_args

import pytest

from ship_tui.game import Later, PassTo, Reseat, SitOut
from ship_tui.game.moves import TableChange
from ship_tui.text.table_commands import COMMANDS, change_news
from tests.games import typed


def news(*entries, **options):
    game = typed(*entries, scoring="pot", ante=2, **options)
    return change_news(game.states[-2], game.moves[-1], game.state)


@pytest.mark.parametrize("rounds", [1, 2])
def test_sitting_out_names_the_round_that_it_ends(rounds):
    assert news(9, 5, SitOut(2), rounds=rounds) == "Cy sat out round 1."
    assert news(9, SitOut(2), rounds=rounds) == "Cy sits out this round."


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (Reseat(3, 0), "Di now sits after Ada. Ed is next, and Bo is last."),
        (Reseat(4, 1), "Ed now sits after Bo. Di is next, and Ed is last."),
        (PassTo(4), "The cup is passed to Ed. Bo is next, and Di is last."),
        (Reseat(0, 3), "Ada now sits after Di."),
    ],
)
def test_a_change_that_reorders_the_round_says_who_is_next(change, expected):
    assert news(9, Later(), change, players=5) == expected


def test_every_change_has_one_command_with_a_key_of_its_own():
    assert Counter(each.move for each in COMMANDS) == Counter(get_args(TableChange))
    keys = [*(each.key for each in COMMANDS), *"btuyoq"]
    assert len(set(keys)) == len(keys)
