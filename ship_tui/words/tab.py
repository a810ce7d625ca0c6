"""A night's tab: who pays whom, and why."""

from collections.abc import Iterable

from ship_tui.game import State
from ship_tui.game.pot import payments
from ship_tui.i18n import _, date, listed, ngettext
from ship_tui.reckoning import errors
from ship_tui.reckoning.nights import night_span
from ship_tui.reckoning.tab import Account, Debt, Payment, Tab
from ship_tui.storage.errors import StorageFault
from ship_tui.words.commentary import sentence, sentences
from ship_tui.words.problems import fault_cause
from ship_tui.words.rules import coins

_MOST_WINNERS = 3


def signed(n: int) -> str:
    return f"{n:+}" if n else "0"


def night_date(night: float) -> str:
    return date(night_span(night)[0])


def on_an_earlier_tab(night: float) -> str:
    return _("This game is on the tab of {date}, and not on tonight's.", date=night_date(night))


def title(tab: Tab, tonight: bool) -> str:
    if tab.whole and not (tab.accounts or tab.unreadable):
        return _("No game is on a tab yet")
    night = _("Tonight's tab") if tonight else _("The tab of {date}", date=night_date(tab.night))
    return f"{night}, {_games(tab)}"


def _games(tab: Tab) -> str:
    return ngettext("{n} game", "{n} games", len(tab.games))


def pays(line: Debt | Payment) -> str:
    if isinstance(line, Payment):
        payer, payee, n = line.debt
        return _("{payer} paid {payee} {n}", payer=payer, payee=payee, n=n)
    return _("{payer} pays {payee} {n}", payer=line.payer, payee=line.payee, n=line.coins)


def debt_lines(debts: Iterable[Debt]) -> list[str]:
    return list(map(pays, debts)) or [_("Nobody owes anything")]


def game_alone(state: State) -> list[str]:
    """A title and the payments, for an ante game that is on no tab."""
    own = (Debt(state.name(a), state.name(b), n) for a, b, n in payments(state.totals))
    return [_("This game alone, which is on no tab"), *debt_lines(own)] if state.rules.ante else []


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
        total=coins(best[0].result),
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
    """For a leaver whose payments are for more than their total in this game."""
    account = tab.account(state.name(player))
    if account.balance == state.totals[player] and len(tab.games) < 2:
        return ""
    return sentences(_("That is this game alone. The payments are for the night:"), owes(account))


def read_out(tab: Tab) -> list[str]:
    """Why, and then who pays whom, so that what is to be done is heard last."""
    lines = [
        winners(tab) if tab.games else "",
        *(_game_by_game(account) for account in tab.ranking if tab.games),
        *map(pays, tab.paid),
        damage(tab),
        *map(owes, tab.ranking),
        *debt_lines(tab.debts),
    ]
    return list(map(sentence, lines))


def _game_by_game(account: Account) -> str:
    def outcome(n: int | None) -> str:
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
        ", ".join(f"{account.name} {account.result}" for account in tab.ranking),
        damage(tab),
        *debt_lines(tab.debts),
    ]
    return [sentence(line).replace("\u00a0", " ") for line in lines if line]


def refusal(error: errors.Refused) -> str:
    match error:
        case errors.NotOfTheNight():
            return _("Nobody of that name is on this night's tab.")
        case errors.PaysOneself():
            return _("Nobody pays themselves.")
        case errors.BadAmount():
            return _("A payment is a whole number of coins, 1 or more.")
        case errors.MoreThanOwed(name=name, owes=0):
            return _("{name} owes nothing.", name=name)
        case errors.MoreThanOwed(name=name, owes=n):
            return _("That is too much: {name} owes only {n}.", name=name, n=n)
        case errors.NotStored(__cause__=StorageFault() as fault):
            return _("That was not recorded: {cause}.", cause=fault_cause(fault))
    return _("That was not recorded: the tab has changed since it was shown.")
