"""Dice faces, and random throws."""

import random

from ship_tui.game.errors import BadFace, WrongDiceCount

Faces = tuple[int, ...]

FACES = range(1, 7)


def check_throw(faces: Faces, expected: int) -> None:
    """Raise `BadFace` or `WrongDiceCount` unless these are `expected` dice."""
    if any(type(face) is not int or face not in FACES for face in faces):
        raise BadFace
    if len(faces) != expected:
        raise WrongDiceCount(expected, len(faces))


class Dice:
    """Fair dice: from the system's random source, or repeatable from a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed

    def throw(self, count: int, thrown_before: int = 0) -> Faces:
        """Throw `count` dice.

        Seeded faces depend only on the seed and on how many dice the game has thrown,
        so a resumed game goes on with the dice it would have had.
        """
        if self.seed is None:
            system = random.SystemRandom()
            return tuple(system.choice(FACES) for _ in range(count))
        # random() is the one method whose sequence Python promises never to change.
        seeded = random.Random(f"{self.seed}/{thrown_before}")
        return tuple(int(seeded.random() * 6) + 1 for _ in range(count))


def next_seed(seed: int | None) -> int | None:
    """Derive the next game's seed, so that it is repeatable but has new dice."""
    return None if seed is None else int(random.Random(f"{seed}/next").random() * 2**53)
