"""Filters all output on its way to the terminal."""

from textual.driver import Driver

from ship_tui.ui.output_filters.direction import keep_left_to_right
from ship_tui.ui.output_filters.sixteen_colours import keep_readable


def with_output_filters(driver: type[Driver], colour_system: str | None) -> type[Driver]:
    """`colour_system` is Rich's name for the colours that the terminal has."""
    filters = [keep_left_to_right]
    if colour_system in ("standard", "windows"):
        filters.append(keep_readable)

    class Filtered(driver):  # type: ignore[valid-type,misc]
        def write(self, data: str) -> None:
            for apply in filters:
                data = apply(data)
            super().write(data)

    return Filtered
