"""Cleans, checks and compares players' names."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from ship_tui.game.errors import BadName, NameTaken, NameTooLong

MAX_NAME = 24

_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Joiners shape emoji and scripts such as Persian; tag characters spell out some flags.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# A joiner with nothing to join would swallow the character drawn next to the name.
_EDGES = re.compile(r"^[\s\u200d]+|(?<![\s\u200d])[\s\u200d]+$")
# Keyboards differ in which apostrophe, quotation mark or dash they type.
_TYPOGRAPHY = {
    ord(mark): plain
    for plain, marks in (("'", "‘’‚‛ʼʻ´`′‹›"), ('"', "“”„‟″«»"), ("-", "‐‑‒–—―−"))
    for mark in marks
}


def printable(text: str) -> str:
    """Drop control and direction characters, which a terminal would obey."""
    return "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in _UNSAFE)


def clean_name(typed: str) -> str:
    """Return the name to show and store, or "" if nothing visible was typed."""
    name = _EDGES.sub("", printable(typed))
    return name if any(unicodedata.category(c)[0] not in "MZ" for c in spelling_key(name)) else ""


def spelling_key(name: str) -> str:
    """Return a key that ignores case and spacing. Stored games are replayed by it."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if not c.isspace() and c not in _JOINERS)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Return a key that is equal for one person's names, whatever their case and typography."""
    return spelling_key(name.translate(_TYPOGRAPHY)).translate(_TYPOGRAPHY)


def check_name(
    name: str, earlier: Iterable[str] = (), key: Callable[[str], str] = name_key
) -> None:
    """Raise `BadName` if the name is blank, unclean, too long or already taken."""
    if not isinstance(name, str) or not name or name != clean_name(name):
        raise BadName(name)
    if len(unicodedata.normalize("NFC", name)) > MAX_NAME:
        raise NameTooLong(name)
    own = key(name)
    for other in earlier:
        if key(other) == own:
            raise NameTaken(other)
