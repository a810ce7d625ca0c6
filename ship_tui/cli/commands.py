"""Runs a game or a report, importing only the view that it needs."""

import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.cli.parser import BadFlag, language_flag, parse, setup_from
from ship_tui.game.names import printable
from ship_tui.i18n import _, use_language
from ship_tui.ledger.nights import tonight
from ship_tui.storage import settings
from ship_tui.storage.errors import StorageFault
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.opening import open_database
from ship_tui.text import money, problems
from ship_tui.ui import terminal

_BAD_USE = 2
_SIGNALLED = 128
# Most of what a launch or a long tab makes is kept, and at 700 the collector goes through it again
# and again. The older generations must still come round as often, or closed screens pile up.
GC_THRESHOLD = 20_000, 1, 1
# Windows has no SIGHUP.
_ENDING = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `ship-tui` command, and return its exit status."""
    return run(sys.argv[1:] if arguments is None else arguments, _dispatch)


def run(
    arguments: Sequence[str], command: Callable[[Options, Logbook], int], browser: bool = False
) -> int:
    """Parse the flags and run `command`. A bad flag prints one line."""
    arguments = list(map(_as_text, arguments))
    _use_utf8()
    use_language(language_flag(arguments))
    try:
        if any(problems.UNREADABLE in argument for argument in arguments):
            raise BadFlag(problems.not_utf8())
        options = parse(arguments, browser)
        with closing(open_database()) as database:
            return command(options, Logbook(database))
    except BadFlag as error:
        _tell(str(error))
        return _BAD_USE
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT


def _dispatch(options: Options, logbook: Logbook) -> int:
    if options.command:
        return _report(options, logbook)
    return play(GameService(logbook, options))


def play(service: GameService) -> int:
    """Run a view, and then report anything that could not be saved."""
    gc.set_threshold(*GC_THRESHOLD)
    handlers = {number: signal.getsignal(number) for number in _ENDING}
    try:
        return (_play_plain if service.options.plain else _play_full_screen)(service)
    finally:
        # A terminal that closes ends the input, and then sends SIGHUP, often twice.
        _on_end_signal(signal.SIG_IGN)
        for message in service.end():
            _tell(message)
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _on_end_signal(handler: Callable[[int, object], None] | signal.Handlers) -> None:
    for number in _ENDING:
        # What is ignored stays so, as `nohup` expects.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def _exit(number: int, _frame: object) -> None:
    """Exit by an exception, so that saving gets a last try."""
    _on_end_signal(signal.SIG_IGN)
    sys.exit(_SIGNALLED + number)


def _as_text(argument: str) -> str:
    """In an ASCII locale, Python hands over the bytes of "Bjørn" undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _use_utf8() -> None:
    for stream in sys.__stdout__, sys.__stderr__:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _tell(message: str) -> None:
    with suppress(OSError):
        print(f"ship-tui: {printable(message)}", file=sys.stderr)


def use_saved_language(options: Options, logbook: Logbook) -> None:
    if not options.lang:
        with suppress(StorageFault):
            use_language(settings.recall(logbook.database)[0].language)


def _report(options: Options, logbook: Logbook) -> int:
    from ship_tui.cli import history_report, odds_report, tab_report

    database, as_json = logbook.database, options.json
    if not as_json:
        use_saved_language(options, logbook)
    try:
        if options.command == "odds":
            text = odds_report.report(options.rules, options.query, as_json)
        elif options.command in ("tab", "payments"):
            books = logbook.books()
            if options.command == "tab":
                text = tab_report.report(books, tonight().year, options)
            else:
                text = tab_report.payments(books, options)
            text = text if as_json or options.csv else text.replace("\u00a0", " ")
            for tab in filter(money.damage, books.tabs):
                _tell(f"{money.nights(tab.ids)}: {money.damage(tab)}")
        else:
            entries = logbook.entries()
            text = history_report.report(logbook, entries, options)
            if damaged := sum(entry.summary is None for entry in entries):
                _tell(problems.damaged_games(damaged))
    except odds_report.Impossible as error:
        raise BadFlag(str(error)) from None
    except StorageFault as fault:
        _tell(problems.not_read(fault))
        return 1
    finally:
        if database.kept_aside:
            _tell(problems.kept_aside(database.kept_aside))
    return _print(text) if options.output is None else _write(text, options.output, database.path)


def _write(report: str, name: str, saved_games: Path) -> int:
    try:
        path = Path(os.path.expanduser(name))
        if path.resolve().parent == saved_games.resolve().parent and path.name.startswith(
            saved_games.name
        ):
            raise BadFlag(_("--output: That file holds the saved games. Choose another."))
        path.write_text(report + "\n", encoding="utf-8")
    except OSError as error:
        cause = f"{name}: {error.strerror}"
        _tell(_("The report could not be written: {cause}.", cause=cause))
        return 1
    return 0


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


def _play_plain(service: GameService) -> int:
    from ship_tui.plain.app import PlainApp
    from ship_tui.plain.console import CannotWrite

    use_language(service.settings.language)
    _on_end_signal(_exit)
    try:
        PlainApp(service).run(setup_from(service.options))
    except CannotWrite as error:
        _tell(_("The text could not be written: {cause}.", cause=error))
        return 1
    return 0


def _play_full_screen(service: GameService) -> int:
    setup = setup_from(service.options)
    if not terminal.can_draw():
        raise BadFlag(
            _("A terminal is needed for the full screen. To play without one, add --plain.")
        )
    terminal.prepare()
    # A key needs Python's one lock many times, and would wait 5 ms for the solver each time.
    sys.setswitchinterval(0.0001)
    from ship_tui.ui.app import ShipApp

    app = ShipApp(service, setup)
    app.run()
    if app.parting_lines:
        _print("\n".join(app.parting_lines))
    return app.return_code or 0
