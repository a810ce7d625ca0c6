"""Writes the reports' JSON and CSV."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

from ship_tui.i18n import amount, decimal_point


def as_json(data: object) -> str:
    """An amount in hundredths is written as a number, whose digits a float keeps exactly."""
    return json.dumps(data, default=_as_json)


def _as_json(value: Decimal | date) -> object:
    return value.isoformat() if isinstance(value, date) else float(value)


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Excel needs the byte order mark for UTF-8, and semicolons where commas mark decimals."""
    text, delimiter = io.StringIO(), ";" if decimal_point() == "," else ","
    print(*columns, sep=delimiter, file=text)
    # LibreOffice may split at both commas and semicolons, unless they are in quotes.
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerows(map(_cell, row) for row in rows)
    return "\ufeff" + text.getvalue().removesuffix("\n")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, Decimal):
        return amount(value)
    # A spreadsheet would run "=1+1", and make a number or a date of "007" or "1/2".
    if isinstance(value, str) and (
        value[:1] in tuple("=+-@'\"(.") or any(map(str.isdigit, value[:2]))
    ):
        return f"'{value}"
    return value
