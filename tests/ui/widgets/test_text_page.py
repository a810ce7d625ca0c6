import pytest
from rich.console import Console

from ship_tui.ui.art.palette import palette_for
from ship_tui.ui.widgets.text_page import hanging, paragraph

TEXT = "sjansen gikk fra 42\u00a0% til 100\u00a0%."


@pytest.mark.parametrize("width", range(12, 36))
def test_no_line_parts_a_number_from_its_percent_sign(width):
    for widget in paragraph(TEXT), hanging([("·", TEXT)], palette_for("dark", "truecolor")):
        console = Console(width=width)
        with console.capture() as capture:
            console.print(widget.content)
        assert "42\u00a0%" in capture.get()
        assert "100\u00a0%" in capture.get()
