"""How a finished game stands beside the earlier ones."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ship_tui.game.names import name_key
from ship_tui.reckoning.summary import Entry, Summary
from ship_tui.storage.logbook import Logbook

EVENING = 12 * 60 * 60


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
