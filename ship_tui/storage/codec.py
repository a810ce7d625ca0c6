"""Encodes and decodes games. Decoding cleans names, and raises `DamagedGame`."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, fields, replace
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, get_args
from urllib.parse import quote, unquote

from ship_tui.game import Faces, Game, IllegalMove, Level, Move, Player, Rules, Setup
from ship_tui.game.errors import BadCurrency
from ship_tui.game.money import Money, as_ante, check_currency
from ship_tui.game.names import clean_name
from ship_tui.game.results import HandOverAt
from ship_tui.storage.errors import DamagedGame, NewerGame
from ship_tui.summary import PlayerSummary, Summary, Terms

# Any later time is not one that a clock has shown.
_YEAR_3000 = 32_503_680_000
_STANDARD = asdict(Rules())
# Any other rule is stored only when it is used, so that earlier versions can open all other games.
_ALWAYS = ("rounds", "target", "cargo", "finish_round", "ties", "scoring", "last_pot")
# A move that has no letter here is stored under its name.
_LETTERS = {
    **{"Begin": "b", "Roll": "r", "Keep": "k", "Hold": "h", "Reroll": "c", "Stand": "s"},
    **{"Pass": "p", "Declare": "d", "Rename": "n", "Join": "j", "Leave": "l", "HandOver": "o"},
    **{"Later": "w", "PassTo": "T", "Reseat": "S", "SitOut": "x", "SetAnte": "a"},
    **{"LastRound": "z", "EndNow": "E"},
}
_CODES = {kind: _LETTERS.get(kind.__name__, f"{kind.__name__}:") for kind in get_args(Move)}
_KINDS = {code: kind for kind, code in _CODES.items()}
# The words of formats 1 to 6 that are now spelt otherwise.
_RESPELT = {r"N(\d.*)": r"n\1:1", r"P(\d+)": r"T\1:0", r"(c\d)h(\d)": r"\1:\2", "e": "E"}
CORRECTED = "!"
"""This word follows the moves that had been made at the latest correction."""
_LEVELS = {None: None} | {level.value: level for level in Level}


@contextmanager
def _checked() -> Iterator[None]:
    try:
        yield
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        RecursionError,
        ArithmeticError,
        IllegalMove,
    ) as error:
        raise DamagedGame from error


def encode(value: object) -> str:
    """An amount with decimals becomes a string, so that it is never a float."""
    return json.dumps(value, separators=(",", ":"), default=str)


def decode_money(value: object) -> Money:
    """Raises `ValueError` for anything that `encode` would not have written."""
    if type(value) is int:
        return value
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,15}\.[0-9]{2}", value):
        return Decimal(value)
    raise ValueError(value)


def _expect(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise TypeError(value)
    return value


stored_name = lru_cache(maxsize=256)(clean_name)


def stored_time(stored: object) -> float | None:
    return stored if isinstance(stored, float) and 0 < stored < _YEAR_3000 else None


def stored_night(stored: object) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(str(stored))
    return None


def stored_tab_id(stored: object) -> str:
    return stored if isinstance(stored, str) and stored_night(stored[:10]) else ""


def stored_currency(stored: object) -> str:
    with suppress(BadCurrency):
        check_currency(stored)
        return str(stored)
    return ""


def encode_setup(setup: Setup) -> str:
    rules = asdict(setup.rules).items()
    return encode(
        {
            "players": [{"name": name, "level": level} for name, level in setup.players],
            **{name: own for name, own in rules if name in _ALWAYS or own != _STANDARD[name]},
            "real_dice": setup.real_dice,
            "seed": setup.seed,
            "colours": setup.colours,
            **({} if setup.first is None else {"first": setup.first}),
            **({"voyage": setup.voyage, "practice": setup.practice} if setup.voyage else {}),
        }
    )


def _voyage(setup: dict[str, Any]) -> tuple[date | None, bool]:
    night = setup.get("voyage")
    return (date.fromisoformat(night), setup["practice"] is True) if night else (None, False)


def decode_setup(text: str) -> Setup:
    with _checked():
        # Format 1 has no such field, and its last pots lapsed.
        data = {"last_pot": "lapses"} | json.loads(text)
        players = tuple(Player(clean_name(p["name"]), _LEVELS[p["level"]]) for p in data["players"])
        real_dice, seed = _expect(data["real_dice"], bool), _expect(data["seed"], int, type(None))
        colours = tuple(_expect(colour, int) for colour in data.get("colours", ()))
        _expect(data["finish_round"], bool)
        rules = {name: data[name] for name in _STANDARD if name in data or name in _ALWAYS}
        if data.keys() - rules.keys() - {field.name for field in fields(Setup)}:
            raise NewerGame
        return Setup(
            players, Rules(**rules), real_dice, seed, colours, data.get("first"), *_voyage(data)
        )


@lru_cache(maxsize=256)
def decode_terms(setup: str) -> Terms:
    """Read a few fields without checking the rest, which would slow a long list down."""
    with suppress(DamagedGame), _checked():
        data = json.loads(setup)
        length = (_expect(data[name], int, type(None)) for name in ("rounds", "target"))
        return Terms._make((*length, *_voyage(data)))
    return Terms()


def _write(value: object) -> str:
    match value:
        case Player(name, level):
            return f"{quote(name)}:{level or ''}"
        case str() | Decimal():
            return quote(str(value))
        case int() | float():
            return str(int(value))
        case tuple() | list():
            return "".join(map(_write, value))
    return ""


def _read_player(text: str) -> Player:
    name, level = text.split(":")
    return Player(clean_name(unquote(name)), _LEVELS[level or None])


_READERS: dict[object, Callable[[str], object]] = {
    int: int,
    int | None: lambda text: int(text) if text else None,
    bool: lambda text: bool(int(text)),
    str: lambda text: clean_name(unquote(text)),
    Faces: lambda text: tuple(map(int, text)),
    Level | None: lambda text: _LEVELS[text or None],
    Money: lambda text: as_ante(unquote(text)),
    Player: _read_player,
}


def encode_move(move: Move) -> str:
    """Write its code and its fields, less any last ones that have their defaults."""
    own = list(fields(move))
    while own and getattr(move, own[-1].name) == own[-1].default:
        own.pop()
    return _CODES[type(move)] + ":".join(_write(getattr(move, field.name)) for field in own)


@lru_cache(maxsize=1024)
def _decode_move(word: str) -> Move:
    for earlier, now in _RESPELT.items():
        word = found.expand(now) if (found := re.fullmatch(earlier, word)) else word
    code = named[0] if (named := re.match("[A-Z][a-z][A-Za-z]+:", word)) else word[0]
    if named and code not in _KINDS:
        raise NewerGame
    kind, rest = _KINDS[code], word.removeprefix(code)
    if rest and not fields(kind):
        raise ValueError(word)
    parts = zip(fields(kind), rest.split(":", len(fields(kind)) - 1), strict=False)
    move: Move = kind(*(_READERS[field.type](part) for field, part in parts))
    return move


def decode_game(setup: str, moves: str, currency: str | None = None) -> Game:
    """The `currency` of the game's tab replaces its own."""
    with _checked():
        start = decode_setup(setup)
        if currency is not None and start.rules.ante:
            start = replace(start, rules=replace(start.rules, currency=currency))
        return Game(start, (_decode_move(word) for word in moves.split() if word != CORRECTED))


