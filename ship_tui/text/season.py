"""Words the debts across nights, and the season."""

from collections.abc import Sequence

from ship_tui.i18n import _, listed, ngettext
from ship_tui.ledger.debts import OpenDebt
from ship_tui.ledger.season import Standing
from ship_tui.ledger.tab import Debt
from ship_tui.text import money
from ship_tui.text.commentary import sentence
from ship_tui.text.rules import coins

_MOST_DATES = 4


def to_pay(debt: Debt, currency: str) -> str:
    if not debt.coins:
        return _("{one} and {other} owe each other the same", one=debt.payer, other=debt.payee)
    return money.pays(debt, currency)


def paid(debt: Debt, currency: str) -> str:
    if not debt.coins:
        return _("{one} and {other} have set off their debts", one=debt.payer, other=debt.payee)
    return money.paid(*debt[:2], coins(debt.coins, currency) if currency else debt.coins)


def dates(line: OpenDebt) -> str:
    """Say which nights are behind a line, and what goes the other way."""

    def part(night: float, debt: Debt) -> str:
        if debt.pair == line.debt.pair:
            return _("{n} from {date}", n=debt.coins, date=money.night_date(night))
        return _("less {n} from {date}", n=debt.coins, date=money.night_date(night))

    parts = sorted(line.parts, key=lambda part: part.debt.pair != line.debt.pair)
    if len(parts) <= _MOST_DATES:
        return ", ".join(part(night, debt) for night, debt, _set_off in parts)
    first, last = (money.night_date(line.parts[index].night) for index in (0, -1))
    return _("{n} nights, from {first} to {last}", n=len(parts), first=first, last=last)


def debt_lines(lines: Sequence[OpenDebt]) -> list[str]:
    said = (f"{sentence(to_pay(line.debt, line.currency))} ({dates(line)})" for line in lines)
    return list(said) or [sentence(_("Nobody owes anything"))]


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
