"""Adds up each person's results over many nights."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.ledger.nights import night_day
from ship_tui.summary import Entry


@dataclass
class Standing:
    name: str
    currency: str
    result: Money = 0
    nights: set[float] = field(default_factory=set)


def season(
    games: Iterable[Entry], currencies: Mapping[float, str], year: int | None = None
) -> list[Standing]:
    """Return a standing for each person and currency, the best first in each currency."""
    key, found = cache(name_key), dict[tuple[str, str], Standing]()
    for game in games:
        if game.night and year in (None, night_day(game.night).year):
            currency = currencies.get(game.night, "")
            for name, coins in game.coins.items():
                own = found.setdefault((key(name), currency.casefold()), Standing(name, currency))
                own.result += coins
                own.nights.add(game.night)
    return sorted(found.values(), key=lambda own: (own.currency.casefold(), -own.result))