def decode_tab(text: str, players: int) -> list[Money]:
    with _checked():
        tab = list(map(decode_money, json.loads(text)))
        if sum(tab) or len(tab) != players:
            raise ValueError(text)
        return tab


def encode_summary(summary: Summary | None) -> str:
    return encode(summary and summary._asdict())


def decode_summary(text: str) -> Summary:
    with _checked():
        data = json.loads(text)
        tally, departures = _expect(data["tally"], list), tuple(data.get("departures", ()))
        # One sum checks every number: it is an int only if all of them are.
        players, numbers = [], sum(tally, sum(departures, data["round"]))
        for name, scores, total, winner, left, head_start, player, level in data["players"]:
            numbers += sum(_expect(scores, list), head_start + player)
            own = stored_name(name), scores, decode_money(total), winner is True, left is True
            players.append(PlayerSummary(*own, head_start, player, _LEVELS[level]))
        if type(numbers) is not int or len(tally) != 6 or len(players) < 2:
            raise ValueError(text)
        if (handed_over := bool(data.get("handed_over"))) and "hand_overs" not in data:
            raise ValueError("Before format 6, only the moves say who played each turn.")
        hand_overs = (
            HandOverAt(int(p), int(n), bool(to)) for p, n, to in data.get("hand_overs", ())
        )
        return Summary(
            players,
            data["round"],
            data["for_pot"] is True,
            tally,
            data["real_dice"] is True,
            bool(data.get("reseated")),
            handed_over,
            departures,
            tuple(hand_overs),
            tuple(map(decode_money, data.get("best_pots", ()))),
            tuple(map(str, data.get("sat_as", ()))),
            data.get("cut_short") is True,
        )
