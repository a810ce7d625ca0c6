"""Words the rules, amounts of money and the computers' levels."""

from dataclasses import replace
from itertools import groupby

from ship_tui.game import Level, Rules, Setup, State
from ship_tui.game.house_rules import Option, Order, in_force
from ship_tui.game.money import Money
from ship_tui.game.rules import ROUNDS
from ship_tui.i18n import _, amount, date, ngettext

_MOST_ANTES = 4


def explained(rules: Rules) -> list[str]:
    """Name and explain each house rule that makes a difference to this game."""
    return list(map(explain, in_force(rules).values()))


def explain(option: Option) -> str:
    return _(option.name) + ": " + _(option.explanation)


def die_name(face: int) -> str:
    return (_("the 1"), _("the 2"), _("the 3"), _("the 4"), _("the 5"), _("the 6"))[face - 1]


def coins(n: Money, currency: str = "") -> str:
    if not currency:
        # An amount with decimals is plural in both languages.
        whole = isinstance(n, int) or not n
        return ngettext("{n} coin", "{n} coins", int(n)) if whole else _("{sum} coins", sum=n)
    if len(currency) == 1 and not currency.isalpha():
        return _(
            "{sign}{symbol}{n}", sign="-" if n < 0 else "", symbol=currency, n=amount(max(n, -n))
        )
    return f"{amount(n)}\u00a0{currency}"


def total(rules: Rules, n: Money) -> str:
    if rules.for_pot:
        return coins(n, rules.currency if rules.ante else "")
    return ngettext("{n} point", "{n} points", int(n))


def figure(rules: Rules, n: Money) -> str:
    """Write a total for a column. With an ante, it is a gain or a loss."""
    return amount(n, signed=bool(rules.ante))


def unit(rules: Rules) -> str:
    """Head a column of totals."""
    if not rules.for_pot:
        return _("Total")
    return rules.currency if rules.ante and rules.currency else _("Coins")


def ante(rules: Rules) -> str:
    return _("Ante {n}", n=coins(rules.ante, rules.currency) if rules.currency else rules.ante)


def length(rules: Rules) -> str:
    if rules.open_end:
        return _("Open end")
    if rules.target is not None:
        return _("First to {total}", total=total(rules, rules.target))
    return ngettext("{n} round", "{n} rounds", rules.rounds or 0)


def summary(rules: Rules, real_dice: bool = False, stake: str = "") -> str:
    names = [_(option.name) for option in in_force(rules).values()] or [_("Standard rules")]
    stakes = [stake or ante(rules)] if rules.ante else []
    dice = [_("Real dice")] if real_dice else []
    return " · ".join([length(rules), *names, *stakes, *dice])


def summary_as_played(state: State) -> str:
    """Summarise the rules, with the antes that were taken, and the real length once it is known."""
    rules = state.rules
    if state.last_round_called or (state.winners and rules.target is None):
        rules = replace(rules, rounds=min(state.round, ROUNDS[-1]), target=None, open_end=False)
    if state.setup.voyage:
        return f"{voyage_name(state.setup)} · {summary(replace(rules, order=Order.ROLLED))}"
    return summary(rules, state.setup.real_dice, _antes(state) if state.round else "")


def voyage_name(setup: Setup) -> str:
    return _("The voyage of {date}", date=date(setup.voyage)) if setup.voyage else ""


def _antes(state: State) -> str:
    rules = state.rules
    first, *later = [n for n, _rounds in groupby(state.antes[: state.round])][-_MOST_ANTES:]
    parts = [ante(replace(rules, ante=first)), *(_("then {n}", n=n) for n in later)]
    if rules.ante != state.antes[-1] and not (state.winners or state.playoffs):
        parts.append(_("{n} from the next round", n=rules.ante))
    return ", ".join(parts)


def level_name(level: Level | None) -> str:
    return {
        None: _("Person"),
        Level.DECKHAND: _("Deckhand"),
        Level.MATE: _("Mate"),
        Level.ADMIRAL: _("Admiral"),
    }[level]


def level_habit(level: Level) -> str:
    return {
        Level.DECKHAND: _("never re-rolls"),
        Level.MATE: _("plays for points"),
        Level.ADMIRAL: _("plays to win"),
    }[level]


def up_or_down(n: Money, rules: Rules | None = None) -> str:
    """Say "2 up" or "1 down", or with the `rules`, "1 coin down"."""
    size = max(n, -n)
    figure = total(rules, size) if rules else amount(size)
    if not n:
        return figure
    return _("{total} up", total=figure) if n > 0 else _("{total} down", total=figure)


def standing(rules: Rules, n: Money) -> str:
    """Say a player's total, which with an ante is a gain or a loss."""
    return up_or_down(n, rules) if rules.ante else total(rules, n)
