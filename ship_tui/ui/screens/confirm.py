"""Asks before something is done for good. No letter can answer, so nor can a name."""

from collections.abc import Callable
from dataclasses import replace

from textual import events
from textual.app import ComposeResult

from ship_tui.i18n import N_, _
from ship_tui.ui.art.text import fit
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.dialog import DialogScreen
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.reading import paragraph
from ship_tui.words.questions import Question

NO = replace(BACK, key_display="", primary=True, id="no")
YES = Command("", "yes", id="yes")
CHOOSE = Command("", "app.focus_next", N_("Choose"), key_display="← →")
_MOST_DETAIL = 110


class ConfirmScreen(DialogScreen):
    AUTO_FOCUS = "#no"

    def __init__(
        self, services: Services, question: Callable[[], Question], on_yes: Callable[[], object]
    ) -> None:
        super().__init__(services)
        self._question = question
        self._on_yes = on_yes

    def compose(self) -> ComposeResult:
        text, detail, no, yes = self._question()
        self.title = _("Are you sure?")
        with self.card(CHOOSE, BACK, QUIT):
            yield paragraph(text, "prompt")
            yield paragraph(fit(detail, _MOST_DETAIL), "detail")
            yield self.button_row(NO.saying(no), YES.saying(yes))

    def intercepts(self, event: events.Event) -> bool:
        letter = isinstance(event, events.Key) and (event.character or "").isalpha()
        return super().intercepts(event) or (letter and self.typing and not self.too_small)

    def on_mount(self) -> None:
        self.call_after_refresh(self._keep_yes_from_the_pointer)

    def action_yes(self) -> None:
        self._on_yes()
        self.close()

    def _keep_yes_from_the_pointer(self) -> None:
        if self.query_one("#yes").region.contains(*self.app.mouse_position):
            self.buttons.move_child(1, before=0)
