"""The move that typed digits stand for, when the dice are real."""

from ship_tui.game import Cargo, Declare, Move, Phase, Reroll, Roll
from ship_tui.plain import typed
from ship_tui.session import Session


def move(session: Session, text: str) -> Move | None:
    state, faces = session.game.state, typed.faces(text)
    turn = state.turn
    if not faces:
        return None
    if state.phase is Phase.TURN and not turn.rolls and (score := typed.score(text)) is not None:
        return Declare(score)
    if state.phase is not Phase.TURN or not turn.choosing:
        return Roll(faces)
    if choice := session.computer_choice():
        return Reroll(faces, choice.held_die(turn.cargo))
    if len(faces) == 1 and turn.rule is Cargo.EITHER:
        # As on the screen, one face replaces the lower die.
        return Reroll(faces, 1 - turn.cargo.index(min(turn.cargo)))
    return Reroll(faces)
