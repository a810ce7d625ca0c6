"""What this checkout offers to programs. To record a release: python -m tests.offered.names"""

import contextlib
import inspect
import io
import json
import re
from enum import Enum

from ship_tui import cli, game
from ship_tui.game import errors

_INHERITED = {*dir(tuple), *dir(Exception), *dir(str)}


def arguments(function):
    """In order. One that may be left out ends with "="."""
    try:
        given = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    named = (each for each in given if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD))
    return [each.name + "=" * (each.default is not each.empty) for each in named]


def members(name, thing):
    if not inspect.isclass(thing) or thing.__module__ == "builtins":
        yield name, []
        return
    yield name, [] if issubclass(thing, Enum) else arguments(thing)
    for base in thing.__mro__[1:-1] if issubclass(thing, Exception) else ():
        yield f"{name} is {base.__name__}", []
    fields = {*getattr(thing, "__dataclass_fields__", ()), *getattr(thing, "_fields", ())}
    for member in sorted({*dir(thing)} - _INHERITED | fields):
        if not member.startswith("_"):
            value = getattr(thing, member, None)
            yield f"{name}.{member}", arguments(value) if inspect.isroutine(value) else []


def flags(*command):
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.suppress(SystemExit):
        cli.main([*command, "--help", "--lang", "en"])
    for flag, options in re.findall(r"(?<![\w-])(--?[a-z][a-z-]*)( \w+\|[\w|]+)?", text.getvalue()):
        for option in options.strip().split("|"):
            yield " ".join(filter(None, ("ship-tui", *command, flag, option))), []


def offered():
    """Each name, with its arguments."""
    things = {name: getattr(game, name) for name in game.__all__}
    things |= {f"errors.{name}": kind for name, kind in inspect.getmembers(errors, inspect.isclass)}
    found = [member for name, thing in things.items() for member in members(name, thing)]
    return dict(sorted([*found, *flags(), *flags("history"), *flags("odds")]))


if __name__ == "__main__":
    rows = (f"{json.dumps(name)}: {json.dumps(given)}" for name, given in offered().items())
    print("{\n" + ",\n".join(rows) + "\n}")
