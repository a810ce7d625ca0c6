"""The presets, each of which fills in a setup that can then be changed."""

from collections.abc import Sequence
from enum import Enum, auto

from ship_tui.game import Level, Order, Player, Rules, Scoring
from ship_tui.game.setup import PLAYERS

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

    def seat(self, players: Sequence[Player]) -> list[Player]:
        """Return who plays. Alone, that is the first person, and the first computer or a mate."""
        if self is not Preset.ALONE:
            blanks = [Player("")] * (PLAYERS[0] - len(players))
            return [*players[: PLAYERS[-1]], *blanks]
        person = next((player for player in players if not player.level), Player(""))
        mate = Player("", Level.MATE)
        return [person, next((player for player in players if player.level), mate)]
