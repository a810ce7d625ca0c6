"""The rules of one game, house rules included, as one value."""

from dataclasses import dataclass
from enum import StrEnum

from ship_tui.game.errors import OutOfRange, RoundsAndTarget

ROUNDS = range(1, 101)
TARGETS = range(1, 1001)
DEFAULT_ROUNDS = 10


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


@dataclass(frozen=True, slots=True)
class Rules:
    """Give `rounds` or `target`. With neither, the game lasts ten rounds."""

    rounds: int | None = None
    target: int | None = None
    cargo: Cargo = Cargo.BOTH
    finish_round: bool = False
    ties: Ties = Ties.SHARE
    scoring: Scoring = Scoring.TOTAL

    def __post_init__(self) -> None:
        if self.rounds is not None and self.target is not None:
            raise RoundsAndTarget
        if self.rounds is None and self.target is None:
            object.__setattr__(self, "rounds", DEFAULT_ROUNDS)
        for number, limits in ((self.rounds, ROUNDS), (self.target, TARGETS)):
            if number is not None and (type(number) is not int or number not in limits):
                raise OutOfRange(limits)
        # Plain strings are accepted, so that Rules(cargo="either") means what it says.
        for field, kind in (("cargo", Cargo), ("ties", Ties), ("scoring", Scoring)):
            object.__setattr__(self, field, kind(getattr(self, field)))

    @property
    def for_pot(self) -> bool:
        return self.scoring is Scoring.POT

    @property
    def stops_at_target(self) -> bool:
        """Whether reaching the target ends the game in the middle of a round."""
        return self.target is not None and not self.finish_round and not self.for_pot

    def is_last_round(self, number: int, totals: tuple[int, ...]) -> bool:
        """Whether it is known that no regular round follows this one."""
        return number == self.rounds or self.reaches_target(max(totals))

    def reaches_target(self, total: int) -> bool:
        return self.target is not None and total >= self.target
