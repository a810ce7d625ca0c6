"""Reads out the debts across nights and the season, and records what is paid of those debts."""

from collections.abc import Sequence
from contextlib import suppress

from ship_tui.application.service import GameService
from ship_tui.game.errors import BadCurrency
from ship_tui.game.money import same_currency
from ship_tui.game.names import name_key
from ship_tui.i18n import _
from ship_tui.ledger import errors
from ship_tui.ledger.debts import OpenDebt, open_debts
from ship_tui.ledger.tab import Payment
from ship_tui.plain import console, payment_parser
from ship_tui.plain.answers import Answer, word
from ship_tui.text import money, season
from ship_tui.text.commentary import sentence
from ship_tui.text.numbers import read_amount, read_currency


class DebtCommands:
    def __init__(self, service: GameService) -> None:
        self._history, self._payments = service.history, service.payments
        self._heard: list[OpenDebt] = []
        self._recorded: list[list[Payment]] = []

    def tell_debts(self) -> list[str]:
        """Read out the debts, and return the lines."""
        tabs = self._history.open_tabs()
        self._heard = open_debts(tabs)
        lines = [*dict.fromkeys(map(money.damage, tabs)), *season.debt_lines(self._heard)]
        console.say(*lines)
        if self._heard:
            payer, payee, _coins = self._heard[0].debt
            how = _(
                "When a line is paid, type: {word} {payer} {payee}.",
                word=word(Answer.PAID),
                payer=payer,
                payee=payee,
            )
            console.say(how)
        return lines

    def tell_season(self, all_time: bool) -> list[str]:
        """Read out the season, and return the lines."""
        year = None if all_time else self._history.this_year()
        lines = season.season_lines(self._history.season(year), year)
        console.say(*lines)
        if year:
            words = f"{word(Answer.SEASON)} {word(Answer.ALL)}"
            console.say(_("For all time, type {words}.", words=words))
        return lines

    def paid(self, line: str) -> None:
        """Record the lines that were read out: all, one person's, or one. Raises `Refused`."""
        try:
            lines, amount = self._meant(line)
        except errors.UnknownName:
            console.say(_("No debt that was read out has that name, so nothing was recorded."))
            lines, amount = [], ""
        if not lines:
            self.tell_debts()
            return
        payments = self._payments.pay_across(lines, amount or None)
        self._recorded.append(payments)
        keys = {each.key for each in lines}
        left = [each for each in open_debts(self._history.open_tabs()) if each.key in keys]
        self._heard = [each for each in self._heard if each.key not in keys] + left
        for each in lines:
            cash = (
                sum(p.debt.coins for p in payments if not p.is_set_off)
                if amount
                else each.debt.coins
            )
            console.say(sentence(season.paid(each.debt._replace(coins=cash), each.currency)))
        console.say(*(season.debt_lines(left) if left else ()))
        console.say(_("Type {word} to take that back.", word=word(Answer.UNPAID)))

    def take_back(self) -> Sequence[Payment]:
        """Take back what `paid` recorded last, if anything, and return it."""
        if not self._recorded:
            return []
        self._payments.take_back(self._recorded[-1])
        return self._recorded.pop()

    def restored(self, payments: Sequence[Payment]) -> None:
        self._recorded.append(list(payments))

    def _meant(self, line: str) -> tuple[list[OpenDebt], str]:
        people = {
            key: name
            for each in self._heard
            for key, name in zip(each.debt.pair, each.debt[:2], strict=True)
        }
        if payment_parser.means_everyone(list(people.values()), line):
            return self._heard, ""
        names, amount = payment_parser.read_payment(list(people.values()), line)
        lines = [each for each in self._heard if all(map(each.debt.concerns, names))]
        if not names[1:]:
            return ([], "") if amount else (lines, "")
        if names[0] == names[1]:
            raise errors.PaysOneself
        lines = [
            each for each in lines if each.debt.pair[0] == name_key(names[0]) or not each.debt.coins
        ]
        if not lines:
            raise errors.NoSuchDebt(*names)
        with suppress(ValueError, BadCurrency):
            if lines[1:] and amount:
                label = read_currency(read_amount(amount)[1])
                lines = [each for each in lines if same_currency(each.currency, label)]
        if amount and len(lines) != 1:
            raise errors.WhichCurrency
        return lines, amount
