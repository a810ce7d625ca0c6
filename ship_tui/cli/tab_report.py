"""The debts and the season as text, or every night's tab as JSON or CSV."""

from collections.abc import Iterator

from ship_tui.application.options import Options
from ship_tui.cli.formats import as_csv, as_json
from ship_tui.ledger.debts import open_debts
from ship_tui.ledger.nights import night_day
from ship_tui.ledger.season import season
from ship_tui.ledger.tab import Account, Tab
from ship_tui.storage.logbook import Logbook
from ship_tui.text.money import damage
from ship_tui.text.season import debt_lines, season_lines

_COLUMNS = ("date", "name", "result", "paid", "set_off", "left", "currency")


def every_tab(logbook: Logbook) -> list[Tab]:
    """Return the tabs that have people or damage, the earliest first. Raises `StorageFault`."""
    tabs = logbook.tabs.read_each(sorted(logbook.nights_with_a_tab()))
    return [tab for tab in tabs if tab.accounts or damage(tab)]


def report(tabs: list[Tab], year: int, options: Options) -> str:
    if options.json:
        return as_json(list(map(_night, tabs)))
    if options.csv:
        return as_csv(_COLUMNS, _rows(tabs))
    games = (game for tab in reversed(tabs) for game in tab.games)
    standings = season(games, {tab.night: tab.currency for tab in tabs}, year)
    lines = [*debt_lines(open_debts(tabs)), "", *season_lines(standings, year)]
    return "\n".join(lines).replace("\u00a0", " ")


def _figures(account: Account) -> tuple[object, ...]:
    return account.name, account.result, account.paid, account.set_off, account.balance


def _rows(tabs: list[Tab]) -> Iterator[tuple[object, ...]]:
    for tab in tabs:
        for account in tab.accounts.values():
            yield night_day(tab.night), *_figures(account), tab.currency


def _night(tab: Tab) -> dict[str, object]:
    return {
        "date": night_day(tab.night).isoformat(),
        "currency": tab.currency,
        "people": [
            dict(zip(_COLUMNS[1:-1], _figures(each), strict=True)) for each in tab.accounts.values()
        ],
        "payments": [
            dict(zip(("payer", "payee", "amount"), each.debt, strict=True), set_off=each.is_set_off)
            for each in tab.payments
        ],
    }
