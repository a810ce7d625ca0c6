"""How a finished game stands beside the earlier ones."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ship_tui.game.names import name_key
from ship_tui.storage.codec import Summary
from ship_tui.storage.logbook import Entry
from ship_tui.storage.records import records
from ship_tui.storage.regulars import company

EVENING = 12 * 60 * 60


class BrokenRecord(NamedTuple):
    name: str
    cargo: int
    was: int
    everyones: bool
    """Whether it is the best game in the logbook, and not only this player's."""


def wins_tonight(game: Summary, earlier: Iterable[Entry], now: float) -> dict[str, int]:
    """Each player's wins, most first, from the same people's second finished game on."""
    tonight = (e.summary for e in earlier if e.finished and abs(now - e.played) <= EVENING)
    games = [game, *(other for other in tonight if other and company(other) == company(game))]
    winners = [name_key(line.name) for each in games for line in each.lines if line.winner]
    wins = {line.name: winners.count(name_key(line.name)) for line in game.at_table}
    return dict(sorted(wins.items(), key=lambda item: -item[1])) if len(games) > 1 else {}


def broken_records(game: Summary, earlier: Sequence[Entry]) -> list[BrokenRecord]:
    """Those who beat their own best game, the highest first. A first game beats nothing."""
    bests = {name_key(r.name): r.best_game for r in records(earlier) if r.games}
    top = max(sum(line.scores) for line in game.at_table)
    broken = []
    for line in game.at_table if bests else ():
        cargo, own = sum(line.scores), bests.get(name_key(line.name))
        if cargo == top > max(bests.values()):
            broken.append(BrokenRecord(line.name, cargo, max(bests.values()), everyones=True))
        elif own is not None and cargo > own:
            broken.append(BrokenRecord(line.name, cargo, own, everyones=False))
    return sorted(broken, key=lambda record: -record.cargo)
