"""The faces, or the score, being typed for real dice."""

from ship_tui.application import digits
from ship_tui.game import Faces, State
from ship_tui.game.dice import FACES

# Far more than any throw, so that the message can say how many were typed.
_MOST = 40


class TypedThrow:
    """A refused entry stays, to be corrected, finished or typed anew."""

    def __init__(self) -> None:
        self.text = ""
        self.picked: int | None = None
        """The cargo die that one typed face replaces, if the player chose."""
        self._refused = 0

    @property
    def faces(self) -> Faces:
        return digits.faces(self.text)

    @property
    def all_faces(self) -> bool:
        return bool(self.faces) and all(face in FACES for face in self.faces)

    def clear(self) -> None:
        self.text, self.picked, self._refused = "", None, 0

    def refuse(self) -> None:
        self._refused = len(self.text)

    def type(self, character: str, expected: int) -> None:
        self.text = (self.text + character).lstrip()[:_MOST]
        if len(self.faces) > expected or not self.all_faces:
            self.text, self._refused = self.text[self._refused :].lstrip(), 0

    def erase(self) -> None:
        kept = self.text.rstrip(digits.SEPARATORS)[:-1]
        self.text, self._refused = kept.rstrip(digits.SEPARATORS), 0

    def replaced(self, state: State) -> int:
        """The cargo die that one typed face replaces."""
        return digits.lower_die(state) if self.picked is None else self.picked

    def score(self, state: State) -> int | None:
        return digits.score(self.text) if digits.takes_a_score(state) else None
