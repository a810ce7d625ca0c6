"""Parses a typed line, ignoring case, spacing and punctuation."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from ship_tui.game import Level
from ship_tui.game.names import name_key
from ship_tui.plain.answers import Answer, Command, spellings
from ship_tui.text.rules import level_name
from ship_tui.text.table_commands import COMMANDS, LATER

_PUNCTUATION = re.compile(r"""[.,:;!?'"“”«»_-]""")
# "hold5" is two words. A sign or a point stays with its number, or "ante .50" would be 50.
_WORD = re.compile(r"[-.,]*\d+|[^\s\d]+")
_MOST_WORDS = 3
_WITH_A_NAME = (
    *set(COMMANDS) - {LATER},
    Answer.CORRECT,
    Answer.PAID,
    Answer.UNPAID,
    Answer.CURRENCY,
)


class Typed(NamedTuple):
    answer: Command | None
    rest: str
    """What follows the answer, or the whole line if it begins with none."""


def _key(text: str) -> str:
    return name_key(_PUNCTUATION.sub("", text)) or text


def read(line: str) -> Typed:
    """The longest answer that the line begins with, so that "roll again" is not "roll"."""
    commands: list[Command] = [*Answer, *COMMANDS]
    known = {_key(each): command for command in commands for each in spellings(command)}
    ends = [found.end() for found in _WORD.finditer(line)][:_MOST_WORDS]
    for end in reversed(ends):
        if answer := known.get(_key(line[:end])):
            return Typed(answer, line[end:].strip())
    return Typed(None, line)


def only(line: str) -> Command | None:
    """The answer that is the whole line. One letter is taken for someone's initial."""
    answer, rest = read(line)
    return None if rest or (len(line) == 1 and line.isalpha()) else answer


def is_command(line: str) -> bool:
    answer, rest = read(line)
    # "C Smith" is a name, though "c" corrects.
    return bool(only(line)) or (answer in _WITH_A_NAME and len(line.removesuffix(rest).strip()) > 1)


def named(names: Sequence[str], text: str, likely: Container[int] | None = None) -> int | None:
    """Find a player by full name, or one of the `likely` by a unique prefix."""
    key, keys = name_key(text), [name_key(name) for name in names]
    found = [n for n, own in enumerate(keys) if own == key]
    begun = (n for n, own in enumerate(keys) if own.startswith(key.rstrip(".!,")))
    found = found or [n for n in begun if likely is None or n in likely]
    return found[0] if len(found) == 1 else None


def kinds(*levels: Level | None) -> dict[str, Level | None]:
    """Map the levels' typed names to the levels."""
    return {level_name(level).lower(): level for level in levels}


def kind(text: str, options: dict[str, Level | None]) -> str | None:
    """Which of `options` was typed, in the language in use or in English."""
    for name, level in options.items():
        if _key(text) in (_key(name), level or "person"):
            return name
    return None
