"""Today's voyage: one game a night against the Admiral, with the same dice for everyone."""

import random
from collections.abc import Iterable
from datetime import date

from ship_tui.game.dice import Faces
from ship_tui.game.house_rules import Cargo, Order
from ship_tui.game.rules import Rules
from ship_tui.game.turn import Turn

RULES = Rules(cargo=Cargo.EITHER, order=Order.SEATED)


def throw(night: date, round: int, turn: Turn, places: Iterable[int]) -> Faces:
    """Return the faces of the turn's next roll, for the dice in those places."""
    seeds = (f"{night}/{round}/{turn.player}/{turn.rolls + 1}/{place}" for place in places)
    # random() is the one method whose sequence Python promises never to change.
    return tuple(int(random.Random(seed).random() * 6) + 1 for seed in seeds)
