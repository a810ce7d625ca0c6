"""The rules of a game that is being set up, which the flags, the form and `--plain` fill in."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Any

from ship_tui.application.seating import named
from ship_tui.game import InvalidSetup, Level, Order, Player, Rules, Scoring, Setup
from ship_tui.game.house_rules import HOUSE_RULES, HouseRule, Need, Option
from ship_tui.game.observable import Observable
from ship_tui.game.rules import DEFAULT_ROUNDS, ROUNDS, TARGETS
from ship_tui.game.setup import PLAYERS
from ship_tui.i18n import amount
from ship_tui.text.numbers import read_ante, read_currency, read_number

_PUB = Rules(scoring=Scoring.POT, ante=1, order=Order.SEATED, winner_starts=True, open_end=True)
_QUICK = Rules(scoring=Scoring.POT, target=3)
_FOR_A_POT = Need.POT, Need.ANTE
LENGTHS = ("rounds", "target", "open_end")
"""The fields of `Rules` that say how long a game is."""


class Preset(Enum):
    """A kind of game, which fills in a draft that can then be changed."""

    HOME = auto()
    PUB = auto()
    ALONE = auto()
    QUICK = auto()

    @property
    def rules(self) -> Rules:
        return {Preset.PUB: _PUB, Preset.QUICK: _QUICK}.get(self) or Rules()

    @property
    def real_dice(self) -> bool:
        return self is Preset.PUB

    def seat(self, players: Sequence[Player]) -> list[Player]:
        """Return who plays. Alone, that is the first person, and the first computer or a mate."""
        if self is not Preset.ALONE:
            blanks = [Player("")] * (PLAYERS[0] - len(players))
            return [*players[: PLAYERS[-1]], *blanks]
        person = next((player for player in players if not player.level), Player(""))
        mate = Player("", Level.MATE)
        return [person, next((player for player in players if player.level), mate)]


def flags_for_a_pot(flags: Mapping[str, Any]) -> list[str]:
    """Return those of the flags that make it the pub game, without being `--scoring`."""
    given = (rule for rule in HOUSE_RULES if rule.field in flags)
    house = [rule.flag for rule in given if rule.option(flags[rule.field]).need in _FOR_A_POT]
    return ["--ante", *house] if "ante" in flags else house


class Draft(Observable):
    """It starts from some rules, which flags override. Its numbers are kept as they were typed."""

    def __init__(self, rules: Rules, real_dice: bool, flags: Mapping[str, Any]) -> None:
        super().__init__()
        self._fill(rules, real_dice, flags)
        # No preset changes these, as a table's stake is its own.
        self.ante = amount(flags.get("ante") or rules.ante or 1)
        self.currency: str = flags.get("currency", rules.currency)

    def _fill(self, rules: Rules, real_dice: bool, flags: Mapping[str, Any]) -> None:
        self._house = {field: flags.get(field, getattr(rules, field)) for field, *_ in HOUSE_RULES}
        if flags_for_a_pot(flags):
            self._house["scoring"] = Scoring.POT
        self.real_dice = real_dice
        own = next(length for length in LENGTHS if getattr(rules, length))
        own = "rounds" if own == "target" and "ante" in flags else own
        self.length = next((length for length in LENGTHS if length in flags), own)
        # Rounds, a target in points and a target in coins each keep their own number.
        self._numbers: dict[Scoring | None, str] = {None: str(rules.rounds or DEFAULT_ROUNDS)}
        self._numbers |= {scoring: str(scoring.usual_target) for scoring in Scoring}
        if rules.target:
            self._numbers[rules.scoring] = str(rules.target)
        if given := flags.get("rounds", flags.get("target")):
            self._numbers[self._counting] = str(given)
        overruled = self.to_target or "scoring" in flags
        self._with_ante = "ante" in flags or bool(rules.ante and not overruled)

    @property
    def to_target(self) -> bool:
        return self.length == "target"

    @property
    def number(self) -> str:
        return self._numbers[self._counting]

    @property
    def for_pot(self) -> bool:
        return self._house["scoring"] is Scoring.POT

    @property
    def has_ante(self) -> bool:
        return self.for_pot and self._with_ante

    def offers(self, rule: HouseRule) -> bool:
        """Whether that house rule means anything at present."""
        stakes = {"scoring": self._house["scoring"], "ante": int(self.has_ante)}
        return rule.applies(Rules(target=1 if self.to_target else None, **stakes))

    def chosen(self, rule: HouseRule) -> Option:
        return rule.option(self._house[rule.field]) if self.offers(rule) else rule.standard

    def rules(self) -> Rules:
        """Raises `InvalidSetup` for a bad number or a combination that makes no sense."""
        fields: dict[str, Any] = {rule.field: self.chosen(rule).value for rule in HOUSE_RULES}
        fields[self.length] = self.length == "open_end" or self.read_number(self.number)
        if self.has_ante:
            (ante, beside), currency = read_ante(self.ante), read_currency(self.currency)
            fields |= {"ante": ante, "currency": beside or currency}
        return Rules(**fields)

    def setup_for(self, players: Sequence[Player], alone: bool) -> Setup:
        """Raises `InvalidSetup`. Alone, taking turns to start replaces the standard roll-off."""
        rules = self.rules()
        first = 0 if alone and rules.order is Order.ROLLED else None
        return Setup(named(players), rules, self.real_dice, first=first)

    def read_number(self, typed: str) -> int:
        return read_number(typed, TARGETS if self.to_target else ROUNDS)

    def choose(self, preset: Preset) -> None:
        self._fill(preset.rules, preset.real_dice, {})
        self._edit()

    def set_number(self, typed: str) -> None:
        self._numbers[self._counting] = typed
        self._edit()

    def set_length(self, length: str) -> None:
        self.length = length
        self._with_ante &= not self.to_target
        self._edit()

    def set_stake(self, for_pot: bool, with_ante: bool) -> None:
        self._with_ante = with_ante
        self.length = "rounds" if with_ante and self.to_target else self.length
        self.set_rule("scoring", Scoring.POT if for_pot else Scoring.TOTAL)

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

    def set_rule(self, field: str, value: object) -> None:
        self._house[field] = value
        self._edit()

    @property
    def _counting(self) -> Scoring | None:
        return self._house["scoring"] if self.to_target else None

    def _edit(self) -> None:
        self.changed()
