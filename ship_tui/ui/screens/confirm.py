"""Asks for confirmation. No letter answers, so a name typed by mistake cannot."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding

from ship_tui.i18n import N_, _
from ship_tui.storage.errors import StorageFault
from ship_tui.text.problems import never_saved
from ship_tui.text.questions import Question
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.dialog import DialogScreen
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.text_page import TextPage, paragraph

NO = replace(BACK, key_display="", primary=True, id="no")
CHOOSE = Command("", "app.focus_next", N_("Choose"), key_display="← →", keys_only=True)


class ConfirmScreen(DialogScreen[int]):
    """The result is the number of the chosen answer among the `ayes`, from 1."""

    AUTO_FOCUS = "#no"
    BINDINGS = [
        Binding("up", "scroll(-1)", priority=True),
        Binding("down", "scroll(1)", priority=True),
        Binding("pageup", "scroll(-6)"),
        Binding("pagedown", "scroll(6)"),
        Binding("up", "focus_row(-1)"),
        Binding("down", "focus_row(1)"),
    ]

    def __init__(self, context: AppContext, question: Callable[[], Question]) -> None:
        super().__init__(context)
        self._question = question

    def compose(self) -> ComposeResult:
        text, detail, no, ayes, _is_about_money = self._question()
        self.title = _("Are you sure?")
        # The row must know that each button is as wide as the widest.
        widest = max(map(len, (no, *ayes)))
        no, *ayes = (label.center(widest) for label in (no, *ayes))
        answers = (Command("", f"yes({n})", wording=yes) for n, yes in enumerate(ayes, 1))
        with self.card(CHOOSE, BACK, QUIT):
            yield paragraph(text, "prompt")
            yield TextPage(paragraph(detail), id="detail", can_focus=False)
            yield self.button_row(NO.saying(no), *answers)

    def intercepts(self, event: events.Event) -> bool:
        """Ignore letters, so that a name typed by mistake opens nothing."""
        if isinstance(event, events.Key) and (event.character or "").isalpha():
            return event.key != QUIT.key
        return super().intercepts(event)

    def on_mount(self) -> None:
        self.call_after_refresh(self._move_yes_from_pointer)

    def action_scroll(self, lines: int) -> None:
        if not (detail := self.query_one(TextPage)).max_scroll_y:
            raise SkipAction
        detail.scroll_relative(y=lines, animate=False)

    def action_yes(self, answer: int) -> None:
        self.dismiss(answer)

    def _move_yes_from_pointer(self) -> None:
        no, *ayes = self.buttons.buttons.values()
        for yes in ayes:
            if yes.region.contains(*self.app.mouse_position):
                self.buttons.move_child(no, after=yes)
                self.buttons.redraw()


async def confirm(screen: BaseScreen[None], question: Callable[[], Question]) -> int | None:
    """Ask from a worker, and return the answer."""
    return await screen.app.push_screen_wait(ConfirmScreen(screen.context, question))


def _quit_question(faults: Sequence[StorageFault]) -> Question:
    lost = _("If you quit now, the moves that are not saved are lost.")
    detail = f"{never_saved(len(faults), faults[-1])} {lost}"
    return Question(_("Quit without saving?"), detail, _("Play on"), [_("Yes, quit")])


class QuitScreen(ConfirmScreen):
    def __init__(self, context: AppContext, faults: Sequence[StorageFault]) -> None:
        super().__init__(context, partial(_quit_question, faults))
