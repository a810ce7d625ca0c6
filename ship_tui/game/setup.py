"""Everything that is decided before the first die is thrown."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ship_tui.game.errors import BadValue, TooFewPlayers, TooManyPlayers
from ship_tui.game.house_rules import Order
from ship_tui.game.names import check_name, name_key, spelling_key
from ship_tui.game.rules import Rules, option, switch

PLAYERS = range(2, 33)


class Level(StrEnum):
    """How a computer player chooses."""

    DECKHAND = "deckhand"
    MATE = "mate"
    ADMIRAL = "admiral"


class Player(NamedTuple):
    """A person, or with a level, a computer."""

    name: str
    level: Level | None = None


def check_player_count(count: int) -> None:
    if count < PLAYERS[0]:
        raise TooFewPlayers
    if count > PLAYERS[-1]:
        raise TooManyPlayers


def renamed(players: Iterable[Player], old: str, new: str) -> tuple[Player, ...]:
    return tuple(p._replace(name=new) if name_key(p.name) == name_key(old) else p for p in players)


@dataclass(frozen=True, slots=True)
class Setup:
    """The players and rules of a game. Raises `InvalidSetup` if they cannot be used.

    Elsewhere, a player is identified by their index in `players`.
    """

    players: tuple[Player, ...]
    rules: Rules = field(default_factory=Rules)
    real_dice: bool = False
    seed: int | None = None
    colours: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """Which colour and mark each player has, where a rematch has carried them over."""
    first: int | None = None
    """Who starts, if that is settled without a roll-off. The others follow in order."""
    voyage: date | None = None
    """The night whose voyage this game is. Its table cannot change."""
    practice: bool = False
    """Whether this is a later try at a voyage, which counts for no record or score."""

    def __post_init__(self) -> None:
        check_player_count(len(self.players))
        players = (
            Player(p.name, None if p.level is None else option(Level, p.level))
            for p in self.players
        )
        object.__setattr__(self, "players", tuple(players))
        object.__setattr__(self, "real_dice", switch(self.real_dice))
        if self.first is not None and (
            type(self.first) is not int or self.first not in range(len(self.players))
        ):
            raise BadValue(self.first)
        names = [player.name for player in self.players]
        for index, name in enumerate(names):
            check_name(name, names[:index], spelling_key)

    @property
    def has_roll_off(self) -> bool:
        return self.first is None and self.rules.order is not Order.SEATED

    @property
    def all_colours(self) -> tuple[int, ...]:
        """The colours by player. Newcomers take those that are free."""
        return (*self.colours, *(n for n in range(PLAYERS[-1]) if n not in self.colours))
