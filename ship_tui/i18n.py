"""The language in use, and how it writes numbers and dates."""

import gettext
import os
import re
import sys
import time
from collections.abc import Iterable, Sequence
from datetime import date as Day
from decimal import Decimal
from locale import windows_locale
from pathlib import Path

LANGUAGES = {"en": "English", "nb": "Norsk"}
"""Each is named in itself, and all but English have a catalogue."""
LOCALES = Path(__file__).parent / "locales"
DOMAIN = "ship_tui"

_NEAREST = {"nn": "nb", "no": "nb"}

_catalogue = gettext.NullTranslations()


def language_named(name: str) -> str | None:
    """The language for a code or a locale, such as "no" or "nb_NO.UTF-8"."""
    code = re.split(r"[_.@-]", name.strip())[0].lower()
    return code if code in LANGUAGES else _NEAREST.get(code)


def locale_language() -> str:
    """The language that the environment asks for, whether or not its locale is installed."""
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, variables)), "") or _windows_locale()
    for wish in (*os.environ.get("LANGUAGE", "").split(":"), locale):
        if code := language_named(wish):
            return code
    return "en"


def _windows_locale() -> str:
    """Windows keeps its display language out of the environment."""
    if sys.platform != "win32":
        return ""
    import ctypes

    return windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def use_language(code: str) -> None:
    """Switch to one of the languages, or with any other code, to the locale's language."""
    global _catalogue
    _catalogue = _catalogue_of(language_named(code) or locale_language())


def _catalogue_of(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, [language], fallback=language == "en")


def _(message: str, **values: object) -> str:
    """Translate, then fill in. The values are never read as a template."""
    return _catalogue.gettext(message).format(**_localised(values))


def in_every_language(message: str) -> set[str]:
    return {_catalogue_of(language).gettext(message) for language in LANGUAGES}


def N_(message: str) -> str:
    """Mark a message that is translated later, when it is shown."""
    return message


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    return _catalogue.ngettext(singular, plural, abs(n)).format(n=number(n), **_localised(values))


def _localised(values: dict[str, object]) -> dict[str, object]:
    return {name: amount(v) if isinstance(v, Decimal) else v for name, v in values.items()}


def amount(value: int | Decimal, signed: bool = False) -> str:
    """Write a total or a sum of money, with two decimals if it is in hundredths."""
    sign = "+" if signed and value > 0 else ""
    if isinstance(value, int) or not value:
        return f"{sign}{int(value)}"
    return f"{sign}{value:.2f}".replace(".", decimal_point())


def decimal_point() -> str:
    return _("1,000.5")[-2]


def number(value: float, decimals: int = 0, signed: bool = False) -> str:
    # The catalogue shows its marks by writing this number.
    thousands, point = _("1,000.5").removeprefix("1").removesuffix("5").split("000")
    text = f"{value:{'+' if signed else ''}z,.{decimals}f}"
    return text.translate({ord(","): thousands, ord("."): point})


def percent(share: float, decimals: int = 0) -> str:
    return _("{number}%", number=number(100 * share, decimals))


def ordinal(place: int) -> str:
    endings = {1: _("{n}st", n=place), 2: _("{n}nd", n=place), 3: _("{n}rd", n=place)}
    return endings.get(0 if place in (11, 12, 13) else place % 10, _("{n}th", n=place))


def date(when: float | Day) -> str:
    year, month, day = str(when if isinstance(when, Day) else Day.fromtimestamp(when)).split("-")
    return _("{year}-{month}-{day}", year=year, month=month, day=day)


def short_date(when: Day) -> str:
    return _("{month}-{day}", month=when.strftime("%m"), day=when.strftime("%d"))


def read_date(typed: str) -> Day:
    """Read a date as 2027-01-08, or as the language writes it. Raises `ValueError`."""
    numbers = re.split(r"\s*[-./]\s*", typed.strip(" ."))
    own = re.findall(r"\w+", _("{year}-{month}-{day}", year="year", month="month", day="day"))
    parts = dict(
        zip(("year", "month", "day") if len(numbers[0]) == 4 else own, numbers, strict=True)
    )
    if len(parts["year"]) != 4 or max(map(len, numbers)) > 4:
        raise ValueError(typed)
    return Day(int(parts["year"]), int(parts["month"]), int(parts["day"]))


def date_and_time(timestamp: float) -> str:
    return f"{date(timestamp)} {time.strftime('%H:%M', time.localtime(timestamp))}"


def listed(items: Sequence[object]) -> str:
    """Join as "Ada, Bo and Cy"."""
    *first, last = map(str, items)
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def one_of(options: Iterable[str]) -> str:
    """Join as "stand, reroll or hint"."""
    *first, last = options
    return _("{first} or {last}", first=", ".join(first), last=last) if first else last
