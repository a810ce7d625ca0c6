"""Asks before something is done for good."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button

from ship_tui.i18n import _
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import BaseScreen, back_and_quit, letters
from ship_tui.ui.widgets.bars import Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.reading import paragraph
from ship_tui.words.questions import Question


class ConfirmScreen(BaseScreen, ModalScreen[None]):
    CSS_PATH = "dialog.tcss"
    BINDINGS = letters(y="yes", j="yes", n="back")
    BUTTONS = ("back", "yes")

    def __init__(
        self, services: Services, question: Callable[[], Question], on_yes: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._question = question
        self._on_yes = on_yes

    def titles(self) -> tuple[str, str]:
        return self._question().title, ""

    def content(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield paragraph(self._question().text, "question")
            yield paragraph(self._question().detail, "detail")
            yield self.buttons.add_class("centred")

    def offers(self) -> list[Offer]:
        question = self._question()
        return [Offer("back", question.no, "Esc", primary=True), Offer("yes", question.yes, _("y"))]

    def shortcuts(self) -> list[Shortcut]:
        return back_and_quit()

    def home(self) -> Widget:
        return self.buttons.buttons["back"]

    def on_mount(self) -> None:
        self.call_after_refresh(self._keep_yes_from_the_pointer)

    @on(Button.Pressed, "#yes")
    def action_yes(self) -> None:
        self._on_yes()
        self.close()

    def _keep_yes_from_the_pointer(self) -> None:
        if self.buttons.buttons["yes"].region.contains(*self.app.mouse_position):
            self.buttons.move_child(1, before=0)
