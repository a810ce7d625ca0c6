"""Words a tab and its payments."""

import time
from collections.abc import Iterable, Sequence
from datetime import date as Day

from ship_tui.game import State
from ship_tui.game.money import Money
from ship_tui.game.names import MAX_NAME, name_key, printable
from ship_tui.i18n import _, date, listed, ngettext, one_of
from ship_tui.ledger import errors
from ship_tui.ledger.books import Books
from ship_tui.ledger.changes import Change
from ship_tui.ledger.nights import night_in
from ship_tui.ledger.tab import Account, Debt, Payment, Tab, who_pays_whom
from ship_tui.storage.errors import StorageFault
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.problems import fault_cause
from ship_tui.text.rules import coins, up_or_down

_MOST_WINNERS = _MOST_DATES = 3


def nights(tab_ids: Iterable[str]) -> str:
    """Name the nights of those tabs, or if they are many, the first and the last."""
    dates = list(map(date, sorted(set(map(night_in, tab_ids)))))
    if len(dates) <= _MOST_DATES:
        return listed(dates)
    return _("{n} nights from {first} to {last}", n=len(dates), first=dates[0], last=dates[-1])


def label(currency: str) -> str:
    return currency or _("coins")


def on_an_earlier_tab(night: Day) -> str:
    return _("This game is on the tab of {date}, and not on tonight's.", date=date(night))


def title(tab: Tab, tonight: Day) -> str:
    if tab.whole and not (tab.accounts or damage(tab)):
        return _("No game is on a tab yet")
    name = (
        _("Tonight's tab")
        if tab.nights == [tonight]
        else _("The tab of {date}", date=nights(tab.ids))
    )
    games = [] if tab.nights[1:] else [_games(tab)]
    return ", ".join([name, *games, _("in {currency}", currency=label(tab.currency))])


def _games(tab: Tab) -> str:
    return ngettext("{n} game", "{n} games", len(tab.games))


def not_ticked(earlier: Sequence[Tab]) -> str:
    count = len({night for tab in earlier for night in tab.nights})
    words = ngettext(
        "{n} earlier night is not ticked as paid",
        "{n} earlier nights are not ticked as paid",
        count,
    )
    return words if count else ""


def pays(debt: Debt, currency: str = "") -> str:
    n = coins(debt.coins, currency) if currency else debt.coins
    if debt.payee[-1].isdigit():
        # The amount must not be taken for a part of a name such as "Player 3".
        return _("{payer} pays {n} to {payee}", payer=debt.payer, payee=debt.payee, n=n)
    return _("{payer} pays {payee} {n}", payer=debt.payer, payee=debt.payee, n=n)


def paid(payer: str, payee: str, n: Money | str) -> str:
    if payee[-1].isdigit():
        return _("{payer} paid {n} to {payee}", payer=payer, payee=payee, n=n)
    return _("{payer} paid {payee} {n}", payer=payer, payee=payee, n=n)


def recorded(payment: Payment, with_currency: bool = True) -> str:
    payer, payee, n = payment.debt
    return paid(
        payer, payee, coins(n, payment.currency) if with_currency and payment.currency else n
    )


def nothing_to_pay(debt: Debt) -> str:
    return f"{debt.payer}, {debt.payee}: " + _("nothing to pay")


def voided(payments: Sequence[Payment]) -> str:
    return (
        _("Taken back: {payment}.", payment=", ".join(map(recorded, payments))) if payments else ""
    )


def restored(payments: Sequence[Payment]) -> str:
    return _("Put back: {payment}.", payment=", ".join(map(recorded, payments))) if payments else ""


def what_was_done(undo: Change, again: bool = False) -> list[str]:
    """Word a change by its opposite. It is made `again` if it is an undo or a redo."""
    lines = [
        _("The tabs of {nights} are now one.", nights=nights(c.tab_ids)) for c in undo.separated
    ]
    if labels := undo.relabelled:
        relabelled = _(
            "The tab of {date} is now in {currency}, and not in {before}. Nothing was converted.",
            date=nights(labels.tab_ids),
            currency=label(labels.old),
            before=label(labels.new),
        )
        lines.insert(0, relabelled)
    lines += [restored([each]) if again else sentence(recorded(each)) for each in undo.voided]
    lines += [voided([each]) for each in undo.paid]
    return lines + [
        _("The tabs of {nights} are separate again.", nights=nights(c.tab_ids))
        for c in undo.combined
    ]


