"""Encodes and decodes games. Decoding cleans names, and raises `DamagedGame`."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, fields, replace
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any
from urllib.parse import quote, unquote

from ship_tui.game import (
    Begin,
    Declare,
    EndNow,
    Game,
    HandOver,
    Hold,
    IllegalMove,
    Join,
    Keep,
    LastRound,
    Later,
    Leave,
    Level,
    Move,
    Pass,
    PassTo,
    Player,
    Rename,
    Reroll,
    Reseat,
    Roll,
    Rules,
    SetAnte,
    Setup,
    SitOut,
    Stand,
)
from ship_tui.game.errors import BadCurrency
from ship_tui.game.money import Money, as_ante, check_currency
from ship_tui.game.names import clean_name
from ship_tui.game.results import HandOverAt
from ship_tui.storage.errors import DamagedGame
from ship_tui.summary import PlayerSummary, Summary

# Any later time is not one that a clock has shown.
_YEAR_3000 = 32_503_680_000
_RULES = [field.name for field in fields(Rules)]
# A rule that came later is missing from earlier games, which were played by its default.
_IN_EVERY_FORMAT = ("rounds", "target", "cargo", "finish_round", "ties", "scoring")
_PLAIN_MOVES: dict[str, Move] = {
    "b": Begin(),
    "s": Stand(),
    "p": Pass(),
    "z": LastRound(),
    # Both are read, and "E" is written.
    "e": EndNow(),
    "E": EndNow(),
    "w": Later(),
}
_PLAIN_WORDS = {move: word for word, move in _PLAIN_MOVES.items()}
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
    return encode(
        {
            "players": [{"name": name, "level": level} for name, level in setup.players],
            **asdict(setup.rules),
            "real_dice": setup.real_dice,
            "seed": setup.seed,
            "colours": setup.colours,
        }
    )


def decode_setup(text: str) -> Setup:
    with _checked():
        # Format 1 has no such field, and its last pots lapsed.
        data = {"last_pot": "lapses"} | json.loads(text)
        players = tuple(
            Player(clean_name(p["name"]), None if p["level"] is None else Level(p["level"]))
            for p in data["players"]
        )
        _expect(data["finish_round"], bool)
        rules = Rules(**{n: data[n] for n in _RULES if n in data or n in _IN_EVERY_FORMAT})
        real_dice = _expect(data["real_dice"], bool)
        colours = tuple(_expect(colour, int) for colour in data.get("colours", ()))
        return Setup(players, rules, real_dice, _expect(data["seed"], int, type(None)), colours)


def encode_move(move: Move) -> str:
    match move:
        case Roll(faces):
            return "r" + "".join(map(str, faces))
        case Reroll(faces, held):
            return "c" + "".join(map(str, faces)) + ("" if held is None else f"h{int(held)}")
        case Keep(face):
            return f"k{int(face)}"
        case Hold(die):
            return "h" if die is None else f"h{int(die)}"
        case Declare(score):
            return f"d{score}"
        case Rename(player, name, for_good):
            return f"{'N' if for_good else 'n'}{player}:{quote(name)}"
        case Join((name, level)):
            return f"j{quote(name)}:{level or ''}"
        case Leave(player):
            return f"l{player}"
        case HandOver(player, level):
            return f"o{player}:{level or ''}"
        case PassTo(player, by_seats):
            return f"{'T' if by_seats else 'P'}{player}"
        case Reseat(player, after):
            return f"S{player}:{'' if after is None else after}"
        case SitOut(player):
            return f"x{player}"
        case SetAnte(ante):
            return f"a{as_ante(ante)}"
    return _PLAIN_WORDS[move]


def _decode_move(word: str) -> Move:
    rest = word[1:]
    match word[0]:
        case "r":
            return Roll(tuple(map(int, rest)))
        case "c":
            faces, _, held = rest.partition("h")
            return Reroll(tuple(map(int, faces)), int(held) if held else None)
        case "k":
            return Keep(int(rest))
        case "h":
            return Hold(int(rest) if rest else None)
        case "d":
            return Declare(int(rest))
        case "n" | "N":
            player, name = rest.split(":")
            return Rename(int(player), clean_name(unquote(name)), for_good=word[0] == "N")
        case "j":
            name, level = rest.split(":")
            return Join(Player(clean_name(unquote(name)), _LEVELS[level or None]))
        case "l":
            return Leave(int(rest))
        case "o":
            player, level = rest.split(":")
            return HandOver(int(player), _LEVELS[level or None])
        case "T" | "P":
            return PassTo(int(rest), by_seats=word[0] == "T")
        case "S":
            player, after = rest.split(":")
            return Reseat(int(player), int(after) if after else None)
        case "x":
            return SitOut(int(rest))
        case "a":
            return SetAnte(as_ante(rest))
    return _PLAIN_MOVES[word]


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


def decode_summary(text: str) -> Summary:
    with _checked():
        rows, round_number, for_pot, tally, real_dice, *more = json.loads(text)
        # One sum checks every number: it is an int only if all of them are.
        lines, numbers = [], sum(_expect(tally, list), round_number)
        for name, scores, total, winner, left, head_start, player, level in rows:
            numbers += sum(_expect(scores, list), head_start + player)
            line = stored_name(name), scores, decode_money(total), winner is True, left is True
            lines.append(PlayerSummary(*line, head_start, player, _LEVELS[level]))
        departures = tuple(more[2]) if more[2:] else ()
        if type(sum(departures, numbers)) is not int or len(tally) != 6 or len(lines) < 2:
            raise ValueError(text)
        reseated, handed_over = map(bool, (*more, False, False)[:2])
        played = lines, round_number, for_pot is True, tally, real_dice is True
        if handed_over and not more[3:]:
            raise ValueError("Before format 6, only the moves say who played each turn.")
        hand_overs = (
            tuple(HandOverAt(int(p), int(n), bool(to)) for p, n, to in more[3]) if more[3:] else ()
        )
        best_pots = tuple(map(decode_money, more[4])) if more[4:] else ()
        sat_as = tuple(map(str, more[5])) if more[5:] else ()
        return Summary(*played, reseated, handed_over, departures, hand_overs, best_pots, sat_as)
