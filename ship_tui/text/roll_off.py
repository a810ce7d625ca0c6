"""How the roll-off is going."""

from ship_tui.game import Game, Roll, State
from ship_tui.i18n import _
from ship_tui.text.commentary import names, sentences


def news(game: Game) -> str:
    roll_off = game.state.roll_off
    played = zip(game.states, game.moves, strict=False)
    rollers = [state.roll_off.roller for state, move in played if isinstance(move, Roll)]
    if not rollers or (last := rollers[-1]) is None:
        return _("Everyone rolls two dice. The highest sum goes first.")
    (one, other), name = roll_off.throws[last][-1], game.state.name(last)
    return _(
        "{name} rolled {one} + {other} = {sum}.", name=name, one=one, other=other, sum=one + other
    )


def situation(state: State) -> str:
    roll_off = state.roll_off
    if roll_off.roller is None:
        first, second = (state.name(player) for player in roll_off.order[:2])
        return _("{first} goes first, then {second}.", first=first, second=second)
    to_roll = _("{name} to roll.", name=state.name(roll_off.roller))
    if roll_off.tied(roll_off.roller):
        tied = names(state, roll_off.contest)
        return sentences(_("{names} are tied, and roll again.", names=tied), to_roll)
    return to_roll
