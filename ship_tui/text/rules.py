"""Names the rules, house rules and computer levels."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ship_tui.game import Cargo, Level, Order, Rules, Scoring, State, Ties
from ship_tui.game.money import Money
from ship_tui.game.rules import ROUNDS
from ship_tui.i18n import _, amount, ngettext

_MOST_ANTES = 4


class HouseRule(NamedTuple):
    """A rule that is on when the `Rules` field has this value."""

    field: str
    value: object
    name: str
    explanation: str


def house_rules() -> list[HouseRule]:
    return [
        HouseRule(
            "order", Order.CLOCKWISE, _("Clockwise"), _("Roll for who starts, then go round.")
        ),
        HouseRule(
            "order", Order.SEATED, _("As seated"), _("No roll-off: play in the listed order.")
        ),
        HouseRule("cargo", Cargo.EITHER, _("Either die"), _("Re-roll one cargo die, or both.")),
        HouseRule("cargo", Cargo.NONE, _("No re-roll"), _("The first cargo is the one you get.")),
        HouseRule(
            "finish_round",
            True,
            _("Finish the round"),
            _("At the target, all get equal turns."),
        ),
        HouseRule("ties", Ties.PLAYOFF, _("Play-off"), _("Tied winners play on until one leads.")),
        HouseRule("scoring", Scoring.POT, _("Pub game"), _("Each round's best cargo takes a pot.")),
        HouseRule("winner_starts", True, _("Winner starts"), _("Who took the pot rolls first.")),
    ]


def standard_rules() -> list[HouseRule]:
    """What holds where no house rule is chosen."""
    return [
        HouseRule("order", Order.ROLLED, _("By roll"), _("A roll-off finds the whole order.")),
        HouseRule("cargo", Cargo.BOTH, _("Both"), _("A re-roll takes both cargo dice.")),
        HouseRule("ties", Ties.SHARE, _("Shared win"), _("Those level at the top all win.")),
        HouseRule("scoring", Scoring.TOTAL, _("No pot"), _("Every cargo adds to your total.")),
    ]


def house_rules_of(rules: Rules) -> list[HouseRule]:
    """The house rules that make a difference to this game."""
    rules = replace(
        rules, finish_round=rules.finish_round and bool(rules.target) and not rules.for_pot
    )
    return [rule for rule in house_rules() if getattr(rules, rule.field) == rule.value]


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
    """Head a column of a pub game's totals."""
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
    names = [rule.name for rule in house_rules_of(rules)] or [_("Standard rules")]
    stakes = [stake or ante(rules)] if rules.ante else []
    dice = [_("Real dice")] if real_dice else []
    return " · ".join([length(rules), *names, *stakes, *dice])


def summary_as_played(state: State) -> str:
    """Summarise the rules, with the antes that were taken, and the real length once it is known."""
    rules = state.rules
    if state.last_round_called or (state.winners and rules.target is None):
        rules = replace(rules, rounds=min(state.round, ROUNDS[-1]), target=None, open_end=False)
    return summary(rules, state.setup.real_dice, _antes(state) if state.round else "")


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
