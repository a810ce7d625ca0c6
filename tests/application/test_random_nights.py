"""Random nights through both views, against a pencil that knows only results and cash.

The pencil knows people by number and never by name, and does not know how lines are chosen.
"""

import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

import pytest

from ship_tui.game import Rename
from ship_tui.ledger.changes import Offer
from ship_tui.plain import console, table_changes, typed
from ship_tui.plain.payment_commands import PaymentCommands
from ship_tui.text.table_commands import RENAME
from tests.nights import on, play, restarted
from tests.ui.person import launched

CURRENCIES = "kr", "kr", "kr", ""
CLOCKS = 300.0, 1e9, 1.8e9, 1.9e9


@dataclass(eq=False)
class Page:
    """One night's games in one currency."""

    day: int
    currency: str
    games: dict = field(default_factory=dict)


@dataclass(eq=False)
class Cash:
    page: Page
    payer: int
    payee: int
    coins: Decimal
    since: list | None
    counts: bool = False


@dataclass
class Deed:
    pages: list
    paid: list = field(default_factory=list)
    voided: list = field(default_factory=list)
    clipped: list = field(default_factory=list)
    unclipped: list = field(default_factory=list)
    label: tuple | None = None
    cash_then: list | None = None


class Pencil:
    def __init__(self):
        self.pages, self.cash, self.clips = [], [], []

    def with_it(self, page):
        return next((clip for clip in reversed(self.clips) if page in clip), [page])

    def piles(self):
        return list({id(p[0]): p for p in map(self.with_it, self.pages)}.values())

    def cash_on(self, pages):
        pages = [other for page in pages for other in self.with_it(page)]
        return [each for each in self.cash if each.counts and each.page in pages]

    def balances(self, pile):
        sums = Counter()
        for results in (game for page in pile for game in page.games.values()):
            sums.update(results)
        for each in self.cash_on(pile):
            sums.update({each.payer: each.coins, each.payee: -each.coins})
        return {who: n for who, n in sums.items() if n}

    def note(self, deed):
        """Write a deed down, and return its opposite."""
        for each in deed.paid + deed.voided:
            assert each.counts == (each in deed.voided)
            each.counts = not each.counts
        for clip in deed.unclipped:
            assert not any(each.counts and each.since is clip for each in self.cash)
        self.clips = [c for c in self.clips if not any(c is u for u in deed.unclipped)]
        self.clips += deed.clipped
        pages, old, new = deed.label or ([], "", "")
        for page in pages:
            page.currency = new
        opposite = deed.voided, deed.paid, deed.unclipped, deed.clipped, (pages, new, old)
        return Deed(deed.pages, *opposite, self.cash_on(deed.pages))


class Lines:
    """The view of `--plain`. Each method returns what was said."""

    unticking_is_an_undo = True

    def __init__(self, monkeypatch):
        self.service, self.heard = restarted(), []
        self.commands = PaymentCommands(self.service)
        monkeypatch.setattr(console, "say", lambda *lines: self.heard.extend(lines))
        monkeypatch.setattr(console, "ask", self.reply)

    def reply(self, prompt):
        return "Typo" if "new name" in prompt else "yes"

    def type(self, *lines):
        for line in lines:
            self.heard.clear()
            if not self.commands.answer(*typed.read(line)):
                return "There is nothing to take back."
        return " ".join(self.heard).replace("\u00a0", " ")

    async def show(self, tab):
        said = self.type(f"settle {tab.nights[-1]} {tab.currency or 'coins'}")
        return re.findall(r"(\w+) pays (\w+) ([\d.]*\d)", said)

    async def tick(self, tab, debt):
        return self.type(f"paid {debt.payer} {debt.payee}")

    async def give(self, tab, debt):
        return self.type("paid {} {} {}".format(*debt))

    async def untick(self, tab, payment):
        return self.type(f"unpaid {payment.debt.payer}")

    async def step(self, word):
        return self.type(word)

    async def combine(self, groups):
        self.type("combine")
        return groups

    async def separate(self):
        return self.type("separate")

    async def relabel(self, label):
        return self.type(f"currency {label or 'coins'}")

    async def delete(self, entry):
        asked = self.service.history.debts_from_deleting(entry)
        self.service.delete(entry.id)
        return "would then say" if asked else ""

    async def misname(self, entry):
        self.heard.clear()
        session, name = self.service.session_of(entry.id), entry.summary.players[0].name
        history = self.service.history
        table_changes.make(session, history, RENAME, name)
        return " ".join(self.heard)

    async def close(self):
        pass


