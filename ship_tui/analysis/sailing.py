"""The chance of finding ship, captain and crew, and of each cargo that comes with them.

That first cargo is not two fair dice: 6 5 4 1 2 can fall in more orders than 6 5 4 6 5, so it
leans low, and more so the more dice were thrown.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from ship_tui.game import Faces, Turn
from ship_tui.game.dice import FACES
from ship_tui.game.turn import BOARDING, DICE

Cargoes = dict[Faces, float]
"""The chance of each cargo, with its lower die first."""


@cache
def _one_roll(found: int) -> tuple[dict[int, float], Cargoes]:
    """One more roll: the chance of each number found that falls short, and of each cargo."""
    dice = DICE - found
    short: dict[int, float] = defaultdict(float)
    cargoes: Cargoes = defaultdict(float)
    for throw in combinations_with_replacement(FACES, dice):
        orders = factorial(dice) / prod(map(factorial, Counter(throw).values()))
        turn = Turn(0, dice=BOARDING[:found] + throw, reserved=tuple(range(found)))
        if turn.sails:
            cargoes[turn.cargo] += orders / len(FACES) ** dice
        else:
            short[turn.found] += orders / len(FACES) ** dice
    return short, cargoes


@cache
def first_cargoes(found: int, rolls: int) -> tuple[Cargoes, ...]:
    """The chance of sailing with each cargo on exactly the next roll, the one after, and so on."""
    if not rolls:
        return ()
    short, at_once = _one_roll(found)
    later = (
        {
            cargo: sum(p * first_cargoes(now, rolls - 1)[roll][cargo] for now, p in short.items())
            for cargo in at_once
        }
        for roll in range(rolls - 1)
    )
    return (at_once, *later)


@cache
def sail_within(rolls: int, found: int = 0) -> float:
    return sum(sum(cargoes.values()) for cargoes in first_cargoes(found, rolls))


def sail_chance(turn: Turn) -> float:
    return 1.0 if turn.sails else sail_within(turn.rolls_left, turn.found)
