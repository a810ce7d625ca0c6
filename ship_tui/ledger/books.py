"""The books: games, payments and combinings, and how they fall into tabs."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from ship_tui.game.money import Money, same_currency
from ship_tui.game.names import name_key
from ship_tui.ledger import errors
from ship_tui.ledger.nights import night_in
from ship_tui.ledger.people import Person, Seating
from ship_tui.ledger.tab import Combining, Payment, Tab
from ship_tui.summary import Entry


def linked(links: Iterable[Collection[Hashable]]) -> dict[Hashable, int]:
    """Number the items, so that those which any chain of links joins share a number."""
    numbers: dict[Hashable, int] = {}
    members: dict[int, set[Hashable]] = {}
    for new, link in enumerate(links):
        joined = {numbers[item] for item in link if item in numbers}
        number = max(joined, key=lambda each: len(members[each]), default=new)
        moved = set(link).union(*(members.pop(each) for each in joined - {number}))
        members.setdefault(number, set()).update(moved)
        numbers |= dict.fromkeys(moved, number)
    return numbers


@dataclass(frozen=True)
class Books:
    """Some tabs' rows, or those of all. Each sequence has the earliest first."""

    games: Sequence[Entry] = ()
    payments: Sequence[Payment] = ()
    combinings: Sequence[Combining] = ()
    unreadable: Sequence[str] = ()
    """The tab id of each payment that is damaged."""
    whole: bool = True
    lost_on: date | None = None
    """The latest night on which stored data was found to be missing."""

    @cached_property
    def tabs(self) -> list[Tab]:
        """Every game and every payment is on exactly one of these, by its `tab_id`."""
        rows: list[Entry | Payment] = [*self.games, *self.payments]
        used = dict.fromkeys([*(row.tab_id for row in rows), *self.unreadable])
        numbers = linked([*(each.tab_ids for each in self.combinings), *([id] for id in used)])
        ids, own = defaultdict[int, set[str]](set), defaultdict[int, list[object]](list)
        for id in sorted(used, key=night_in, reverse=True):
            ids[numbers[id]].add(id)
        for row in rows:
            own[numbers[row.tab_id]].append(row)
        for combining in self.combinings:
            own[numbers[min(combining.tab_ids)]].append(combining)
        tabs = (self._tab(ids[number], own[number]) for number in ids)
        return sorted(tabs, key=lambda tab: tab.nights[-1])

    def tab(self, tab_id: str) -> Tab:
        """Return the tab that has this id among its own, or else an empty one."""
        return self._by_id.get(tab_id) or self._tab({tab_id}, [])

    def together(self, tab_ids: Collection[str]) -> Tab:
        """Return those tabs as they would be if they were combined. Raises `Refused`."""
        tabs = list({tab.ids: tab for tab in map(self.tab, tab_ids)}.values())
        if len(tabs) == 1:
            return tabs[0]
        if not all(same_currency(tab.currency, tabs[0].currency) for tab in tabs):
            raise errors.DifferentCurrencies
        ids = {id for tab in tabs for id in tab.ids}
        rows: list[object] = [each for tab in tabs for each in (*tab.recorded, *tab.combinings)]
        games = sorted((game for tab in tabs for game in tab.entries), key=self._place)
        return replace(self._tab(ids, [*games, *rows]), is_proposed=True)

    def offers(self, also: Tab | None = None) -> list[list[Tab]]:
        """Group the open tabs that have two or more people in common, the latest group first."""
        tabs = [tab for tab in self.tabs if tab.debts or (also and tab.ids == also.ids)]
        numbers = linked(
            [
                tab.ids,
                *(
                    (tab.currency.casefold(), *pair)
                    for pair in itertools.combinations(sorted(tab.accounts), 2)
                ),
            ]
            for tab in tabs
        )
        groups = defaultdict[int, list[Tab]](list)
        for tab in reversed(tabs):
            groups[numbers[tab.ids]].append(tab)
        return [group[::-1] for group in groups.values()]

    def as_offered(self) -> list[Tab]:
        """Return the open tabs as they would be if every offer were taken, the earliest first."""
        return [self.together([min(tab.ids) for tab in group]) for group in self.offers()[::-1]]

    def earlier_open(self, tab: Tab) -> list[Tab]:
        """Return the earlier tabs that would be offered for combining with this one."""
        for group in self.offers(tab):
            if tab.ids in (ids := [each.ids for each in group]):
                return group[: ids.index(tab.ids)]
        return []

    def with_games(self, entries: Iterable[Entry]) -> "Books":
        """Add these games, or put them in place of their earlier selves."""
        games = {game.id: game for game in (*self.games, *entries)}
        return replace(self, games=sorted(games.values(), key=lambda game: night_in(game.tab_id)))

    def without_game(self, game: Entry) -> "Books":
        """Payments stay with their people, and are erased only with their tab's last game."""
        tab = self.tab(game.tab_id)
        rest = [each for each in tab.entries if each.id != game.id]
        seating, payments = Seating(rest), []
        for each in self.payments:
            if each.tab_id not in tab.ids:
                payments.append(each)
            elif rest:
                payer, payee = (
                    seating.keeping_the_name(tab.seating.now(who))
                    for who in (each.payer, each.payee)
                )
                payments.append(each._replace(payer=payer, payee=payee))
        rows: list[Entry | Payment] = [*rest, *payments]
        unused = tab.ids - {row.tab_id for row in rows}
        combinings = (each._replace(tab_ids=each.tab_ids - unused) for each in self.combinings)
        return replace(
            self,
            games=[each for each in self.games if each.id != game.id],
            payments=payments,
            combinings=[each for each in combinings if len(each.tab_ids) > 1],
        )

    def renamed(self, old: str, new: str) -> "Books":
        """Rename a person in every game and payment."""

        def person(who: Person) -> Person:
            return who._replace(name=new) if name_key(who.name) == name_key(old) else who

        return replace(
            self,
            games=[game.renamed(old, new) for game in self.games],
            payments=[
                p._replace(payer=person(p.payer), payee=person(p.payee)) for p in self.payments
            ],
        )

    @cached_property
    def _by_id(self) -> dict[str, Tab]:
        return {id: tab for tab in self.tabs for id in tab.ids}

    @cached_property
    def _places(self) -> dict[str, int]:
        return {game.id: place for place, game in enumerate(self.games)}

    @cached_property
    def _damaged(self) -> Counter[str]:
        return Counter(self.unreadable)

    def _place(self, game: Entry) -> int:
        return self._places[game.id]

    def _tab(self, ids: set[str], rows: list[object]) -> Tab:
        return Tab(
            frozenset(ids),
            [row for row in rows if isinstance(row, Entry)],
            [row for row in rows if isinstance(row, Payment)],
            [row for row in rows if isinstance(row, Combining)],
            unreadable=sum(self._damaged[id] for id in ids),
            whole=self.whole,
            after_loss=bool(self.lost_on and self.lost_on >= min(map(night_in, ids))),
        )


def with_new_debts(before: Books, after: Books, old: str = "", new: str = "") -> list[Tab]:
    """Return the tabs, paid on or combined, on which a change leaves anyone with more to pay.

    Someone who is renamed from `old` to `new` takes their debt along.
    """

    def owes_more(was: Tab, now: Tab, name: str) -> bool:
        names = (name, old) if name_key(name) == name_key(new) else (name,)
        return _owes(now, name) > max(_owes(was, each) for each in names)

    pairs = ((before.tab(min(tab.ids)), tab) for tab in after.tabs)
    return [
        now
        for was, now in pairs
        if (was.payments or was.combinings) and any(owes_more(was, now, d.payer) for d in now.debts)
    ]


def _owes(tab: Tab, name: str) -> Money:
    account = tab.accounts.get(name_key(name))
    return max(-account.balance, 0) if account else 0
