"""Works out who a payment belongs to after renames.

A payment is never rewritten. It refers to each person by their name at the time, and by the seats
that they had that night. The seats follow renames.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ship_tui.game.names import name_key


class Seat(NamedTuple):
    """A name that payments refer to. It outlives its game."""

    game: str | None
    """None for a bare name, or for a seat that was undone and then taken by someone else."""
    player: int
    name: str


class SeatChange(NamedTuple):
    player: int
    name: str
    is_new: bool
    """Whether a newcomer has sat down, who is not whoever had that index before."""


def seat_changes(before: Sequence[str], after: Sequence[str], redone: bool) -> list[SeatChange]:
    """Compare a game's names around a move. A seat that is undone keeps its last name."""
    return [
        SeatChange(player, name, player >= len(before) and not redone)
        for player, name in enumerate(after)
        if player >= len(before) or name != before[player]
    ]


def changed(seat: Seat, game: str, changes: Iterable[SeatChange]) -> Seat:
    for player, name, is_new in changes:
        if (seat.game, seat.player) == (game, player):
            seat = seat._replace(game=None) if is_new else seat._replace(name=name)
    return seat


def present_name(name: str, seats: Sequence[str]) -> str:
    """Return the name if one of the seats still has it, or else the latest seat's."""
    return (
        name if not seats or name in seats or name_key(name) in map(name_key, seats) else seats[-1]
    )
