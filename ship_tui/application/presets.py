"""The three ways to play. Each only fills in a setup, which can then be changed."""

from collections.abc import Sequence
from enum import Enum, auto

from ship_tui.application.seating import sailor_name
from ship_tui.game import Level, Order, Player, Rules, Scoring

_PUB = Rules(scoring=Scoring.POT, ante=1, order=Order.SEATED, winner_starts=True, open_end=True)


class Preset(Enum):
    HOME = auto()
    PUB = auto()
    ALONE = auto()

    @property
    def rules(self) -> Rules:
        return _PUB if self is Preset.PUB else Rules()

    @property
    def real_dice(self) -> bool:
        return self is Preset.PUB


def alone(players: Sequence[Player]) -> list[Player]:
    """The first person, and the first computer or else a mate."""
    person = next((player for player in players if not player.level), Player(""))
    mate = Player(sailor_name([person]), Level.MATE)
    return [person, next((player for player in players if player.level), mate)]
