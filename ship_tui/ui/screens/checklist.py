"""What Settle up and the Money page share: ticking lines, taking back, and the status line."""

from collections.abc import Callable

from textual import events

from ship_tui.i18n import N_, _
from ship_tui.ledger.errors import Refused
from ship_tui.text import money as words
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.payment_steps import PaymentSteps
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.copy import COPY
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.commands import EVERY_TAP, ONCE, REDO, Command

OTHER = Command("a", "other", N_("Other amount"), group=ONCE)
TAKE_BACK = Command("u", "take_back", N_("Take back"), group=EVERY_TAP)
TICK = Command(
    "space", "tick", N_("Tick"), key_display=N_("Space"), group=EVERY_TAP, keys_only=True
)


class ChecklistScreen(BaseScreen[None]):
    CSS_PATH = ["settle.tcss"]
    AUTO_FOCUS = "ChecklistView"
    BINDINGS = [OTHER, TAKE_BACK, COPY, REDO, TICK]

    def __init__(self, context: AppContext, steps: PaymentSteps) -> None:
        super().__init__(context)
        self.steps = steps
        self._problem = ""
        self._typing = False

    def read_again(self) -> None:
        """Read what is stored, and show it."""
        raise NotImplementedError

    def show_status(self, damage: str, any_open: bool) -> int:
        """Show a problem or the latest step, and return how many rows that takes."""
        warning = self._problem or damage
        status = f"! {warning}" if warning else self._last_step(any_open)
        rows = wrap(status, self.app.size.width - 2)
        text = "\n".join(rows)
        self.query_one("#status", TextLine).show(text or " ", warning and text.removeprefix("! "))
        return max(len(rows), 1)

    def _last_step(self, any_open: bool) -> str:
        if not self.steps.done:
            return _("Tick a line when it has been paid.") if any_open else ""
        payments, paid = self.steps.done[-1]
        if paid:
            return _("Take back would undo: {payment}.", payment=words.in_short(payments))
        return _("Take back would tick again: {payment}.", payment=words.in_short(payments))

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

    def on_option_list_option_highlighted(self) -> None:
        self.show_if_in_view()

    def action_take_back(self) -> None:
        if self.steps.done:
            self.attempt(self.steps.undo)
        else:
            self.say(_("There is nothing to take back."))

    def action_redo(self) -> None:
        if self.steps.undone:
            self.attempt(self.steps.redo)
        else:
            self.say(_("There is nothing to put back."))

    def attempt(self, change: Callable[[], object]) -> None:
        self._problem = ""
        try:
            change()
        except Refused as error:
            self._problem = words.refusal(error)
        self.read_again()

    def say(self, problem: str) -> None:
        self._problem = problem
        self.show_if_in_view()
