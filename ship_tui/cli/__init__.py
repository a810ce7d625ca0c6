"""The `ship-tui` command."""

from ship_tui.cli.commands import main

__all__ = ["main"]
