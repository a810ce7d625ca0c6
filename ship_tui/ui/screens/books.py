"""What Settle up and the Money page share: making a change, taking it back, and saying so."""

from collections.abc import Callable

from textual import events

from ship_tui.i18n import N_, _
from ship_tui.ledger.changes import Change
from ship_tui.ledger.errors import Refused
from ship_tui.text import money as words
from ship_tui.text.commentary import sentences
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.reading import COPY, NewsScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.commands import EVERY_TAP, REDO, Command

TAKE_BACK = Command("u", "take_back", N_("Take back"), group=EVERY_TAP)
TICK = Command(
    "space", "tick", N_("Tick"), key_display=N_("Space"), group=EVERY_TAP, keys_only=True
)
_MOST_STATUS = 4


class BooksScreen(BaseScreen[None]):
    CSS_PATH = ["settle.tcss"]
    BINDINGS = [TAKE_BACK, COPY, REDO, TICK]

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.payments = self.service.payments
        self._problem = self._news = ""
        self._typing = self._stale = False

    def read_again(self) -> None:
        """Read what is stored, and show it."""
        raise NotImplementedError

    def show_status(self, damage: str, advice: str) -> int:
        """Show a problem, or the news, or what Take back would do. Returns its number of rows."""
        warning, undos = self._problem or damage, self.payments.undos
        status = self._news or (words.what_undo_does(undos[-1]) if undos else advice)
        rows = wrap(f"! {warning}" if warning else status, self.app.size.width - 2)
        text = "\n".join(rows)
        self.query_one("#status", TextLine).show(text or " ", warning and text.removeprefix("! "))
        return max(len(rows), 1)

    def intercepts(self, event: events.Event) -> bool:
        """Ignore a name typed by mistake, up to its Enter, so that it pays nothing."""
        typing, self._typing = self._typing, False
        if isinstance(event, events.Key) and not self.too_small:
            if typing and (event.is_printable or event.key == "enter"):
                self._typing = event.key != "enter"
                self.say(_("That looks like typing, so it did nothing. Enter or an arrow ends it."))
                return True
            self._typing = event.is_printable and event.key not in self.active_bindings
        return super().intercepts(event)

    def on_screen_suspend(self) -> None:
        self._stale = True

    def on_screen_resume(self) -> None:
        if self._stale and self.is_active:
            self._stale = False
            self.read_again()

    def action_take_back(self) -> None:
        self._step(self.payments.undo)

    def action_redo(self) -> None:
        self._step(self.payments.redo)

    def attempt(self, change: Callable[[], Change]) -> Change | None:
        """Make a change, and return its opposite. If it is refused, the status says why."""
        self._problem, self._news, opposite = "", "", None
        try:
            opposite = change()
        except Refused as error:
            self._problem = words.refusal(error)
        self.read_again()
        return opposite

    def say(self, problem: str) -> None:
        self._problem = problem
        self.show_if_in_view()

    def _step(self, step: Callable[[], Change]) -> None:
        """Say all that an undo or a redo did, as it may have been on another tab."""
        if not (opposite := self.attempt(step)):
            return
        news = words.what_was_done(opposite, again=True)
        if len(wrap(sentences(*news), self.app.size.width - 2)) > _MOST_STATUS:
            self.app.push_screen(NewsScreen(self.context, self.title or "", news))
        else:
            self._news = sentences(*news)
            self.show_if_in_view()
