"""A payment of any amount, between any two people on a tab."""

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Input, OptionList

from ship_tui.application.payments import as_typed
from ship_tui.game.names import MAX_NAME
from ship_tui.i18n import N_, _, amount
from ship_tui.ledger.changes import Offer
from ship_tui.ledger.errors import Refused
from ship_tui.ledger.tab import Debt, Tab
from ship_tui.text import money as words
from ship_tui.text.device import by_touch
from ship_tui.text.numbers import stepped
from ship_tui.ui.art.text import fit
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.dialog import DialogScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import StepButton, as_a_row
from ship_tui.ui.widgets.commands import BACK, QUIT_WHILE_TYPING, Command
from ship_tui.ui.widgets.text_field import TextField
from ship_tui.ui.widgets.text_page import paragraph

PAID = Command("enter", "answer", N_("Paid"), primary=True)


class PaymentScreen(DialogScreen[Offer]):
    BINDINGS = [PAID]

    def __init__(self, context: AppContext, tab: Tab, debt: Debt | None) -> None:
        super().__init__(context)
        self._names = [each.name for each in tab.accounts.values()]
        self._tab, self._problem = tab, ""
        self._debt = debt or Debt(self._names[0], self._names[-1], 1)

    @property
    def _people(self) -> tuple[str, str]:
        payer, payee = (each.highlighted or 0 for each in self._lists)
        return self._names[payer], self._names[payee]

    def compose(self) -> ComposeResult:
        self.title = _("Other amount")
        self._amount, self._line = (
            TextField(amount(self._debt.coins), id="amount", numeric=True),
            TextLine(id="sum"),
        )
        width = min(self.app.size.width // 2 - 5, MAX_NAME)
        self._lists = [
            OptionList(*(as_a_row(Content(fit(name, width, self._names))) for name in self._names))
            for _side in range(2)
        ]
        self._lists[0].highlighted = self._names.index(self._debt.payer)
        self._lists[1].highlighted = self._names.index(self._debt.payee)
        less, more = StepButton("−", "count(-1)"), StepButton("+", "count(1)")
        with self.card(BACK, QUIT_WHILE_TYPING, short=False):
            with HorizontalGroup(id="people"):
                for title, people in zip((_("From"), _("To")), self._lists, strict=True):
                    yield VerticalGroup(paragraph(title, "prompt"), people)
            yield HorizontalGroup(less, self._amount, more, id="coins")
            yield self._line
            yield self.button_row(PAID, BACK.saying(_("Cancel")))

    def on_mount(self) -> None:
        # A phone's keyboard would cover the people.
        self.set_focus(None if by_touch() else self._amount)
        for people in self._lists:
            self.call_after_refresh(people.scroll_to_highlight)

    def show(self) -> None:
        super().show()
        payer, payee = self._people
        said = words.paid(payer, payee, self._amount.value.strip())
        self._line.show(said, self._problem)

    @on(Input.Changed)
    @on(OptionList.OptionHighlighted)
    def _clear_problem(self) -> None:
        self._problem = ""
        self.show_if_in_view()

    @on(OptionList.OptionHighlighted)
    def _suggest_their_line(self) -> None:
        """An amount that has not been changed follows the choice of people."""
        line = next((debt for debt in self._tab.debts if debt[:2] == self._people), None)
        if line and line != self._debt and self._amount.value == amount(self._debt.coins):
            self._debt, self._amount.value = line, amount(line.coins)

    @on(OptionList.OptionSelected)
    def _to_the_amount(self) -> None:
        if not by_touch():
            self._amount.focus()

    def action_count(self, step: int) -> None:
        self._amount.value = stepped(self._amount.value, step, 1)

    @on(Input.Submitted)
    def action_answer(self) -> None:
        try:
            self.dismiss(as_typed(self._tab, *self._people, self._amount.value))
        except Refused as error:
            self._problem = words.refusal(error)
            self._amount.select_all()
            self.show()
