"""The setup screen's answers, as typed so far."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import Any

from ship_tui.application.options import Options
from ship_tui.application.presets import Preset
from ship_tui.application.seating import as_typed, named
from ship_tui.game import InvalidSetup, Level, Player, Rules, Scoring, Setup
from ship_tui.game.names import check_name
from ship_tui.game.observable import Observable
from ship_tui.game.rules import DEFAULT_ROUNDS, ROUNDS, TARGETS
from ship_tui.game.setup import PLAYERS, check_player_count, renamed
from ship_tui.i18n import amount
from ship_tui.text.numbers import read_ante, read_currency, read_number
from ship_tui.text.rules import HouseRule, house_rules

_STANDARD = Rules()
_BLANK = Player("")
KINDS = (None, *Level)
LENGTHS = ("rounds", "target", "open_end")
"""The fields of `Rules` that say how long a game is."""


def _is_refused(read: Callable[[str], object], typed: str) -> bool:
    try:
        read(typed)
    except InvalidSetup:
        return True
    return False


class SetupForm(Observable):
    """The form starts from the last game's setup, and flags override it."""

    def __init__(self, last: Setup | None, options: Options) -> None:
        super().__init__()
        self.players = as_typed(last.players) if last else [_BLANK, _BLANK]
        if computers := options.players:
            people = [player for player in self.players if not player.level]
            self.players = [*(people or [_BLANK])[:1], *computers]
        real_dice = options.real_dice or bool(last and last.real_dice)
        rules, flags = last.rules if last else _STANDARD, options.given_rules
        self._fill(rules, real_dice, flags)
        # No preset changes these, as a table's stake is its own.
        self.ante = amount(flags.get("ante") or rules.ante or 1)
        self.currency: str = flags.get("currency", rules.currency)
        self._set_aside: list[Player] = []
        """These players were removed when someone chose to play alone."""
        self._rival: list[Player] = []
        """This computer was removed when another preset was chosen."""
        self._chosen: Preset | None = None
        self.crowding: InvalidSetup | None = None
        """Why a player was just not added or removed."""
        self.edited = False
        self._last_is_spare = False

    def _fill(self, rules: Rules, real_dice: bool, flags: Mapping[str, Any]) -> None:
        self.house = {field: flags.get(field, getattr(rules, field)) for field, *_ in house_rules()}
        self.real_dice = real_dice
        own = next(length for length in LENGTHS if getattr(rules, length))
        own = "rounds" if own == "target" and flags.get("ante") else own
        self.length = next((length for length in LENGTHS if length in flags), own)
        # Rounds, a target in points and a target in coins each keep their own number.
        self._numbers: dict[Scoring | None, str] = {None: str(rules.rounds or DEFAULT_ROUNDS)}
        self._numbers |= {scoring: str(scoring.usual_target) for scoring in Scoring}
        if rules.target:
            self._numbers[rules.scoring] = str(rules.target)
        if given := flags.get("rounds", flags.get("target")):
            self._numbers[self._counting] = str(given)
        self.with_ante = bool(flags.get("ante", 0 if self.to_target else rules.ante))

    @property
    def preset(self) -> Preset:
        """The preset that the form is nearest to."""
        if self.for_pot and self.real_dice:
            return Preset.PUB
        alone = self.is_one_on_one and self._chosen is not Preset.HOME
        return Preset.ALONE if alone else Preset.HOME

    @property
    def is_one_on_one(self) -> bool:
        """Whether one person plays one computer."""
        return sorted(bool(player.level) for player in self.seated) == [False, True]

    @property
    def chose_alone(self) -> bool:
        return self._chosen is self.preset is Preset.ALONE

    @property
    def to_target(self) -> bool:
        return self.length == "target"

    @property
    def number(self) -> str:
        return self._numbers[self._counting]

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
    def number_problem(self) -> InvalidSetup | None:
        try:
            self._rules()
        except InvalidSetup as problem:
            return problem
        return None

    @property
    def has_ante(self) -> bool:
        return self.for_pot and self.with_ante

    @property
    def number_is_bad(self) -> bool:
        return self.length != "open_end" and _is_refused(self._read_number, self.number)

    @property
    def ante_is_bad(self) -> bool:
        return self.has_ante and _is_refused(read_ante, self.ante)

    @property
    def currency_is_bad(self) -> bool:
        return self.has_ante and _is_refused(read_currency, self.currency)

    def setup(self) -> Setup | None:
        """Return the game to start, or None if the form has a problem."""
        if self.name_problems or self.number_problem:
            return None
        return Setup(self.seated, self._rules(), self.real_dice)

    def choose(self, preset: Preset) -> None:
        seated = self.players[: self.spare_seat]
        everyone = seated + self._set_aside
        if preset is Preset.ALONE:
            self.players = preset.seat(everyone + self._rival)
            for player in filter(everyone.__contains__, self.players):
                everyone.remove(player)
            self._set_aside = everyone
        elif self.is_one_on_one or self._set_aside:
            self._rival = [p for p in seated if p.level and not p.name][:1]
            for player in self._rival:
                everyone.remove(player)
            self.players, self._set_aside = preset.seat(everyone), []
        self._chosen = preset
        self._fill(preset.rules, preset.real_dice, {})
        self._edit()

    def rename(self, seat: int, name: str) -> None:
        self._replace(seat, self.players[seat]._replace(name=name))

    def follow_rename(self, old: str, new: str) -> None:
        self.players = list(renamed(self.players, old, new))

    def next_kind(self, seat: int) -> None:
        name, level = self.players[seat]
        kind = KINDS[(KINDS.index(level) + 1) % len(KINDS)]
        self._replace(seat, Player(name, kind))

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

    def set_number(self, typed: str) -> None:
        self._numbers[self._counting] = typed
        self._edit()

    def set_length(self, length: str) -> None:
        self.length = length
        self.with_ante &= not self.to_target
        self._edit()

    def set_stake(self, for_pot: bool, with_ante: bool) -> None:
        self.house["scoring"] = Scoring.POT if for_pot else Scoring.TOTAL
        self.with_ante = with_ante
        self.length = "rounds" if with_ante and self.to_target else self.length
        self._edit()

    def set_ante(self, typed: str) -> None:
        self.ante = typed
        self._edit()

    def set_currency(self, typed: str) -> None:
        self.currency = typed
        self._edit()

    def move_currency(self) -> None:
        """Move a currency that was typed beside the ante to its own field."""
        with suppress(InvalidSetup):
            ante, label = read_ante(self.ante)
            if label:
                self.ante = amount(ante)
                self.set_currency(label)

    def set_real_dice(self, real_dice: bool) -> None:
        self.real_dice = real_dice
        self._edit()

    def offers(self, field: str) -> bool:
        """Whether that house rule means anything at present."""
        if field == "finish_round":
            return self.to_target and not self.for_pot
        return self.for_pot or field != "winner_starts"

    def has_rule(self, rule: HouseRule) -> bool:
        return self.offers(rule.field) and self.house[rule.field] == rule.value

    def set_rule(self, field: str, value: object) -> None:
        self.house[field] = value
        self._edit()

    @property
    def for_pot(self) -> bool:
        return self.house["scoring"] is Scoring.POT

    @property
    def _counting(self) -> Scoring | None:
        return self.house["scoring"] if self.to_target else None

    def _rules(self) -> Rules:
        house = {field: value for field, value in self.house.items() if self.offers(field)}
        if self.length == "open_end":
            house["open_end"] = True
        else:
            house[self.length] = self._read_number(self.number)
        if self.has_ante:
            (ante, beside), currency = read_ante(self.ante), read_currency(self.currency)
            house |= {"ante": ante, "currency": beside or currency}
        return Rules(**house)

    def _read_number(self, typed: str) -> int:
        return read_number(typed, TARGETS if self.to_target else ROUNDS)

    def _replace(self, seat: int, player: Player) -> None:
        self.players[seat] = player
        self._edit()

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

    def _edit(self) -> None:
        self.crowding, self.edited = None, True
        self.changed()
