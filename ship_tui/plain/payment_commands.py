"""The payment commands. They record only debts that were printed and are still open."""

from collections.abc import Sequence

from ship_tui.application.payments import Offer
from ship_tui.application.service import GameService
from ship_tui.game import State
from ship_tui.i18n import _
from ship_tui.ledger import errors
from ship_tui.ledger.tab import Debt, Payment, Tab
from ship_tui.plain import console, payment_parser, typed
from ship_tui.plain.answers import Answer, how_to_pay, word
from ship_tui.text import money as words
from ship_tui.text.commentary import sentence


class PaymentCommands:
    """Answers `settle`, `paid` and `unpaid`, and remembers what it last read out."""

    def __init__(self, service: GameService) -> None:
        self._service, self._history, self._payments = service, service.history, service.payments
        self._offer: Offer | None = None
        self._offered_in: State | None = None
        self._heard: set[Debt] = set()
        self._recorded: set[str] = set()
        self._to_redo: list[Payment] = []

    def answer(self, answer: Answer | None, rest: str) -> bool:
        """Return whether the line was about the tab."""
        to_redo, self._to_redo = self._to_redo, []
        try:
            match answer, rest:
                case Answer.SETTLE, "":
                    self._to_redo = to_redo
                    self._settle()
                case Answer.PAID, _:
                    self._paid(rest)
                case Answer.UNPAID, _:
                    self._unpaid(rest)
                case Answer.REDO, "" if to_redo:
                    self._payments.restore(self._shown().tab, to_redo)
                    console.say(*(words.restored([each]) for each in to_redo))
                    self._tell_lines()
                case _:
                    return False
        except errors.Refused as error:
            console.say(words.refusal(error))
            if isinstance(error, errors.TabChanged):
                self._settle()
        return True

    def offer(self, offer: Offer) -> str:
        """Remember the debts being printed, and return how to record them."""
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
        return self._history.tab_for(self._service.session)

    def _shown(self) -> Offer:
        now = self._now()
        if not self._offer or self._offer.tab.night != now.night:
            self._heard = set()
            return Offer(now)
        # Payments go with a leaver's move only if nothing has been played since.
        return self._offer if self._offered_in is self._state else self._offer._replace(leave=None)

    def _settle(self) -> None:
        tab = self._now()
        console.say(
            sentence(self._history.title(tab)), *words.read_out(tab), self.offer(Offer(tab))
        )
        console.say(how_to_pay(tab.debts[0]) if tab.debts else "")

    def _tell_lines(self) -> None:
        tab = self._now()
        console.say(*map(sentence, words.to_pay(tab)), self.offer(Offer(tab)))

    def _paid(self, line: str) -> None:
        shown, now = self._shown(), self._now()
        everyone = not line or typed.only(line) is Answer.ALL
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
        console.say(*(sentence(words.paid(*each.debt)) for each in payments))
        console.say(*(sentence(words.pays(debt)) for debt in remainders))
        console.say(_("Type {word} to take that back.", word=word(Answer.UNPAID)))

    def _unpaid(self, line: str) -> None:
        now = self._now()
        whose = payment_parser.person(_names(now), line) if line else None
        latest, heard = (self._latest(tab, whose) for tab in (now, self._shown().tab))
        if whose and [each.id for each in latest] != [each.id for each in heard]:
            raise errors.TabChanged
        if latest:
            self._payments.take_back(now, latest)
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
