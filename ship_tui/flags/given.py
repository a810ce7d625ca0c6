"""The flags that were given, as far as that can be told without loading the parser."""

import re
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from ship_tui.game import Rules

RULE_FLAGS = tuple(field.name for field in fields(Rules))


class BadFlag(Exception):
    """Its text names the cause."""


def language_flag(arguments: Sequence[str]) -> str:
    """The value of --lang, which is needed before anything else can be said."""
    found = re.findall(r"\0--lang[=\0]([\w.-]+)", "\0" + "\0".join(arguments))
    return str(found[-1]).lower() if found else "auto"


def rule_flags(flags: dict[str, Any]) -> dict[str, Any]:
    return {name: flags[name] for name in RULE_FLAGS if name in flags}
