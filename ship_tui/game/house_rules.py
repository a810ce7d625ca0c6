"""Declares each house rule once, for the flags, the form, the help, the solver and the tests."""

from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ship_tui.game.rules import Rules


def N_(message: str) -> str:
    """Mark a message for the catalogues, as `i18n.N_` does above this layer."""
    return message


class Cargo(StrEnum):
    """Which cargo dice may be rolled again."""

    BOTH = "both"
    EITHER = "either"
    NONE = "none"


class Ties(StrEnum):
    """What happens when players finish level at the top."""

    SHARE = "share"
    PLAYOFF = "playoff"


class Scoring(StrEnum):
    """What a total counts: cargo, or coins from the pot."""

    TOTAL = "total"
    POT = "pot"

    @property
    def usual_target(self) -> int:
        """A target that makes a game about as long as the default one."""
        return 5 if self is Scoring.POT else 50


class Order(StrEnum):
    """How the order of play is found."""

    ROLLED = "rolled"
    CLOCKWISE = "clockwise"
    SEATED = "seated"


class TiedPot(StrEnum):
    """What happens to a pot when several have the round's best cargo."""

    CARRY = "carry"
    PLAYOFF = "playoff"
    SPLIT = "split"


class Need(StrEnum):
    """What a game must have for an option to mean anything."""

    NOTHING = ""
    POT = N_("Only in the pub game")
    ANTE = N_("Only with an ante")
    TARGET_IN_POINTS = N_("Only with a target in points")
    """Without one the option does nothing, and is not refused."""

    def is_met(self, rules: "Rules") -> bool:
        if self is Need.TARGET_IN_POINTS:
            return bool(rules.target) and not rules.for_pot
        return {Need.NOTHING: True, Need.POT: rules.for_pot, Need.ANTE: bool(rules.ante)}[self]


class Option(NamedTuple):
    """One way to play a rule. Its words are translated when they are shown."""

    value: StrEnum | bool
    name: str
    explanation: str
    need: Need = Need.NOTHING
    solved: bool = False
    """Whether the solver takes it into account in full. If not, every figure is marked as rough."""


class HouseRule(NamedTuple):
    """A field of `Rules`, which also names its flag. The first option is the standard one."""

    field: str
    title: str
    help: str
    options: tuple[Option, ...]

    @property
    def flag(self) -> str:
        return "--" + self.field.replace("_", "-")

    @property
    def standard(self) -> Option:
        return self.options[0]

    def option(self, value: object) -> Option:
        return next(each for each in self.options if each.value == value)

    def applies(self, rules: "Rules") -> bool:
        return any(each.need.is_met(rules) for each in self.options[1:])


def _rule(field: str, title: str, help: str, *options: Option) -> HouseRule:
    return HouseRule(field, title, help, options)


HOUSE_RULES = (
    _rule(
        "order",
        N_("Order"),
        N_("how the order of play is found"),
        Option(Order.ROLLED, N_("By roll"), N_("A roll-off finds the whole order.")),
        Option(
            Order.CLOCKWISE, N_("Clockwise"), N_("Roll for who starts, then go round."), solved=True
        ),
        Option(
            Order.SEATED, N_("As seated"), N_("No roll-off: play in the listed order."), solved=True
        ),
    ),
    _rule(
        "cargo",
        N_("Cargo"),
        N_("which cargo dice may be re-rolled"),
        Option(Cargo.BOTH, N_("Both"), N_("A re-roll takes both cargo dice.")),
        Option(Cargo.EITHER, N_("Either die"), N_("Re-roll one cargo die, or both."), solved=True),
        Option(
            Cargo.NONE, N_("No re-roll"), N_("The first cargo is the one you get."), solved=True
        ),
    ),
    _rule(
        "leader_rolls",
        N_("Rolls"),
        N_("everyone gets only as many rolls as the round's first player took"),
        Option(False, N_("Three each"), N_("Every turn has up to three rolls.")),
        Option(
            True,
            N_("Leader's rolls"),
            N_("Nobody gets more rolls than the round's first player took."),
        ),
    ),
    _rule(
        "finish_round",
        N_("At the target"),
        N_("at the target, play the round out"),
        Option(False, N_("At once"), N_("Whoever reaches the target first wins.")),
        Option(
            True,
            N_("Finish the round"),
            N_("At the target, all get equal turns."),
            Need.TARGET_IN_POINTS,
            solved=True,
        ),
    ),
    _rule(
        "ties",
        N_("A tied game"),
        N_("share a tied win, or play it off"),
        Option(Ties.SHARE, N_("Shared win"), N_("Those level at the top all win.")),
        Option(
            Ties.PLAYOFF, N_("Play-off"), N_("Tied winners play on until one leads."), solved=True
        ),
    ),
    _rule(
        "scoring",
        N_("The pot"),
        N_("add up cargo, or play each round for a pot"),
        Option(Scoring.TOTAL, N_("No pot"), N_("Every cargo adds to your total.")),
        Option(
            Scoring.POT, N_("Pub game"), N_("Each round's best cargo takes a pot."), solved=True
        ),
    ),
    _rule(
        "tied_pot",
        N_("A tied pot"),
        N_("in a pub game, what a tie for the best cargo does"),
        Option(TiedPot.CARRY, N_("Carry"), N_("A tied pot stays for the next round.")),
        Option(
            TiedPot.PLAYOFF, N_("Pot play-off"), N_("Those who tie play off for the pot."), Need.POT
        ),
        Option(TiedPot.SPLIT, N_("Split pot"), N_("Those who tie share the pot."), Need.ANTE),
    ),
    _rule(
        "winner_starts",
        N_("Starter"),
        N_("a pub game in which the pot's taker starts"),
        Option(False, N_("In turn"), N_("The start moves on by one seat.")),
        Option(
            True, N_("Winner starts"), N_("Who took the pot rolls first."), Need.POT, solved=True
        ),
    ),
)


def in_force(rules: "Rules") -> dict[str, Option]:
    """Return the house rules that make a difference to this game, by their fields."""
    chosen = ((rule, rule.option(getattr(rules, rule.field))) for rule in HOUSE_RULES)
    return {
        rule.field: each
        for rule, each in chosen
        if each != rule.standard and each.need.is_met(rules)
    }


@lru_cache(maxsize=64)
def is_solved(rules: "Rules") -> bool:
    return all(option.solved for option in in_force(rules).values())
