"""The moves. A roll carries its faces, so a game is replayed without any dice."""

from dataclasses import dataclass
from typing import TypeGuard

from ship_tui.game.dice import Faces
from ship_tui.game.money import Money
from ship_tui.game.setup import Level, Player


@dataclass(frozen=True)
class _Plain:
    """A move that carries nothing, and equals only its own kind."""


@dataclass(frozen=True)
class Roll:
    """Throw two dice in the roll-off, or the cup in a turn."""

    faces: Faces


class Begin(_Plain):
    """Leave the settled roll-off for the first turn."""


@dataclass(frozen=True)
class Keep:
    """Put a 6, a 5 or a 4 aboard."""

    face: int


@dataclass(frozen=True)
class Hold:
    """Keep cargo die 0 or 1 out of the next re-roll. None frees it."""

    die: int | None


@dataclass(frozen=True)
class Reroll:
    """Throw the cargo again: both dice, or the one that is not `held`."""

    faces: Faces
    held: int | None = None


class Stand(_Plain):
    """Score the cargo and pass the cup."""


class Pass(_Plain):
    """Hand on the cup after a finished turn."""


@dataclass(frozen=True)
class Declare:
    """Give a real-dice turn as its score alone, and pass the cup."""

    score: int
    rolls: int | None = None
    """The rolls that it took, if it sets the round's limit. A correction keeps that."""


class CarryOver(_Plain):
    """Carry a tied pot over in place of its play-off, as a correction must if play has gone on."""


@dataclass(frozen=True)
class Rename:
    """Change a name for the whole game. Undo skips a rename that is `for_good`."""

    player: int
    name: str
    for_good: bool = False


@dataclass(frozen=True)
class Join:
    """Seat a newcomer, or by their name, someone who left."""

    player: Player


@dataclass(frozen=True)
class Leave:
    """Skip a player's turns from now on."""

    player: int


@dataclass(frozen=True)
class HandOver:
    """Give a seat to a computer of this level, or with None, to a person."""

    player: int
    level: Level | None


class LastRound(_Plain):
    """End the game when this round ends."""


class EndNow(_Plain):
    """End the game with the totals as they are. An ante game's pot is shared out."""


class Later(_Plain):
    """The player who has the cup goes last in this round."""


@dataclass(frozen=True)
class PassTo:
    """This player has the cup, and those still to play follow round the table from them."""

    player: int
    by_seats: bool = True
    """If not, they keep the order that they were waiting in, as in games saved before format 5."""


@dataclass(frozen=True)
class Reseat:
    """The player now sits next after another, or with None, first."""

    player: int
    after: int | None


@dataclass(frozen=True)
class SitOut:
    """The player takes no turn in this round, and gets this round's ante back."""

    player: int


@dataclass(frozen=True)
class SetAnte:
    """The ante changes: from this round if it has had no throw or score, and else from the next."""

    ante: Money


_OfPlayers = Rename | Join | Leave | HandOver | Later | PassTo | Reseat | SitOut
TableChange = _OfPlayers | LastRound | EndNow | SetAnte
Move = Roll | Begin | Keep | Hold | Reroll | Stand | Pass | Declare | CarryOver | TableChange


def is_rename_for_good(move: Move) -> TypeGuard[Rename]:
    return isinstance(move, Rename) and move.for_good
