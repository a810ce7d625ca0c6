"""The commands about money. They record only lines that were read out and are still open."""

from collections.abc import Sequence

from ship_tui.application.payments import as_typed
from ship_tui.application.service import GameService
from ship_tui.game import State
from ship_tui.game.errors import BadCurrency
from ship_tui.game.names import name_key
from ship_tui.i18n import _
from ship_tui.ledger import errors
from ship_tui.ledger.changes import Change, Offer, joined_by_relabelling
from ship_tui.ledger.nights import season, tonight
from ship_tui.ledger.tab import Debt, Tab
from ship_tui.plain import console, payment_parser, questions, typed
from ship_tui.plain.answers import Answer, Command, how_to_pay, word
from ship_tui.text import money
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.numbers import read_currency
from ship_tui.text.problems import setup_problem
from ship_tui.text.questions import relabelling
from ship_tui.text.season import debt_lines, season_lines


class PaymentCommands:
    def __init__(self, service: GameService) -> None:
        self._service, self._history, self._payments = service, service.history, service.payments
        self._heard: list[Offer] = []
        """The tabs that were read out last, each with the lines that were heard."""
        self._heard_in: State | None = None
        self._all_tabs = False
        """Whether those are all the open tabs, and not one that was asked for."""
        self._undos = self._redos = 0
        """How far `undo` and `redo` are about money, which is until any other line is typed."""
        self._to_copy: list[str] = []

    def answer(self, answer: Command | None, rest: str) -> bool:
        """Return whether the line was about money."""
        to_copy, self._to_copy = self._to_copy, []
        try:
            match answer, rest:
                case Answer.SETTLE, _ if not rest or rest[0].isdigit():
                    self._settle(self._named(rest) or self._history.tab_for(self._service.session))
                case Answer.DEBTS, "":
                    self._debts()
                case Answer.SEASON, _ if not rest or typed.read(rest).answer is Answer.ALL:
                    self._season(None if rest else tonight().year)
                case Answer.COPY, "" if to_copy:
                    console.say(*to_copy)
                case Answer.COMBINE, _:
                    self._combine(rest)
                case Answer.SEPARATE, _:
                    self._tell(self._payments.separate(self._named(rest) or self._in_hand()))
                case Answer.CURRENCY, _:
                    self._relabel(rest)
                case Answer.PAID, _:
                    self._paid(rest)
                case Answer.UNPAID, _:
                    self._unpaid(rest)
                case Answer.UNDO, "" if self._undos:
                    self._tell_taken_back(self._payments.undo())
                case Answer.REDO, "" if self._redos:
                    undo = self._payments.redo()
                    self._redos -= 1
                    self._tell(undo, self._redos, again=True)
                case _:
                    self._move_on()
                    return False
        except errors.Refused as error:
            console.say(money.refusal(error))
            if isinstance(error, errors.TabChanged):
                self._read_out_again()
        except questions.Back:
            pass
        return True

    def offer(self, offer: Offer) -> str:
        """Remember the lines that are being read out, and return how to record them."""
        self._heard, self._heard_in, self._all_tabs = [offer], self._state, False
        return _("Type {word} when that is done.", word=word(Answer.PAID)) if offer.debts else ""

    @property
    def _state(self) -> State | None:
        return self._service.session.game.state if self._service.session else None

    def _move_on(self) -> None:
        """After any other line, only what was heard of the game's own tab still counts."""
        session, self._undos, self._redos, self._all_tabs = self._service.session, 0, 0, False
        own = (each for each in self._heard if session and session.saved.tab_id in each.tab.ids)
        self._heard = [each for each in own if not each.tab.is_proposed]

    def _in_hand(self) -> Tab:
        """Return the one tab that was read out last, or else the game's, as it is now."""
        if self._heard and not self._all_tabs:
            return self._history.tab(max(self._heard[0].tab.ids))
        return self._history.tab_for(self._service.session)

    def _named(self, line: str) -> Tab | None:
        """Return the tab of the date on the line, if it has one. An open tab is preferred."""
        tabs = payment_parser.tabs_by_date(self._history, line)[0] if line else []
        return max(reversed(tabs), key=lambda tab: bool(tab.debts), default=None)

    def _settle(self, tab: Tab) -> None:
        self._to_copy = money.for_a_chat(tab) if tab.accounts else []
        console.say(sentence(money.title(tab, tonight())), *money.read_out(tab))
        console.say(
            self.offer(Offer(tab, tab.debts)), how_to_pay(tab.debts[0]) if tab.debts else ""
        )
        if earlier := money.not_ticked(self._history.earlier_open(tab)):
            console.say(sentences(sentence(earlier), _how_to_hear_all()))

    def _debts(self) -> None:
        books = self._history.books()
        tabs = books.as_offered()
        self._heard, self._all_tabs = [Offer(tab, tab.debts) for tab in tabs], True
        self._to_copy = [*filter(None, [money.all_damage(books)]), *debt_lines(tabs)]
        console.say(*self._to_copy)
        for payer, payee, _coins in [debt for tab in tabs for debt in tab.debts][:1]:
            line = {"word": word(Answer.PAID), "payer": payer, "payee": payee}
            console.say(_("When a line is paid, type: {word} {payer} {payee}.", **line))
        if any(tab.is_proposed for tab in tabs):
            console.say(
                _(
                    "Paying on nights that are not combined yet combines them, as {word} does.",
                    word=word(Answer.COMBINE),
                )
            )

    def _read_out_again(self) -> None:
        if self._all_tabs:
            self._debts()
        else:
            self._settle(self._in_hand())

    def _season(self, year: int | None) -> None:
        self._to_copy = season_lines(season(self._history.books().games, year), year)
        words = f"{word(Answer.SEASON)} {word(Answer.ALL)}"
        console.say(*self._to_copy, _("For all time, type {words}.", words=words) if year else "")

    def _combine(self, line: str) -> None:
        books = self._history.books()
        chosen = payment_parser.of_one_currency(self._history, line) if line else []
        tabs = [books.together([min(t.ids) for t in chosen])] if line else books.as_offered()
        if proposed := [tab for tab in tabs if tab.is_proposed]:
            undo, self._all_tabs = self._payments.combine(*proposed), False
            self._tell(undo)
        else:
            how = _(
                "To choose the tabs, type {word} and two or more dates.", word=word(Answer.COMBINE)
            )
            console.say(_("There is nothing to combine."), how)

    def _relabel(self, label: str) -> None:
        session = self._service.session
        own = session.saved.tab_id if session else ""
        if self._heard and not self._all_tabs:
            own = max(self._heard[0].tab.ids)
        if not (own and label):
            console.say(_("In a game with an ante, type: {word} kr.", word=word(Answer.CURRENCY)))
            return
        try:
            currency = read_currency(label)
        except BadCurrency as error:
            console.say(setup_problem(error))
            return
        books = self._history.books()
        joining = joined_by_relabelling(books, tab := books.tab(own), currency)
        if joining or tab.combinings:
            questions.confirm(relabelling(tab, currency, joining))
        self._tell(self._payments.relabel(tab, currency, joining))

    def _paid(self, line: str) -> None:
        heard = self._heard_as_it_is()
        names = _names([each.tab for each in heard])
        everyone = payment_parser.means_everyone(names, line)
        people, amount = ([], "") if everyone else payment_parser.read_payment(names, line)
        if amount and people[1:]:
            self._pay(heard, [_any_amount(heard, people[0], people[1], amount)])
            return
        meant = [
            each._replace(debts=[d for d in each.tab.debts if _is_between(d, people)])
            if people
            else each
            for each in heard
        ]
        first = next((debt for each in meant for debt in each.debts), None)
        if amount:
            console.say(_("Nothing was recorded."), how_to_pay(first))
        elif people[1:] and not first:
            why = _("No line tells {payer} to pay {payee}.", payer=people[0], payee=people[1])
            console.say(why, how_to_pay(Debt(people[0], people[1], 1)))
        elif first and all(set(m.debts) <= set(h.debts) for m, h in zip(meant, heard, strict=True)):
            self._pay(heard, [each for each in meant if each.debts])
        else:
            if first or (everyone and any(each.tab.debts for each in heard)):
                console.say(_("That has not been read out, so nothing was recorded."))
            self._read_out_again()

    def _heard_as_it_is(self) -> list[Offer]:
        """Take in the games' progress. A tab whose payments have changed stays, to be refused."""
        if not self._heard:
            return [] if self._all_tabs else [Offer(self._in_hand(), ())]
        books, heard = self._history.books(_ids(self._heard)), []
        for each in self._heard:
            now = books.together(each.tab.ids)
            # Payments go with a leaver's move only if nothing has been played since.
            leave = each.leave if self._heard_in is self._state else None
            same = now.version == each.tab.version
            heard.append(each._replace(tab=now if same else each.tab, leave=leave))
        return heard

    def _pay(self, heard: list[Offer], offers: list[Offer]) -> None:
        undo = self._payments.pay(*offers)
        console.say(*money.what_was_done(undo))
        books, self._heard = self._history.books(_ids(heard)), []
        for each in heard:
            now = books.together(each.tab.ids)
            new = [debt for debt in now.debts if debt not in each.tab.debts]
            console.say(*(sentence(money.pays(debt, now.currency)) for debt in new))
            known = {*each.debts, *new}
            self._heard.append(each._replace(tab=now, debts=[d for d in now.debts if d in known]))
        console.say(_("Type {word} to take that back.", word=word(Answer.UNPAID)))
        # One undo takes back a leaver's move and their payments together.
        self._undos, self._redos = self._undos + (not offers[0].leave), 0

    def _unpaid(self, line: str) -> None:
        if not line:
            latest = next((each for each in reversed(self._payments.undos) if each.voided), None)
            if latest is None:
                how = _("For an earlier one, type {word} and a name.", word=word(Answer.UNPAID))
                console.say(_("No payment from this window is left to take back."), how)
            elif latest is self._payments.undos[-1]:
                self._tell_taken_back(self._payments.undo())
            else:
                self._tell_taken_back(self._payments.take_back(latest.voided))
            return
        tabs = [each.tab for each in self._heard_as_it_is()] or [self._in_hand()]
        whose = payment_parser.person(_names(tabs), line)
        books = self._history.books({id for tab in tabs for id in tab.ids})
        if any(books.together(tab.ids).version != tab.version for tab in tabs):
            raise errors.TabChanged
        if own := [each for tab in tabs for each in tab.payments if each.debt.concerns(whose)]:
            latest_own = [each for each in own if each.made == own[-1].made]
            self._tell_taken_back(self._payments.take_back(latest_own))
        else:
            console.say(_("{name} has no payment to take back.", name=whose))

    def _tell_taken_back(self, redo: Change) -> None:
        self._undos, self._redos = max(self._undos - 1, 0), self._redos + 1
        console.say(*money.what_was_done(redo, again=True))
        console.say(_("Type {word} to put that back.", word=word(Answer.REDO)))
        self._tell_lines(redo)

    def _tell(self, undo: Change, redos: int = 0, again: bool = False) -> None:
        self._undos, self._redos = self._undos + 1, redos
        console.say(*money.what_was_done(undo, again))
        self._tell_lines(undo)

    def _tell_lines(self, change: Change) -> None:
        """Read out the lines of the tabs that have just changed."""
        books = self._history.books(change.tab_ids)
        tabs = [tab for tab in books.tabs if tab.ids & change.tab_ids]
        if self._all_tabs:
            self._debts()
        elif len(tabs) == 1:
            console.say(*map(sentence, money.to_pay(tabs[0], with_currency=True)))
            console.say(self.offer(Offer(tabs[0], tabs[0].debts)))
        else:
            self._heard, self._all_tabs = [Offer(tab, tab.debts) for tab in tabs], True
            console.say(*debt_lines(tabs))


def _how_to_hear_all() -> str:
    return _("Type {word} for who owes whom from all nights.", word=word(Answer.DEBTS))


def _ids(offers: Sequence[Offer]) -> set[str]:
    return {id for each in offers for id in each.tab.ids}


def _names(tabs: Sequence[Tab]) -> list[str]:
    return list({key: own.name for tab in tabs for key, own in tab.accounts.items()}.values())


def _is_between(debt: Debt, people: Sequence[str]) -> bool:
    return debt.pair == tuple(map(name_key, people)) if people[1:] else debt.concerns(people[0])


def _any_amount(heard: Sequence[Offer], payer: str, payee: str, amount: str) -> Offer:
    """Find the one tab that such a payment can be on."""
    found, refusal = [], errors.Refused()
    for each in heard:
        try:
            found.append(as_typed(each.tab, payer, payee, amount)._replace(leave=each.leave))
        except errors.Refused as error:
            # A tab that has both people knows best what is wrong.
            if not (isinstance(error, errors.UnknownName) and refusal.args):
                refusal = error
    if not found:
        raise refusal
    if found[1:]:
        raise errors.WhichCurrency
    return found[0]
