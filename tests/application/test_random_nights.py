"""Random nights, against a ledger that knows who really sat in each seat, and who really paid.

The scorekeeper gives seats wrong names and puts them right. The ledger never looks at a name to
decide whose a coin is, so it does not repeat the app's rules.
"""

import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

import pytest

from ship_tui.application.options import Options
from ship_tui.application.payments import Offer
from ship_tui.application.service import GameService
from ship_tui.game import EndNow, IllegalMove, Join, Leave, Player, Rename
from ship_tui.game.moves import TableChange
from ship_tui.ledger.errors import PaidSince
from ship_tui.storage.database import Database
from ship_tui.storage.errors import SatTogether
from ship_tui.storage.logbook import Logbook
from tests.games import NAMES, random_change
from tests.nights import enter, play

HOUR = 3600
PEOPLE = range(7)


@dataclass
class Seat:
    night: float
    person: int
    name: str
    """What the scorekeeper last called it, rightly or not."""


@dataclass
class Cash:
    night: float
    payer: int
    payee: int
    coins: int
    counts: bool = True


class Pub:
    def __init__(self, logbook, rng):
        self.service, self.rng, self.now = GameService(logbook, Options()), rng, 1e9
        self.real_names = NAMES[: len(PEOPLE)]
        self.nights, self.games, self.seats, self.all_seats = {}, {}, {}, []
        self.cash, self.with_leave, self.stored, self.seen = {}, {}, {}, Counter()

    @property
    def session(self):
        return self.service.session

    @property
    def state(self):
        return self.session.game.state

    def tab(self, night=None):
        return self.service.history.tab(night or self.session.saved.night)

    def some_name(self, person):
        """Mostly the right one, but also a misspelling, or someone else's."""
        right = self.real_names[person]
        return self.rng.choices([right, f"{right}x", self.rng.choice(self.real_names)], [8, 1, 1])[
            0
        ]

    def sit(self, player, person):
        seat = Seat(self.session.saved.night, person, self.state.name(player))
        self.seats[self.session.saved.id, player] = seat
        self.all_seats.append(seat)

    def note(self):
        self.games[self.session.saved.id] = self.session.saved.night, self.state
        for player, name in enumerate(self.state.names):
            self.seats[self.session.saved.id, player].name = name

    def who_is(self, night, name):
        """None if the name stands for two people, as then the app cannot know who pays."""
        people = {s.person for s in self.all_seats if (s.night, s.name) == (night, name)}
        return people.pop() if len(people) == 1 else None

    def can_pay(self, night, debts):
        return all(self.who_is(night, name) is not None for debt in debts for name in debt[:2])

    def hand_over(self, night, payments):
        for id, _, (payer, payee, coins), *_ in payments:
            self.cash[id] = Cash(night, self.who_is(night, payer), self.who_is(night, payee), coins)

    def count(self, ids, counts):
        for id in ids:
            self.cash[id].counts = counts

    def start(self):
        people = self.rng.sample(PEOPLE, self.rng.randint(3, 5))
        named = {self.some_name(person): person for person in people}
        if len(named) > 1:
            play(
                self.service,
                players=list(named),
                rounds=3,
                ante=self.rng.randint(1, 3),
                ties="playoff",
            )
            day = (datetime.fromtimestamp(self.now) - timedelta(hours=6)).date()
            assert self.nights.setdefault(day, self.session.saved.night) == self.session.saved.night
            assert len(set(self.nights.values())) == len(self.nights)
            for player, person in enumerate(named.values()):
                self.sit(player, person)

    # An action that changes something returns how to undo it, and how to redo it.

    def score(self):
        before = self.tab()
        enter(self.session, self.rng.choice((0, 7, 9, 12)))
        after = self.tab()
        for _departure, name in before.gone_home.items() & after.gone_home.items():
            # A line with someone whose games were undone comes back when they play again.
            same_people = before.accounts.keys() == after.accounts.keys()
            if same_people and before.accounts[name].result == after.accounts[name].result:
                assert set(Offer(before, name).debts) == set(Offer(after, name).debts)
                self.seen["a leaver's line stood"] += bool(Offer(after, name).debts)
        return self.undo, self.redo

    def change(self):
        move = random_change(self.state, self.rng)
        if isinstance(move, TableChange) and not isinstance(move, Join | Leave | Rename):
            enter(self.session, move)
            return self.undo, self.redo
        return None

    def join(self):
        state, person = self.state, self.rng.choice(PEOPLE)
        back = [state.name(player) for player in sorted(state.left)]
        enter(self.session, Join(Player(self.rng.choice([self.some_name(person), *back]))))
        if len(self.state.names) > len(state.names):
            self.sit(len(state.names), person)
        return self.undo, self.redo

    def rename(self):
        player = self.rng.randrange(len(self.state.names))
        person = self.seats[self.session.saved.id, player].person
        enter(self.session, Rename(player, self.some_name(self.rng.choice([person] * 4 + [0]))))
        return self.undo, self.redo

    def leave(self):
        session, leave = self.session, Leave(self.rng.choice(self.state.at_table))
        offer = self.service.payments.pay_off(session, self.state.after(leave), leave.player)
        before, night = {each.id for each in self.tab().recorded}, session.saved.night
        if offer and self.rng.random() < 0.7 and self.can_pay(night, offer.debts):
            self.service.payments.leave_paid(session, leave, offer)
            self.seen["left paid"] += 1
        else:
            enter(session, leave)
            assert not offer or Offer(self.tab(), offer.whose).debts == offer.debts
        paid = [each for each in self.tab().recorded if each.id not in before]
        self.hand_over(night, paid)
        self.with_leave[session.saved.id, len(self.state.departures)] = [each.id for each in paid]
        return self.undo, self.redo

    def correct(self):
        before, rng = self.state, self.rng
        self.session.correct(rng.randint(1, 2), rng.randrange(3), rng.choice((0, 7, 12)))
        return None if self.state is before else (self.undo, self.redo)

    def undo(self):
        key = self.session.saved.id, len(self.state.departures)
        self.session.undo()
        if len(self.state.departures) < key[1]:
            cash = self.cash
            self.with_leave[key] = [
                id for id in self.with_leave.get(key, ()) if id in cash and cash[id].counts
            ]
            self.count(self.with_leave[key], False)

    def redo(self):
        before = len(self.state.departures)
        self.session.redo()
        if len(self.state.departures) > before:
            self.count(self.with_leave[self.session.saved.id, before + 1], True)

    def pay(self):
        rng, payments = self.rng, self.service.payments
        tab = self.tab(rng.choice([None, None, *self.nights.values()]))
        if not tab.debts:
            return None
        line, luck = rng.choice(tab.debts), rng.random()
        part = line._replace(coins=rng.randint(1, line.coins))
        if luck < 0.2:
            others = [each.name for each in tab.ranking if each.name != line.payer]
            part = part._replace(payee=rng.choice(others))
        debts = Offer(tab, line.payer).debts if luck > 0.8 else [part]
        if not self.can_pay(tab.night, debts):
            return None
        paid = (
            payments.pay(Offer(tab), debts)
            if luck > 0.8
            else payments.give(tab, *part[:2], str(part[2]))
        )
        self.hand_over(tab.night, paid)
        if 0.2 < luck < 0.8:
            rest = [d._replace(coins=d.coins - part.coins) if d == line else d for d in tab.debts]
            assert self.tab(tab.night).debts == [debt for debt in rest if debt.coins]
        return self.toggle(tab, paid, False), self.toggle(tab, paid, True)

    def untick(self):
        if not (tab := self.tab()).payments:
            return None
        paid = [self.rng.choice(tab.payments)]
        self.toggle(tab, paid, False)()
        return self.toggle(tab, paid, True), self.toggle(tab, paid, False)

    def toggle(self, tab, paid, counts):
        def do():
            (self.service.payments.restore if counts else self.service.payments.take_back)(paid)
            self.count([each.id for each in paid], counts)

        return do

    def merge(self):
        """In the logbook, a misspelling is put right, or someone takes a new name."""
        person = self.rng.choice(PEOPLE)
        old, new = f"{self.real_names[person]}x", self.real_names[person]
        if self.rng.random() < 0.3:
            old, new = new, f"{NAMES[person]} {self.rng.randrange(1000)}"
        with suppress(SatTogether):
            self.service.rename(old, new)
            self.real_names[person] = new
            for seat in (seat for seat in self.all_seats if seat.name == old):
                seat.name = new
            self.service.catch_up()

    def delete(self):
        if others := [id for id in self.games if id != self.session.saved.id]:
            self.service.logbook.delete(gone := self.rng.choice(others))
            night, _state = self.games.pop(gone)
            if all(other != night for other, _state in self.games.values()):
                self.cash = {id: cash for id, cash in self.cash.items() if cash.night != night}

    def restart(self):
        self.service.end()
        self.service.logbook.database.close()
        self.service = GameService(Logbook(Database()), Options())
        self.service.resume(self.rng.choice(list(self.games)))

    def tabs(self):
        tabs = map(self.tab, self.nights.values())
        return [(tab.accounts, tab.debts, tab.payments, tab.others_open) for tab in tabs]

    def act(self, action):
        before, undo_and_redo = self.tabs(), None
        with suppress(IllegalMove, PaidSince):
            undo_and_redo = action()
        self.note()
        if undo_and_redo and self.rng.random() < 0.4:
            for step, expected in zip(undo_and_redo, (before, self.tabs()), strict=True):
                step()
                self.note()
                assert self.tabs() == expected, action
                self.check()
            self.seen["undone"] += 1

    def real_balances(self, night):
        coins = Counter()
        for id, (own, state) in self.games.items():
            if own == night and state.latest:
                ended = state if state.winners or state.playoffs else state.after(EndNow())
                for player, total in enumerate(ended.totals):
                    coins[self.seats[id, player].person] += total
        for cash in self.cash.values():
            if cash.night == night and cash.counts:
                coins[cash.payer] += cash.coins
                coins[cash.payee] -= cash.coins
        return coins

    def mixed_up(self, night):
        """Each person with their name. Wrong names put several of each into one group."""
        groups = []
        for seat in (seat for seat in self.all_seats if seat.night == night):
            own = {seat.person, seat.name}
            groups = [g for g in groups if not g & own] + [
                own.union(*(g for g in groups if g & own))
            ]
        return groups

    def check(self):
        tabs = [self.tab(night) for night in self.nights.values()]
        for tab in tabs:
            balances = Counter({each.name: each.balance for each in tab.ranking})
            real, groups = self.real_balances(tab.night), self.mixed_up(tab.night)
            assert set(balances) <= set().union(*groups)
            for group in groups:
                assert sum(balances[name] for name in group) == sum(real[one] for one in group)
                paid = any(each.debt.payer in group for each in tab.payments)
                self.seen["one payer was checked"] += len(group) == 2 and paid
            for payer, payee, coins in tab.debts:
                balances.update({payer: coins, payee: -coins})
            assert not any(balances.values())
            assert tab.others_open == (not tab.debts and any(other.debts for other in tabs))
        query = (
            "SELECT id, night, made, payer, payee, coins, payer_seats, payee_seats FROM payments"
        )
        rows = self.service.logbook.database.read(query)
        assert {row[0] for row in rows} == set(self.cash)
        assert all(self.stored.setdefault(row[0], row) == row for row in rows)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
def test_every_coin_is_with_whoever_really_won_or_paid_it(seed, logbook, monkeypatch):
    pub = Pub(logbook, rng := random.Random(seed))
    monkeypatch.setattr(time, "time", lambda: pub.now)
    actions = {
        **{pub.score: 40, pub.change: 6, pub.join: 4, pub.rename: 8, pub.leave: 9, pub.correct: 6},
        **{pub.undo: 10, pub.redo: 4, pub.pay: 12, pub.untick: 3},
        **{pub.merge: 2, pub.delete: 1, pub.restart: 1, pub.start: 1},
    }
    while not pub.session:
        pub.start()
    pub.note()
    for _ in range(300):
        jump = rng.choice((-9000, -5, 5, 11, 40, 9000)) * HOUR
        pub.now += 60 if rng.random() < 0.985 else jump
        over = pub.state.winners and rng.random() < 0.3
        pub.act(pub.start if over else rng.choices(list(actions), list(actions.values()))[0])
        pub.check()
    assert len(+pub.seen) == 4, pub.seen
