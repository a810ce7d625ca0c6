"""One player's turn: the cup, the reserved dice and the cargo."""

from typing import NamedTuple

from ship_tui.game import errors
from ship_tui.game.dice import Faces, check_throw
from ship_tui.game.house_rules import Cargo

DICE = 5
ROLLS = 3
SHIP, CAPTAIN, CREW = BOARDING = (6, 5, 4)
BEST_CARGO = 12
SCORES = (0, *range(2, BEST_CARGO + 1))


def check_score(score: object) -> None:
    if type(score) is not int or score not in SCORES:
        raise errors.BadScore


class Turn(NamedTuple):
    """One player's turn. The five dice keep their places, 0 to 4.

    `keep`, `roll`, `hold` and `reroll` return a new turn. They and the checks raise `IllegalMove`.
    """

    player: int
    rule: Cargo = Cargo.BOTH
    rolls: int = 0
    dice: Faces = ()
    reserved: tuple[int, ...] = ()
    """The places of the dice that are aboard: ship, then captain, then crew."""
    thrown: tuple[int, ...] = ()
    """The places of the dice in the latest throw."""
    held: int | None = None
    """Which cargo die, 0 or 1, is marked to stay."""
    gave_up: int | None = None
    """The cargo that the latest throw replaced, if it was a re-roll."""
    limit: int = ROLLS
    """How many rolls the turn may have."""

    @property
    def rolls_left(self) -> int:
        return self.limit - self.rolls

    @property
    def aboard(self) -> Faces:
        return BOARDING[: len(self.reserved)]

    @property
    def last_throw(self) -> Faces:
        return tuple(self.dice[place] for place in self.thrown)

    @property
    def due(self) -> tuple[int, ...]:
        """The places of the dice that may go aboard now, in boarding order."""
        places = []
        for face in BOARDING[len(self.reserved) :]:
            if face not in self.dice:
                break
            places.append(self.dice.index(face))
        return tuple(places)

    @property
    def found(self) -> int:
        """How many of ship, captain and crew are aboard or due."""
        return len(self.reserved) + len(self.due)

    @property
    def cup(self) -> tuple[int, ...]:
        """The places of the dice that are neither aboard nor due."""
        taken = self.reserved + self.due
        return tuple(place for place in range(DICE) if place not in taken)

    @property
    def sails(self) -> bool:
        return self.found == len(BOARDING)

    @property
    def cargo(self) -> Faces:
        return tuple(self.dice[place] for place in self.cup) if self.sails else ()

    @property
    def score(self) -> int:
        return sum(self.cargo)

    @property
    def over(self) -> bool:
        return self.rolls == self.limit or (self.rule is Cargo.NONE and self.sails)

    @property
    def choosing(self) -> bool:
        """Whether the player must now stand or re-roll."""
        return self.sails and not self.over

    def check_may_roll(self) -> None:
        if self.over:
            raise errors.TurnOver
        if self.sails:
            raise errors.CargoChoice

    def check_choosing(self) -> None:
        if self.over:
            raise errors.TurnOver
        if not self.sails:
            raise errors.NotSailing if self.rolls else errors.NotRolled

    def keep_due(self) -> "Turn":
        return self._replace(reserved=self.reserved + self.due)

    def keep(self, face: int) -> "Turn":
        if not self.rolls:
            raise errors.NotRolled
        if face not in BOARDING:
            raise errors.NeverKept
        if face in self.aboard:
            raise errors.AlreadyAboard
        if face not in self.dice:
            raise errors.NoSuchDie
        rank = BOARDING.index(face)
        if rank >= self.found:
            raise errors.NeedsShip if face == CAPTAIN else errors.NeedsCaptain
        # Keeping the crew brings along a ship and a captain that are due before it.
        return self._replace(reserved=(self.reserved + self.due)[: rank + 1])

    def roll(self, faces: Faces) -> "Turn":
        self.check_may_roll()
        return self._throw(self.cup, faces)

    def hold(self, die: int | None) -> "Turn":
        self.check_choosing()
        if die is not None and self.rule is not Cargo.EITHER:
            raise errors.NoHolding
        if die not in (None, 0, 1):
            raise errors.NoSuchDie
        return self.keep_due()._replace(held=die)

    def reroll(self, faces: Faces, held: int | None = None) -> "Turn":
        turn = self.hold(held)._replace(gave_up=self.score)
        return turn._throw(tuple(p for die, p in enumerate(self.cup) if die != held), faces)

    def _throw(self, places: tuple[int, ...], faces: Faces) -> "Turn":
        check_throw(faces, len(places))
        landed = dict(enumerate(self.dice)) | dict(zip(places, faces, strict=True))
        dice = tuple(landed[place] for place in range(DICE))
        turn = self.keep_due()._replace(rolls=self.rolls + 1, dice=dice, thrown=places)
        # After the last throw there is nothing to wait for.
        return turn.keep_due() if turn.over else turn
