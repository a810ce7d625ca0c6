"""What the launch imports."""

import re
import sys

import pytest

from tests.terminal.tty import Terminal
from tests.ui.person import stored

LISTING_IMPORTS = """
import sys
from ship_tui.cli import main
main([])
print(*sys.modules)
"""


@pytest.mark.parametrize("returning", [False, True])
def test_setup_is_shown_without_the_solver_or_the_statistics(returning):
    if returning:
        stored()
    with Terminal([sys.executable, "-c", LISTING_IMPORTS]) as terminal:
        terminal.see("Continue" if returning else "Start", "House rules")
        terminal.send("\x03")
        assert terminal.exit_status() == 0
    imported = terminal.output.decode()
    assert "ship_tui.ui.screens.setup" in imported
    assert not re.findall(r"ship_tui\.(?:analysis|stats)\S*|\bstatistics\b", imported)
