"""The language in use, and how it writes numbers and dates."""

import os
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = ("en", "nb")
LOCALES = Path(__file__).parent / "locales"
DOMAIN = "ship_tui"

_SPOKEN_AS = {"en": "en", "nb": "nb", "nn": "nb", "no": "nb"}
_NO_BREAK = "\u00a0"

_language = "en"
_catalogue: "NullTranslations | None" = None


def locale_language() -> str:
    """The language that the environment asks for, whether or not its locale is installed."""
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, variables)), "")
    for wish in (*os.environ.get("LANGUAGE", "").split(":"), locale):
        if code := _SPOKEN_AS.get(re.split(r"[_.@-]", wish)[0].lower()):
            return code
    return "en"


def use_language(code: str) -> None:
    """Switch to "en" or "nb", or with "auto", to the locale's language."""
    global _language, _catalogue
    _language = code if code in LANGUAGES else locale_language()
    _catalogue = None
    if _language != "en":
        import gettext

        _catalogue = gettext.translation(DOMAIN, LOCALES, [_language])


def _(message: str, **values: object) -> str:
    """Translate, then fill in. The values are never read as a template."""
    return (_catalogue.gettext(message) if _catalogue else message).format(**values)


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    english = singular if n == 1 else plural
    message = _catalogue.ngettext(singular, plural, n) if _catalogue else english
    return message.format(n=number(n), **values)


def number(value: float, decimals: int = 0, signed: bool = False) -> str:
    text = f"{value:{'+' if signed else ''}z,.{decimals}f}"
    return text.replace(",", _NO_BREAK).replace(".", ",") if _language == "nb" else text


def percent(share: float, decimals: int = 0) -> str:
    return number(100 * share, decimals) + (_NO_BREAK + "%" if _language == "nb" else "%")


def ordinal(place: int) -> str:
    if _language == "nb":
        return f"{place}."
    suffix = "th" if place in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def date(timestamp: float) -> str:
    return time.strftime("%d.%m.%Y" if _language == "nb" else "%Y-%m-%d", time.localtime(timestamp))


def listed(items: Sequence[object]) -> str:
    """As in "Ada, Bo and Cy"."""
    *first, last = map(str, items)
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last
