"""Mends all that is drawn, on its way to the terminal, so that no widget need think of it."""

from textual.driver import Driver

from ship_tui.ui.output.direction import keep_left_to_right
from ship_tui.ui.output.sixteen_colours import keep_readable


def mending(driver: type[Driver], colour_system: str | None) -> type[Driver]:
    """`colour_system` is Rich's name for the colours that the terminal has."""
    mends = [keep_left_to_right]
    if colour_system in ("standard", "windows"):
        mends.append(keep_readable)

    class Mending(driver):  # type: ignore[valid-type,misc]
        def write(self, data: str) -> None:
            for mend in mends:
                data = mend(data)
            super().write(data)

    return Mending
