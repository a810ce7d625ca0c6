"""The errors for illegal moves and setups. `text` translates them for players."""


class Explained(Exception):
    """An error whose message is the first line of its class's docstring, and then its data."""

    def __str__(self) -> str:
        reason = (type(self).__doc__ or type(self).__name__).splitlines()[0]
        return f"{reason} ({', '.join(map(repr, self.args))})" if self.args else reason


class IllegalMove(Explained):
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


class NotAMove(IllegalMove, TypeError):
    """Something else was played, such as a move's class."""


class MidTurn(IllegalMove):
    """The dice have been thrown, and this can only be done before a turn."""


class OnAVoyage(IllegalMove):
    """A voyage is the same game for everyone, so only a name can change."""


class InPlayoff(IllegalMove):
    """The table does not change during a play-off."""


class NoSuchPlayer(IllegalMove):
    """Nobody has that index."""


class NoSuchLevel(IllegalMove):
    """No computer plays at that level."""


class NotAtTable(IllegalMove):
    """That player has left."""


class NothingPlayed(IllegalMove):
    """A game cannot end before any turn has finished."""


class NotRealDice(IllegalMove):
    """A score alone is for real dice."""


class BadScore(IllegalMove):
    """A turn scores 0, or 2 to 12."""


class AlreadyLastRound(IllegalMove):
    """The last round is called once."""


class LastInRound(IllegalMove):
    """Nobody else is still to play in this round, so there is nobody to go after."""


class AlreadyPlayed(IllegalMove):
    """That player has had their turn in this round."""


class SitsOut(IllegalMove):
    """That player has no turn in this round to sit out."""


class TooFewInRound(IllegalMove):
    """At least two must play a round."""


class NoAnte(IllegalMove):
    """Only a game with an ante can change it."""


class HasTheCup(IllegalMove):
    """The cup is already where it was to be passed."""


class AfterOneself(IllegalMove):
    """A player sits after someone else."""


class CannotCorrect(IllegalMove):
    """The app's dice are never corrected."""


class NoSuchRound(IllegalMove):
    """That round has not been played."""


class NoSuchTurn(IllegalMove):
    """That player has no finished turn in that round."""


class InTheWay(IllegalMove):
    """A correction would leave no place for a later move: `player`'s turn, or a table change.

    The game would have ended before it, unless it lies in a `playoff` that would not be the same.
    It is the earliest of the `entries` that must be taken back first.
    """

    def __init__(
        self, round: int, player: int | None, entries: int = 1, playoff: bool = False
    ) -> None:
        super().__init__(round, player)
        self.round = round
        self.player = player
        self.entries = entries
        self.playoff = playoff


class EarlierCorrection(IllegalMove):
    """The latest change is a correction from before the game was opened, which stays."""


class NothingToRedo(IllegalMove):
    """Nothing has been taken back since the latest move."""


class CannotUndo(IllegalMove):
    """Dice that the app rolled are never taken back, and nor is what came before them."""


class NothingToUndo(IllegalMove):
    """No move has been made."""


class InvalidSetup(Explained, ValueError):
    """Players or rules that no game can be played with."""


class OutOfRange(InvalidSetup):
    """A number of rounds, a target or an ante that is past the limits."""

    def __init__(self, limits: range) -> None:
        super().__init__(limits)
        self.limits = limits


class BadAnte(OutOfRange, IllegalMove):
    """An ante is from 0.01 to 10,000, with up to two decimals, and is not a float."""


class BadCurrency(InvalidSetup):
    """A currency is a label of up to eight characters, with no digits."""


class RoundsAndTarget(InvalidSetup):
    """A game has one length: some rounds, a target or an open end."""


class BadValue(InvalidSetup):
    """A setting or a level that is none of those on offer."""


class NeedsPot(InvalidSetup):
    """An ante, or one of the house rules, belongs to the pub game."""


class NeedsAnte(InvalidSetup):
    """The house's one coin cannot be split."""


class AnteAndTarget(InvalidSetup):
    """With an ante, a total may never reach a target."""


class BadTable(InvalidSetup, IllegalMove):
    """Players who cannot sit together: in a setup, or after a change to the table."""


class TooFewPlayers(BadTable):
    """It takes two to play."""


class TooManyPlayers(BadTable):
    """The table is full."""


class BadName(BadTable):
    """A name that cannot be used."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class NameTooLong(BadName):
    """A name past the length limit."""


class NameTaken(BadName):
    """A name that differs from an earlier one only in case or spacing."""
