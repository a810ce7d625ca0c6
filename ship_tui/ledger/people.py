"""Who a payment belongs to after renames."""

from collections.abc import Iterable
from typing import NamedTuple

from ship_tui.game.names import name_key
from ship_tui.summary import Entry

# Enough to tell a rename of the person from that of a seat, without listing a whole season.
_MOST_SEATS = 20


class Seat(NamedTuple):
    game: str
    player: int
    sat_as: str
    """Its first name, if known. After an undo, another newcomer may get the same index."""


class Person(NamedTuple):
    """A name, and the seats that had it when a payment was made, the earliest first."""

    name: str
    seats: tuple[Seat, ...] = ()


class Seating:
    """The seats of some games, and what each is called now."""

    def __init__(self, games: Iterable[Entry]) -> None:
        self._seats: dict[tuple[str, int], tuple[Seat, str]] = {}
        for game in games:
            if summary := game.summary:
                for each in summary.players:
                    sat_as = "".join(summary.sat_as[each.player : each.player + 1])
                    self._seats[game.id, each.player] = (
                        Seat(game.id, each.player, sat_as),
                        each.name,
                    )
        self._by_name: dict[str, list[tuple[Seat, str]]] = {}
        for seat, name in self._seats.values():
            self._by_name.setdefault(name_key(name), []).append((seat, name))

    def person(self, name: str) -> Person:
        own = self._by_name.get(name_key(name), [])[-_MOST_SEATS:]
        return Person(own[-1][1] if own else name, tuple(seat for seat, _name in own))

    def now(self, person: Person) -> Person:
        """The name stays if one of the seats still has it, and else follows the latest seat."""
        names = list(self._names(person).values())
        name = (
            person.name if not names or name_key(person.name) in map(name_key, names) else names[-1]
        )
        own = self._by_name.get(name_key(name))
        return person._replace(name=own[-1][1] if own else name)

    def keeping_the_name(self, person: Person) -> Person:
        """Forget the seats that are gone, and all of them if the rest would change the name."""
        names = self._names(person)
        has_it = name_key(person.name) in map(name_key, names.values())
        return person._replace(seats=tuple(names) if has_it else ())

    def _names(self, person: Person) -> dict[Seat, str]:
        found = ((seat, self._seats.get(seat[:2])) for seat in person.seats)
        return {seat: now[1] for seat, now in found if now and seat.sat_as in ("", now[0].sat_as)}
