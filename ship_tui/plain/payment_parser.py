"""Reads names, amounts and dates, in lines such as "a to bo, 3 coins" or "2027-01-08 kr"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial

from ship_tui.application.history import History
from ship_tui.game.money import same_currency
from ship_tui.game.names import MAX_NAME, name_key
from ship_tui.i18n import _, read_date
from ship_tui.ledger import errors
from ship_tui.ledger.tab import Tab
from ship_tui.plain.answers import Answer
from ship_tui.plain.typed import only
from ship_tui.text.numbers import read_currency

_DATE = re.compile(r"(\d+\s*[-./]\s*\d+\s*[-./]\s*\d+)")
_AMOUNT = re.compile(r"([^\w\s]?[.,]?\d\S*?(?:\s+[^\s\d]+?)?)[.!]?")


def means_everyone(names: Sequence[str], line: str) -> bool:
    """A name comes before a word, as someone may be called All."""
    return not line or (only(line) is Answer.ALL and not _matches(names, line)[1])


def person(names: Sequence[str], typed: str) -> str:
    """Return the one name that was typed or begun. Raises `UnknownName` or `AmbiguousName`."""
    found = _matches(names, typed)[0]
    if not found:
        raise errors.UnknownName(typed.strip(" ,:"))
    if found[1:]:
        raise errors.AmbiguousName(found)
    return found[0]


def read_payment(names: Sequence[str], line: str) -> tuple[list[str], str]:
    """Return one name or two, and any amount as typed. Raises as `person` does.

    Names may hold spaces and end in numbers, so every way to divide the line is tried.
    """
    matches = cache(partial(_matches, names))

    def merit(reading: tuple[list[str], str]) -> tuple[int, ...]:
        found, exact = zip(*map(matches, reading[0]), strict=True)
        is_amount = not reading[1] or bool(_AMOUNT.fullmatch(reading[1]))
        whole = all(found) and (is_amount or len(found) == 2)
        # A whole name wins over two in the same words, but "m a" is two people and not Mary.
        names_read = -len(found) if whole and any(exact) else sum(map(bool, found))
        return whole, sum(exact), is_amount, names_read

    readings = sorted(_readings(line), key=merit, reverse=True)
    if not readings:
        raise errors.UnknownName(line)
    best = [each for each in readings if merit(each) == merit(readings[0])]
    people = {tuple(person(names, typed) for typed in each[0]): each[1] for each in best}
    if len(people) > 1:
        raise errors.AmbiguousName([" → ".join(each) for each in people])
    ((found, rest),) = people.items()
    return list(found), amount[1] if (amount := _AMOUNT.fullmatch(rest)) else rest


def tabs_by_date(history: History, line: str) -> list[list[Tab]]:
    """Return the tabs of each date in "2027-01-08 kr and 2027-01-15". Raises `Refused`."""
    before, *parts = _DATE.split(line)
    if before or not parts:
        raise errors.BadDate
    found = []
    for typed, rest in zip(parts[::2], parts[1::2], strict=True):
        words = [each for each in re.split(r"[\s,;+&]+", rest) if each.strip(".!")]
        label = " ".join(each for each in words if each.casefold() not in ("and", _("and")))
        try:
            night, currency = read_date(typed), read_currency(label) if label else None
        except ValueError:
            raise errors.BadDate from None
        tabs = history.tabs_on(night)
        found.append([t for t in tabs if currency is None or same_currency(t.currency, currency)])
        if not found[-1]:
            raise errors.NoSuchTab(night, currency)
    return found


def of_one_currency(history: History, line: str) -> list[Tab]:
    """Return those dates' tabs in the one currency that they all have. Raises `Refused`."""
    dates = tabs_by_date(history, line)
    common = set.intersection(*({tab.currency.casefold() for tab in tabs} for tabs in dates))
    if len(common) != 1:
        raise errors.WhichCurrency if common else errors.DifferentCurrencies
    return [tab for tabs in dates for tab in tabs if tab.currency.casefold() in common]


def _readings(line: str) -> Iterator[tuple[list[str], str]]:
    # A comma between digits is a decimal mark, and must not make 1,5 into 1.
    words = re.sub(r"([,:])(?!\d)|(?<!\d)([,:])", r"\1\2 ", line).split()
    for end in range(1, min(len(words), MAX_NAME + 1) + 1):
        rest = " ".join(words[end:])
        yield [" ".join(words[:end])], rest
        for cut in range(1, end):
            payer = " ".join(words[:cut])
            yield [payer, " ".join(words[cut:end])], rest
            if cut + 1 < end and words[cut].casefold() in ("to", _("to")):
                yield [payer, " ".join(words[cut + 1 : end])], rest


def _matches(names: Sequence[str], typed: str) -> tuple[list[str], int]:
    """Return the names that `typed` could mean, and its length if it is one of them in full."""
    for text in typed, typed.rstrip(" ,:"), typed.rstrip(" ,:.!"):
        if exact := [name for name in names if name_key(name) == name_key(text)]:
            return exact, len(name_key(text))
    key = name_key(text)
    return [name for name in names if key and name_key(name).startswith(key)], 0
