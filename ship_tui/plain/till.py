"""Settling up. If the tab has changed since it was read out, it is read out again, and not paid."""

import re
from dataclasses import replace

from ship_tui.evening.evening import Evening
from ship_tui.evening.session import Session
from ship_tui.evening.till import Offer
from ship_tui.game import State
from ship_tui.game.names import MAX_NAME, name_key
from ship_tui.i18n import _
from ship_tui.plain import console, typed
from ship_tui.reckoning import errors
from ship_tui.reckoning.tab import Tab
from ship_tui.words import tab as words
from ship_tui.words.answers import Answer, how_to_pay, word
from ship_tui.words.commentary import sentence

_AMOUNT = re.compile(r"(?<![\s,:])[\s,:]+([-+]?[.,]?\d\S*?)(?:\s+[^\W\d]+)?[.!]?$")


class Cashier:
    """Remembers what it last read out."""

    def __init__(self, evening: Evening, session: Session | None) -> None:
        self._ledger, self._till, self._session = evening.ledger, evening.till, session
        self._offer: Offer | None = None

    def answer(self, answer: Answer | None, rest: str) -> bool:
        """Returns whether the line was about the tab."""
        try:
            match answer, rest:
                case Answer.SETTLE, "":
                    self._settle()
                case Answer.PAID, _:
                    self._paid(rest)
                case Answer.UNPAID, _:
                    self._unpaid(rest)
                case _:
                    return False
        except errors.Refused as error:
            console.say(words.refusal(error))
            if isinstance(error, errors.TabChanged):
                self._settle()
        return True

    def offer(self, offer: Offer) -> str:
        self._offer = offer
        return _("Type {word} when that is done.", word=word(Answer.PAID)) if offer.debts else ""

    def pay_off(self, state: State, player: int) -> list[str]:
        if not (offer := self._session and self._till.pay_off(self._session, state, player)):
            return []
        lines = map(sentence, words.debt_lines(offer.debts))
        return [words.whole_night(offer.tab, state, player), *lines, self.offer(offer)]

    def _now(self) -> Tab:
        return self._ledger.tab_for(self._session)

    def _shown(self) -> Offer:
        now = self._now()
        return self._offer if self._offer and self._offer.tab.night == now.night else Offer(now)

    def _settle(self) -> None:
        tab = self._now()
        console.say(sentence(self._ledger.title(tab)), *words.read_out(tab), self.offer(Offer(tab)))
        console.say(how_to_pay(tab.debts[0]) if tab.debts else "")

    def _paid(self, line: str) -> None:
        shown = self._shown()
        everyone = not line or typed.only(line) is Answer.ALL
        names, amount = ([], "") if everyone else _parts(self._now(), line)
        if names[1:]:
            # With no amount, it is the whole of their line.
            amount = amount or next(
                (str(d.coins) for d in shown.tab.debts if [*d[:2]] == names), ""
            )
            paid = self._till.give(shown.tab, names[0], names[1], amount)
        else:
            offer = Offer(shown.tab, names[0]) if names else shown
            if amount:
                console.say(how_to_pay(next(iter(offer.debts), None)))
                return
            if not offer.debts:
                self._settle()
                return
            paid = self._till.pay(offer)
        self._offer = shown._replace(tab=replace(shown.tab, payments=[*shown.tab.payments, *paid]))
        back = _("Type {word} to take that back.", word=word(Answer.UNPAID))
        console.say(*(sentence(words.pays(each)) for each in paid), back)

    def _unpaid(self, line: str) -> None:
        now = self._now()
        whose = _person(now, line) if line else None
        paid, heard = (self._till.latest(tab, whose) for tab in (now, self._shown().tab))
        if whose and [each.id for each in paid] != [each.id for each in heard]:
            raise errors.TabChanged
        if paid:
            self._till.take_back(now.night, paid)
            console.say(*(_("Taken back: {payment}.", payment=words.pays(each)) for each in paid))
            self._settle()
        elif whose:
            console.say(_("{name} has no payment to take back.", name=whose))
        else:
            how = _("For an earlier one, type {word} and a name.", word=word(Answer.UNPAID))
            console.say(_("No payment from this window is left to take back."), how)


def _person(tab: Tab, text: str) -> str:
    names = [account.name for account in tab.accounts.values()]
    if (found := typed.named(names, text.strip(" ,"))) is None:
        raise errors.NotOfTheNight
    return names[found]


def _parts(tab: Tab, line: str) -> tuple[list[str], str]:
    """One name or two, and any amount. A name may hold spaces, and end in a number."""
    parts = line.split()
    for end in range(min(len(parts), 2 * MAX_NAME), 0, -1):
        for cut in range(end, 0, -1):
            names = [" ".join(each).strip(",.:") for each in (parts[:cut], parts[cut:end]) if each]
            rest = " ".join(parts[end:])
            if all(name_key(name) in tab.accounts for name in names) and (
                names[1:] or not rest or rest.isdecimal()
            ):
                return [tab.account(name).name for name in names], _amount(rest)
    # Not whole names, so perhaps their beginnings, with a word such as "to" between.
    found = _AMOUNT.search(line)
    first, *others = line[: found.start() if found else None].split() or [""]
    return [_person(tab, name) for name in (first, *others[-1:])], found[1] if found else ""


def _amount(text: str) -> str:
    return found[1] if (found := _AMOUNT.fullmatch(f" {text}")) else text
