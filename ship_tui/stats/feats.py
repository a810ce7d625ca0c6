"""Finds the logbook's records, from the summaries alone. No computer holds one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.game.turn import BEST_CARGO
from ship_tui.stats.records import GAMES_FOR_A_RECORD
from ship_tui.summary import Entry, Summary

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
class Feat:
    """The highest figure of its kind, and everyone who has reached it, the earliest first."""

    kind: Kind
    figure: Money = 0
    holders: dict[str, Holder] = field(default_factory=dict)
    """By `name_key`."""
    rounds: int = 0
    """The length of the games that a best game is measured against."""
    currency: str = ""

    def enter(self, figure: Money, name: str, entry: Entry) -> None:
        if figure > self.figure:
            self.figure, self.holders = figure, {}
        if figure and figure == self.figure:
            self.holders.setdefault(name_key(name), Holder(name, entry.started))


Played = tuple[Entry, Summary]


def feats(entries: Iterable[Entry]) -> list[Feat]:
    """`entries` has the latest first."""
    games = [(entry, entry.summary) for entry in entries if entry.summary][::-1]
    best, *other_lengths = _best_games(games) or [Feat(Kind.GAME)]
    found = [best] if any(not summary.for_pot for _entry, summary in games) else []
    found += _longest_run(games), _most_twelves(games)
    return [*found, *_biggest_pots(games), *other_lengths]


def _best_games(games: Sequence[Played]) -> list[Feat]:
    """A game is measured only against those as long. The most played length comes first."""
    best, played = defaultdict[int, Feat](lambda: Feat(Kind.GAME)), Counter[int]()
    for entry, summary in games:
        if entry.finished and not summary.for_pot:
            people = [line for line in summary.own_seats if line.scores and not line.level]
            played.update({len(line.scores) for line in people})
            for line in people:
                feat = best[len(line.scores)]
                feat.rounds = len(line.scores)
                feat.enter(sum(line.scores), line.name, entry)
    lengths = sorted((n for n in best if best[n].figure), key=lambda n: (-played[n], -n))
    others = [n for n in lengths[1:_MOST_LENGTHS] if played[n] >= GAMES_FOR_A_RECORD]
    return [best[n] for n in lengths[:1] + others]


def _longest_run(games: Sequence[Played]) -> Feat:
    """Only a finished game in which someone played and did not win ends their run."""
    feat, runs, key = Feat(Kind.RUN), Counter[str](), cache(name_key)
    for entry, summary in games:
        for line in summary.people if entry.finished else ():
            if summary.is_own_win(line):
                runs[key(line.name)] += 1
                if (run := runs[key(line.name)]) >= _SHORTEST_RUN:
                    feat.enter(run, line.name, entry)
            elif summary.own_scores(line):
                runs[key(line.name)] = 0
    for name, holder in feat.holders.items():
        feat.holders[name] = holder._replace(goes_on=runs[name] == feat.figure)
    return feat


def _most_twelves(games: Sequence[Played]) -> Feat:
    feat = Feat(Kind.TWELVES)
    for entry, summary in games:
        for line in summary.people:
            feat.enter(summary.own_scores(line).count(BEST_CARGO), line.name, entry)
    return feat


def _biggest_pots(games: Sequence[Played]) -> list[Feat]:
    """Each currency has its own, as nothing is converted."""
    best: dict[str, Feat] = {}
    for entry, summary in games:
        # A game of no night is a copy, whose currency is not known.
        if summary.for_pot and entry.night:
            label = entry.currency
            feat = best.setdefault(label.casefold(), Feat(Kind.POT, currency=label))
            for line, pot in zip(summary.players, summary.best_pots, strict=False):
                if summary.is_a_persons(line):
                    feat.enter(pot, line.name, entry)
    return list(best.values())
