"""The setup screen's answers, as typed so far."""

from collections.abc import Mapping
from typing import Any

from ship_tui.game import InvalidSetup, Player, Rules, Scoring, Setup
from ship_tui.game.names import check_name
from ship_tui.game.observable import Observable
from ship_tui.game.rules import DEFAULT_ROUNDS, ROUNDS, TARGETS
from ship_tui.game.setup import check_player_count
from ship_tui.words.numbers import read_number
from ship_tui.words.rules import house_rules, named

_STANDARD = Rules()


class Draft(Observable):
    """Starts from the last game's setup, under any flags."""

    def __init__(self, last: Setup | None, flags: Mapping[str, Any]) -> None:
        super().__init__()
        rules = last.rules if last else _STANDARD
        self.players = _as_typed(last) if last else [Player(""), Player("")]
        if computers := flags.get("players"):
            people = [player for player in self.players if not player.level]
            self.players = [*(people or [Player("")])[:1], *computers]
        self.house = {field: flags.get(field, getattr(rules, field)) for field, *_ in house_rules()}
        self.real_dice: bool = flags.get("real_dice", bool(last and last.real_dice))
        self.to_target = "target" in flags or ("rounds" not in flags and rules.target is not None)
        # Rounds, a target in points and a target in coins each keep their own number.
        self._numbers: dict[Scoring | None, str] = {None: str(rules.rounds or DEFAULT_ROUNDS)}
        self._numbers |= {scoring: str(scoring.usual_target) for scoring in Scoring}
        if rules.target:
            self._numbers[rules.scoring] = str(rules.target)
        if given := flags.get("rounds", flags.get("target")):
            self.number = str(given)
        self.crowding: InvalidSetup | None = None
        """Why a player was just not added or removed."""
        self._check_names()

    @property
    def number(self) -> str:
        return self._numbers[self.house["scoring"] if self.to_target else None]

    @number.setter
    def number(self, typed: str) -> None:
        self._numbers[self.house["scoring"] if self.to_target else None] = typed

    @property
    def number_problem(self) -> InvalidSetup | None:
        try:
            self.rules()
        except InvalidSetup as problem:
            return problem
        return None

    def seat(self, players: list[Player]) -> bool:
        """Replace the players, unless that makes too many or too few."""
        self.crowding = None
        try:
            check_player_count(len(players))
            self.players = players
        except InvalidSetup as problem:
            self.crowding = problem
        self._check_names()
        self.changed()
        return self.crowding is None

    def change_player(self, seat: int, player: Player) -> None:
        self.seat([*self.players[:seat], player, *self.players[seat + 1 :]])

    def toggle(self, index: int) -> None:
        field, value, *_ = house_rules()[index]
        self.house[field] = getattr(_STANDARD, field) if self.house[field] == value else value
        self.changed()

    def rules(self) -> Rules:
        if self.to_target:
            return Rules(target=read_number(self.number, TARGETS), **self.house)
        return Rules(rounds=read_number(self.number, ROUNDS), **self.house)

    def setup(self) -> Setup:
        """Raises `InvalidSetup` while there is a problem."""
        return Setup(self.seated, self.rules(), self.real_dice)

    def _check_names(self) -> None:
        self.seated = named(self.players)
        names = [player.name for player in self.seated]
        self.name_problems: dict[int, InvalidSetup] = {}
        for seat, name in enumerate(names):
            try:
                check_name(name, names[:seat])
            except InvalidSetup as problem:
                self.name_problems[seat] = problem


def _as_typed(setup: Setup) -> list[Player]:
    """A name that was made up for a blank is blank again, so that typing replaces it."""
    blanks = [Player("", player.level) for player in setup.players]
    seats = zip(setup.players, blanks, named(blanks), strict=True)
    return [blank if player == made_up else player for player, blank, made_up in seats]
