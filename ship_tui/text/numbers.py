"""Numbers as people type them, and chances as people should read them."""

import re
from collections.abc import Sequence
from decimal import Decimal

from ship_tui.game.errors import InvalidSetup, OutOfRange
from ship_tui.game.money import Money, as_ante, check_currency
from ship_tui.game.names import printable
from ship_tui.i18n import _, amount, decimal_point, percent

_WHOLE = re.compile(r"[+-]?(\d+|[1-9]\d{0,2}([,.\s]\d{3})+)")
_AMOUNT = re.compile(
    r"(?P<before>[^\d.,+−–-]+(?:\. )?)?\+?"
    r"(?P<whole>[1-9]\d{0,2}(?:[,. ]\d{3}){1,3}|\d{0,12})"
    r"(?:[.,](?P<part>\d{1,2})|[.,]-)?"
    r"(?(before)|(?P<after> ?[^\d.,+−–-][^\d]*)?)"
)


class NotANumber(InvalidSetup):
    def __init__(self, limits: range) -> None:
        super().__init__(limits)
        self.limits = limits


def read_number(typed: str, limits: range) -> int:
    """A whole number within `limits`. Spaces round it and thousands marks are fine."""
    typed = typed.strip()
    if not _WHOLE.fullmatch(typed):
        raise NotANumber(limits)
    digits = re.sub(r"[,.\s]", "", typed)
    if len(digits) > 20 or int(digits) not in limits:
        raise OutOfRange(limits)
    return int(digits)


def read_amount(typed: str) -> tuple[Decimal, str]:
    """Read "0.50", "0,50", "10 kr" or "€0.50" as an amount and a label. Raises `ValueError`."""
    found = _AMOUNT.fullmatch(" ".join(typed.split()))
    # Three digits after the language's own decimal mark are decimals, and one too many.
    if not found or not (found["whole"] or found["part"]) or decimal_point() in found["whole"]:
        raise ValueError(typed)
    whole = re.sub(r"\D", "", found["whole"]) or "0"
    label = (found["before"] or found["after"] or "").strip()
    return Decimal(f"{whole}.{found['part'] or 0}"), label


def read_ante(typed: str) -> tuple[Money, str]:
    """Read an ante and any currency beside it. Raises `InvalidSetup`."""
    try:
        ante, label = read_amount(typed)
    except ValueError:
        ante, label = Decimal(), ""
    return as_ante(ante), read_currency(label)


def read_currency(typed: str) -> str:
    """Raises `BadCurrency`."""
    label = " ".join(printable(typed).split())
    check_currency(label)
    return "" if label.casefold() in ("coin", "coins", *_("coin, coins").split(", ")) else label


def stepped(typed: str, steps: int, unit: Money) -> str:
    """Change a typed amount by some units, but keep it above 0."""
    try:
        before = read_amount(typed)[0]
    except ValueError:
        before = Decimal()
    after = before + steps * unit
    after = after if after > 0 else before or Decimal(unit)
    return amount(after if after % 1 else int(after))


def chance(share: float, decimals: int = 0) -> str:
    """A percentage that says 0% or 100% only when that is certain."""
    step = 0.01 / 10**decimals
    if 0 < share < step / 2:
        return "<" + percent(step, decimals)
    if 1 - step / 2 <= share < 1:
        return ">" + percent(1 - step, decimals)
    return percent(share, decimals)


def chances(shares: Sequence[float]) -> list[str]:
    """Whole percentages that add up to 100, by giving the spare ones to the largest remainders."""
    whole = [int(100 * share) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda i: whole[i] - 100 * shares[i])
    for index in by_remainder[: 100 - sum(whole)]:
        whole[index] += 1
    possible = sum(share > 0 for share in shares)
    edges = {0: "<" + percent(0.01), 100: ">" + percent(0.99)}
    return [
        edges[n] if n in edges and share > 0 and possible > 1 else percent(n / 100)
        for n, share in zip(whole, shares, strict=True)
    ]
