"""Lists everything on a screen that can be tapped, with its size in cells."""

from textual.widgets import Button, DataTable, Input, OptionList, RadioButton, Tab

from ship_tui.ui.widgets.listing import Listing
from ship_tui.ui.widgets.picture import Picture


def targets(screen):
    """Yield a name, a width and a height for each."""
    for widget in screen.query("*"):
        if not (widget.visible and widget.region):
            continue
        name, (width, height) = f"{type(widget).__name__}#{widget.id}", widget.region.size
        if isinstance(widget, Picture):
            yield from ((spot.action, *spot.region.size) for spot in widget._canvas.hotspots)
        elif isinstance(widget, Listing):
            lines = [widget._row_on_line(y) for y in range(widget.show_header, 9)]
            if widget.row_count:
                yield (
                    name,
                    width,
                    min(max(lines.count(row) for row in lines if row is not None), height),
                )
        elif isinstance(widget, OptionList):
            if widget.option_count:
                yield name, width, min(widget.virtual_size.height // widget.option_count, height)
        elif isinstance(widget, DataTable):
            if widget.cursor_type != "none":
                yield name, widget.ordered_columns[-1].width, widget.ordered_rows[0].height
        elif (
            isinstance(widget, Button | Input | RadioButton | Tab)
            or name.startswith("CollapsibleTitle")
            or widget.id == "notice"
        ):
            yield name, width, height
