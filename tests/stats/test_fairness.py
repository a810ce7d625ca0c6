import pytest

from ship_tui.stats.players import Fairness, fairness


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ([0, 0, 0, 0, 0, 59], Fairness.TOO_FEW),
        ([10, 10, 10, 10, 10, 10], Fairness.NORMAL),
        ([100, 100, 100, 100, 73, 127], Fairness.NORMAL),
        ([100, 100, 100, 100, 72, 128], Fairness.UNEVEN),
    ],
)
def test_only_one_fair_table_in_a_hundred_is_called_uneven(counts, verdict):
    assert fairness(counts) is verdict
