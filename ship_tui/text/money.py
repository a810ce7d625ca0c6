"""Words a night's tab and its payments."""

from collections.abc import Sequence

from ship_tui.game import State
from ship_tui.game.money import Money
from ship_tui.game.names import MAX_NAME, printable
from ship_tui.i18n import _, date, listed, ngettext, one_of
from ship_tui.ledger import errors
from ship_tui.ledger.nights import night_span
from ship_tui.ledger.tab import Account, Debt, Payment, Tab, who_pays_whom
from ship_tui.storage.errors import StorageFault
from ship_tui.text.amounts import up_or_down
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.problems import fault_cause
from ship_tui.text.rules import coins

_MOST_WINNERS = 3


def night_date(night: float) -> str:
    return date(night_span(night)[0])


def on_an_earlier_tab(night: float) -> str:
    return _("This game is on the tab of {date}, and not on tonight's.", date=night_date(night))


def title(tab: Tab, tonight: bool) -> str:
    if tab.whole and not (tab.accounts or tab.unreadable):
        return _("No game is on a tab yet")
    night = _("Tonight's tab") if tonight else _("The tab of {date}", date=night_date(tab.night))
    return ", ".join(filter(None, (night, _games(tab), tab.currency)))


def _games(tab: Tab) -> str:
    return ngettext("{n} game", "{n} games", len(tab.games))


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


def recorded(payment: Payment) -> str:
    payer, payee, n = payment.debt
    if payment.is_set_off:
        return _("{n} set off from {payer} to {payee}", payer=payer, payee=payee, n=n)
    return paid(payer, payee, n)


def taken_back(payment: str) -> str:
    return f"{payment}, " + _("taken back")


def nothing_to_pay(debt: Debt) -> str:
    return f"{debt.payer}, {debt.payee}: " + _("nothing to pay")


def in_short(payments: Sequence[Payment]) -> str:
    """Name one or two payments, and count any more."""
    cash = [each for each in payments if not each.is_set_off]
    # The halves of a set-off are one thing to the people who made it.
    if not cash and len({each.debt.pair for each in payments}) == 2:
        one, other, _coins = payments[0].debt
        return _("the set-off between {one} and {other}", one=one, other=other)
    lines = _count_or_name(cash or payments)
    if any(each.bundle for each in payments):
        return _("{payments}, with its set-off", payments=lines)
    return lines


def _count_or_name(payments: Sequence[Payment]) -> str:
    if len(payments) > 2:
        return ngettext("{n} payment", "{n} payments", len(payments))
    return ", ".join(map(recorded, payments))


def voided(payments: Sequence[Payment]) -> str:
    return _("Taken back: {payment}.", payment=in_short(payments)) if payments else ""


def restored(payments: Sequence[Payment]) -> str:
    return _("Put back: {payment}.", payment=in_short(payments)) if payments else ""


def settled(tab: Tab) -> str:
    if tab.others_open:
        return _("This night is settled; others are not")
    return _("Nobody owes anything")


def to_pay(tab: Tab) -> list[str]:
    return list(map(pays, tab.debts)) or [settled(tab)]


def game_alone(state: State) -> list[str]:
    """Return a title and the payments for an ante game that is on no tab."""
    if not state.rules.ante:
        return []
    lines = list(map(pays, who_pays_whom(dict(zip(state.names, state.totals, strict=True)))))
    return [_("This game alone, which is on no tab"), *(lines or [_("Everyone is even")])]


def other_currency(night: str) -> str:
    return _(
        "Tonight's tab is in {currency}, so this game is too. Nothing is converted.", currency=night
    )


def relabelled(night: float, before: str, currency: str) -> str:
    return _(
        "The tab of {date} is now in {currency}, and not in {before}. Nothing was converted.",
        date=night_date(night),
        currency=currency or _("coins"),
        before=before or _("coins"),
    )


def one_person(old: str, name: str) -> str:
    return _(
        "{name} is already on the night's tab, so {old} and {name} become one person.",
        old=old,
        name=name,
    )


def winners(tab: Tab) -> str:
    if not (best := tab.winners):
        return _("Everyone is even")
    names = listed([each.name for each in best])
    if len(best) > _MOST_WINNERS:
        names = ngettext("{n} player", "{n} players", len(best))
    return ngettext(
        "{names} won the night, {total} up",
        "{names} won the night, {total} up each",
        len(best),
        names=names,
        total=coins(best[0].result, tab.currency),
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


def owes(account: Account) -> str:
    name, n = account.name, account.balance
    if n > 0:
        return _("{name} is owed {n}.", name=name, n=n)
    return _("{name} owes {n}.", name=name, n=-n) if n else ""


def whole_night(tab: Tab, state: State, player: int) -> str:
    """Explain why a leaver's payments differ from this game's total, if they do."""
    account = tab.account(state.name(player))
    if account.balance == state.totals[player] and len(tab.games) < 2:
        return ""
    return sentences(_("That is this game alone. The payments are for the night:"), owes(account))


def read_out(tab: Tab) -> list[str]:
    """Say who pays whom, and then why."""
    lines = [
        damage(tab),
        *to_pay(tab),
        *map(recorded, tab.payments),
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

    games = f"{account.name} {listed(list(map(outcome, account.games)))}"
    if len(account.games) < 2:
        return games
    return _("{games}. In all: {result}", games=games, result=outcome(account.result))


def for_a_chat(tab: Tab) -> list[str]:
    lines = [
        sentences(_("Ship, Captain and Crew."), f"{night_date(tab.night)}, {_games(tab)}"),
        winners(tab),
        ", ".join(f"{account.name} {up_or_down(account.result)}" for account in tab.ranking),
        damage(tab),
        *map(recorded, tab.payments),
        *to_pay(tab),
    ]
    return [sentence(line).replace("\u00a0", " ") for line in lines if line]


def refusal(error: errors.Refused) -> str:
    match error:
        case errors.UnknownName(name=name):
            shown = printable(name)[: 2 * MAX_NAME]
            return _("Nobody called {name} is on this night's tab.", name=shown)
        case errors.AmbiguousName(names=names):
            return _(
                "That could mean {names}. Type the names in full, with a comma between.",
                names=one_of(names),
            )
        case errors.PaidSince(one=one, other=other):
            return _(
                "That was not put back: "
                "a payment between {one} and {other} has been recorded since.",
                one=one,
                other=other,
            )
        case errors.PaysOneself():
            return _("Nobody pays themselves.")
        case errors.NoSuchDebt(payer=payer, payee=payee):
            return _("No night's tab tells {payer} to pay {payee}.", payer=payer, payee=payee)
        case errors.OtherCurrency(currency=currency):
            return _("That debt is in {currency}, and nothing is converted.", currency=currency)
        case errors.WhichCurrency():
            return _("They have debts in several currencies. Type the currency after the amount.")
        case errors.BadAmount(in_hundredths=True):
            return _("A payment is more than 0, with at most two decimals.")
        case errors.BadAmount():
            return _("A payment is a whole number of coins, 1 or more.")
        case errors.MoreThanOwed(name=name, owes=0):
            return _("{name} owes nothing.", name=name)
        case errors.MoreThanOwed(name=name, owes=n):
            return _("That is too much: {name} owes only {n}.", name=name, n=n)
        case errors.NotStored(__cause__=StorageFault() as fault):
            return _("That was not recorded: {cause}.", cause=fault_cause(fault))
    return _("That was not recorded: the tab has changed since it was shown.")
