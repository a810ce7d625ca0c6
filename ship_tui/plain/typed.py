"""Parses a typed line, ignoring case, spacing and punctuation."""

import re
from collections.abc import Container, Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ship_tui.game import Level
from ship_tui.game.house_rules import HOUSE_RULES, HouseRule, Option
from ship_tui.game.names import name_key
from ship_tui.i18n import _
from ship_tui.plain.answers import Answer, Command, spellings
from ship_tui.text.rules import level_name
from ship_tui.text.table_commands import COMMANDS, LATER

_PUNCTUATION = re.compile(r"""[.,:;!?'"“”«»_-]""")
# "hold5" is two words. A sign or a point stays with its number, or "ante .50" would be 50.
_WORD = re.compile(r"[-.,]*\d+|[^\s\d]+")
_MOST_WORDS = 3
# Two letters may be swapped in a word of four.
_NEAR = 0.75
_EVERY: tuple[Command, ...] = (*Answer, *COMMANDS)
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
    known = {_key(each): command for command in _EVERY for each in spellings(command)}
    ends = [found.end() for found in _WORD.finditer(line)][:_MOST_WORDS]
    for end in reversed(ends):
        if answer := known.get(_key(line[:end])):
            return Typed(answer, line[end:].strip())
    return Typed(None, line)


def nearest(text: str, words: Iterable[str]) -> str:
    """Return the word that the text is a near miss of, or ""."""
    known = {_key(each): each for each in words}
    if (key := _key(text)) in known:
        return ""
    begun = [own for own, each in known.items() if _key(each.split()[0]) == key and len(key) > 2]
    near = get_close_matches(key, known, 1, _NEAR) or begun
    return known[near[0]] if near else ""


def meant(line: str, commands: Iterable[Command] = _EVERY) -> str:
    """Return the line with a misspelt command put right, or "" if it begins with none."""
    words = [each for command in commands for each in spellings(command) if len(each) > 2]
    ends = [found.end() for found in _WORD.finditer(line) if not found[0].isdecimal()]
    tries = ((nearest(line[:end], words), line[end:]) for end in reversed(ends[:_MOST_WORDS]))
    return next((word + rest for word, rest in tries if word and _fits(word, line, rest)), "")


def _fits(word: str, line: str, rest: str) -> bool:
    """Whether the misspelt part has as many words, so that no name or number is swallowed."""
    return len(word.split()) >= len(line.removesuffix(rest).split())


def house_rule(line: str) -> tuple[HouseRule, Option] | None:
    """Read a rule as its flag, such as "cargo either", or by a name such as "either die"."""
    for rule in HOUSE_RULES:
        for option in rule.options:
            flag = rule.field.replace("_", " ") + (
                "" if option.value is True else f" {option.value}"
            )
            # A standard option's name, such as Carry, may well be a person's.
            names = [] if option is rule.standard else [option.name, _(option.name)]
            if _letters(line) in map(_letters, (flag, *names)):
                return rule, option
    return None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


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


def is_yes(line: str) -> bool:
    return name_key(line.strip(".!")) in ("yes", _("yes"), _("yes")[0], "y")