class Screens:
    """The full screen, from the setup screen and back."""

    unticking_is_an_undo = False

    def __init__(self, person):
        self.person, self.service = person, person.app.service

    async def press(self, *keys):
        for key in keys:
            await self.person.press(*key if isinstance(key, list) else [key])
        return " ".join(self.person.words.replace("│", " ").split())

    async def choose(self, game_id):
        row = [each.id for each in self.service.logbook.entries()].index(game_id)
        await self.press("f6", ["down"] * row)

    async def show(self, tab):
        await self.choose(tab.games[-1].id)
        return re.findall(r"\[ \] (\w+) pays (\w+) ([\d.]+)", await self.press("b"))

    async def tick(self, tab, debt):
        return await self.press(["down"] * tab.debts.index(debt), " ")

    async def give(self, tab, debt):
        names, keys = [each.name for each in tab.accounts.values()], ["a"]
        for name in debt.payee, debt.payer:
            keys += [["shift+tab", "home", *["down"] * names.index(name)]]
        return await self.press(*keys, "enter", ["end", "ctrl+u", *str(debt.coins)], "enter")

    async def untick(self, tab, payment):
        return await self.press(["down"] * (len(tab.debts) + tab.payments.index(payment)), " ")

    async def step(self, word):
        if self.person.screen == "Setup":
            await self.press("f6", "m")
        return await self.press({"undo": "u", "redo": "y"}[word])

    async def combine(self, groups):
        await self.press("f6", "m", "c")
        return groups[:1]

    async def separate(self):
        return await self.press("s")

    async def relabel(self, label):
        return await self.press("c", ["backspace", *label, "enter"], ["tab", "enter"])

    async def delete(self, entry):
        await self.choose(entry.id)
        said = await self.press("d")
        await self.person.say_yes()
        return said

    async def misname(self, entry):
        self.service.resume(entry.id)
        await self.person.settle()
        said = await self.press("t", "home", "r", [*"Typo", "enter"])
        if self.person.screen == "Confirm":
            await self.person.say_yes()
        self.service.close_game()
        await self.person.settle()
        return said

    async def close(self):
        await self.press(["escape"] * (len(self.person.app.screen_stack) - 2))
        assert self.person.screen == "Setup"


