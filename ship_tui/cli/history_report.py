"""The saved games, as text, as JSON or as CSV."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime
from itertools import zip_longest
from typing import Any

from ship_tui.application.options import Options
from ship_tui.cli.formats import as_csv, as_json
from ship_tui.game import Rules
from ship_tui.i18n import _, date_and_time
from ship_tui.storage.logbook import Logbook
from ship_tui.summary import Entry, Summary
from ship_tui.text.logbook import game_line

_PLAYER_FIELDS = ("name", "scores", "total", "winner", "left", "head_start")
_COLUMNS = (
    "started",
    "night",
    "game",
    "finished",
    "name",
    "turns",
    "total",
    "winner",
    "left",
    "tab",
    "currency",
)


def report(logbook: Logbook, entries: Sequence[Entry], options: Options) -> str:
    if not (options.json or options.csv):
        lines = [f"{date_and_time(entry.started)}  {game_line(entry)}" for entry in entries]
        return "\n".join(lines) or _("No games yet.")
    games = [(entry, entry.summary) for entry in entries if entry.summary]
    if options.csv:
        return as_csv(
            _COLUMNS,
            (row for n, game in enumerate(games[::-1], 1) for row in _rows(n, *game)),
        )
    rules = logbook.rules()
    return as_json([_game(entry, summary, rules.get(entry.id)) for entry, summary in games])


def _game(entry: Entry, summary: Summary, rules: Rules | None) -> dict[str, Any]:
    if rules and entry.tab:
        rules = replace(rules, currency=entry.currency)
    return {
        "id": str(entry.id),
        "started": datetime.fromtimestamp(entry.started, UTC).isoformat(timespec="seconds"),
        "played": datetime.fromtimestamp(entry.played, UTC).isoformat(timespec="seconds"),
        "night": entry.night,
        "finished": entry.finished,
        "voyage": entry.terms.voyage,
        "practice": entry.terms.practice,
        "rules": rules and asdict(rules),
        "players": [
            {name: getattr(seat, name) for name in _PLAYER_FIELDS} | {"tab": tab}
            for seat, tab in zip_longest(summary.players, entry.tab or ())
        ],
    }


def _rows(number: int, entry: Entry, summary: Summary) -> Iterator[list[object]]:
    started = datetime.fromtimestamp(entry.started).replace(microsecond=0)
    for index, seat in enumerate(summary.players):
        money = [entry.tab[index], entry.currency] if entry.tab else [None, None]
        game = started, entry.night, number, entry.finished
        yield [*game, seat.name, len(seat.scores), seat.total, seat.winner, seat.left, *money]
