"""The `ship-tui` command: its flags, its reports, and the start of either view."""

from ship_tui.cli.commands import main

__all__ = ["main"]
