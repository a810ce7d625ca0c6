import pytest

from ship_tui.analysis.quadrature import points


@pytest.mark.parametrize("count", [1, 2, 5, 16])
def test_the_points_integrate_every_power_that_they_promise(count):
    for power in range(2 * count):
        integral = sum(weight * at**power for at, weight in points(count))
        assert integral == pytest.approx(1 / (power + 1))
