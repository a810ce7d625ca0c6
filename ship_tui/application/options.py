"""What the command line asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ship_tui.application.draft import Draft
from ship_tui.game import Faces, Player, Rules


@dataclass(frozen=True)
class OddsQuery:
    """The position that the `odds` report is asked about. Seats count from 1."""

    scores: tuple[int, ...] = ()
    seat: int = 0
    round: int | None = None
    holding: Faces = ()
    rolls_left: int | None = None
    cargoes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Options:
    """Most fields are named for a flag, and have their default if it was not given."""

    command: str | None = None
    """The name of a report, or None for a game."""
    json: bool = False
    csv: bool = False
    output: str | None = None
    lang: str | None = None
    plain: bool = False
    brief: bool = False
    no_animation: bool = False
    seed: int | None = None
    resume: bool = False
    game_id: str = ""
    """The game to resume, if not the latest. A browser tab gives this after a reload."""
    players: tuple[Player, ...] = ()
    real_dice: bool = False
    daily: bool = False
    given_rules: Mapping[str, Any] = field(default_factory=dict)
    """Only the fields of `Rules` that were given, as the setup form remembers the others."""
    query: OddsQuery = OddsQuery()
    lan: bool = False
    host: str | None = None
    port: int | None = None

    @property
    def rules(self) -> Rules:
        return self.draft().rules()

    def draft(self) -> Draft:
        return Draft(Rules(), self.real_dice, self.given_rules)

    @property
    def describes_a_game(self) -> bool:
        return bool(self.players or self.real_dice or self.daily or self.given_rules)

    def without_a_game(self) -> "Options":
        return replace(self, players=(), real_dice=False, daily=False, given_rules={})
