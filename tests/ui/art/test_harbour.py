"""The harbour shows how far the game has come."""

from tests.games import score
from tests.ui.person import launched, stored


async def test_the_sky_darkens_as_the_game_goes_on():
    skies = set()
    for rounds_played in 0, 4, 9:
        score(stored(), *[0, 0] * rounds_played)
        async with launched("--resume") as person:
            skies.add(next(iter(person.strips[4])).style.bgcolor)
    assert len(skies) == 3
