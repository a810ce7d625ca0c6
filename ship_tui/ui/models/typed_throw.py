"""The faces, or the score, being typed for real dice."""

from ship_tui.game import Cargo, Declare, Faces, Move, Phase, Reroll, Roll, State

SEPARATORS = " ,;.-–—+/\t\r\n"
# Far more than any throw, so that the message can say how many were typed.
_MOST = 20


class TypedThrow:
    """A refused entry stays, to be corrected or finished. Typing a whole new one works too."""

    def __init__(self) -> None:
        self.faces: Faces = ()
        self.picked: int | None = None
        """The cargo die that one typed face replaces, if the player chose."""
        self._refused = 0

    def clear(self) -> None:
        self.faces, self.picked, self._refused = (), None, 0

    def refuse(self) -> None:
        self._refused = len(self.faces)

    def type(self, face: int, expected: int) -> None:
        refused = self.faces[: self._refused]
        if len(self.faces) >= expected or not all(1 <= old <= 6 for old in (*refused, face)):
            self.faces, self._refused = self.faces[self._refused :], 0
        self.faces = (*self.faces, face)[:_MOST]

    def pick(self, die: int) -> None:
        self.picked = die

    def erase(self) -> None:
        self.faces, self._refused = self.faces[:-1], 0

    def replaced(self, state: State) -> int:
        """The cargo die that one typed face replaces."""
        cargo = state.turn.cargo
        return cargo.index(min(cargo)) if self.picked is None else self.picked

    def score(self, state: State) -> int | None:
        """One or two digits before a turn's first throw are its score."""
        if state.phase is Phase.TURN and not state.turn.rolls and 1 <= len(self.faces) <= 2:
            return int("".join(map(str, self.faces)))
        return None

    def move(self, state: State) -> Move:
        if (score := self.score(state)) is not None:
            return Declare(score)
        if not (state.phase is Phase.TURN and state.turn.choosing):
            return Roll(self.faces)
        one_die = len(self.faces) == 1 and state.rules.cargo is Cargo.EITHER
        return Reroll(self.faces, 1 - self.replaced(state) if one_die else None)
