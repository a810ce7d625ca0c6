"""The payment commands. They record only debts that were printed and are still open."""

import time
from collections.abc import Sequence

from ship_tui.application.payments import Offer
from ship_tui.application.service import GameService
from ship_tui.game import State
from ship_tui.game.errors import BadCurrency
from ship_tui.i18n import _, date, read_date
from ship_tui.ledger import errors
from ship_tui.ledger.tab import Debt, Payment, Tab
from ship_tui.plain import console, payment_parser, typed
from ship_tui.plain.answers import Answer, how_to_pay, word
from ship_tui.plain.debt_commands import DebtCommands
from ship_tui.text import money as words
from ship_tui.text.commentary import sentence
from ship_tui.text.numbers import read_currency
from ship_tui.text.problems import setup_problem


class PaymentCommands:
    """Answers `settle`, `paid` and `unpaid`, and remembers what it last read out."""

    def __init__(self, service: GameService) -> None:
        self._service, self._history, self._payments = service, service.history, service.payments
        self._offer: Offer | None = None
        self._offered_in: State | None = None
        self._heard: set[Debt] = set()
        self._recorded: set[str] = set()
        self._to_redo: Sequence[Payment] = []
        self._debts = DebtCommands(service)
        self._across = False
        """Whether `debts` was read out last, so that `paid` goes across nights."""
        self._night: float | None = None
        """The night that was asked for by its date, until another tab is read out."""
        self._to_copy: list[str] = []

    def answer(self, answer: Answer | None, rest: str) -> bool:
        """Return whether the line was about the tab."""
        to_redo, self._to_redo = self._to_redo, []
        to_copy, self._to_copy = self._to_copy, []
        try:
            match answer, rest:
                case Answer.SETTLE, "":
                    self._to_redo, self._night = to_redo, None
                    self._settle()
                case Answer.SETTLE, _ if rest[0].isdigit():
                    self._settle_on(rest)
                case Answer.DEBTS, "":
                    self._to_redo, self._night = to_redo, None
                    self._across, self._to_copy = True, self._debts.tell_debts()
                case Answer.SEASON, _ if not rest or typed.read(rest).answer is Answer.ALL:
                    self._to_copy = self._debts.tell_season(all_time=bool(rest))
                case Answer.COPY, "" if to_copy:
                    console.say(*to_copy)
                case Answer.CURRENCY, _:
                    self._relabel(rest)
                case Answer.PAID, _ if self._across:
                    self._debts.paid(rest)
                case Answer.UNPAID, "" if self._across and (taken := self._debts.take_back()):
                    self._to_redo = taken
                    console.say(words.voided(taken))
                    console.say(_("Type {word} to put that back.", word=word(Answer.REDO)))
                    self._debts.tell_debts()
                case Answer.PAID, _:
                    self._paid(rest)
                case Answer.UNPAID, _:
                    self._unpaid(rest)
                case Answer.REDO, "" if to_redo:
                    self._payments.restore(to_redo)
                    console.say(*(words.restored([each]) for each in to_redo))
                    if self._across:
                        self._debts.restored(to_redo)
                        self._debts.tell_debts()
                    else:
                        self._tell_lines()
                case _:
                    self._night = None
                    return False
        except errors.Refused as error:
            console.say(words.refusal(error))
            if isinstance(error, errors.TabChanged) and self._across and answer is Answer.PAID:
                self._debts.tell_debts()
            elif isinstance(error, errors.TabChanged):
                self._settle()
        return True

    def offer(self, offer: Offer) -> str:
        """Remember the debts being printed, and return how to record them."""
        self._across = False
        self._night = self._night if self._night == offer.tab.night else None
        self._offer, self._offered_in, self._heard = offer, self._state, set(offer.debts)
        return _("Type {word} when that is done.", word=word(Answer.PAID)) if offer.debts else ""

    def pay_off(self, state: State, player: int) -> list[str]:
        session = self._service.session
        if not (offer := session and self._payments.pay_off(session, state, player)):
            return []
        lines = (sentence(words.pays(debt)) for debt in offer.debts)
        return [words.whole_night(offer.tab, state, player), *lines, self.offer(offer)]

    @property
    def _state(self) -> State | None:
        return self._service.session.game.state if self._service.session else None

    def _now(self) -> Tab:
        if self._night:
            return self._history.tab(self._night)
        return self._history.tab_for(self._service.session)

    def _shown(self) -> Offer:
        now = self._now()
        if not self._offer or self._offer.tab.night != now.night:
            self._heard = set()
            return Offer(now)
        # Payments go with a leaver's move only if nothing has been played since.
        return self._offer if self._offered_in is self._state else self._offer._replace(leave=None)

    def _settle_on(self, typed_date: str) -> None:
        try:
            tab = self._history.tab_on(read_date(typed_date))
        except ValueError:
            console.say(_("That is not a date. Type it as {date}.", date=date(time.time())))
            return
        if tab:
            self._night = tab.night
            self._settle()
        else:
            console.say(_("No night with a tab has that date."))

    def _relabel(self, label: str) -> None:
        session = self._service.session
        night = self._night or (session and session.tab_night)
        if not (night and label):
            console.say(_("In a game with an ante, type: {word} kr.", word=word(Answer.CURRENCY)))
            return
        try:
            currency = read_currency(label)
        except BadCurrency as error:
            console.say(setup_problem(error))
            return
        before = self._history.tab(night).currency
        self._service.relabel(night, currency)
        console.say(words.relabelled(night, before, currency))

    def _settle(self) -> None:
        tab = self._now()
        self._to_copy = words.for_a_chat(tab) if tab.accounts else []
        console.say(
            sentence(self._history.title(tab)), *words.read_out(tab), self.offer(Offer(tab))
        )
        console.say(how_to_pay(tab.debts[0]) if tab.debts else "")

    def _tell_lines(self) -> None:
        tab = self._now()
        console.say(*map(sentence, words.to_pay(tab)), self.offer(Offer(tab)))

    def _paid(self, line: str) -> None:
        shown, now = self._shown(), self._now()
        everyone = payment_parser.means_everyone(_names(now), line)
        names, amount = ([], "") if everyone else payment_parser.read_payment(_names(now), line)
        debts = Offer(now, names[0] if names else shown.whose).debts
        if names[1:]:
            debts = [debt for debt in debts if list(debt[:2]) == names]
            if amount or not debts:
                self._tell_paid(shown, self._payments.give(shown.tab, names[0], names[1], amount))
                return
        if amount:
            console.say(how_to_pay(debts[0] if debts else None))
        elif debts and self._heard.issuperset(debts):
            self._tell_paid(shown, self._payments.pay(shown, debts))
        else:
            if debts:
                console.say(_("That has not been read out, so nothing was recorded."))
            self._settle()

    def _tell_paid(self, shown: Offer, payments: Sequence[Payment]) -> None:
        now, pairs = self._now(), {each.debt.pair for each in payments}
        remainders = [debt for debt in now.debts if debt.pair in pairs]
        self._offer = shown._replace(tab=now)
        self._heard = self._heard.intersection(now.debts).union(remainders)
        self._recorded.update(each.id for each in payments)
        console.say(*(sentence(words.recorded(each)) for each in payments))
        console.say(*(sentence(words.pays(debt)) for debt in remainders))
        console.say(_("Type {word} to take that back.", word=word(Answer.UNPAID)))

    def _unpaid(self, line: str) -> None:
        now = self._now()
        whose = payment_parser.person(_names(now), line) if line else None
        latest, heard = (self._latest(tab, whose) for tab in (now, self._shown().tab))
        if whose and [each.id for each in latest] != [each.id for each in heard]:
            raise errors.TabChanged
        if latest:
            self._payments.take_back(latest)
            self._to_redo = latest
            console.say(*(words.voided([each]) for each in latest))
            console.say(_("Type {word} to put that back.", word=word(Answer.REDO)))
            self._tell_lines()
        elif whose:
            console.say(_("{name} has no payment to take back.", name=whose))
        else:
            how = _("For an earlier one, type {word} and a name.", word=word(Answer.UNPAID))
            console.say(_("No payment from this window is left to take back."), how)

    def _latest(self, tab: Tab, whose: str | None) -> list[Payment]:
        """Return that person's payments that were recorded last, or else this window's."""
        own = [
            each
            for each in tab.payments
            if (each.debt.concerns(whose) if whose else each.id in self._recorded)
        ]
        return [each for each in own if each.made == own[-1].made]


def _names(tab: Tab) -> list[str]:
    return [account.name for account in tab.accounts.values()]
