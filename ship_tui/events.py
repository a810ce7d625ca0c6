"""What has happened to a game, other than a move. The views put these into words."""

from collections.abc import Sequence
from dataclasses import dataclass

from ship_tui.game import State
from ship_tui.game.undo_history import Correction, Played
from ship_tui.ledger.tab import Payment


@dataclass(frozen=True)
class Undone:
    action: Played | Correction
    payments: Sequence[Payment]


@dataclass(frozen=True)
class Redone:
    action: Played | Correction
    payments: Sequence[Payment]


@dataclass(frozen=True)
class Corrected:
    correction: Correction
    after: State


class ChangedElsewhere:
    """Another window has changed the game, and this one has caught up."""


Event = Undone | Redone | Corrected | ChangedElsewhere
