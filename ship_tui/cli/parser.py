"""Parses the command line."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from typing import Any, NoReturn, TypeVar

from ship_tui import __version__
from ship_tui.application.draft import flags_for_a_pot
from ship_tui.application.next_game import todays_voyage
from ship_tui.application.options import OddsQuery, Options
from ship_tui.application.seating import named
from ship_tui.game import Faces, InvalidSetup, Level, Player, Rules, Scoring, Setup
from ship_tui.game.dice import FACES
from ship_tui.game.house_rules import HOUSE_RULES
from ship_tui.game.money import same_currency
from ship_tui.game.names import check_name, printable
from ship_tui.game.rules import ROUNDS, TARGETS
from ship_tui.game.setup import PLAYERS
from ship_tui.game.turn import BEST_CARGO, ROLLS
from ship_tui.i18n import LANGUAGES, _, language_named
from ship_tui.text.numbers import read_ante, read_currency, read_number
from ship_tui.text.problems import setup_problem

_RULE_FLAGS = tuple(field.name for field in fields(Rules))
_TOTALS = range(-999_999, 1_000_000)
_CARGOES = range(BEST_CARGO + 1)
_ROUND_NUMBERS = range(1, 10_000)
_PORTS = range(65_536)

T = TypeVar("T")


class BadFlag(Exception):
    """A flag is wrong, and the message says why."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A flag that is not given is left out, so that it can come before or after a command.
        # Abbreviations would stop working whenever a flag is added.
        super().__init__(
            add_help=False,
            allow_abbrev=False,
            exit_on_error=False,
            argument_default=argparse.SUPPRESS,
            **options,
        )
        self.general = self.add_argument_group(_("options"))
        self.general.add_argument("-h", "--help", action="help", help=_("show this help"))
        self.general.add_argument(
            "--lang", help=_("the language"), type=_language, metavar="|".join(LANGUAGES)
        )

    def error(self, message: str) -> NoReturn:
        raise BadFlag(message)

    def format_help(self, *args: Any, **options: Any) -> str:
        return super().format_help(*args, **options).replace("usage:", _("usage:"), 1)


def _refuse(typed: str, why: str) -> NoReturn:
    shown = _('"{typed}" will not do.', typed=printable(typed)[:40])
    raise argparse.ArgumentTypeError(f"{shown} {why}")


def _checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    def read(typed: str) -> T:
        try:
            return parse(typed)
        except InvalidSetup as error:
            _refuse(typed, setup_problem(error))

    return read


def _number(limits: range) -> Callable[[str], int]:
    return _checked(lambda typed: read_number(typed, limits))


def _numbers(limits: range) -> Callable[[str], tuple[int, ...]]:
    return lambda typed: tuple(map(_number(limits), re.split(r"\s*[,;\s]\s*", typed.strip(" ,"))))


def _cargo_dice(typed: str) -> Faces:
    faces = _numbers(FACES)(" ".join(re.sub(r"[,;+\s-]", "", typed)))
    return faces if len(faces) == 2 else _refuse(typed, _("The cargo is two dice, such as 4,5."))


