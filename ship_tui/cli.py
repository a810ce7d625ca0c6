"""Flags in; a game or a report out. Only a game on the full screen imports Textual."""

import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Any

from ship_tui.evening.evening import Evening
from ship_tui.flags.grammar import BadFlag, language_flag, parse, rule_flags
from ship_tui.game import InvalidSetup, Player, Rules, Setup
from ship_tui.game.names import printable
from ship_tui.i18n import _, use_language
from ship_tui.plain.app import PlainApp
from ship_tui.plain.console import CannotWrite
from ship_tui.reports import history, odds
from ship_tui.storage import settings
from ship_tui.storage.database import Database
from ship_tui.storage.errors import StorageFault
from ship_tui.storage.logbook import Logbook
from ship_tui.ui import terminal
from ship_tui.words import problems
from ship_tui.words.rules import named

_BAD_USE = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `ship-tui` command, and return its exit status."""
    arguments = list(map(_as_text, sys.argv[1:] if arguments is None else arguments))
    _speak_utf8()
    use_language(language_flag(arguments))
    try:
        flags = parse(arguments)
        with closing(Database()) as database:
            run = _report if flags["command"] else _play_plain if "plain" in flags else _play
            return run(flags, Logbook(database))
    except BadFlag as error:
        _tell(str(error))
        return _BAD_USE
    except KeyboardInterrupt:
        return _INTERRUPTED


def _as_text(argument: str) -> str:
    """In an ASCII locale, Python hands over the bytes of "Bjørn" undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="ignore")


def _speak_utf8() -> None:
    for stream in sys.__stdout__, sys.__stderr__:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _tell(message: str) -> None:
    with suppress(OSError):
        print(f"ship-tui: {printable(message)}", file=sys.stderr)


def _report(flags: dict[str, Any], logbook: Logbook) -> int:
    database, as_json = logbook.database, "json" in flags
    if "lang" not in flags and not as_json:
        with suppress(StorageFault):
            use_language(settings.recall(database).settings["language"])
    try:
        if flags["command"] == "odds":
            text = odds.report(Rules(**rule_flags(flags)), flags, as_json)
        else:
            entries = logbook.entries()
            text = history.report(entries, as_json)
            if damaged := sum(entry.summary is None for entry in entries):
                _tell(problems.damaged_games(damaged))
    except odds.Impossible as error:
        raise BadFlag(str(error)) from None
    except StorageFault as fault:
        _tell(problems.not_read(fault))
        return 1
    finally:
        if database.kept_aside:
            _tell(problems.kept_aside(database.kept_aside))
    return _print(text)


def _print(report: str) -> int:
    try:
        print(report, flush=True)
    except OSError as error:
        # Otherwise Python tries to write it again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            _tell(_("The report could not be written: {cause}.", cause=error.strerror))
            return 1
    return 0


def setup_from(flags: dict[str, Any]) -> Setup | None:
    """The game that the flags describe in full, if they do."""
    players: list[Player] = flags.get("players", [])
    if not players or (len(players) == 1 and players[0].level):
        return None
    if len(players) == 1 and re.search(r"[,;&+]| and | og ", players[0].name):
        raise BadFlag(_("--player takes one name. Repeat it for each: -p Ada -p Bo"))
    try:
        rules = Rules(**rule_flags(flags))
        return Setup(named(players), rules, "real_dice" in flags, flags.get("seed"))
    except InvalidSetup as error:
        raise BadFlag(f"--player: {problems.setup_problem(error)}") from None


def _play_plain(flags: dict[str, Any], logbook: Logbook) -> int:
    evening = Evening(logbook, flags)
    use_language(evening.settings["language"])
    try:
        PlainApp(evening, flags).run(setup_from(flags), Rules(**rule_flags(flags)))
    except CannotWrite as error:
        _tell(_("The text could not be written: {cause}.", cause=error))
        return 1
    finally:
        for message in evening.end(resume="ship-tui --plain --resume"):
            _tell(message)
    return 0


def _play(flags: dict[str, Any], logbook: Logbook) -> int:
    setup = setup_from(flags)
    if not terminal.can_draw():
        raise BadFlag(
            _("A terminal is needed for the full screen. To play without one, add --plain.")
        )
    terminal.prepare()
    from ship_tui.ui.app import ShipApp

    evening = Evening(logbook, flags)
    app = ShipApp(evening, flags, setup)
    app.run()
    for message in evening.end():
        _tell(message)
    return app.return_code or 0
