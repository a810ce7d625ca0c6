"""Asks before something is done for good."""

from collections.abc import Callable
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Vertical

from ship_tui.i18n import N_
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.reading import paragraph
from ship_tui.words.questions import Question

NO = replace(BACK, key="escape,n", primary=True, id="no")
YES = Command("y,j", "yes", key_display=N_("y"), id="yes")


class ConfirmScreen(BaseScreen):
    CSS_PATH = "dialog.tcss"
    AUTO_FOCUS = "#no"
    BINDINGS = [NO, YES]

    def __init__(
        self, services: Services, question: Callable[[], Question], on_yes: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._question = question
        self._on_yes = on_yes

    def compose(self) -> ComposeResult:
        self.title, text, detail, no, yes = self._question()
        with self.page(BACK, QUIT), Vertical(id="dialog"):
            yield paragraph(text, "question")
            yield paragraph(detail, "detail")
            yield ButtonRow(NO.saying(no), YES.saying(yes))

    def on_mount(self) -> None:
        self.call_after_refresh(self._keep_yes_from_the_pointer)

    def action_yes(self) -> None:
        self._on_yes()
        self.close()

    def _keep_yes_from_the_pointer(self) -> None:
        if self.query_one("#yes").region.contains(*self.app.mouse_position):
            self.query_one(ButtonRow).move_child(1, before=0)
