"""Adds up each person's results over many nights."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.summary import Entry


@dataclass
class Standing:
    name: str
    currency: str
    result: Money = 0
    nights: set[date] = field(default_factory=set)


def season(games: Sequence[Entry], year: int | None = None) -> list[Standing]:
    """Return a standing for each person and currency, the best first in each currency."""
    found = dict[tuple[str, str], Standing]()
    # The latest spelling is the one to show.
    for game in reversed(games):
        if game.night and year in (None, game.night.year):
            for name, coins in game.coins.items():
                own = Standing(name, game.currency)
                own = found.setdefault((name_key(name), game.currency.casefold()), own)
                own.result += coins
                own.nights.add(game.night)
    return sorted(found.values(), key=lambda own: (own.currency.casefold(), -own.result))
