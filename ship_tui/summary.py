"""The summary that is stored with each game, so that listing it needs no replay."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from ship_tui.game import Level, Player, State, pot
from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.game.results import HandOverAt

T = TypeVar("T")
KNOWN_GAMES = 500
"""How many of the latest games are read for their names."""


class PlayerSummary(NamedTuple):
    name: str
    scores: list[int]
    total: Money
    winner: bool
    left: bool
    head_start: int
    player: int
    """Their index in the game."""
    level: Level | None


class Summary(NamedTuple):
    """The players as they sit, and how far they have come."""

    players: list[PlayerSummary]
    round: int
    for_pot: bool
    tally: list[int]
    """How often each face was thrown."""
    real_dice: bool
    reseated: bool = False
    """Whether someone changed seats."""
    handed_over: bool = False
    departures: tuple[int, ...] = ()
    hand_overs: tuple[HandOverAt, ...] = ()
    best_pots: tuple[Money, ...] = ()
    """In a pub game, the biggest pot that each seat took."""
    sat_as: tuple[str, ...] = ()
    """In an ante game, the name that each player first sat down with, by their index."""
    cut_short: bool = False
    """Whether the game ended in the middle of a round."""

    @property
    def one_on_one(self) -> tuple[PlayerSummary, PlayerSummary] | None:
        """The person and the computer, if that is all who played and no seat was handed over."""
        return None if self.handed_over else one_on_one(self.players)

    @property
    def at_table(self) -> list[PlayerSummary]:
        """Those who were there at the end, or are there now."""
        return [seat for seat in self.players if not seat.left]

    @property
    def own_seats(self) -> list[PlayerSummary]:
        """Those at the table whose seat was never handed over, so that its result is theirs."""
        return [seat for seat in self.at_table if not self.was_handed_over(seat)]

    @property
    def people(self) -> list[PlayerSummary]:
        return list(filter(self.is_a_persons, self.players))

    def is_a_persons(self, seat: PlayerSummary) -> bool:
        """Whether the seat began as a person's, and so has a person's name."""
        for change in self.hand_overs:
            if change.player == seat.player:
                return change.to_computer
        return not seat.level

    def is_own_win(self, seat: PlayerSummary) -> bool:
        return seat.winner and not self.was_handed_over(seat)

    def was_handed_over(self, seat: PlayerSummary) -> bool:
        return any(each.player == seat.player for each in self.hand_overs)

    def own_scores(self, seat: PlayerSummary) -> list[int]:
        return self.own_turns(seat.player, seat.scores)

    def own_turns(self, player: int, turns: list[T]) -> list[T]:
        """Return the seat's turns, less those that a computer played in a person's place."""
        changes = [each for each in self.hand_overs if each.player == player]
        if not changes:
            return turns
        own, start = [], 0
        for _player, played, to_computer in changes:
            own += turns[start:played] if to_computer else []
            start = played
        return own if changes[-1].to_computer else own + turns[start:]


class Terms(NamedTuple):
    """The fields of a game's setup that decide what it counts for."""

    rounds: int | None = None
    target: int | None = None
    voyage: date | None = None
    practice: bool = False


