"""The game model: the rules and the state of play, with no words and no screen."""

from ship_tui.game.dice import Dice, Faces
from ship_tui.game.errors import IllegalMove, InvalidSetup
from ship_tui.game.game import Game
from ship_tui.game.moves import Begin, Hold, Keep, Move, Pass, Reroll, Roll, Stand
from ship_tui.game.roll_off import RollOff
from ship_tui.game.rules import Cargo, Rules, Scoring, Ties
from ship_tui.game.setup import Level, Player, Setup
from ship_tui.game.state import Phase, Result, State
from ship_tui.game.turn import Turn

__all__ = [
    "Begin",
    "Cargo",
    "Dice",
    "Faces",
    "Game",
    "Hold",
    "IllegalMove",
    "InvalidSetup",
    "Keep",
    "Level",
    "Move",
    "Pass",
    "Phase",
    "Player",
    "Reroll",
    "Result",
    "Roll",
    "RollOff",
    "Rules",
    "Scoring",
    "Setup",
    "Stand",
    "State",
    "Ties",
    "Turn",
]
