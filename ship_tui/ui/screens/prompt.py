"""Asks for a name, for who plays a seat, or for both."""

from collections.abc import Callable, Iterable

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, RadioSet

from ship_tui.game import Player
from ship_tui.game.names import clean_name
from ship_tui.i18n import _
from ship_tui.ui.models.draft import KINDS
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.bars import Line, Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.choice import Choice
from ship_tui.ui.widgets.reading import paragraph
from ship_tui.ui.widgets.text_field import NameSuggester, TextField
from ship_tui.words.rules import level_habit, level_name


class PromptScreen(BaseScreen, ModalScreen[None]):
    """`on_answer` returns why the answer will not do, or else closes this screen."""

    CSS_PATH = "dialog.tcss"
    BUTTONS = ("ok", "back")

    def __init__(
        self,
        services: Services,
        question: str,
        player: Player,
        on_answer: Callable[[Player], str | None],
        *,
        suggestions: Iterable[str] | None = None,
        asks_level: bool = False,
    ) -> None:
        """With `suggestions`, even none, it asks for a name."""
        super().__init__(services)
        self._question = question
        self._player = player
        self._on_answer = on_answer
        self._suggestions = None if suggestions is None else list(suggestions)
        self._asks_level = asks_level
        self._problem = ""

    def titles(self) -> tuple[str, str]:
        return self._question, ""

    def content(self) -> ComposeResult:
        self._line = Line(classes="detail")
        with Vertical(id="dialog"):
            yield paragraph(self._question, "prompt")
            if (names := self._suggestions) is not None:
                field = TextField(self._player.name, id="name")
                field.suggester = NameSuggester(lambda: names)
                yield Center(field)
            if self._asks_level:
                yield Center(
                    Choice(map(level_name, KINDS), KINDS.index(self._player.level), id="kind")
                )
            yield self._line
            yield self.buttons.add_class("centred")

    def show(self) -> None:
        super().show()
        level = self._player.level if self._asks_level else None
        habit = f"{level_name(level)}: {level_habit(level)}" if level else " "
        self._line.set_class(bool(self._problem), "question").show(self._problem or habit)

    def offers(self) -> list[Offer]:
        return [Offer("ok", _("OK"), "Enter", primary=True), Offer("back", _("Cancel"), "Esc")]

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("Esc", _("Back"), "back"), Shortcut("Ctrl+Q", _("Quit"), "app.quit")]

    def home(self) -> Widget:
        return self.query("#name, #kind").first()

    def guards(self, key: str) -> bool:
        """The Enter that opened this must not answer it, but one after a name always counts."""
        return key in ("enter", "escape")

    def intercepts_key(self, event: events.Key) -> bool:
        if event.key == "enter" and isinstance(self.focused, Choice) and not self.too_small:
            self._answer()
            return True
        return super().intercepts_key(event)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._take(self._player._replace(name=event.value))

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        self._take(self._player._replace(level=KINDS[event.index]))

    @on(Input.Submitted)
    @on(Button.Pressed, "#ok")
    def _answer(self) -> None:
        if problem := self._on_answer(self._player._replace(name=clean_name(self._player.name))):
            self._problem = f"! {problem}"
            self.show()

    def _take(self, player: Player) -> None:
        self._player, self._problem = player, ""
        self.show()
