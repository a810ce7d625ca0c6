from types import SimpleNamespace

import pytest

from ship_tui.analysis import right_of_way


def test_the_solver_waits_only_for_what_is_left_of_a_frame(monkeypatch):
    slept, times = [], iter([1.0, 1.005, 2.0])
    clock = SimpleNamespace(monotonic=times.__next__, sleep=slept.append)
    monkeypatch.setattr(right_of_way, "time", clock)
    monkeypatch.setattr(right_of_way, "_claimed_until", 0.0)
    right_of_way.claim()
    right_of_way.give_way()
    right_of_way.give_way()
    assert slept == [pytest.approx(0.01)]
