"""The setup screen's answers, as typed so far."""

from collections.abc import Callable, Sequence
from itertools import dropwhile

from ship_tui.application.draft import Draft, Preset
from ship_tui.application.next_game import todays_voyage
from ship_tui.application.options import Options
from ship_tui.application.seating import as_typed, named
from ship_tui.game import InvalidSetup, Level, Order, Player, Rules, Setup
from ship_tui.game.house_rules import HouseRule
from ship_tui.game.names import check_name
from ship_tui.game.setup import PLAYERS, check_player_count, renamed
from ship_tui.summary import one_on_one
from ship_tui.text.numbers import read_ante, read_currency

_BLANK = Player("")
KINDS = (None, *Level)


def _is_refused(read: Callable[[str], object], typed: str) -> bool:
    try:
        read(typed)
    except InvalidSetup:
        return True
    return False


class SetupForm(Draft):
    """A draft with its players, which starts from the last game's setup."""

    def __init__(self, last: Setup | None, options: Options) -> None:
        real_dice = options.real_dice or bool(last and last.real_dice)
        super().__init__(last.rules if last else Rules(), real_dice, options.given_rules)
        self.players = as_typed(last.players) if last else [_BLANK, _BLANK]
        if computers := options.players:
            people = [player for player in self.players if not player.level]
            self.players = [*(people or [_BLANK])[:1], *computers]
        self._set_aside: list[Player] = []
        """These players were removed when someone chose to play alone."""
        self._rival: list[Player] = []
        """This computer was removed when another preset was chosen."""
        self._chosen: Preset | None = None
        self.crowding: InvalidSetup | None = None
        """Why a player was just not added or removed."""
        self.edited = False
        self._last_is_spare = self.daily = False
        if options.daily:
            self.choose(Preset.ALONE)
            self.players[1] = Player("", Level.ADMIRAL)
            self.edited, self.daily = False, True

    @property
    def preset(self) -> Preset:
        """The preset that the form is nearest to."""
        if self.for_pot and self.real_dice:
            return Preset.PUB
        if self.for_pot and self.to_target:
            return Preset.QUICK
        alone = self.is_one_on_one and self._chosen is not Preset.HOME
        return Preset.ALONE if alone else Preset.HOME

    @property
    def is_one_on_one(self) -> bool:
        """Whether one person plays one computer."""
        return bool(one_on_one(self.seated))

    @property
    def person(self) -> str:
        """The name of whoever plays alone."""
        return Preset.ALONE.seat(self.seated)[0].name

    @property
    def chose_alone(self) -> bool:
        return self._chosen is self.preset is Preset.ALONE

    @property
    def spare_seat(self) -> int | None:
        """The row that Enter added, while it is empty. It is no part of the game."""
        return len(self.players) - 1 if self._last_is_spare and self.players[-1] == _BLANK else None

    @property
    def seated(self) -> tuple[Player, ...]:
        return named(self.players[: self.spare_seat])

    @property
    def all_are_named(self) -> bool:
        return all(name.strip() or level for name, level in self.players[: self.spare_seat])

    @property
    def name_problems(self) -> dict[int, InvalidSetup]:
        names, problems = [player.name for player in self.seated], {}
        for seat, name in enumerate(names):
            try:
                check_name(name, names[:seat])
            except InvalidSetup as problem:
                problems[seat] = problem
        return problems

    @property
    def rules_problem(self) -> InvalidSetup | None:
        try:
            self.rules()
        except InvalidSetup as problem:
            return problem
        return None

    @property
    def number_is_bad(self) -> bool:
        return self.length != "open_end" and _is_refused(self.read_number, self.number)

    @property
    def ante_is_bad(self) -> bool:
        return self.has_ante and _is_refused(read_ante, self.ante)

    @property
    def currency_is_bad(self) -> bool:
        return self.has_ante and _is_refused(read_currency, self.currency)

    def offers(self, rule: HouseRule) -> bool:
        if rule.field == "order" and self._house["order"] is Order.ROLLED:
            return self.preset is not Preset.ALONE
        return super().offers(rule)

    def setup(self) -> Setup | None:
        """Return the game to start, or None if the form has a problem."""
        if self.name_problems or self.rules_problem:
            return None
        if self.daily:
            return todays_voyage(self.person)
        return self.setup_for(self.seated, self.preset is Preset.ALONE)

    def choose(self, preset: Preset) -> None:
        seated = self.players[: self.spare_seat]
        everyone = seated + self._set_aside
        if preset is Preset.ALONE:
            self.players = preset.seat(everyone + self._rival)
            for player in filter(everyone.__contains__, self.players):
                everyone.remove(player)
            self._set_aside = everyone
        elif preset is Preset.QUICK and not any(player.name for player in self._set_aside):
            # Someone alone keeps their computer for a quick game.
            self._set_aside = []
        elif self.is_one_on_one or self._set_aside:
            self._rival = [p for p in seated if p.level and not p.name][:1]
            for player in self._rival:
                everyone.remove(player)
            self.players, self._set_aside = preset.seat(everyone), []
        self._chosen = preset
        super().choose(preset)

    def rename(self, seat: int, name: str) -> None:
        # Any other change makes the voyage an ordinary game.
        self.players[seat] = self.players[seat]._replace(name=name)
        self._edit(self.daily)

    def follow_rename(self, old: str, new: str) -> None:
        self.players = list(renamed(self.players, old, new))

    def next_kind(self, seat: int) -> None:
        name, level = self.players[seat]
        kind = KINDS[(KINDS.index(level) + 1) % len(KINDS)]
        self.players[seat] = Player(name, kind)
        self._edit()

    def move(self, seat: int, step: int) -> bool:
        players = list(self.players[: self.spare_seat])
        if not (seat < len(players) and 0 <= seat + step < len(players)):
            return False
        players.insert(seat + step, players.pop(seat))
        return self._seat(players + self.players[len(players) :], self.spare_seat is not None)

    def seat_table(self, players: Sequence[Player]) -> None:
        self._seat(as_typed(players), spare=False)

    def add(self, level: Level | None = None, spare: bool = False) -> bool:
        return self._seat([*self.players[: self.spare_seat], Player("", level)], spare)

    def remove(self, seat: int) -> None:
        rest = self.players[:seat] + self.players[seat + 1 :]
        self._seat(rest, spare=self.spare_seat not in (None, seat) and len(rest) > PLAYERS[0])

    def seat_all(self, seat: int, names: list[str]) -> bool:
        """The first name takes this seat. The rest take the empty ones after it, and new ones."""
        before, after = self.players[:seat], self.players[seat + 1 :]
        after = list(dropwhile(_BLANK.__eq__, after))
        first = self.players[seat]._replace(name=names[0])
        return self._seat([*before, first, *map(Player, names[1:]), *after], spare=False)

    def _seat(self, players: list[Player], spare: bool) -> bool:
        try:
            check_player_count(len(players))
        except InvalidSetup as problem:
            self.crowding = problem
            self.changed()
            return False
        self.players, self._last_is_spare = players, spare
        self._edit()
        return True

    def _edit(self, daily: bool = False) -> None:
        self.crowding, self.edited, self.daily = None, True, daily
        self.changed()
