"""How a finished game stands beside the earlier ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ship_tui.game.names import name_key
from ship_tui.storage.codec import Summary
from ship_tui.storage.logbook import Entry, Logbook

EVENING = 12 * 60 * 60
# With fewer games to go by, nearly every game would be someone's best.
_GAMES_FOR_A_RECORD = 3


class BrokenRecord(NamedTuple):
    name: str
    cargo: int
    was: int
    everyones: bool
    """Whether it is the best game in the logbook, and not only this player's."""


def tonight(logbook: Logbook, now: float) -> Iterator[Entry]:
    """The games since the last gap of twelve hours, the latest first."""
    for entry in logbook.played_before(now + EVENING):
        if now - entry.played >= EVENING:
            return
        now = min(now, entry.played)
        yield entry


def wins_tonight(game: Summary, tonight: Iterable[Entry]) -> dict[str, int]:
    """The wins of those at this table and of any other winner, from the second finished game on."""
    games = [entry.summary for entry in tonight if entry.finished and entry.summary]
    names = {name_key(line.name): line.name for line in game.at_table}
    wins = Counter(dict.fromkeys(names.values(), 0))
    for line in (line for each in games for line in each.lines if line.winner):
        wins[names.setdefault(name_key(line.name), line.name)] += 1
    return dict(wins.most_common()) if len(games) > 1 else {}


def broken_records(game: Summary, earlier: Iterable[Entry]) -> list[BrokenRecord]:
    """The people who beat their best game of as many turns, the highest first."""
    games = [e.summary for e in earlier if e.finished and e.summary and not e.summary.for_pot]
    lines = [line for each in games for line in each.at_table]
    spellings = {name: name_key(name) for name in {line.name for line in lines}}
    top, broken = max(sum(line.scores) for line in game.at_table), []
    for line in (line for line in game.at_table if not (line.level or game.for_pot)):
        cargo, key = sum(line.scores), name_key(line.name)
        alike = [other for other in lines if len(other.scores) == len(line.scores)]
        own = [sum(other.scores) for other in alike if spellings[other.name] == key]
        if len(own) >= _GAMES_FOR_A_RECORD and cargo > max(own):
            best = max(sum(other.scores) for other in alike)
            everyones = cargo == top > best
            broken.append(
                BrokenRecord(line.name, cargo, best if everyones else max(own), everyones)
            )
    return sorted(broken, key=lambda record: -record.cargo)
