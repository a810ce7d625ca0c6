"""A night has a start, an end and a name."""

import time

import pytest

from ship_tui.i18n import date
from tests.nights import play, tab


@pytest.mark.parametrize(("hours", "games"), [(-13, 2), (8, 2), (11, 1), (-15, 1)])
def test_a_night_runs_from_six_to_six(service, wait, hours, games):
    play(service, 9, 2, players=2)
    wait(hours)
    play(service, 9, 2, players=2)
    assert len(tab(service).games) == games


def test_a_night_is_named_for_the_date_on_which_it_starts(service, wait):
    today = date(time.time())
    wait(6)
    play(service, 9, 2, players=2)
    wait(24)
    assert service.history.title(tab(service)) == f"The tab of {today}, 1 game"
