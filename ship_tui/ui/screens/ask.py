"""Asks for an amount or a label."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Input

from ship_tui.game.money import Money
from ship_tui.i18n import _
from ship_tui.text.numbers import stepped
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.dialog import DialogScreen
from ship_tui.ui.screens.prompt import OK
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import StepButton
from ship_tui.ui.widgets.commands import BACK, QUIT_WHILE_TYPING
from ship_tui.ui.widgets.text_field import TextField
from ship_tui.ui.widgets.text_page import paragraph


class AskScreen(DialogScreen[str]):
    """The dialog stays open until `why_not` accepts the answer."""

    AUTO_FOCUS = "#answer"
    BINDINGS = [OK]

    def __init__(
        self,
        context: AppContext,
        title: str,
        question: str,
        answer: str,
        why_not: Callable[[str], str | None],
        unit: Money = 0,
    ) -> None:
        """With a `unit`, two buttons change the answer by that much."""
        super().__init__(context)
        self.title, self._question, self._answer = title, question, answer
        self._why_not, self._unit, self._problem = why_not, unit, ""

    def compose(self) -> ComposeResult:
        self._field, self._line = TextField(self._answer, id="answer"), TextLine(classes="detail")
        less, more = StepButton("−", "count(-1)"), StepButton("+", "count(1)")
        less.display = more.display = bool(self._unit)
        with self.card(BACK, QUIT_WHILE_TYPING):
            yield paragraph(self._question, "prompt")
            yield HorizontalGroup(less, self._field, more, id="coins")
            yield self._line
            yield self.button_row(OK, BACK.saying(_("Cancel")))

    def show(self) -> None:
        super().show()
        self._line.show(" ", self._problem)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._answer, self._problem = event.value, ""
        self.show_if_in_view()

    def action_count(self, step: int) -> None:
        self._field.value = stepped(self._field.value, step, self._unit)

    def action_answer(self) -> None:
        if self.focused is self.buttons.button(BACK):
            self.dismiss()
        elif problem := self._why_not(self._field.value):
            self._problem = problem
            self._field.select_all()
            self.show()
        else:
            self.dismiss(self._field.value)