def what_undo_does(undo: Change) -> str:
    payments = undo.voided or undo.paid
    named = ngettext("{n} payment", "{n} payments", len(payments))
    if len(payments) <= 2:
        named = ", ".join(map(recorded, payments))
    if undo.paid:
        return _("Take back would tick again: {payment}.", payment=named)
    if undo.relabelled:
        named = _("the change to {currency}", currency=label(undo.relabelled.old))
    elif not payments:
        named = _("the combining") if undo.separated else _("the separating")
    return _("Take back would undo: {payment}.", payment=named)


def to_pay(tab: Tab, with_currency: bool = False) -> list[str]:
    lines = [pays(debt, tab.currency if with_currency else "") for debt in tab.debts]
    return lines or [_("Nobody owes anything")]


def new_lines(tabs: Sequence[Tab]) -> list[str]:
    """Show the tabs on which a change would leave someone with more to pay."""
    lines = []
    for tab in tabs:
        lines.append(_("The tab of {date} would then say this.", date=nights(tab.ids)))
        lines += map(sentence, to_pay(tab, with_currency=True))
    return lines


def game_alone(state: State) -> list[str]:
    """Return a title and the payments for an ante game that is on no tab."""
    if not state.rules.ante:
        return []
    lines = list(map(pays, who_pays_whom(dict(zip(state.names, state.totals, strict=True)))))
    return [_("This game alone, which is on no tab"), *(lines or [_("Everyone is even")])]


def one_person(old: str, name: str) -> str:
    return _(
        "{name} is already on this tab, so {old} and {name} become one person.",
        old=old,
        name=name,
    )


def winners(tab: Tab) -> str:
    if not (best := tab.winners):
        return _("Everyone is even")
    names = listed([each.name for each in best])
    if len(best) > _MOST_WINNERS:
        names = ngettext("{n} player", "{n} players", len(best))
    total = coins(best[0].result, tab.currency)
    if tab.nights[1:]:
        return _("Best over these nights: {names}, {total} up", names=names, total=total)
    return ngettext(
        "{names} won the night, {total} up",
        "{names} won the night, {total} up each",
        len(best),
        names=names,
        total=total,
    )


def damage(tab: Tab) -> str:
    """What is missing from the sums, if anything."""
    if not tab.whole:
        return _("Saved games and payments cannot be read now, and are not counted.")
    games = sum(not entry.summary for entry in tab.entries)
    paid = ngettext(
        "{n} payment cannot be read, so a debt here may be paid already.",
        "{n} payments cannot be read, so a debt here may be paid already.",
        tab.unreadable,
    )
    lost = ngettext(
        "{n} game cannot be read, and is not counted.",
        "{n} games cannot be read, and are not counted.",
        games,
    )
    loss = _("Saved data was lost, so games and payments may be missing here.")
    return sentences(
        paid if tab.unreadable else "", lost if games else "", loss if tab.after_loss else ""
    )


def all_damage(books: Books) -> str:
    tabs = books.tabs if books.whole else [Tab(whole=False)]
    return sentences(*dict.fromkeys(map(damage, tabs)))


def balance(account: Account) -> str:
    left = account.balance
    return _("gets {n}", n=left) if left > 0 else _("owes {n}", n=-left) if left else "✓"


def balances(tab: Tab) -> str:
    """List everyone's balance, so that a line breaks only between two people."""
    people = [
        f"{each.name} {balance(each)}" if each.balance else _("{name} is square", name=each.name)
        for each in sorted(tab.accounts.values(), key=lambda each: -each.balance)
    ]
    return _("Balances: {people}", people=", ".join(p.replace(" ", "\u00a0") for p in people))


def owes(account: Account, currency: str = "") -> str:
    name, size = account.name, max(account.balance, -account.balance)
    n = coins(size, currency) if currency else size
    if account.balance > 0:
        return _("{name} is owed {n}.", name=name, n=n)
    return _("{name} owes {n}.", name=name, n=n) if size else ""