class Pub:
    def __init__(self, view, rng):
        self.view, self.rng, self.pencil, self.other = view, rng, Pencil(), restarted()
        self.names = ["Ada", "Bo", "Cy", "Di", "Ed"]
        self.undos, self.redos, self.seen = [], [], set()

    def tab(self, pile):
        game = next(game for page in pile for game in page.games)
        tabs = self.other.history.books().tabs
        return next(tab for tab in tabs if game in (each.id for each in tab.games))

    def pile(self, tab):
        return self.pencil.with_it(next(p for p in self.pencil.pages if tab.games[0].id in p.games))

    def owing(self, tab):
        return {each.name: -each.balance for each in tab.accounts.values() if each.balance < 0}

    def check(self):
        assert len(self.other.history.books().tabs) == len(self.pencil.piles())
        for pile in self.pencil.piles():
            tab = self.tab(pile)
            left = Counter({self.names[who]: n for who, n in self.pencil.balances(pile).items()})
            assert {each.name: each.balance for each in tab.ranking if each.balance} == dict(left)
            assert {page.currency for page in pile} == {tab.currency}
            assert tab.nights == sorted({date(2027, 1, page.day) for page in pile})
            assert sorted(each.debt for each in tab.payments) == sorted(
                map(self.as_debt, self.pencil.cash_on(pile))
            )
            payers, payees = {d.payer for d in tab.debts}, {d.payee for d in tab.debts}
            assert not payers & payees
            assert payers | payees == set(left)
            assert len(tab.debts) < max(len(left), 1)
            for payer, payee, coins in tab.debts:
                left.update({payer: coins, payee: -coins})
            assert not any(left.values())

    def as_debt(self, cash):
        return self.names[cash.payer], self.names[cash.payee], cash.coins

    def new_cash(self, pile, debt):
        people = map(self.names.index, debt[:2])
        since = pile if any(pile is clip for clip in self.pencil.clips) else None
        self.pencil.cash.append(Cash(pile[0], *people, debt[2], since))
        return Deed(pile, paid=self.pencil.cash[-1:])

    def did(self, deed, what):
        self.undos.append(self.pencil.note(deed))
        self.redos.clear()
        self.seen.add(what)

    async def shown(self):
        """Show any tab that a date and a currency can name."""
        piles = self.pencil.piles()
        pile = self.rng.choice(piles)
        latest = max(page.day for page in pile), pile[0].currency
        if sum(latest in ((page.day, page.currency) for page in each) for each in piles) > 1:
            return pile, None
        tab = self.tab(pile)
        lines = await self.view.show(tab)
        assert [(a, b, Decimal(n)) for a, b, n in lines] == tab.debts
        return pile, tab

    async def game(self):
        rng, pages = self.rng, self.pencil.pages
        day, currency = rng.randint(1, 6), rng.choice(CURRENCIES)
        winner, *losers = people = rng.sample(range(5), rng.randint(2, 4))
        ante, names = rng.choice((1, 2, 5, Decimal("0.35"))), [self.names[n] for n in people]
        with on(day):
            scores = 9, *[0] * len(losers)
            session = play(self.other, *scores, players=names, ante=ante, currency=currency)
        self.other.close_game()
        page = next((p for p in pages[::-1] if (p.day, p.currency) == (day, currency)), None)
        page = page or Page(day, currency)
        pages[:] = [*(each for each in pages if each is not page), page]
        page.games[session.saved.id] = {winner: ante * len(losers)} | dict.fromkeys(losers, -ante)

    async def tick(self):
        pile, tab = await self.shown()
        if not (tab and tab.debts):
            return
        debt = self.rng.choice(tab.debts)
        if self.rng.random() < 0.2:
            self.other.payments.pay(Offer(tab, [debt]))
            self.pencil.note(self.new_cash(pile, debt))
            assert "has changed" in await self.view.tick(tab, debt)
            self.seen.add("two windows")
        else:
            await self.view.tick(tab, debt)
            self.did(self.new_cash(pile, debt), "tick")
        assert self.tab(pile).debts == [each for each in tab.debts if each != debt]

    async def give(self):
        pile, tab = await self.shown()
        if not (tab and tab.debts):
            return
        line = self.rng.choice(tab.debts)
        if is_part := line.coins > 1 and self.rng.random() < 0.5:
            debt = line._replace(coins=1)
        else:
            payer, payee = self.rng.sample([each.name for each in tab.ranking], 2)
            debt = line._make((payer, payee, self.rng.randint(1, 20)))
        await self.view.give(tab, debt)
        self.did(self.new_cash(pile, debt), "give")
        rest = [d._replace(coins=d.coins - 1) if d == line else d for d in tab.debts]
        assert not is_part or self.tab(pile).debts == rest

    async def untick(self):
        pile, tab = await self.shown()
        if not (tab and tab.payments):
            return
        cash = self.pencil.cash_on(pile)[-1]
        said = await self.view.untick(tab, tab.payments[-1])
        self.check_named([cash], said)
        if self.view.unticking_is_an_undo:
            self.undos = [each for each in self.undos if cash not in each.voided]
            self.redos.append(self.pencil.note(Deed(pile, voided=[cash])))
        else:
            self.did(Deed(pile, voided=[cash]), "untick")
        self.seen.add("untick")

    def check_named(self, cash, said):
        named = re.findall(r"(\w+) paid (\w+) ([\d.]*\d)", said)
        assert set(map(self.as_debt, cash)) <= {(a, b, Decimal(n)) for a, b, n in named}

    async def step(self, word, own, other):
        said = await self.view.step(word)
        if "has changed" in said:
            own.pop()
        elif not re.search(
            "There is nothing to (take|put)|has been made since|different cur", said
        ):
            deed = own.pop()
            assert not deed.paid or deed.cash_then == self.pencil.cash_on(deed.pages)
            self.check_named(deed.voided, said)
            other.append(self.pencil.note(deed))
            self.seen.add(word)

    async def undo(self):
        await self.step("undo", self.undos, self.redos)

    async def redo(self):
        await self.step("redo", self.redos, self.undos)

    async def combine(self):
        if groups := [each for each in self.other.history.books().offers() if each[1:]]:
            clips = [
                [page for tab in group for page in self.pile(tab)]
                for group in await self.view.combine(groups)
            ]
            self.did(Deed([clip[0] for clip in clips], clipped=clips), "combine")

    async def separate(self):
        pile, tab = await self.shown()
        if tab and pile[1:]:
            paid_since = any(each.since is pile for each in self.pencil.cash_on(pile))
            assert ("has been made since" in await self.view.separate()) == paid_since
            if not paid_since:
                self.did(Deed(pile, unclipped=[pile]), "separate")

    async def relabel(self):
        pile, tab = await self.shown()
        if tab:
            old, new, days = tab.currency, "" if tab.currency else "kr", {p.day for p in pile}
            others = [
                each
                for each in self.pencil.piles()
                if each[0].currency == new and any(page.day in days for page in each)
            ]
            clips = [[*pile, *(page for each in others for page in each)]] if others else []
            await self.view.relabel(new)
            self.did(Deed(pile, clipped=clips, label=(pile, old, new)), "relabel")

    async def rename(self):
        who = self.rng.randrange(5)
        self.other.rename(self.names[who], self.names[who] + "a")
        self.names[who] += "a"

    async def misname(self):
        """A seat gets a wrong name, and then its own again."""
        pile = self.rng.choice(self.pencil.piles())
        tab = self.tab(pile)
        entry = self.rng.choice(tab.games)
        name, was = entry.summary.players[0].name, self.owing(tab)
        said = await self.view.misname(entry)
        self.check_announced(pile, was | {"Typo": was.get(name, 0)}, said)
        self.other.session_of(entry.id).change_table(Rename(0, name))

    async def delete(self):
        page = self.rng.choice(self.pencil.pages)
        pile, game = self.pencil.with_it(page), self.rng.choice(list(page.games))
        # A night that is gone for good is beyond what the pencil's undo knows of.
        if len(page.games) < 2:
            return
        tab = self.tab(pile)
        said = await self.view.delete(next(each for each in tab.games if each.id == game))
        del page.games[game]
        order = [entry.id for entry in reversed(self.other.logbook.books().games)]
        self.pencil.pages.sort(key=lambda each: -min(map(order.index, each.games)))
        self.check_announced(pile, self.owing(tab), said)

    def check_announced(self, pile, was, said):
        more = any(n > was.get(name, 0) for name, n in self.owing(self.tab(pile)).items())
        if more and (pile[1:] or self.pencil.cash_on(pile)):
            assert "would then say" in said
            self.seen.add("announced")

    async def run(self, steps, monkeypatch):
        weights = {self.game: 5, self.tick: 5, self.give: 3, self.untick: 2, self.undo: 4}
        weights |= {self.redo: 3, self.combine: 2, self.separate: 3, self.relabel: 1}
        weights |= {self.rename: 1, self.misname: 2, self.delete: 1}
        for _ in range(3):
            await self.game()
        for step in range(steps):
            now = self.rng.choice(CLOCKS) + step
            monkeypatch.setattr(time, "time", lambda now=now: now)
            await self.rng.choices(list(weights), list(weights.values()))[0]()
            await self.view.close()
            self.check()


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
async def test_in_lines_of_text_every_coin_is_where_the_pencil_has_it(seed, monkeypatch):
    pub = Pub(Lines(monkeypatch), random.Random(seed))
    await pub.run(200, monkeypatch)
    assert pub.seen >= {"tick", "give", "untick", "undo", "redo", "combine", "announced"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_on_the_screen_every_coin_is_where_the_pencil_has_it(seed, monkeypatch):
    async with launched(size=(120, 40)) as person:
        pub = Pub(Screens(person), random.Random(seed))
        await pub.run(60, monkeypatch)
    assert pub.seen >= {"tick", "give", "undo", "combine"}
