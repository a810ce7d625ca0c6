"""Words the debts across nights, and the season."""

from collections.abc import Sequence

from ship_tui.i18n import _, listed, ngettext
from ship_tui.ledger.nights import Standing
from ship_tui.ledger.tab import Tab
from ship_tui.text import money
from ship_tui.text.commentary import sentence
from ship_tui.text.rules import coins


def debt_lines(tabs: Sequence[Tab]) -> list[str]:
    """Name the nights of each tab, which may be a proposed one, and then its lines."""
    lines: list[str] = []
    for tab in tabs:
        heading = _("The tab of {date}", date=money.nights(tab.ids))
        if tab.is_proposed:
            heading = _("{tab}, if combined", tab=heading)
        lines += map(sentence, [heading, *money.to_pay(tab, with_currency=True)])
    return lines or [sentence(_("Nobody owes anything"))]


def who_owes(names: Sequence[str]) -> str:
    if len(names) > 2:
        return _("{n} of you have open debts", n=len(names))
    return ngettext(
        "{names} has an open debt", "{names} have open debts", len(names), names=listed(names)
    )


def title(year: int | None) -> str:
    return _("The season of {year}", year=year) if year else _("All time")


def nights(standing: Standing) -> str:
    return ngettext("{n} night", "{n} nights", len(standing.nights))


def season_lines(standings: Sequence[Standing], year: int | None) -> list[str]:
    lines = [f"{each.name}: {nights(each)}, {_result(each)}" for each in standings]
    return list(map(sentence, [title(year), *(lines or [_("No game is on a tab yet")])]))


def _result(standing: Standing) -> str:
    total = coins(max(standing.result, -standing.result), standing.currency)
    if not standing.result:
        return _("breaking even")
    return _("{total} up", total=total) if standing.result > 0 else _("{total} down", total=total)
