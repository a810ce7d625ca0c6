"""Random nights, against a ledger that is kept here with a pencil."""

import random
import time
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

import pytest

from ship_tui.evening.evening import Evening
from ship_tui.evening.till import Offer
from ship_tui.game import Declare, EndNow, IllegalMove, Rename
from ship_tui.game.moves import TableChange
from ship_tui.reckoning.nights import new_night
from ship_tui.storage.database import Database
from ship_tui.storage.errors import SatTogether
from ship_tui.storage.logbook import Logbook
from tests.games import NAMES, random_change, setup_of

HOUR = 3600
PUB = {"scoring": "pot", "order": "seated", "real_dice": True, "rounds": 2, "ties": "playoff"}


class Pencil:
    def __init__(self):
        self.games, self.payments = {}, []

    def begin(self, session, now):
        night = new_night(now)
        self.games[session.page.id] = SimpleNamespace(
            night=night, played=now, state=session.game.state
        )

    def note(self, game_id, state):
        game = self.games[game_id]
        before, game.state = game.state, state
        for old, new in zip(before.names, state.names, strict=False):
            if not any(old in g.state.names for g in self.games.values() if g.night == game.night):
                self.rename(old, new, game.night)

    def rename(self, old, new, night=None):
        for paid in self.payments:
            if night in (None, paid.night):
                paid.people = [new if name == old else name for name in paid.people]

    def balances(self, night):
        coins = Counter()
        for state in (g.state for g in self.games.values() if g.night == night and g.state.latest):
            ended = state if state.winners or state.playoffs else state.after(EndNow())
            coins.update(dict(zip(state.names, ended.totals, strict=True)))
        for paid in (paid for paid in self.payments if paid.night == night):
            coins[paid.people[0]] += paid.coins
            coins[paid.people[1]] -= paid.coins
        return {name: n for name, n in coins.items() if n}


def play(evening, pencil, rng, now):
    session, luck = evening.session, rng.random()
    game, state = pencil.games[session.page.id], session.game.state
    move = random_change(state, rng) if luck < 0.4 else Declare(rng.choice((0, 7, 7, 12)))
    with suppress(IllegalMove):
        if luck > 0.9:
            session.correct(rng.randint(1, 2), rng.randrange(3), rng.choice((0, 7, 12)))
        elif luck > 0.8:
            rng.choice((session.undo, session.undo, session.redo))()
        else:
            (session.change_table if isinstance(move, TableChange) else session.play)(move)
            game.played = now
    pencil.note(session.page.id, session.game.state)


def pay(evening, pencil, rng, night):
    tab = evening.ledger.tab(night)
    if not tab.debts:
        return
    line, luck = rng.choice(tab.debts), rng.random()
    part, others = rng.randint(1, line.coins), [debt for debt in tab.debts if debt != line]
    if luck < 0.2:
        paid = evening.till.pay(Offer(tab, line.payer))
    elif luck < 0.4:
        payee = rng.choice([each.name for each in tab.ranking if each.name != line.payer])
        paid = evening.till.give(tab, line.payer, payee, str(part))
    else:
        paid = evening.till.give(tab, line.payer, line.payee, str(part))
        rest = [line._replace(coins=line.coins - part)] * (part < line.coins)
        assert sorted(evening.ledger.tab(night).debts) == sorted(others + rest)
    for id, _, (*people, coins) in paid:
        pencil.payments.append(SimpleNamespace(id=id, night=night, people=people, coins=coins))


def rename_for_good(evening, pencil, old, new):
    with suppress(SatTogether):
        evening.rename(old, new)
        pencil.rename(old, new)
        for game in (game for game in pencil.games.values() if old in game.state.names):
            game.state = game.state.after(Rename(game.state.names.index(old), new))


@pytest.mark.parametrize("seed", range(12))
def test_everyone_owes_what_the_pencil_says(seed, logbook, monkeypatch):
    rng, pencil, evening, now = random.Random(seed), Pencil(), Evening(logbook, {}), 1e9
    monkeypatch.setattr(time, "time", lambda: now)
    seen = Counter()
    for _ in range(300):
        now += 60 if rng.random() < 0.98 else rng.choice((11, 13, 40)) * HOUR
        session, luck = evening.session, rng.random()
        nights = sorted({each.night for each in (*pencil.games.values(), *pencil.payments)})
        if not session or luck < (0.3 if session.game.state.winners else 0.01):
            players = rng.sample(NAMES[:7], rng.randint(2, 5))
            evening.start(setup_of(players, ante=rng.randint(1, 3), **PUB))
            pencil.begin(evening.session, now)
        elif luck > 0.99:
            rename_for_good(evening, pencil, *rng.sample(NAMES[:9], 2))
        elif luck > 0.98:
            logbook.delete(gone := rng.choice(list(pencil.games)))
            del pencil.games[gone]
        elif luck > 0.95:
            evening.end()
            logbook.database.close()
            evening = Evening(logbook := Logbook(Database()), {})
            evening.resume(rng.choice(list(pencil.games)))
        elif luck > 0.85:
            pay(evening, pencil, rng, rng.choice(nights))
        elif luck > 0.83 and pencil.payments:
            back = pencil.payments.pop(rng.randrange(len(pencil.payments)))
            paid = [each for each in evening.ledger.tab(back.night).paid if each.id == back.id]
            evening.till.take_back(back.night, paid)
        else:
            play(evening, pencil, rng, now)
        evening.catch_up()
        for night in nights:
            tab = evening.ledger.tab(night)
            balances = {each.name: each.balance for each in tab.ranking if each.balance}
            assert balances == pencil.balances(night)
            for payer, payee, coins in tab.debts:
                balances[payer] += coins
                balances[payee] -= coins
            assert not any(balances.values())
            assert len(tab.debts) < max(len(tab.accounts), 1)
            seen.update(owing=bool(tab.debts), paid=bool(tab.payments))
    assert min(seen["owing"], seen["paid"]) > 50
