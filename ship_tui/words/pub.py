"""How a round of the pub game ended, and who pays whom."""

from collections.abc import Iterable

from ship_tui.game import Phase, State
from ship_tui.game.pot import payments
from ship_tui.i18n import _, ngettext
from ship_tui.storage.payments import Debt
from ship_tui.storage.tab import Tab
from ship_tui.words.commentary import names
from ship_tui.words.rules import coins


def round_just_ended(state: State) -> bool:
    """From when a pot is settled until the next throw or score."""
    if state.playoffs:
        return bool(state.pots) and len(state.playoffs) == 1 and state.fresh
    if not state.pots:
        return False
    return state.fresh or len(state.pots) == state.round


def round_news(state: State) -> list[str]:
    """Who took the latest pot and with what, and who was lowest."""
    pot, cargoes = state.pots[-1], {r.player: r.score for r in state.last_contenders}
    best, least = max(cargoes.values(), default=0), min(cargoes.values(), default=0)
    if pot.taker is not None:
        taker, score = state.name(pot.taker), cargoes[pot.taker]
        news = _(
            "{name} takes {coins} with {score}!", name=taker, coins=coins(pot.coins), score=score
        )
    else:
        why = _("A tie on {score}!", score=best) if best else _("Nobody sailed!")
        news = f"{why} {_what_follows(state)}"
    if least == best:
        return [news]
    lowest = names(state, [player for player, cargo in cargoes.items() if cargo == least])
    return [news, _("Lowest: {names}, with {score}.", names=lowest, score=least)]


def _what_follows(state: State) -> str:
    if state.split:
        return _("The pot is split.")
    if state.phase is Phase.OVER or state.playoffs or state.last_turn:
        return _("Nobody takes the pot.")
    return _("All pay again.") if state.rules.ante else _("The pot carries over.")


def closing_news(state: State) -> list[str]:
    """What became of a finished game's last pot."""
    if round_just_ended(state):
        return round_news(state)
    return split_news(state)


def split_news(state: State) -> list[str]:
    return [_("The pot of {coins} is split.", coins=coins(state.split))] if state.split else []


def tab_title(tab: Tab) -> str:
    if not tab.games:
        return _("No game is on tonight's tab yet")
    title = ngettext("Tonight's tab, {n} game", "Tonight's tab, {n} games", len(tab.games))
    return _("{tab}, less what is paid", tab=title) if tab.paid else title


def debt_lines(debts: Iterable[Debt]) -> list[str]:
    owed = [_("{payer} pays {payee} {n}", payer=a, payee=b, n=n) for a, b, n in debts]
    return owed or [_("Nobody owes anything")]


def paid_lines(debts: Iterable[Debt]) -> list[str]:
    return [_("{payer} paid {payee} {n}", payer=a, payee=b, n=n) for a, b, n in debts]


def settling_up(state: State, tab: Tab | None) -> list[str]:
    """A title and the payments: of tonight's `tab`, or of an ante game that is not on it."""
    if tab:
        return [tab_title(tab), *debt_lines(tab.debts())]
    own = (Debt(state.name(a), state.name(b), n) for a, b, n in payments(state.totals))
    return [_("This game alone, before any payments"), *debt_lines(own)] if state.rules.ante else []
