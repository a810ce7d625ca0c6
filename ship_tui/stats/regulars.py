"""Lists the known players and recent tables."""

from collections.abc import Iterable

from ship_tui.game import Player
from ship_tui.game.names import name_key
from ship_tui.summary import Entry, Summary

KNOWN_GAMES = 500
"""How many of the latest games are read for their names."""


def company(summary: Summary) -> frozenset[str]:
    return frozenset(name_key(line.name) for line in summary.at_table)


def known_names(entries: Iterable[Entry]) -> list[str]:
    """List the people, without computers, in the order met."""
    lines = (line for entry in entries if entry.summary for line in entry.summary.players)
    return list(dict.fromkeys(line.name for line in lines if not line.level))


def recent_tables(entries: Iterable[Entry]) -> list[tuple[Player, ...]]:
    """List each group of players once, as it was last seated."""
    tables: dict[frozenset[str], tuple[Player, ...]] = {}
    for summary in (entry.summary for entry in entries if entry.summary):
        lines = summary.at_table
        if not summary.reseated:
            lines.sort(key=lambda line: line.player)
        tables.setdefault(company(summary), tuple(Player(p.name, p.level) for p in lines))
    return list(tables.values())
