"""Tonight's tab."""

import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from functools import partial

import pytest

from ship_tui.evening.evening import Evening
from ship_tui.evening.session import Session
from ship_tui.game import Declare, EndNow, IllegalMove, Leave, Rename
from ship_tui.game.names import name_key
from ship_tui.storage.database import Database
from ship_tui.storage.errors import SatTogether
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.tonight import EVENING
from tests.games import NAMES, random_change, random_move, setup_of
from tests.storage.test_faults import execute
from tests.storage.test_formats import SAMPLES

PUB = {"scoring": "pot", "ante": 2, "order": "seated", "real_dice": True}


@pytest.fixture
def evening(logbook):
    return Evening(logbook, {})


def play(evening, *scores, players=3, rounds=1):
    evening.start(setup_of(players, rounds=rounds, **PUB))
    for score in scores:
        evening.session.play(Declare(score))
    return evening.session


def pay(evening, name=None):
    tab = evening.ledger.tab()
    assert evening.ledger.change_tab(partial(tab.pay, tab.debts(name)))
    return tab.debts(name)


def debts():
    """As the next run of the app sees them."""
    return Evening(Logbook(Database()), {}).ledger.tab().debts()


@pytest.mark.parametrize(("pays_between", "each"), [(False, 4), (True, 2)])
def test_two_games_are_paid_once(evening, pays_between, each):
    play(evening, 9, 2, 2)
    if pays_between:
        pay(evening)
    play(evening, 9, 2, 2, players=["ADA", "Bo", "Cy"])
    assert debts() == [("Bo", "ADA", each), ("Cy", "ADA", each)]


def test_whoever_goes_home_is_paid_off_and_is_in_no_later_payment(evening):
    session = play(evening, 2, 3, 9, rounds=2)
    session.change_table(Leave(2))
    assert pay(evening, "Cy") == [("Ada", "Cy", 2), ("Bo", "Cy", 2)]
    for score in 9, 2:
        session.play(Declare(score))
    assert debts() == [("Ada", "Bo", 2)]


def test_paid_is_taken_back_a_step_at_a_time(evening):
    play(evening, 9, 2, 2)
    pay(evening, "Bo")
    pay(evening)
    for owing in [], ["Cy"]:
        assert [debt.payer for debt in debts()] == owing
        evening.ledger.tab().take_back()
    assert len(debts()) == 2


def test_the_tab_follows_a_correction_a_rename_and_a_deleted_game(evening):
    session = play(evening, 9, 2, players=2)
    pay(evening)
    session.change_table(Rename(1, "Bob"))
    assert debts() == []
    session.correct(1, 1, 12)
    assert debts() == [("Ada", "Bob", 4)]
    evening.rename("Ada", "Ann")
    assert debts() == [("Ann", "Bob", 4)]
    evening.logbook.delete(session.page.id)
    assert debts() == [("Ann", "Bo", 2)]


def test_last_nights_games_and_payments_are_on_no_tab_even_if_corrected(evening, monkeypatch):
    old, now = play(evening, 9, 2, 2), time.time()
    pay(evening, "Bo")
    monkeypatch.setattr(time, "time", lambda: now + EVENING + 1)
    play(evening, 2, 9, players=2)
    Session.open(evening.logbook, old.page.id).correct(1, 2, 12)
    assert debts() == [("Ada", "Bo", 2)]
    assert evening.logbook.entries()[1].played <= now


def test_a_game_that_goes_on_next_week_brings_its_payments(evening, monkeypatch):
    session, now = play(evening, 9, 2, players=2, rounds=2), time.time()
    pay(evening)
    monkeypatch.setattr(time, "time", lambda: now + 14 * EVENING)
    for score in 2, 9:
        session.play(Declare(score))
    assert debts() == [("Bo", "Ada", 2)]


