"""Players' names: cleaned once where they enter, and compared as people compare them."""

import re
import unicodedata
from collections.abc import Iterable

from ship_tui.game.errors import BadName, NameTaken, NameTooLong

MAX_NAME = 24

_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Joiners shape emoji and scripts such as Persian; tag characters spell out some flags.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# A joiner with nothing to join would swallow the character drawn next to the name.
_EDGES = re.compile(r"^[\s\u200d]+|(?<![\s\u200d])[\s\u200d]+$")


def printable(text: str) -> str:
    """Drop control and direction characters, which a terminal would obey."""
    return "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in _UNSAFE)


def clean_name(typed: str) -> str:
    """The name as it is shown and stored: empty if nothing visible was typed."""
    name = _EDGES.sub("", printable(typed))
    return name if any(unicodedata.category(c)[0] not in "MZ" for c in name_key(name)) else ""


def name_key(name: str) -> str:
    """What two names share when they differ only in case or spacing."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if not c.isspace() and c not in _JOINERS)


def check_name(name: str, earlier: Iterable[str] = ()) -> None:
    """Refuse a name that is blank, unclean, too long, or the same as an earlier one."""
    if not isinstance(name, str) or not name or name != clean_name(name):
        raise BadName(name)
    if len(unicodedata.normalize("NFC", name)) > MAX_NAME:
        raise NameTooLong(name)
    key = name_key(name)
    for other in earlier:
        if name_key(other) == key:
            raise NameTaken(other)
