"""Games as text. Everything that is read back is checked, and its names are cleaned."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from ship_tui.game import (
    Begin,
    Game,
    Hold,
    IllegalMove,
    Keep,
    Level,
    Move,
    Pass,
    Player,
    Reroll,
    Roll,
    Rules,
    Setup,
    Stand,
    State,
)
from ship_tui.game.names import clean_name
from ship_tui.storage.errors import DamagedGame


class Line(NamedTuple):
    """One player in a game's summary."""

    name: str
    scores: list[int]
    total: int
    winner: bool


class Summary(NamedTuple):
    """What the logbook needs of a game, so that it never has to replay one."""

    lines: list[Line]
    round: int
    for_pot: bool
    tally: list[int]
    """How often the app threw each face: all 0 with real dice."""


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
        IllegalMove,
    ) as error:
        raise DamagedGame from error


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _expect(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise TypeError(value)
    return value


_clean_name = lru_cache(maxsize=256)(clean_name)


def encode_setup(setup: Setup) -> str:
    rules = setup.rules
    return _json(
        {
            "players": [{"name": name, "level": level} for name, level in setup.players],
            "rounds": rules.rounds,
            "target": rules.target,
            "cargo": rules.cargo,
            "finish_round": rules.finish_round,
            "ties": rules.ties,
            "scoring": rules.scoring,
            "real_dice": setup.real_dice,
            "seed": setup.seed,
        }
    )


def decode_setup(text: str) -> Setup:
    with _checked():
        data = json.loads(text)
        players = tuple(
            Player(clean_name(p["name"]), None if p["level"] is None else Level(p["level"]))
            for p in data["players"]
        )
        rules = Rules(
            rounds=data["rounds"],
            target=data["target"],
            cargo=data["cargo"],
            finish_round=_expect(data["finish_round"], bool),
            ties=data["ties"],
            scoring=data["scoring"],
        )
        real_dice = _expect(data["real_dice"], bool)
        return Setup(players, rules, real_dice, _expect(data["seed"], int, type(None)))


def encode_move(move: Move) -> str:
    match move:
        case Roll(faces):
            return "r" + "".join(map(str, faces))
        case Reroll(faces, held):
            return "c" + "".join(map(str, faces)) + ("" if held is None else f"h{held}")
        case Keep(face):
            return f"k{face}"
        case Hold(die):
            return "h" if die is None else f"h{die}"
        case Begin():
            return "b"
        case Stand():
            return "s"
        case Pass():
            return "p"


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
    plain: dict[str, Move] = {"b": Begin(), "s": Stand(), "p": Pass()}
    return plain[word]


def decode_game(setup: str, moves: str) -> Game:
    with _checked():
        return Game(decode_setup(setup), map(_decode_move, moves.split()))


def encode_summary(state: State) -> str:
    scores = state.scores
    lines = [(state.name(p), scores[p], state.totals[p], p in state.winners) for p in state.order]
    tally = [0] * len(state.tally) if state.setup.real_dice else state.tally
    return _json([lines, state.round, state.rules.for_pot, tally])


def decode_summary(text: str) -> Summary:
    with _checked():
        rows, round_number, for_pot, tally = json.loads(text)
        lines = [
            Line(_clean_name(row[0]), _expect(row[1], list), row[2], row[3] is True) for row in rows
        ]
        # One sum checks every number: it is an int only if all of them are.
        numbers = sum([sum(line.scores, line.total) for line in lines]) + sum(tally, round_number)
        if type(numbers) is not int or len(tally) != 6 or not lines:
            raise ValueError(text)
        return Summary(lines, round_number, for_pot is True, _expect(tally, list))
