"""The rules and the state of play, free of text and user interface."""

from ship_tui.game.dice import Dice, Faces
from ship_tui.game.errors import IllegalMove, InvalidSetup
from ship_tui.game.game import Game
from ship_tui.game.house_rules import Cargo, Order, Scoring, TiedPot, Ties
from ship_tui.game.moves import (
    Begin,
    CarryOver,
    Declare,
    EndNow,
    HandOver,
    Hold,
    Join,
    Keep,
    LastRound,
    Later,
    Leave,
    Move,
    Pass,
    PassTo,
    Rename,
    Reroll,
    Reseat,
    Roll,
    SetAnte,
    SitOut,
    Stand,
)
from ship_tui.game.results import Phase, Result
from ship_tui.game.roll_off import RollOff
from ship_tui.game.rules import LastPot, Rules
from ship_tui.game.setup import Level, Player, Setup
from ship_tui.game.state import State
from ship_tui.game.turn import Turn

__all__ = [
    "Begin",
    "Cargo",
    "CarryOver",
    "Declare",
    "Dice",
    "EndNow",
    "Faces",
    "Game",
    "HandOver",
    "Hold",
    "IllegalMove",
    "InvalidSetup",
    "Join",
    "Keep",
    "LastPot",
    "LastRound",
    "Later",
    "Leave",
    "Level",
    "Move",
    "Order",
    "Pass",
    "PassTo",
    "Phase",
    "Player",
    "Rename",
    "Reroll",
    "Reseat",
    "Result",
    "Roll",
    "RollOff",
    "Rules",
    "Scoring",
    "SetAnte",
    "Setup",
    "SitOut",
    "Stand",
    "State",
    "TiedPot",
    "Ties",
    "Turn",
]
