"""The rules of one game, including house rules."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import TypeVar

from ship_tui.game import errors
from ship_tui.game.house_rules import HOUSE_RULES, Cargo, Need, Order, Scoring, TiedPot, Ties
from ship_tui.game.money import Money, as_ante, check_currency

ROUNDS = range(1, 101)
TARGETS = range(1, 1001)
DEFAULT_ROUNDS = 10


class LastPot(StrEnum):
    """What happens to a pot that the last round leaves unclaimed."""

    LAPSES = "lapses"
    PLAYED = "played"


Member = TypeVar("Member", bound=StrEnum)


def option(kind: type[Member], value: str) -> Member:
    """Convert a string to a member of the enum. Raises `BadValue`."""
    try:
        return kind(value)
    except ValueError:
        raise errors.BadValue(value) from None


def switch(value: object) -> bool:
    """Convert to a bool, refusing values such as "no". Raises `BadValue`."""
    if value not in (None, False, True):
        raise errors.BadValue(value)
    return bool(value)


@dataclass(frozen=True, slots=True)
class Rules:
    """A game's rules. Raises `InvalidSetup` for a bad value or combination.

    At most one of `rounds`, `target` and `open_end` is given. The default is ten rounds.
    """

    rounds: int | None = None
    target: int | None = None
    cargo: Cargo = Cargo.BOTH
    finish_round: bool = False
    ties: Ties = Ties.SHARE
    scoring: Scoring = Scoring.TOTAL
    order: Order = Order.ROLLED
    ante: Money = 0
    """What each player pays into every round's pot. With 0, the house puts in one coin."""
    winner_starts: bool = False
    last_pot: LastPot = LastPot.PLAYED
    """Only a pub game with no ante can let its last pot lapse, as format 1 did."""
    open_end: bool = False
    """Whether the game goes on until it is ended, or reaches the round limit."""
    currency: str = ""
    """A label such as "kr", which is shown in place of "coins" if there is an ante."""
    tied_pot: TiedPot = TiedPot.CARRY
    leader_rolls: bool = False

    def __post_init__(self) -> None:
        # A stored game gives plain values, so each is made into its field's own type.
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is bool:
                object.__setattr__(self, field.name, switch(value))
            elif isinstance(field.type, type) and issubclass(field.type, StrEnum):
                object.__setattr__(self, field.name, option(field.type, value))
        lengths = (self.rounds is not None) + (self.target is not None) + self.open_end
        if lengths > 1:
            raise errors.RoundsAndTarget
        if not lengths:
            object.__setattr__(self, "rounds", DEFAULT_ROUNDS)
        for number, limits in ((self.rounds, ROUNDS), (self.target, TARGETS)):
            if number is not None and (type(number) is not int or number not in limits):
                raise errors.OutOfRange(limits)
        self._check_stakes()

    def _check_stakes(self) -> None:
        if type(self.ante) is not int or self.ante:
            object.__setattr__(self, "ante", as_ante(self.ante))
        check_currency(self.currency)
        needs = {rule.option(getattr(self, rule.field)).need for rule in HOUSE_RULES}
        if (self.ante or Need.POT in needs) and not self.for_pot:
            raise errors.NeedsPot
        if Need.ANTE in needs and not self.ante:
            raise errors.NeedsAnte
        if self.ante and self.target is not None:
            raise errors.AnteAndTarget
        if self.ante or not self.for_pot:
            object.__setattr__(self, "last_pot", LastPot.PLAYED)

    @property
    def plays_last_pot(self) -> bool:
        return self.for_pot and self.last_pot is LastPot.PLAYED

    @property
    def for_pot(self) -> bool:
        return self.scoring is Scoring.POT

    @property
    def start_moves_on(self) -> bool:
        """Whether the rounds have different starters, as starting makes a difference."""
        return self.for_pot or self.leader_rolls

    @property
    def stops_at_target(self) -> bool:
        """Whether reaching the target ends the game in the middle of a round."""
        return self.target is not None and not self.finish_round and not self.for_pot

    def is_last_round(self, number: int, totals: tuple[Money, ...]) -> bool:
        """Whether the rounds or the target say that this round is the last."""
        rounds = ROUNDS[-1] if self.open_end else self.rounds
        return number >= (rounds or number + 1) or self.reaches_target(max(totals))

    def reaches_target(self, total: Money) -> bool:
        return self.target is not None and total >= self.target