def _seed(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        _refuse(typed, _("Use a whole number."))


def _language(typed: str) -> str:
    choose = _("Choose one of: {options}.", options=", ".join(LANGUAGES))
    return language_named(typed) or _refuse(typed, choose)


def _one_of(
    options: Iterable[object], make: Callable[[Any], object] = lambda o: o, /, **also: str
) -> dict[str, Any]:
    by_name = {str(option): option for option in options}

    def read(typed: str) -> object:
        name = re.sub(r"[\s_-]", "", typed).lower()
        if name not in by_name | also:
            _refuse(typed, _("Choose one of: {options}.", options=", ".join(by_name)))
        return make((by_name | also)[name])

    return {"type": read, "metavar": "|".join(by_name)}


def _add_rules(parser: _Parser) -> None:
    add = parser.add_argument_group(_("rules")).add_argument
    add("--rounds", type=_number(ROUNDS), metavar="N", help=_("play N rounds (10 by default)"))
    add("--target", type=_number(TARGETS), metavar="N", help=_("play until someone has N"))
    add("--open-end", action="store_true", help=_("play until you end the game"))
    add(
        "--ante",
        type=_checked(read_ante),
        metavar="N",
        help=_("a pub game in which all pay N a round"),
    )
    label = _("what the ante is paid in, such as kr")
    add("--currency", type=_checked(read_currency), metavar=_("LABEL"), help=label)
    for rule in HOUSE_RULES:
        if rule.standard.value is False:
            add(rule.flag, help=_(rule.help), action="store_true")
        else:
            also = {"pub": Scoring.POT} if rule.field == "scoring" else {}
            add(rule.flag, help=_(rule.help), **_one_of([o.value for o in rule.options], **also))


def _add_play(parser: _Parser) -> None:
    add = parser.general.add_argument
    add(
        "--version", action="version", version=f"ship-tui {__version__}", help=_("show the version")
    )
    seat: dict[str, Any] = {"dest": "players", "action": "append"}
    add("-p", "--player", type=Player, metavar=_("NAME"), help=_("seat a person"), **seat)
    computer = _one_of(Level, lambda level: Player("", level))
    add("--computer", help=_("seat a computer player"), **computer, **seat)
    add("--daily", action="store_true", help=_("sail today's voyage, alone"))
    add("--real-dice", action="store_true", help=_("roll real dice, and type the faces"))
    add("--seed", type=_seed, metavar="N", help=_("make the dice repeatable"))
    add("--no-animation", action="store_true", help=_("turn motion off"))
    add("--plain", action="store_true", help=_("play in lines of text, as for a screen reader"))
    add("--brief", action="store_true", help=_("play in lines of text, with few words"))
    add("--resume", action="store_true", help=_("go on with the latest unfinished game"))


def _add_position(parser: _Parser) -> None:
    add = parser.add_argument_group(_("position")).add_argument
    seats = range(1, PLAYERS.stop)
    add("--scores", type=_numbers(_TOTALS), metavar="N,N", help=_("the totals, in turn order"))
    add("--seat", type=_number(seats), metavar="N", help=_("who is about to roll, from 1"))
    add("--round", type=_number(_ROUND_NUMBERS), metavar="N", help=_("the round being played"))
    add("--holding", type=_cargo_dice, metavar="N,N", help=_("the two cargo dice"))
    add("--rolls-left", type=_number(range(ROLLS)), metavar="N", help=_("the rolls that are left"))
    cargoes = _("in the pub game, this round's cargoes so far")
    add("--cargoes", type=_numbers(_CARGOES), metavar="N,N", help=cargoes)


def _add_server(parser: _Parser) -> None:
    add = parser.add_argument_group(_("server")).add_argument
    add("--lan", action="store_true", help=_("let a phone on the local network play"))
    add("--host", metavar=_("ADDRESS"), help=_("listen on this address of the computer"))
    add("--port", type=_number(_PORTS), metavar="N", help=_("listen on this port"))


def _parser(reports: bool, browser: bool) -> _Parser:
    about = _("Ship, Captain and Crew, the dice game. With no flags, it opens the setup screen.")
    parser = _Parser(prog="ship-tui-browser" if browser else "ship-tui", description=about)
    if browser:
        _add_server(parser)
    _add_play(parser)
    _add_rules(parser)
    if not reports:
        return parser
    commands = parser.add_subparsers(dest="command", title=_("reports"), prog="ship-tui")
    for name, purpose in (
        ("history", _("list the saved games")),
        ("tab", _("list the open debts and the season")),
        ("payments", _("list the payments")),
        ("odds", _("work out the odds")),
    ):
        report = commands.add_parser(name, help=purpose, description=purpose)
        report.general.add_argument("--json", action="store_true", help=_("print JSON"))
        report.general.add_argument("--output", metavar=_("FILE"), help=_("write to this file"))
        if name == "odds":
            _add_rules(report)
            _add_position(report)
        else:
            report.general.add_argument("--csv", action="store_true", help=_("print a spreadsheet"))
    return parser


def _read(arguments: Sequence[str], browser: bool, reports: bool = True) -> dict[str, Any]:
    try:
        known, unknown = _parser(reports, browser).parse_known_args(arguments)
    except argparse.ArgumentError as error:
        flag = error.argument_name or ""
        if not flag.startswith("-"):
            # A word that is no report. In "--round 3", it is the flag before it that is wrong.
            return _read(arguments, browser, reports=False)
        if isinstance(error.__context__, argparse.ArgumentTypeError):
            raise BadFlag(f"{flag}: {error.message}") from None
        if any(argument.startswith(f"{flag}=") for argument in arguments):
            raise BadFlag(_("{flag} takes no value.", flag=flag)) from None
        raise BadFlag(_("{flag} needs a value.", flag=flag)) from None
    if unknown and re.match("--(lan|host|port)(=|$)", unknown[0]):
        raise BadFlag(_("{flag} is a flag of ship-tui-browser.", flag=unknown[0]))
    if unknown:
        raise BadFlag(_("{flag} is not known here. Try --help.", flag=unknown[0]))
    return vars(known)


def language_flag(arguments: Sequence[str]) -> str:
    """Find --lang early, as the parser's own messages need it."""
    found = re.findall(r"\0--lang[=\0]([\w.-]+)", "\0" + "\0".join(arguments))
    return str(found[-1]).lower() if found else "auto"


def _for_argparse(arguments: Sequence[str]) -> list[str]:
    """Fix the values that argparse misreads because they begin with a dash."""
    result: list[str] = []
    for argument in arguments:
        if found := re.fullmatch(r"(--[\w-]+(?==)|-\w)=?--", argument):
            # Some versions drop this value, and hand over an empty list in its place.
            raise BadFlag(f"{found[1]}: " + _('"{typed}" will not do.', typed="--"))
        if re.match(r"-\d+[,;]", argument) and result and re.fullmatch(r"--[\w-]+", result[-1]):
            # On its own, "-2,2" would be taken for a flag.
            result[-1] += f"={argument}"
        else:
            result.append(argument)
    return result


def parse(arguments: Sequence[str], browser: bool = False) -> Options:
    """Read the command line. Raises `BadFlag` with one line that names the cause."""
    flags = _read(_for_argparse(arguments), browser)
    for one, others in (
        ("json", ["csv"]),
        ("lan", ["host"]),
        ("rounds", ["target", "open_end"]),
        ("target", ["open_end"]),
        ("ante", ["target"]),
        ("resume", [*_RULE_FLAGS, "players", "real_dice", "daily"]),
        ("daily", [*_RULE_FLAGS, "real_dice", "seed"]),
    ):
        if one in flags and (clash := next((o for o in others if o in flags), None)):
            other = "--player" if clash == "players" else "--" + clash.replace("_", "-")
            raise BadFlag(_("{one} cannot be used with {other}.", one="--" + one, other=other))
    if "ante" in flags:
        flags["ante"], label = flags["ante"]
        if label and not same_currency(flags.setdefault("currency", label), label):
            raise BadFlag(_("--ante and --currency name different currencies."))
    if flags.get("scoring") is Scoring.TOTAL and (pub := flags_for_a_pot(flags)):
        raise BadFlag(_("{one} cannot be used with {other}.", one=pub[0], other="--scoring total"))
    if "brief" in flags:
        flags["plain"] = True
    rules = {name: flags.pop(name) for name in _RULE_FLAGS if name in flags}
    query = {each.name: flags.pop(each.name) for each in fields(OddsQuery) if each.name in flags}
    players = tuple(flags.pop("players", ()))
    options = Options(players=players, given_rules=rules, query=OddsQuery(**query), **flags)
    try:
        options.draft().rules()
    except InvalidSetup as error:
        raise BadFlag(setup_problem(error)) from None
    return options


def setup_from(options: Options) -> Setup | None:
    """Return the game that the flags describe, or None if they name too few players for one."""
    players = options.players
    if options.daily and (players[1:] or any(player.level for player in players)):
        raise BadFlag(_("--daily is for one person, who plays the Admiral."))
    if not players or (len(players) == 1 and players[0].level):
        return None
    if len(players) == 1 and re.search(r"[,;&+]| and | og ", players[0].name):
        raise BadFlag(_("--player takes one name. Repeat it for each: -p Ada -p Bo"))
    try:
        if options.daily:
            return todays_voyage(players[0].name)
        setup = Setup(named(players), options.rules, options.real_dice, options.seed)
        for seat, player in enumerate(setup.players):
            check_name(player.name, (other.name for other in setup.players[:seat]))
    except InvalidSetup as error:
        raise BadFlag(f"--player: {setup_problem(error)}") from None
    return setup
