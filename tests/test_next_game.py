"""What one game leaves for the next: who starts, the next level and the regulars."""

from dataclasses import replace

import pytest

from ship_tui.game import Begin, Declare, HandOver, Leave, Level, Player
from tests.games import setup_of
from tests.storage.helpers import latest
from tests.ui.helpers import REAL_DICE
from tests.ui.person import launched, stored

ADA, MATE = Player("Ada"), Player("Mate", Level.MATE)


def starter():
    state = latest().state
    return state.name(state.order[0])


def finish(service, players, *moves):
    service.start(setup_of(players, rounds=1, **REAL_DICE))
    for move in moves:
        service.session.play(Declare(move) if isinstance(move, int) else move)
    service.close_game()


async def test_alone_has_no_roll_off_and_the_start_alternates_in_both_views(play):
    starters = []
    for _ in range(2):
        play("", "alone|Ada")
        assert latest().moves[0] == Begin()
        starters.append(starter())
    for _ in range(2):
        async with launched() as person:
            await person.click("Start")
            assert (person.screen, person.state.names) == ("Turn", ("Ada", "Mate"))
        starters.append(starter())
    assert starters == ["Ada", "Mate", "Ada", "Mate"]


def test_a_rematch_and_the_next_level_alternate_too(service):
    service.start(replace(setup_of([MATE, ADA]), first=0))
    starters = [starter()]
    for level in None, Level.ADMIRAL, None:
        service.rematch(service.session.game.state, level)
        starters.append(starter())
    assert starters == ["Ada", "Mate", "Ada", "Admiral"]


async def test_flags_and_at_home_keep_the_roll_off_against_a_computer(play):
    assert "Everyone rolls two dice" in play("-p Ada --computer mate")
    async with launched() as person:
        await person.click("House rules")
        assert "Alone, you take turns to start" in person.text
        await person.click("close")
        await person.press("f2")
        await person.click("Person")
        await person.click("Start")
        assert person.screen == "RollOff"


@pytest.mark.parametrize(("scores", "level"), [((9, 2), "Admiral"), ((2, 9), "Mate")])
async def test_after_a_win_the_next_launch_offers_the_next_level(service, play, scores, level):
    finish(service, [ADA, MATE], *scores)
    async with launched() as person:
        assert f"Ada and {level} play" in person.words
        assert ("Are you ready for the Admiral?" in person.words) == (level == "Admiral")
    assert f"Type regulars to seat Ada and {level} (computer)." in play("", "regulars|")
    assert latest().state.names == ("Ada", level)


@pytest.mark.parametrize("going", [Leave(1), HandOver(1, Level.MATE)])
async def test_whoever_went_home_early_is_back_on_the_next_night(service, play, wait, going):
    finish(service, 3, going, 7, 2, *[2] * isinstance(going, HandOver))
    finish(service, service.last_setup.players, 7, 2, *[2] * isinstance(going, HandOver))
    async with launched() as person:
        assert Player("Bo") not in person.app.screen.setup.players
    wait(24)
    async with launched() as person:
        assert person.app.screen.setup.players == setup_of(3).players
    play("", "regulars|")
    assert latest().setup.players == setup_of(3).players


async def test_a_leaver_is_not_seated_at_another_table(service, wait):
    finish(service, 3, Leave(1), 7, 2)
    finish(service, [ADA, MATE], 2, 7)
    wait(24)
    async with launched() as person:
        assert person.app.screen.setup.players == (ADA, MATE)


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_add_player_offers_a_known_name_before_anything_is_typed(service, by_mouse):
    finish(service, 3, 7, 2, 2)
    stored()
    async with launched("--resume") as person:
        await person.press("t", "a")
        await (person.click("takes Cy") if by_mouse else person.press("right"))
        await person.press("enter")
        assert person.state.names == ("Ada", "Bo", "Cy")


async def test_quick_is_the_pub_game_for_the_houses_coin_first_to_three():
    async with launched() as person:
        await person.press(*"Ada\nBo", "f3", "f7")
        assert "● Quick" in person.text
        await person.click("Start")
        assert person.game.setup == setup_of(scoring="pot", target=3)
