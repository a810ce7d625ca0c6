"""Settling up. If the tab has changed since it was read out, it is read out again, and not paid."""

from functools import partial

from ship_tui.evening.ledger import Ledger
from ship_tui.i18n import _
from ship_tui.plain import console
from ship_tui.storage.tab import Tab
from ship_tui.words import pub, spoken
from ship_tui.words.answers import Answer, word


class Till:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._offered: tuple[Tab, str | None] | None = None
        """The tab as it was read out: for everyone, or for one who left."""

    def offer(self, tab: Tab, name: str | None = None) -> str:
        self._offered = tab, name
        return (
            _("Type {word} when that is done.", word=word(Answer.PAID)) if tab.debts(name) else ""
        )

    def pay_off(self, name: str) -> list[str]:
        tab = self._ledger.tab()
        lines = map(spoken.sentence, pub.debt_lines(tab.debts(name)))
        return [*lines, self.offer(tab, name)] if tab.debts(name) else []

    def settle(self) -> None:
        tab = self._ledger.tab()
        console.say(*spoken.tab_lines(tab), self.offer(tab))

    def paid(self) -> None:
        now = self._ledger.tab()
        tab, name = self._offered or (now, None)
        self._offered, debts = (tab, name), tab.debts(name)
        # Play goes on after someone leaves, but what they are owed stays the same.
        if not debts or any(tab.coins[p] != now.coins[p] for p in ([name] if name else now.coins)):
            self.settle()
        elif self._ledger.change_tab(partial(tab.pay, debts)):
            back = _("Type {word} to take that back.", word=word(Answer.UNPAID))
            console.say(*map(spoken.sentence, pub.paid_lines(debts)), back)

    def unpaid(self) -> None:
        if not (tab := self._ledger.tab()).paid:
            console.say(_("Nothing has been paid tonight."))
        elif self._ledger.change_tab(tab.take_back):
            console.say(_("The latest payments are taken back."))
            self.settle()
