"""A seeded game, played beside the app's, to know which key comes next and what it leads to."""

from ship_tui.game import Begin, Dice, Game, Pass, Phase, Roll, Stand


def next_key(game):
    """Play the plainest next move in `game`, and return the key that makes it."""
    state = game.state
    if state.phase is Phase.ROLL_OFF and state.roll_off.settled:
        game.play(Begin())
    elif state.turn.over or state.turn.choosing:
        game.play(Pass() if state.turn.over else Stand())
    else:
        game.play(Roll(Dice(game.setup.seed).throw(state.dice_to_roll(), sum(state.tally))))
        return " "
    return "\r"


def shadow(game):
    """A copy that is not saved."""
    return Game(game.setup, game.moves)
