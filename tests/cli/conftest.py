"""This runs the command line in the test's own process."""

import pytest

from ship_tui import cli
from ship_tui.i18n import use_language


@pytest.fixture
def run(capsys):
    def run(line):
        status = cli.main(line.split())
        return status, *capsys.readouterr()

    yield run
    use_language("en")
