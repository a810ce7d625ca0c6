"""Which night a game belongs to. A night is known by the time that it began."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ship_tui.game import State
from ship_tui.game.names import name_key
from ship_tui.reckoning.summary import Entry, Summary

GAP = 12 * 60 * 60
"""A game that begins this long after the last was played begins a new night."""


def night_at(now: float, last: Entry | None) -> float:
    """That of a game that begins now, after the one that was played `last`."""
    return last.night if last and last.night and abs(now - last.played) < GAP else now


def with_earlier(state: State, earlier: Mapping[str, int]) -> dict[int, int]:
    """Each player's total, with their coins from the night's other games, if there are any."""
    seats = enumerate(zip(state.names, state.totals, strict=True)) if earlier else ()
    return {player: total + earlier.get(name_key(name), 0) for player, (name, total) in seats}


def wins(game: Summary, night: Iterable[Entry]) -> dict[str, int]:
    """The wins of those at this table and of any other winner, from the second finished game on."""
    games = [entry.summary for entry in night if entry.finished and entry.summary]
    names = {name_key(line.name): line.name for line in game.at_table}
    won = Counter(dict.fromkeys(names.values(), 0))
    for line in (line for each in games for line in each.lines if line.winner):
        won[names.setdefault(name_key(line.name), line.name)] += 1
    return dict(won.most_common()) if len(games) > 1 else {}
