"""Random nights, against a ledger that knows who really sat in each seat, and who really paid.

The scorekeeper gives seats wrong names and puts them right. The ledger never looks at a name to
decide whose a coin is, so it does not repeat the app's rules.
"""

import csv
import json
import random
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from functools import partial

import pytest

from ship_tui import cli
from ship_tui.application.options import Options
from ship_tui.application.payments import Offer
from ship_tui.application.service import GameService
from ship_tui.game import EndNow, IllegalMove, Join, Leave, Player, Rename, SetAnte, SitOut
from ship_tui.game.moves import TableChange
from ship_tui.ledger.debts import open_debts
from ship_tui.ledger.errors import PaidSince
from ship_tui.storage.database import Database
from ship_tui.storage.errors import SatTogether
from ship_tui.storage.logbook import Logbook
from tests.games import NAMES, random_change
from tests.nights import enter, play

HOUR = 3600
ANTES = 1, 2, 3, Decimal("0.35"), Decimal("2.51")
FIGURES = "result", "paid", "set_off", "left"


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
    coins: int | Decimal
    is_set_off: bool
    counts: bool = True


class Pub:
    def __init__(self, logbook, rng, people):
        self.service, self.rng, self.now = GameService(logbook, Options()), rng, 1e9
        self.people, self.real_names = range(people), NAMES[:people]
        self.labels, self.set_offs, self.checked = {}, [], []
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
        names = right, f"{right}x", self.rng.choice(self.real_names)
        return self.rng.choices(names, (8, 1, 1))[0]

    def some_label(self):
        return self.rng.choices(("kr", "KR", "€", ""), (9, 2, 1, 1))[0]

    def part_of(self, coins):
        if isinstance(coins, int):
            return self.rng.randint(1, coins)
        return Decimal(self.rng.randint(1, int(coins * 100))) / 100

    def currency(self, night):
        return self.labels.get(night, "").casefold()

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
        for each in payments:
            payer, payee = (self.who_is(night, name) for name in each.debt[:2])
            self.cash[each.id] = Cash(night, payer, payee, each.debt.coins, each.is_set_off)

    def count(self, ids, counts):
        """A set-off goes whole, with its payment."""
        for id in set(ids).union(*(own for own in self.set_offs if own & set(ids))):
            if id in self.cash:
                self.cash[id].counts = counts

    def next_week(self):
        self.now += 7 * 24 * HOUR
        self.start()

    def start(self):
        people = self.rng.sample(self.people, self.rng.randint(3, min(5, len(self.people))))
        named = {self.some_name(person): person for person in people}
        if len(named) > 1:
            rules = {"ante": self.rng.choice(ANTES), "currency": self.some_label()}
            play(self.service, players=list(named), rounds=3, ties="playoff", **rules)
            night = self.session.saved.night
            self.labels[night] = self.labels.get(night) or rules["currency"]
            day = (datetime.fromtimestamp(self.now) - timedelta(hours=6)).date()
            assert self.nights.setdefault(day, night) == night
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

    def sit_out(self):
        enter(self.session, SitOut(self.rng.choice(self.state.at_table)))
        self.seen["sat out"] += 1
        return self.undo, self.redo

    def set_ante(self):
        enter(self.session, SetAnte(self.rng.choice(ANTES)))
        self.seen["the ante changed"] += 1
        return self.undo, self.redo

    def relabel(self):
        night, _state = self.rng.choice(list(self.games.values()))

        def to(label):
            self.service.relabel(night, label)
            self.labels[night] = label

        old, new = self.labels[night], self.rng.choice(("kr", "€", self.some_label()))
        to(new)
        return partial(to, old), partial(to, new)

    def join(self):
        state, person = self.state, self.rng.choice(self.people)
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
        part = line._replace(coins=self.part_of(line.coins))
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
        return self.toggle(paid, False), self.toggle(paid, True)

    def pay_across(self):
        """People only pay a line if its names mean the same two on all of its nights."""
        lines = [
            line
            for line in self.open_debts()
            if all(self.can_pay(night, [debt]) for night, debt, _ in line.parts)
            and len({self.who_is(p.night, n) for p in line.parts for n in line.debt[:2]}) == 2
        ]
        if not lines:
            return None
        (line,) = self.rng.choices(lines, [len(line.parts) ** 3 for line in lines])
        in_part = bool(line.debt.coins) and self.rng.random() < 0.5
        cash = self.part_of(line.debt.coins) if in_part else line.debt.coins
        opposite = sum(debt.coins for _, debt, _ in line.parts if debt.payer != line.debt.payer)
        expected, to_settle = self.open_lines(), cash + opposite
        for night, debt, _ in line.parts:
            settled = debt.coins
            if debt.payer == line.debt.payer:
                to_settle -= (settled := min(settled, to_settle))
            expected[night, *debt[:2]] -= settled

        paid = self.service.payments.pay_across([line], str(cash) if in_part else None)

        assert self.open_lines() == +expected
        assert sum(each.debt.coins for each in paid if not each.is_set_off) == cash
        assert sum(each.debt.coins for each in paid if each.is_set_off) == 2 * opposite
        ids = {each.id for each in paid}
        for night, _debt, _ in line.parts:
            self.hand_over(night, [each for each in self.tab(night).recorded if each.id in ids])
        if opposite:
            self.set_offs.append(ids)
            self.seen["set off"] += 1
        self.seen["paid across in part" if in_part else "paid across"] += 1
        return self.toggle(paid, False), self.toggle(paid, True)

    def untick(self):
        if not (paid := [each for tab in self.checked for each in tab.payments]):
            return None
        paid = [self.rng.choice(paid)]
        self.toggle(paid, False)()
        return self.toggle(paid, True), self.toggle(paid, False)

    def restore(self):
        if not (void := [each for tab in self.checked for each in tab.recorded if each.voided]):
            return None
        void = [self.rng.choice(void)]
        self.toggle(void, True)()
        return self.toggle(void, False), self.toggle(void, True)

    def toggle(self, paid, counts):
        def do():
            (self.service.payments.restore if counts else self.service.payments.take_back)(paid)
            self.count([each.id for each in paid], counts)

        return do

    def merge(self):
        """In the logbook, a misspelling is put right, or someone takes a new name."""
        person = self.rng.choice(self.people)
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
                del self.labels[night]

    def restart(self):
        self.service.end()
        self.service.logbook.database.close()
        self.service = GameService(Logbook(Database()), Options())
        self.service.resume(self.rng.choice(list(self.games)))

    def every_tab(self):
        return list(map(self.tab, self.nights.values()))

    def as_last_checked(self):
        return [(t.accounts, t.debts, t.payments, t.others_open, t.currency) for t in self.checked]

    def open_debts(self):
        return open_debts(self.service.history.open_tabs())

    def open_lines(self):
        return Counter({(t.night, a, b): n for t in self.every_tab() for a, b, n in t.debts})

    def act(self, action):
        before, undo_and_redo = self.as_last_checked(), None
        with suppress(IllegalMove, PaidSince):
            undo_and_redo = action()
        self.note()
        self.check()
        if undo_and_redo and self.rng.random() < 0.4:
            for step, expected in zip(undo_and_redo, (before, self.as_last_checked()), strict=True):
                step()
                self.note()
                self.check()
                assert self.as_last_checked() == expected, action
            self.seen["undone"] += 1

    def results(self, night):
        """Yield each seat of the games that count, with what it won."""
        for id, (own, state) in self.games.items():
            if own == night and state.latest:
                ended = state if state.winners or state.playoffs else state.after(EndNow())
                assert sum(ended.totals) == 0
                yield from ((self.seats[id, p], total) for p, total in enumerate(ended.totals))

    def only_name(self, night, person):
        """None if the person went by several names that night, or shared one."""
        names = {s.name for s in self.all_seats if (s.night, s.person) == (night, person)}
        name = names.pop()
        return name if not names and self.who_is(night, name) == person else None

    def lapsed(self, tabs):
        """Return the ids of the halves of set-offs that no longer match."""
        said, lapsed = {each.id: each.lapsed for tab in tabs for each in tab.recorded}, set()
        for own in self.set_offs:
            halves = {
                id: self.cash[id] for id in own & self.cash.keys() if self.cash[id].is_set_off
            }
            net, names = Counter(), set()
            for half in halves.values():
                pair = [self.only_name(half.night, each) for each in (half.payer, half.payee)]
                net[*pair] += half.coins
                net[*reversed(pair)] -= half.coins
                names.update(pair)
            if len({self.currency(half.night) for half in halves.values()}) > 1:
                lapses = True
            elif None in names:
                # Either answer can be right, but it must be the same in every night.
                (lapses,) = {said[id] for id in halves}
            else:
                lapses = len(names) != 2 or any(net.values())
            lapsed.update(halves if lapses else ())
        assert lapsed == {id for id in said if said[id]}
        return lapsed

    def real_figures(self, night, lapsed):
        """Return each of `FIGURES` by person."""
        result, paid, set_off, left = real = [Counter() for _ in FIGURES]
        for seat, total in self.results(night):
            result[seat.person] += total
        for id, cash in self.cash.items():
            if cash.night == night and cash.counts and id not in lapsed:
                given = set_off if cash.is_set_off else paid
                given[cash.payer] += cash.coins
                given[cash.payee] -= cash.coins
        for person in self.people:
            left[person] = result[person] + paid[person] + set_off[person]
        return real

    def mixed_up(self, night):
        """Each person with their name. Wrong names put several of each into one group."""
        groups = []
        for seat in (seat for seat in self.all_seats if seat.night == night):
            own = {seat.person, seat.name}
            groups = [g for g in groups if not g & own] + [
                own.union(*(g for g in groups if g & own))
            ]
        return groups

    def check_figures(self, night, shown, lapsed):
        """`shown` has `FIGURES` by name."""
        groups = self.mixed_up(night)
        assert set(shown) <= set().union(*groups)
        for column, real in enumerate(self.real_figures(night, lapsed)):
            coins = Counter({name: figures[column] for name, figures in shown.items()})
            assert all(type(n) in (int, Decimal) and n * 100 % 1 == 0 for n in coins.values())
            assert sum(coins.values()) == 0
            for group in groups:
                assert sum(coins[name] for name in group) == sum(real[one] for one in group)

    def check(self):
        tabs, set_off = self.every_tab(), Counter()
        self.checked, lapsed = tabs, self.lapsed(tabs)
        for tab in tabs:
            shown = {a.name: (a.result, a.paid, a.set_off, a.balance) for a in tab.ranking}
            self.check_figures(tab.night, shown, lapsed)
            alone = [group for group in self.mixed_up(tab.night) if len(group) == 2]
            payers = {each.debt.payer for each in tab.payments}
            self.seen["one payer was checked"] += any(payers & group for group in alone)
            balances = Counter({each.name: each.balance for each in tab.ranking})
            for payer, payee, coins in tab.debts:
                balances.update({payer: coins, payee: -coins})
            assert not any(balances.values())
            assert tab.others_open == (not tab.debts and any(other.debts for other in tabs))
            assert tab.currency == self.labels.get(tab.night, "")
            set_off.update({(a.name, self.currency(tab.night)): a.set_off for a in tab.ranking})
        assert not any(set_off.values())
        assert self.state.rules.currency == self.labels[self.session.saved.night]
        self.check_open_debts(tabs)
        rows = self.service.logbook.database.read(
            """SELECT id, night, made, payer, payee, coins, payer_seats, payee_seats,
            hundredths, bundle, set_off FROM payments"""
        )
        assert {row[0] for row in rows} == set(self.cash)
        assert all(self.stored.setdefault(row[0], row) == row for row in rows)

    def check_open_debts(self, tabs):
        """Each two people have one line in a currency, for just what the nights' tabs name."""
        expected, lines = defaultdict(list), self.open_debts()
        for tab in sorted(tabs, key=lambda tab: tab.night):
            for debt in tab.debts:
                expected[frozenset(debt[:2]), self.currency(tab.night)].append((tab.night, debt))
        for (payer, payee, coins), currency, parts in lines:
            own = expected.pop((frozenset((payer, payee)), currency.casefold()))
            assert [part[:2] for part in parts] == own
            assert 0 <= coins == sum(n if by == payer else -n for _, (by, _, n) in own)
        assert not expected

    def check_season(self):
        for year in None, *{day.year for day in self.nights}:
            results, nights = Counter(), defaultdict(set)
            for day, night in self.nights.items():
                for seat, total in self.results(night) if year in (None, day.year) else ():
                    results[seat.name, self.currency(night)] += total
                    nights[seat.name, self.currency(night)].add(night)
            season = self.service.history.season(year)
            assert len(season) == len(results)
            assert {(s.name, s.currency.casefold()): (s.result, s.nights) for s in season} == {
                key: (results[key], nights[key]) for key in results
            }

    def check_exports(self, capsys):
        def export(flag):
            assert cli.main(["tab", flag]) == 0
            out, errors = capsys.readouterr()
            assert not errors
            return out

        tabs, rows = self.every_tab(), []
        lapsed, exported = self.lapsed(tabs), json.loads(export("--json"), parse_float=Decimal)
        dates = [each["date"] for each in exported]
        assert dates == sorted(set(dates))
        by_date = dict(zip(dates, exported, strict=True))
        for day, night in sorted(self.nights.items()):
            label = self.labels.get(night, "")
            own = by_date.pop(str(day), {"currency": label, "people": [], "payments": []})
            assert own["currency"] == label
            shown = {each["name"]: [each[figure] for figure in FIGURES] for each in own["people"]}
            self.check_figures(night, shown, lapsed)
            given = Counter()
            for each in own["payments"]:
                given[each["payer"], each["set_off"]] += each["amount"]
                given[each["payee"], each["set_off"]] -= each["amount"]
            for name, figures in shown.items():
                assert figures[1:3] == [given[name, False], given[name, True]]
                rows.append((str(day), name, *figures, label))
        assert not by_date
        assert rows == [
            (row["date"], row["name"], *(Decimal(row[each]) for each in FIGURES), row["currency"])
            for row in csv.DictReader(export("--csv").removeprefix("\ufeff").splitlines())
        ]

    def run(self, actions, steps, monkeypatch, capsys):
        """Take that many of the actions, by their weights, and return what was seen to happen."""
        rng = self.rng
        monkeypatch.setattr(time, "time", lambda: self.now)
        while not self.session:
            self.start()
        self.note()
        self.check()
        for step in range(1, steps + 1):
            jump = rng.choice((-9000, -5, 5, 11, 40, 9000)) * HOUR
            self.now += 60 if rng.random() < 0.985 else jump
            over = self.state.winners and rng.random() < 0.3
            self.act(self.start if over else rng.choices(list(actions), list(actions.values()))[0])
            if step % 25 == 0:
                self.check_season()
                self.check_exports(capsys)
        return set(+self.seen)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_every_coin_is_with_whoever_really_won_or_paid_it(seed, logbook, monkeypatch, capsys):
    pub = Pub(logbook, random.Random(seed), people=7)
    actions = {
        **{pub.score: 40, pub.change: 6, pub.join: 4, pub.rename: 8, pub.leave: 9, pub.correct: 6},
        **{pub.undo: 10, pub.redo: 4, pub.pay: 12, pub.untick: 3},
        **{pub.merge: 2, pub.delete: 1, pub.restart: 1, pub.start: 1},
    }
    seen = pub.run(actions, 300, monkeypatch, capsys)
    assert seen == {"a leaver's line stood", "left paid", "one payer was checked", "undone"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_season_adds_up_to_the_hundredth(seed, logbook, monkeypatch, capsys):
    pub = Pub(logbook, random.Random(seed), people=4)
    actions = {
        **{pub.score: 45, pub.sit_out: 5, pub.set_ante: 4, pub.change: 2, pub.correct: 3},
        **{pub.join: 1, pub.rename: 3, pub.leave: 2, pub.undo: 2, pub.redo: 1, pub.merge: 3},
        **{pub.pay_across: 10, pub.pay: 2, pub.untick: 4, pub.restore: 2, pub.relabel: 3},
        **{pub.next_week: 4, pub.delete: 1, pub.restart: 2},
    }
    seen = pub.run(actions, 200, monkeypatch, capsys)
    assert seen >= {"sat out", "the ante changed", "set off", "paid across", "paid across in part"}
