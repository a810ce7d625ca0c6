"""Asks for a name, for who plays a seat, or for both."""

from collections.abc import Callable, Iterable

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import Input, RadioSet

from ship_tui.game import Player
from ship_tui.game.names import clean_name
from ship_tui.i18n import N_, _
from ship_tui.text.device import with_keys
from ship_tui.text.rules import level_habit, level_name
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.setup_form import KINDS
from ship_tui.ui.screens.dialog import DialogScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import MarkedButton
from ship_tui.ui.widgets.commands import BACK, EVERY_REPEAT, ONCE, QUIT_WHILE_TYPING, Command
from ship_tui.ui.widgets.radio_row import RadioRow
from ship_tui.ui.widgets.text_field import NameSuggester, TextField
from ship_tui.ui.widgets.text_page import paragraph

OK = Command("enter", "answer", N_("OK"), primary=True, priority=True, group=ONCE)


class LevelRow(RadioRow):
    BINDINGS = [Command("space", "step(1)", group=EVERY_REPEAT)]


class PromptScreen(DialogScreen[Player]):
    """The dialog stays open until `why_not` accepts the answer."""

    AUTO_FOCUS = "#name, #kind"
    BINDINGS = [OK]

    def __init__(
        self,
        context: AppContext,
        question: str,
        player: Player,
        why_not: Callable[[Player], str | None],
        *,
        suggestions: Iterable[str] | None = None,
        asks_level: bool = False,
    ) -> None:
        """A name is asked for unless `suggestions` is None."""
        super().__init__(context)
        self._question = question
        self.title = _("Who plays?") if asks_level else _("Rename")
        self._player = player
        self._why_not = why_not
        self._suggestions = None if suggestions is None else list(suggestions)
        self._asks_level = asks_level
        self._problem = ""

    def compose(self) -> ComposeResult:
        self._line, self._field = (
            TextLine(classes="detail"),
            TextField(self._player.name, id="name"),
        )
        self._suggestion = MarkedButton(
            action="screen.take_suggestion", classes="quiet", id="suggestion"
        )
        self._suggestion.can_focus = False
        with self.card(BACK, QUIT_WHILE_TYPING):
            yield paragraph(self._question, "prompt")
            if (names := self._suggestions) is not None:
                self._field.suggester = NameSuggester(lambda: names)
                yield from (Center(self._field), Center(self._suggestion))
            if self._asks_level:
                yield Center(
                    LevelRow(map(level_name, KINDS), KINDS.index(self._player.level), id="kind")
                )
            yield self._line
            yield self.button_row(OK, BACK.saying(_("Cancel")))

    def show(self) -> None:
        super().show()
        level = self._player.level if self._asks_level else None
        habit = f"{level_name(level)}: {level_habit(level)}" if level else " "
        self._line.show(habit, self._problem)
        self._suggestion.visible = bool(name := self._field.suggestion)
        self._suggestion.relabel(with_keys(_("Right arrow takes {name}", name=name), f"→ {name}"))

    def on_input_changed(self, event: Input.Changed) -> None:
        self._take(self._player._replace(name=event.value))

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        self._take(self._player._replace(level=KINDS[event.index]))

    def action_take_suggestion(self) -> None:
        self._field.take_suggestion()

    def action_answer(self) -> None:
        if self.focused is self.buttons.button(BACK):
            raise SkipAction
        answer = self._player._replace(name=clean_name(self._player.name))
        if problem := self._why_not(answer):
            self._problem = problem
            self.show()
        else:
            self.dismiss(answer)

    def _take(self, player: Player) -> None:
        self._player, self._problem = player, ""
        self.show()
