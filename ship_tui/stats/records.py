"""Finds the logbook's records, from the summaries alone. No computer holds one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.game.turn import BEST_CARGO
from ship_tui.stats.players import GAMES_FOR_A_RECORD
from ship_tui.summary import Entry, Summary, counted

_MOST_LENGTHS = 3
_SHORTEST_RUN = 2


class Kind(Enum):
    GAME = auto()
    RUN = auto()
    TWELVES = auto()
    POT = auto()


class Holder(NamedTuple):
    name: str
    when: float
    goes_on: bool = False
    """Whether a run of wins has not ended yet."""


@dataclass
class Record:
    """The highest figure of its kind, and everyone who has reached it, the earliest first."""

    kind: Kind
    figure: Money = 0
    holders: dict[str, Holder] = field(default_factory=dict)
    """By `name_key`."""
    rounds: int = 0
    """The length of the games that a best game is measured against."""
    currency: str = ""
    set_in: str = ""
    """The id of the game that first reached the figure."""
    was: Money = 0
    """The figure before that game."""

    def was_broken_in(self, game_id: str) -> bool:
        """A first figure breaks nothing, except that a first run beats every single win."""
        return self.set_in == game_id and (bool(self.was) or self.kind is Kind.RUN)

    def enter(self, figure: Money, name: str, entry: Entry) -> None:
        if figure > self.figure:
            self.was = self.was if self.set_in == entry.id else self.figure
            self.figure, self.holders, self.set_in = figure, {}, entry.id
        if figure and figure == self.figure:
            self.holders.setdefault(name_key(name), Holder(name, entry.started))


Played = tuple[Entry, Summary]


def records(entries: Iterable[Entry]) -> list[Record]:
    """`entries` has the latest first."""
    games = list(counted(entries))[::-1]
    best, *other_lengths = _best_games(games) or [Record(Kind.GAME)]
    found = [best] if any(not summary.for_pot for _entry, summary in games) else []
    found += _longest_run(games), _most_twelves(games)
    return [*found, *_biggest_pots(games), *other_lengths]


def _best_games(games: Sequence[Played]) -> list[Record]:
    """A game is measured only against those as long. The most played length comes first."""
    best, played = defaultdict[int, Record](lambda: Record(Kind.GAME)), Counter[int]()
    for entry, _summary in games:
        if people := [seat for seat in entry.whole_games if not seat.level]:
            rounds = len(people[0].scores)
            best[rounds].rounds = rounds
            played[rounds] += 1
            for seat in people:
                best[rounds].enter(sum(seat.scores), seat.name, entry)
    lengths = sorted((n for n in best if best[n].figure), key=lambda n: (-played[n], -n))
    others = [n for n in lengths[1:_MOST_LENGTHS] if played[n] >= GAMES_FOR_A_RECORD]
    return [best[n] for n in lengths[:1] + others]


def _longest_run(games: Sequence[Played]) -> Record:
    """Only a finished game in which someone played and did not win ends their run."""
    record, runs = Record(Kind.RUN), Counter[str]()
    for entry, summary in games:
        for seat in summary.people if entry.finished else ():
            if summary.is_own_win(seat):
                runs[name_key(seat.name)] += 1
                if (run := runs[name_key(seat.name)]) >= _SHORTEST_RUN:
                    record.enter(run, seat.name, entry)
            elif summary.own_scores(seat):
                runs[name_key(seat.name)] = 0
    for name, holder in record.holders.items():
        record.holders[name] = holder._replace(goes_on=runs[name] == record.figure)
    return record


def _most_twelves(games: Sequence[Played]) -> Record:
    record = Record(Kind.TWELVES)
    for entry, summary in games:
        for seat in summary.people:
            record.enter(summary.own_scores(seat).count(BEST_CARGO), seat.name, entry)
    return record


def _biggest_pots(games: Sequence[Played]) -> list[Record]:
    """Each currency has its own, as nothing is converted."""
    best: dict[str, Record] = {}
    for entry, summary in games:
        # A game of no night is a copy, whose currency is not known.
        if summary.for_pot and entry.night:
            label = entry.currency
            record = best.setdefault(label.casefold(), Record(Kind.POT, currency=label))
            for seat, pot in zip(summary.players, summary.best_pots, strict=False):
                if summary.is_a_persons(seat):
                    record.enter(pot, seat.name, entry)
    return list(best.values())
