"""Dialogs that ask for a text, or for a player."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup
from textual.widgets import Input, RadioSet

from ship_tui.game import Player
from ship_tui.game.money import Money
from ship_tui.game.names import clean_name
from ship_tui.i18n import N_, _
from ship_tui.text.device import with_keys
from ship_tui.text.numbers import stepped
from ship_tui.text.rules import level_habit, level_name
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.setup_form import KINDS
from ship_tui.ui.screens.base import Answer
from ship_tui.ui.screens.dialog import DialogScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import MarkedButton, StepButton
from ship_tui.ui.widgets.commands import BACK, EVERY_REPEAT, ONCE, QUIT_WHILE_TYPING, Command
from ship_tui.ui.widgets.radio_row import RadioRow
from ship_tui.ui.widgets.text_field import NameSuggester, TextField
from ship_tui.ui.widgets.text_page import paragraph

OK = Command("enter", "answer", N_("OK"), primary=True, priority=True, group=ONCE)


class LevelRow(RadioRow):
    BINDINGS = [Command("space", "step(1)", group=EVERY_REPEAT)]


class AskScreen(DialogScreen[Answer]):
    """The dialog stays open until `why_not` accepts the answer."""

    AUTO_FOCUS = "#answer, #name, #kind"
    BINDINGS = [OK]

    def __init__(
        self,
        context: AppContext,
        question: str,
        answer: Answer,
        why_not: Callable[[Answer], str | None],
    ) -> None:
        super().__init__(context)
        self._question, self.answer, self._why_not, self._problem = question, answer, why_not, ""

    def controls(self) -> ComposeResult:
        raise NotImplementedError

    def remark(self) -> str:
        return " "

    def compose(self) -> ComposeResult:
        self._line = TextLine(classes="detail")
        with self.card(BACK, QUIT_WHILE_TYPING):
            yield from (paragraph(self._question, "prompt"), *self.controls(), self._line)
            yield self.button_row(OK, BACK.saying(_("Cancel")))

    def show(self) -> None:
        super().show()
        self._line.show(self.remark(), self._problem)

    def take(self, answer: Answer) -> None:
        self.answer, self._problem = answer, ""
        self.show_if_in_view()

    def action_answer(self) -> None:
        if self.focused is self.buttons.button(BACK):
            self.dismiss()
        elif problem := self._why_not(self.answer):
            self._problem = problem
            for field in self.query("#answer").results(TextField):
                field.select_all()
            self._line.scroll_visible(animate=False)
            self.show()
        else:
            self.dismiss(self.answer)


class AskTextScreen(AskScreen[str]):
    unit: Money = 0
    """If it is set, two buttons change the answer by this much."""

    def controls(self) -> ComposeResult:
        self._field = TextField(self.answer, id="answer", numeric=bool(self.unit))
        less, more = StepButton("−", "count(-1)"), StepButton("+", "count(1)")
        less.display = more.display = bool(self.unit)
        yield HorizontalGroup(less, self._field, more, id="coins")

    def on_input_changed(self, event: Input.Changed) -> None:
        self.take(event.value)

    def action_count(self, step: int) -> None:
        self._field.value = stepped(self._field.value, step, self.unit)


class AskPlayerScreen(AskScreen[Player]):
    def __init__(
        self,
        context: AppContext,
        question: str,
        player: Player,
        why_not: Callable[[Player], str | None],
        suggestions: list[str] | None = None,
        asks_level: bool = False,
    ) -> None:
        """A name is asked for unless `suggestions` is None."""
        super().__init__(context, question, player, why_not)
        self.title = _("Who plays?") if asks_level else _("Rename")
        self._suggestions, self._asks_level = suggestions, asks_level

    def controls(self) -> ComposeResult:
        self._field = TextField(self.answer.name, id="name")
        self._suggestion = MarkedButton("", "screen.take_suggestion", "quiet", "suggestion")
        self._suggestion.can_focus = False
        if (names := self._suggestions) is not None:
            self._field.suggester = NameSuggester(lambda: names)
            self._field.suggests_at_once = self._asks_level
            yield from (Center(self._field), Center(self._suggestion))
        if self._asks_level:
            yield Center(LevelRow(map(level_name, KINDS), KINDS.index(self.answer.level), "kind"))

    def remark(self) -> str:
        level = self.answer.level if self._asks_level else None
        return f"{level_name(level)}: {level_habit(level)}" if level else " "

    def show(self) -> None:
        super().show()
        self._suggestion.visible = bool(name := self._field.suggestion)
        self._suggestion.relabel(with_keys(_("Right arrow takes {name}", name=name), f"→ {name}"))

    def on_input_changed(self, event: Input.Changed) -> None:
        self.take(self.answer._replace(name=clean_name(event.value)))

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        self.take(self.answer._replace(level=KINDS[event.index]))

    def action_take_suggestion(self) -> None:
        self._field.take_suggestion()
