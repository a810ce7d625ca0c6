"""A screen that asks one thing, on a card over the harbour."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from ship_tui.ui.art.title import paint_backdrop
from ship_tui.ui.screens.base import Answer, BaseScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import Command
from ship_tui.ui.widgets.picture import StaticPicture


class DialogScreen(BaseScreen[Answer], ModalScreen[Answer]):
    """A dialog is dismissed with its answer, or with None."""

    CSS_PATH = "dialog.tcss"

    @contextmanager
    def card(self, *commands: Command, short: bool = True) -> Iterator[None]:
        paint = partial(paint_backdrop, with_ship=short)
        backdrop = StaticPicture(self.preferences.palette, paint, id="backdrop")
        with self.page(*commands), backdrop, VerticalGroup(id="dialog"):
            yield

    def button_row(self, *commands: Command) -> ButtonRow:
        self.buttons = ButtonRow(*commands, inset=2)
        return self.buttons
