import random

import pytest

from ship_tui.application.session import Session
from ship_tui.game import Begin, Level, Pass, Phase, Player, Stand
from ship_tui.stats.players import careers, face_counts
from ship_tui.storage import codec, settings
from ship_tui.storage.database import Database
from ship_tui.storage.errors import MovedOn
from ship_tui.storage.logbook import Logbook
from tests.games import EVERY_HOUSE_RULE, begin, random_move, roll, score, setup_of


def elsewhere():
    """The logbook as another app sees it."""
    return Logbook(Database())


def step(session):
    state = session.game.state
    if state.phase is Phase.ROLL_OFF and state.roll_off.settled:
        session.game.play(Begin())
    elif state.turn.over or state.turn.choosing:
        session.game.play(Pass() if state.turn.over else Stand())
    else:
        session.roll()


@pytest.mark.parametrize("house", EVERY_HOUSE_RULE[::5], ids=str)
def test_every_move_is_stored_before_it_is_shown(logbook, house):
    players = ["'); DROP TABLE games;--", '李 "雷"', Player("Mate", Level.MATE)]
    session = Session.start(logbook, setup_of(players, real_dice=True, rounds=2, **house))
    game, other, rng, stored = session.game, elsewhere(), random.Random(1), []
    game.subscribe(lambda: stored.append(other.open(session.saved.id)[0].state == game.state))
    while game.state.phase is not Phase.OVER:
        if game.moves and rng.random() < 0.2:
            game.undo()
        else:
            game.play(random_move(game.state, rng))
    assert len(stored) > 10
    assert all(stored)


def test_a_seeded_game_goes_on_with_the_dice_it_would_have_had(logbook):
    unbroken = Session.start(logbook, setup_of(seed=5, rounds=3))
    while unbroken.game.state.phase is not Phase.OVER:
        step(unbroken)
    game_id = Session.start(logbook, setup_of(seed=5, rounds=3)).saved.id
    for _ in unbroken.game.moves:
        step(Session.open(logbook, game_id))
    assert logbook.open(game_id)[0].moves == unbroken.game.moves


def test_another_game_keeps_the_unfinished_one(logbook):
    first = Session.start(logbook, setup_of(2))
    second = Session.start(logbook, setup_of(3))
    assert Session.latest(logbook)[0].saved.id == second.saved.id
    first.roll()
    assert [entry.id for entry in logbook.unfinished()] == [first.saved.id, second.saved.id]


def test_the_app_that_is_behind_overwrites_nothing(logbook):
    ahead = Session.start(logbook, setup_of())
    behind = Session.open(elsewhere(), ahead.saved.id)
    ahead.roll()
    with pytest.raises(MovedOn):
        behind.roll()
    assert not behind.game.moves
    assert logbook.open(ahead.saved.id)[0].moves == ahead.game.moves


def test_a_game_deleted_elsewhere_stays_gone(logbook):
    session = Session.start(logbook, setup_of())
    elsewhere().delete(session.saved.id)
    with pytest.raises(MovedOn):
        session.roll()
    session.recorder.retry()
    assert not logbook.entries()


def test_reading_creates_nothing(logbook):
    assert logbook.entries() == []
    assert settings.recall(logbook.database) == (settings.Settings(), None)
    assert not logbook.database.path.parent.exists()


def test_settings_and_the_last_setup_are_remembered(logbook):
    settings.remember(logbook.database, "theme", "light")
    settings.remember(logbook.database, "pace", "ludicrous")
    settings.remember_setup(logbook.database, setup_of(3, target=30))
    recalled = settings.recall(Database())
    assert recalled == (settings.Settings(theme="light"), setup_of(3, target=30))


def test_the_record_counts_a_name_in_any_case_and_only_the_apps_dice(logbook):
    score(begin(Session.start(logbook, setup_of(rounds=2, real_dice=True)).game), 12, 3, 0, 4)
    game = begin(Session.start(logbook, setup_of(["ADA", "Cy"])).game)
    roll(score(game, 6), "11111")
    ada, bo, cy = careers(logbook.entries())
    assert (ada.name, ada.games, ada.wins, ada.best_game) == ("ADA", 2, 1, 12)
    assert (ada.turns, ada.cargo, ada.sailed, ada.twelves) == (3, 18, 2, 1)
    assert (bo.wins, bo.best_game, cy.games) == (0, 7, 0)
    assert face_counts(logbook.entries()) == [5, 0, 2, 1, 2, 4]


@pytest.mark.parametrize(
    ("earlier", "now"), [("P0", "T0:0"), ("N0:Ada", "n0:Ada:1"), ("c3h0", "c3:0"), ("e", "E")]
)
def test_a_move_is_read_as_earlier_formats_spelt_it(earlier, now):
    assert codec.encode_move(codec._decode_move(earlier)) == now
