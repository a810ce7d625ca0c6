"""Settling up. What is recorded as paid is always what was last read out."""

from functools import partial

from ship_tui.evening.ledger import Ledger
from ship_tui.i18n import _
from ship_tui.plain import console
from ship_tui.storage.tab import Debt, Tab
from ship_tui.words import pub, spoken
from ship_tui.words.answers import Answer, word


class Till:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._offered: tuple[Tab, list[Debt]] | None = None

    def offer(self, tab: Tab, debts: list[Debt]) -> str:
        self._offered = tab, debts
        return _("Type {word} when that is done.", word=word(Answer.PAID)) if debts else ""

    def pay_off(self, name: str) -> list[str]:
        tab = self._ledger.tab()
        debts = tab.debts(name)
        return (
            [*map(spoken.sentence, pub.debt_lines(debts)), self.offer(tab, debts)] if debts else []
        )

    def settle(self) -> None:
        tab = self._ledger.tab()
        console.say(*spoken.tab_lines(tab), self.offer(tab, tab.debts()))

    def paid(self) -> None:
        tab, debts = self._offered or ((tab := self._ledger.tab()), tab.debts())
        self._offered = None
        if not debts:
            console.say(*map(spoken.sentence, pub.debt_lines(debts)))
        elif self._ledger.change_tab(partial(tab.pay, debts)):
            back = _("Type {word} to take that back.", word=word(Answer.UNPAID))
            console.say(*map(spoken.sentence, pub.paid_lines(debts)), back)

    def unpaid(self) -> None:
        if not (tab := self._ledger.tab()).paid:
            console.say(_("Nothing has been paid tonight."))
        elif self._ledger.change_tab(tab.take_back):
            console.say(_("The latest payments are taken back."))
            self.settle()
