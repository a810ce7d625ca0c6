"""The debts and the season, every night's figures, and every payment."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import Any

from ship_tui import i18n
from ship_tui.application.options import Options
from ship_tui.cli.formats import as_csv, as_json
from ship_tui.i18n import _
from ship_tui.ledger.books import Books
from ship_tui.ledger.nights import season
from ship_tui.ledger.tab import Tab, results_of
from ship_tui.text.commentary import sentence
from ship_tui.text.money import damage, recorded
from ship_tui.text.season import debt_lines, season_lines

_PERSON = ("name", "result", "paid", "set_off", "left")
_PAYMENT = ("payer", "payee", "amount")


def report(books: Books, year: int, options: Options) -> str:
    if not (options.json or options.csv):
        debts = debt_lines(books.as_offered())
        return "\n".join([*debts, "", *season_lines(season(books.games, year), year)])
    nights = sorted((each for tab in books.tabs for each in _nights(tab)), key=lambda n: n["date"])
    if options.json:
        return as_json(nights)
    rows = (
        (night["date"], *person.values(), night["currency"], night["tab"])
        for night in nights
        for person in night["people"]
    )
    return as_csv(("date", *_PERSON, "currency", "tab"), rows)


def payments(books: Books, options: Options) -> str:
    found = [(tab, each) for tab in books.tabs for each in tab.payments]
    found.sort(key=lambda own: own[1].made)
    if not (options.json or options.csv):
        lines = [f"{i18n.date_and_time(p.made)}  {sentence(recorded(p))}" for _tab, p in found]
        return "\n".join(lines) or _("No payments yet.")
    columns, rows = ("made", *_PAYMENT, "currency", "tab"), []
    for tab, each in found:
        made = datetime.fromtimestamp(each.made, UTC if options.json else None)
        rows.append((made.replace(microsecond=0), *each.debt, tab.currency, tab.nights[-1]))
    if options.json:
        return as_json([dict(zip(columns, row, strict=True)) for row in rows])
    return as_csv(columns, rows)


def _nights(tab: Tab) -> Iterator[dict[str, Any]]:
    """A combined tab's earlier results are carried to its latest night, which has the payments."""
    *earlier, latest = tab.nights
    games = {each[0].night: each for each in tab.columns} if earlier else {latest: tab.games}

    def entry(night: date, people: list[tuple[object, ...]]) -> dict[str, Any]:
        paid = tab.payments if night == latest else ()
        return {
            "date": night,
            "currency": tab.currency,
            "tab": latest,
            "people": [dict(zip(_PERSON, each, strict=True)) for each in people],
            "payments": [dict(zip(_PAYMENT, each.debt, strict=True)) for each in paid],
        }

    for night in earlier:
        if results := results_of(games.get(night, ())):
            yield entry(night, [(tab.accounts[k].name, n, 0, -n, 0) for k, n in results.items()])
    results = results_of(games.get(latest, ()))
    carried = results_of(game for night in earlier for game in games.get(night, ()))
    payers = {key for each in tab.payments for key in each.debt.pair}
    people: list[tuple[object, ...]] = [
        (own.name, results.get(key, 0), own.paid, carried.get(key, 0), own.balance)
        for key, own in tab.accounts.items()
        if key in results or key in payers or carried.get(key)
    ]
    if people or damage(tab):
        yield entry(latest, people)
