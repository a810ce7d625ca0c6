"""Why a move or a setup is refused. Errors carry data; the interface words them."""


class IllegalMove(Exception):
    """A move that the rules do not allow now. The game is unchanged."""


class RollOffUnsettled(IllegalMove):
    """The order of play is not known yet."""


class NotBegun(IllegalMove):
    """The roll-off is settled, and the only move is to begin."""


class AlreadyBegun(IllegalMove):
    """The game has begun."""


class GameOver(IllegalMove):
    """The game has ended."""


class NotRolled(IllegalMove):
    """The dice are still in the cup."""


class NotSailing(IllegalMove):
    """There is no cargo until ship, captain and crew are found."""


class CargoChoice(IllegalMove):
    """The player must stand or re-roll."""


class TurnOver(IllegalMove):
    """No roll is left: the only move is to pass the cup."""


class NeedsShip(IllegalMove):
    """A captain cannot board before the ship."""


class NeedsCaptain(IllegalMove):
    """A crew cannot board before the captain."""


class AlreadyAboard(IllegalMove):
    """That place on the ship is taken."""


class NeverKept(IllegalMove):
    """Only a 6, a 5 or a 4 goes aboard."""


class NoSuchDie(IllegalMove):
    """No die on the table shows that face."""


class NoHolding(IllegalMove):
    """These rules re-roll both cargo dice."""


class BadFace(IllegalMove):
    """A die shows 1 to 6."""


class WrongDiceCount(IllegalMove):
    """Too many or too few dice were thrown."""

    def __init__(self, expected: int, thrown: int) -> None:
        super().__init__(expected, thrown)
        self.expected = expected
        self.thrown = thrown


class ComputersChoice(IllegalMove):
    """A person may throw real dice for a computer, but not choose for it."""


class CannotUndo(IllegalMove):
    """Dice that the app rolled are never taken back."""


class NothingToUndo(IllegalMove):
    """No move has been made."""


class InvalidSetup(ValueError):
    """Players or rules that no game can be played with."""


class OutOfRange(InvalidSetup):
    """A number of rounds or a target that is past the limits."""

    def __init__(self, limits: range) -> None:
        super().__init__(limits)
        self.limits = limits


class RoundsAndTarget(InvalidSetup):
    """A game ends after some rounds or at a target, not both."""


class TooFewPlayers(InvalidSetup):
    """It takes two to play."""


class TooManyPlayers(InvalidSetup):
    """The table is full."""


class BadName(InvalidSetup):
    """A name that cannot be used."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class NameTooLong(BadName):
    """A name past the length limit."""


class NameTaken(BadName):
    """A name that differs from an earlier one only in case or spacing."""