def on_leaving(
    tab: Tab, name: str, total: Money, here: Sequence[Debt], rest: Sequence[Debt]
) -> list[str]:
    """Tell a leaver their amount. Who gets it is named only for paying now, as that may change."""
    account = tab.accounts.get(name_key(name))
    if not account or not (account.balance or total):
        return []
    balance = owes(account, tab.currency) or sentence(_("{name} is square", name=name))
    lines = [balance if account.balance == total else _("On the whole tab: {owes}", owes=balance)]
    if here:
        now = ", ".join(pays(debt, tab.currency) for debt in here)
        lines.append(_("To settle now: {lines}.", lines=now))
    if here and rest:
        left = coins(sum(debt.coins for debt in rest), tab.currency)
        lines.append(_("Still open, with people who are not at the table: {amount}.", amount=left))
    return lines


def read_out(tab: Tab) -> list[str]:
    """Say who pays whom, and then why."""
    lines = [
        damage(tab),
        *to_pay(tab),
        *(recorded(each, with_currency=False) for each in tab.payments),
        *map(owes, tab.ranking),
        winners(tab) if tab.games else "",
        *(_game_by_game(account) for account in tab.ranking if tab.games),
    ]
    return list(map(sentence, lines))


def _game_by_game(account: Account) -> str:
    def outcome(n: Money | None) -> str:
        if not n:
            return _("sat out") if n is None else _("broke even")
        return _("won {n}", n=n) if n > 0 else _("lost {n}", n=-n)

    games = f"{account.name} {listed(list(map(outcome, account.results)))}"
    if len(account.results) < 2:
        return games
    return _("{games}. In all: {result}", games=games, result=outcome(account.result))


def for_a_chat(tab: Tab) -> list[str]:
    lines = [
        sentences(_("Ship, Captain and Crew."), f"{nights(tab.ids)}, {_games(tab)}"),
        winners(tab),
        ", ".join(f"{account.name} {up_or_down(account.result)}" for account in tab.ranking),
        damage(tab),
        *(recorded(each, with_currency=False) for each in tab.payments),
        *to_pay(tab),
    ]
    return [sentence(line).replace("\u00a0", " ") for line in lines if line]


def refusal(error: errors.Refused) -> str:
    match error:
        case errors.UnknownName(name=name):
            shown = printable(name)[: 2 * MAX_NAME]
            return _("Nobody called {name} is on this tab.", name=shown)
        case errors.AmbiguousName(names=names):
            return _(
                "That could mean {names}. Type the names in full, with a comma between.",
                names=one_of(names),
            )
        case errors.PaidSinceCombining():
            return _("A payment has been made since those tabs were combined. Take it back first.")
        case errors.NotCombined():
            return _("This tab has not been combined with any other.")
        case errors.DifferentCurrencies():
            return _("Those tabs are in different currencies, and nothing is converted.")
        case errors.NothingToTakeBack():
            return _("There is nothing to take back.")
        case errors.NothingToPutBack():
            return _("There is nothing to put back.")
        case errors.PaysOneself():
            return _("Nobody pays themselves.")
        case errors.OtherCurrency(currency=currency):
            return _(
                "That tab is in {currency}, and nothing is converted.", currency=label(currency)
            )
        case errors.WhichCurrency():
            return _("That could be in several currencies. Type the currency after it.")
        case errors.BadDate():
            return _("That is not a date. Type it as {date}.", date=date(time.time()))
        case errors.NoSuchTab(night=night, currency=None):
            return _("The night of {date} has no tab.", date=date(night))
        case errors.NoSuchTab(night=night, currency=str(currency)):
            return _(
                "The night of {date} has no tab in {currency}.",
                date=date(night),
                currency=label(currency),
            )
        case errors.BadAmount(in_hundredths=True):
            return _("A payment is more than 0, with at most two decimals.")
        case errors.BadAmount():
            return _("A payment is a whole number of coins, 1 or more.")
        case errors.NotStored(__cause__=StorageFault() as fault):
            return _("That was not recorded: {cause}.", cause=fault_cause(fault))
    return _("That was not recorded: the tab has changed since it was shown.")
