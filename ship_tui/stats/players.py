"""Each player's figures over all their games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from itertools import count, groupby, takewhile
from typing import NamedTuple

from ship_tui.game import Level
from ship_tui.game.dice import FACES
from ship_tui.game.names import name_key
from ship_tui.game.turn import BEST_CARGO
from ship_tui.summary import Entry, PlayerSummary, Summary, counted

# With fewer games to go by, nearly every game would be someone's best.
GAMES_FOR_A_RECORD = 3

# Fair dice stay under this chi-squared value, with five degrees of freedom, 99 times in 100.
_UNUSUAL = 15.09
_ENOUGH_DICE = 60


@dataclass
class Career:
    """One player's statistics. Turns always count, and games only if played to the end."""

    name: str
    games: int = 0
    wins: int = 0
    turns: int = 0
    cargo: int = 0
    sailed: int = 0
    twelves: int = 0
    best_game: int = 0
    """The most cargo in one game for points."""
    for_points: bool = False
    """Whether any of the turns was played for points."""

    @property
    def mean(self) -> float:
        return self.cargo / (self.turns or 1)

    def add(self, entry: Entry, summary: Summary, seat: PlayerSummary) -> None:
        scores = summary.own_scores(seat)
        cargo = sum(scores)
        self.games += bool(scores)
        self.turns += len(scores)
        self.for_points |= bool(scores) and not summary.for_pot
        self.cargo += cargo
        self.sailed += len(scores) - scores.count(0)
        self.twelves += scores.count(BEST_CARGO)
        if entry.finished and not (seat.left or summary.was_handed_over(seat)):
            self.wins += seat.winner
        if cargo > self.best_game and seat in entry.whole_games:
            self.best_game = cargo


def careers(entries: Iterable[Entry]) -> list[Career]:
    """Everyone who has played, by wins and then by mean turn, under the first spelling met."""
    by_key: dict[str, Career] = {}
    by_name: dict[str, Career] = {}
    for entry, summary in counted(entries):
        for seat in summary.players:
            if seat.name not in by_name:
                by_name[seat.name] = by_key.setdefault(name_key(seat.name), Career(seat.name))
            by_name[seat.name].add(entry, summary, seat)
    return sorted(by_key.values(), key=lambda career: (-career.wins, -career.mean))


@dataclass
class Rivalry:
    """How often a player finished ahead of, level with and behind one rival."""

    rival: str
    ahead: int = 0
    level: int = 0
    behind: int = 0


def rivalries(entries: Iterable[Entry], name: str) -> list[Rivalry]:
    """Compare a player with each rival, the most often met first."""
    found: dict[str, Rivalry] = {}
    for entry, summary in counted(entries):
        seats = summary.own_seats if entry.finished else []
        for own in (seat for seat in seats if name_key(seat.name) == name_key(name)):
            for other in (seat for seat in seats if seat is not own):
                rivalry = found.setdefault(name_key(other.name), Rivalry(other.name))
                mine, theirs = (own.winner, own.total), (other.winner, other.total)
                rivalry.ahead += mine > theirs
                rivalry.level += mine == theirs
                rivalry.behind += mine < theirs
    return sorted(found.values(), key=lambda r: r.ahead + r.level + r.behind, reverse=True)


class LastingScore(NamedTuple):
    own: int
    theirs: int
    run: int
    """How many of the latest games the person has won, or below 0, lost."""


def lasting_score(entries: Iterable[Entry], name: str, level: Level | None) -> LastingScore:
    """Count one person's wins and losses against one level. A shared win is neither."""
    results = []
    for summary in (summary for entry, summary in counted(entries) if entry.finished):
        pair = summary.one_on_one
        if pair and (name_key(pair[0].name), pair[1].level) == (name_key(name), level):
            results.append(pair[0].winner - pair[1].winner)
    run = sum(next(groupby(filter(None, results)))[1]) if any(results) else 0
    return LastingScore(results.count(1), results.count(-1), run)


def streak(voyages: Iterable[Entry], night: date) -> int:
    """Count the finished voyages in a row up to that night, whose own may still be to come."""
    sailed = {entry.terms.voyage for entry, _summary in counted(voyages) if entry.finished}
    earlier = (night - timedelta(days) for days in count(1))
    return (night in sailed) + len(list(takewhile(sailed.__contains__, earlier)))


def face_counts(entries: Iterable[Entry], real_dice: bool = False) -> list[int]:
    """How often each face has come up: in the app's own rolls, or on the table's real dice."""
    tallies = (each.tally for _entry, each in counted(entries) if each.real_dice == real_dice)
    return list(map(sum, zip([0] * len(FACES), *tallies, strict=True)))


class PersonalBest(NamedTuple):
    name: str
    cargo: int
    was: int


def personal_bests(game: Entry, earlier: Iterable[Entry]) -> list[PersonalBest]:
    """The people who beat their own best game of that length, the highest first."""
    before = defaultdict[tuple[str, int], list[int]](list)
    for seat in (seat for entry in earlier for seat in entry.whole_games if not seat.level):
        before[name_key(seat.name), len(seat.scores)].append(sum(seat.scores))
    bests = []
    for seat in game.whole_games:
        own, cargo = before[name_key(seat.name), len(seat.scores)], sum(seat.scores)
        if not seat.level and len(own) >= GAMES_FOR_A_RECORD and cargo > max(own):
            bests.append(PersonalBest(seat.name, cargo, max(own)))
    return sorted(bests, key=lambda best: -best.cargo)


class Fairness(Enum):
    TOO_FEW = auto()
    NORMAL = auto()
    UNEVEN = auto()


def fairness(counts: Sequence[int]) -> Fairness:
    """Judge the dice by how often each face came up."""
    if sum(counts) < _ENOUGH_DICE:
        return Fairness.TOO_FEW
    expected = sum(counts) / len(counts)
    chi_squared = sum((count - expected) ** 2 for count in counts) / expected
    return Fairness.NORMAL if chi_squared < _UNUSUAL else Fairness.UNEVEN
