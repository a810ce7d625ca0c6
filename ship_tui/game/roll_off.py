"""The roll-off: two dice each, and every tie thrown again."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ship_tui.game.dice import Faces, check_throw
from ship_tui.game.errors import NotBegun
from ship_tui.game.house_rules import Order

ROLL_OFF_DICE = 2


class RollOff(NamedTuple):
    throws: tuple[tuple[Faces, ...], ...]
    """Each player's throws so far."""
    groups: tuple[tuple[int, ...], ...]
    """The places, best first. Players in one group are still level."""
    rolled: int = 0
    """How many players in the `contest` have thrown."""
    rule: Order = Order.ROLLED

    @classmethod
    def among(cls, players: int, rule: Order = Order.ROLLED, first: int | None = None) -> "RollOff":
        """It is settled from the start if the order is as seated, or someone is `first`."""
        everyone = (*range(first or 0, players), *range(first or 0))
        groups = _alone(everyone) if rule is Order.SEATED or first is not None else (everyone,)
        return cls(((),) * players, groups, rule=rule)

    @property
    def contest(self) -> tuple[int, ...]:
        """The players throwing for the highest open place; none once all are settled."""
        return next((group for group in self.groups if len(group) > 1), ())

    @property
    def settled(self) -> bool:
        return not self.contest

    @property
    def roller(self) -> int | None:
        return None if self.settled else self.contest[self.rolled]

    @property
    def order(self) -> tuple[int, ...]:
        """The order of play, as far as it is known."""
        return tuple(player for group in self.groups for player in group)

    def tied(self, player: int) -> bool:
        """Whether the player is in a tie that is not yet settled."""
        level = any(player in group and len(group) > 1 for group in self.groups)
        return level and all(self.throws)

    def roll(self, faces: Faces) -> "RollOff":
        """Add the roller's throw. Raises `NotBegun`, `BadFace` or `WrongDiceCount`."""
        contest, roller = self.contest, self.roller
        if roller is None:
            raise NotBegun
        check_throw(faces, ROLL_OFF_DICE)
        throws = tuple(
            (*own, faces) if player == roller else own for player, own in enumerate(self.throws)
        )
        if self.rolled + 1 < len(contest):
            return self._replace(throws=throws, rolled=self.rolled + 1)

        def latest(player: int) -> int:
            return sum(throws[player][-1])

        ranked = sorted(contest, key=latest, reverse=True)
        split = tuple(tuple(group) for _, group in groupby(ranked, key=latest))
        at = self.groups.index(contest)
        groups = self.groups[:at] + split + self.groups[at + 1 :]
        if self.rule is Order.CLOCKWISE:
            best, count = groups[0], len(throws)
            onward = ((best[0] + step) % count for step in range(count))
            groups = (best, *_alone(player for player in onward if player not in best))
        return self._replace(throws=throws, groups=groups, rolled=0)


def _alone(players: Iterable[int]) -> tuple[tuple[int, ...], ...]:
    return tuple((player,) for player in players)