class Entry(NamedTuple):
    """A game as the logbook lists it. A damaged one has no summary."""

    id: str
    played: float
    finished: bool
    summary: Summary | None
    tab: list[Money] | None = None
    """What the game puts on each player's tab, if it is on one."""
    night: date | None = None
    """None for a copy that was made when two windows diverged."""
    started: float = 0.0
    tab_id: str = ""
    """The tab that it began on, if it is on one."""
    currency: str = ""
    terms: Terms = Terms()

    @property
    def whole_games(self) -> list[PlayerSummary]:
        """Those who took every turn, if this was a game for points that ran to its set length."""
        summary, rounds, target = self.summary, self.terms.rounds, self.terms.target
        if not (summary and self.finished) or summary.for_pot or self.terms.practice:
            return []
        reached = target and any(seat.total >= target for seat in summary.at_table)
        length = summary.round if reached else None if summary.cut_short else rounds
        return [seat for seat in summary.own_seats if len(seat.scores) == length]

    @property
    def coins(self) -> dict[str, Money]:
        """The tab by name, in the order that they sat down. Empty until someone has a score."""
        if not (self.summary and self.tab and any(seat.scores for seat in self.summary.players)):
            return {}
        by_index = sorted(
            zip(self.summary.players, self.tab, strict=True), key=lambda s: s[0].player
        )
        return {seat.name: coins for seat, coins in by_index}

    def renamed(self, old: str, new: str) -> "Entry":
        if not self.summary:
            return self
        keys = name_key(old), name_key(new)
        seats = [
            p._replace(name=new) if name_key(p.name) in keys else p for p in self.summary.players
        ]
        return self._replace(summary=self.summary._replace(players=seats))


def summary_of(state: State) -> Summary:
    scores, players = state.scores, state.setup.players
    seats = [
        PlayerSummary(
            players[p].name,
            list(scores[p]),
            state.totals[p],
            p in state.winners,
            p in state.left,
            state.head_starts[p],
            p,
            players[p].level,
        )
        for p in state.order
    ]
    summary = Summary(
        seats,
        state.round,
        state.rules.for_pot,
        list(state.tally),
        state.setup.real_dice,
        bool(state.seats),
        state.handed_over,
        state.departures,
        state.hand_overs,
        cut_short=bool(state.winners) and state.finished_rounds < state.round,
    )
    if not summary.for_pot:
        return summary
    taken: list[list[Money]] = [[] for _ in players]
    for results, each, takers in zip(state.rounds, state.pots, state.takers, strict=False):
        for result in results:
            taken[result.player].append(each.coins if takers == (result.player,) else 0)
    best = (max(summary.own_turns(p, taken[p]), default=0) for p in state.order)
    return summary._replace(best_pots=tuple(best), sat_as=state.sat_as if state.rules.ante else ())


def tab_of(state: State) -> list[Money] | None:
    """In an ante game, each player's coins if it ended now, in the order of the summary."""
    if not state.rules.ante:
        return None
    totals = pot.as_if_ended(state)
    return [totals[player] for player in state.order]


Seated = TypeVar("Seated", Player, PlayerSummary)


def one_on_one(players: Sequence[Seated]) -> tuple[Seated, Seated] | None:
    """The person and the computer, if that is all who play."""
    if len(players) != 2 or bool(players[0].level) == bool(players[1].level):
        return None
    return (players[1], players[0]) if players[0].level else (players[0], players[1])


def counted(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Summary]]:
    """Yield the games that count for records and scores, each with its summary."""
    return (
        (entry, entry.summary) for entry in entries if entry.summary and not entry.terms.practice
    )


def voyages_of(name: str, entries: Iterable[Entry]) -> list[Entry]:
    voyages = ((entry, entry.summary) for entry in entries if entry.terms.voyage)
    return [
        each for each, own in voyages if own and name_key(own.players[0].name) == name_key(name)
    ]


def company(summary: Summary) -> frozenset[str]:
    return frozenset(name_key(seat.name) for seat in summary.at_table)


def known_names(entries: Iterable[Entry]) -> list[str]:
    """List the people, without computers, in the order met."""
    seats = (seat for entry in entries if entry.summary for seat in entry.summary.players)
    return list(dict.fromkeys(seat.name for seat in seats if not seat.level))


def recent_tables(entries: Iterable[Entry]) -> list[tuple[Player, ...]]:
    """List each group of players once, as it was last seated."""
    tables: dict[frozenset[str], tuple[Player, ...]] = {}
    for summary in (entry.summary for entry in entries if entry.summary):
        seats = summary.at_table
        if not summary.reseated:
            seats.sort(key=lambda seat: seat.player)
        tables.setdefault(company(summary), tuple(Player(p.name, p.level) for p in seats))
    return list(tables.values())
