"""Nights and seasons. A night runs from 06:00 to 06:00, and is the date where it was played."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from urllib.parse import quote

from ship_tui.game import State, pot
from ship_tui.game.money import Money, same_currency
from ship_tui.game.names import name_key
from ship_tui.summary import Entry, Summary, counted

_DAWN = timedelta(hours=6)


def night_of(moment: float) -> date:
    return (datetime.fromtimestamp(moment) - _DAWN).date()


def tonight() -> date:
    return night_of(time.time())


def night_in(tab_id: str) -> date:
    """A tab's id begins with the date of the night on which it was started."""
    return date.fromisoformat(tab_id[:10])


def tab_id_for(night: date, currency: str, tabs: Mapping[str, str]) -> str:
    """Return the tab of a new game. `tabs` has the currency of each that the night has so far."""
    for tab_id, label in reversed(list(tabs.items())):
        if same_currency(label, currency):
            return tab_id
    # Two windows come to the same id. A tab that has been relabelled may have it already.
    tab_id = f"{night}/{quote(currency.casefold())}"
    while tab_id in tabs:
        tab_id += "+"
    return tab_id


def with_earlier(state: State, earlier: Mapping[str, Money]) -> dict[int, Money]:
    """Each player's total, with their coins from the night's other games, if there are any."""
    seats = enumerate(zip(state.names, pot.so_far(state).totals, strict=True)) if earlier else ()
    return {player: total + earlier.get(name_key(name), 0) for player, (name, total) in seats}


def wins(game: Summary, night: Iterable[Entry]) -> dict[str, int]:
    """Count the night's wins by name, once two games have finished."""
    games = [summary for entry, summary in counted(night) if entry.finished]
    names = {name_key(seat.name): seat.name for seat in game.at_table}
    won = Counter(dict.fromkeys(names.values(), 0))
    for seat in (seat for each in games for seat in each.own_seats if seat.winner):
        won[names.setdefault(name_key(seat.name), seat.name)] += 1
    return dict(won.most_common()) if len(games) > 1 else {}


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
