"""Nights run from 06:00 to 06:00, local time. Each is identified by one moment within it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta

from ship_tui.game import State
from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.summary import Entry, Summary

_DAWN, _EVENING = time(6), time(18)


def night_span(moment: float) -> tuple[float, float]:
    """Return when the night that holds `moment` starts, and when it ends."""
    local = datetime.fromtimestamp(moment)
    day = local.date() - timedelta(days=local.time() < _DAWN)
    start = datetime.combine(day, _DAWN)
    return start.timestamp(), (start + timedelta(days=1)).timestamp()


def night_day(night: float) -> date:
    """Return the date that the night is named for."""
    return date.fromtimestamp(night_span(night)[0])


def new_night(moment: float) -> float:
    """Return the night's id: 18:00, which keeps its date if the time zone changes."""
    return datetime.combine(datetime.fromtimestamp(night_span(moment)[0]), _EVENING).timestamp()


def with_earlier(state: State, earlier: Mapping[str, Money]) -> dict[int, Money]:
    """Each player's total, with their coins from the night's other games, if there are any."""
    seats = enumerate(zip(state.names, state.totals, strict=True)) if earlier else ()
    return {player: total + earlier.get(name_key(name), 0) for player, (name, total) in seats}


def wins(game: Summary, night: Iterable[Entry]) -> dict[str, int]:
    """Count the night's wins by name, once two games have finished."""
    games = [entry.summary for entry in night if entry.finished and entry.summary]
    names = {name_key(line.name): line.name for line in game.at_table}
    won = Counter(dict.fromkeys(names.values(), 0))
    for line in (line for each in games for line in each.own_seats if line.winner):
        won[names.setdefault(name_key(line.name), line.name)] += 1
    return dict(won.most_common()) if len(games) > 1 else {}