@pytest.mark.parametrize("rounds", [(1, 2), (2, 1)])
def test_it_brings_the_other_games_that_those_payments_covered(evening, monkeypatch, rounds):
    sessions, now = {each: play(evening, 9, 5, 4, rounds=each) for each in rounds}, time.time()
    pay(evening)
    monkeypatch.setattr(time, "time", lambda: now + 14 * EVENING)
    sessions[2].change_table(EndNow(split=True))
    assert debts() == []


def test_a_rename_in_one_game_after_paying_for_two_leaves_no_debt(evening):
    for _ in range(2):
        play(evening, 9, 5, 4)
    pay(evening)
    evening.session.change_table(Rename(1, "Bob"))
    assert debts() == []


def test_a_payment_stays_when_its_game_is_taken_back(evening):
    session = play(evening, 9, 5, players=2)
    pay(evening)
    for _ in range(2):
        session.undo()
    assert debts() == [("Ada", "Bo", 2)]


def test_games_of_an_earlier_release_are_on_no_tab(evening):
    path = evening.logbook.database.path
    path.parent.mkdir()
    shutil.copy(SAMPLES / "format-2.db", path)
    execute(evening.logbook, f"UPDATE games SET played = {time.time()}")
    session = Session.open(evening.logbook, evening.logbook.entries()[-1].id)
    assert session.game.setup.rules.ante
    session.correct(1, 0, session.game.state.scores[0][0])
    session.undo()
    session.redo()
    assert (len(list(evening.ledger.tonight())), debts()) == (4, [])


def test_two_windows_cannot_both_record_the_same_payments(evening):
    play(evening, 9, 2, 2)
    behind = evening.ledger.tab()
    pay(Evening(Logbook(Database()), {}))
    assert not evening.ledger.change_tab(partial(behind.pay, behind.debts()))
    assert (debts(), "another window" in evening.notices.text) == ([], True)


def test_a_game_that_could_not_be_saved_is_on_the_tab(evening):
    play(evening, 9, 2, players=2)
    with closing(sqlite3.connect(evening.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert play(evening, 9, 2, players=2).fault
        assert evening.ledger.tab().debts() == [("Bo", "Ada", 4)]


def test_the_tab_is_rescued_from_a_damaged_file(evening):
    play(evening, 9, 2, 2)
    pay(evening, "Bo")
    evening.logbook.database.close()
    path = evening.logbook.database.path
    path.write_bytes(b"x" + path.read_bytes()[1:])
    assert debts() == [("Cy", "Ada", 2)]


@pytest.mark.parametrize("seed", range(12))
def test_the_tab_adds_up_to_0_whoever_came_left_or_was_renamed(evening, seed):
    rng, logbook, owed_at_times = random.Random(seed), evening.logbook, False
    for _ in range(250):
        session, luck = evening.session, rng.random()
        with suppress(IllegalMove, SatTogether):
            if not session or session.game.state.winners or luck < 0.01:
                play(evening, players=rng.sample(NAMES[:7], rng.randint(2, 5)), rounds=3)
            elif luck < 0.03:
                evening.rename(*rng.sample(NAMES[:9], 2))
            elif luck < 0.04:
                logbook.delete(rng.choice(logbook.entries()).id)
            elif luck < 0.08:
                pay(evening, rng.choice((None, *NAMES[:7])))
            elif luck < 0.1 and (tab := evening.ledger.tab()).paid:
                tab.take_back()
            elif luck < 0.14:
                session.correct(rng.randint(1, 2), rng.randrange(3), rng.choice((0, 7, 12)))
            elif luck < 0.17:
                session.undo()
            else:
                session.game.play(
                    (random_change if luck < 0.8 else random_move)(session.game.state, rng)
                )
        evening.look_again()
        tab = evening.ledger.tab()
        left = Counter(tab.coins)
        for payer, payee, coins in tab.debts():
            left.update({payer: coins, payee: -coins})
        assert tab.coins.total() == 0
        assert not any(left.values())
        assert len(set(map(name_key, tab.coins))) == len(tab.coins)
        assert len(tab.debts()) < max(len(tab.coins), 1)
        owed_at_times |= bool(tab.debts())
    assert owed_at_times
