"""Why a move was refused, and what to do instead."""

from ship_tui.game import IllegalMove, State, errors
from ship_tui.i18n import _, ngettext
from ship_tui.text.commentary import sentences
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.problems import setup_problem
from ship_tui.text.undo import round_name


class WordedRefusal(IllegalMove):
    """A refusal by the application and not by the rules. It brings its own message."""

    message: str

    def words(self) -> str:
        return _(self.message)


def faces_expected(count: int) -> str:
    if by_touch():
        return ngettext("Tap {n} face, and then OK.", "Tap {n} faces, and then OK.", count)
    return ngettext(
        "Type {n} face, from 1 to 6, and press Enter.",
        "Type {n} faces, each 1 to 6, and press Enter.",
        count,
    )


def too_quick() -> str:
    return _("That came too quickly. Wait a moment, and try again.")


def undo_key() -> str:
    return with_keys("u", _("Undo"))


def correction_refusal(error: IllegalMove, state: State, undo: str) -> str:
    """Word a refusal without mentioning throws, which a correction cannot take."""
    if isinstance(error, errors.InTheWay):
        return _in_the_way(error, state, undo)
    return _bad_score() if isinstance(error, errors.BadScore) else refusal(error, state)


def _bad_score() -> str:
    return _("A turn scores 0, or 2 to 12.")


def _in_the_way(error: errors.InTheWay, state: State, undo: str) -> str:
    when = round_name(state, error.round)
    if error.playoff:
        why = _("The play-off would not be the same.")
    elif error.player is None:
        why = _("The game would have ended before the table changed in {round}.", round=when)
    else:
        name = state.name(error.player)
        why = _("The game would have ended before {name}'s turn in {round}.", name=name, round=when)
    first = ngettext(
        "First take back {n} entry, with {undo}.",
        "First take back {n} entries, with {undo}.",
        error.entries,
        undo=undo,
    )
    return sentences(why, first)


def refusal(error: IllegalMove, state: State) -> str:
    if isinstance(error, errors.WrongDiceCount):
        thrown = ngettext("That is {n} die.", "That is {n} dice.", error.thrown)
        return f"{thrown} {faces_expected(error.expected)}"
    if isinstance(error, WordedRefusal):
        return error.words()
    if isinstance(error, errors.BadTable | errors.BadAnte):
        return setup_problem(error)
    if isinstance(error, errors.InTheWay):
        return _in_the_way(error, state, undo_key())
    real = state.setup.real_dice
    roll = with_keys(_("Type the faces.") if real else _("Press Space."))
    return {
        errors.RollOffUnsettled: sentences(_("The order is not settled yet."), roll),
        errors.NotBegun: sentences(
            _("The order is settled."), with_keys(_("Press Enter to begin."))
        ),
        errors.AlreadyBegun: _("The game has already begun."),
        errors.GameOver: _("The game is over."),
        errors.NotRolled: _("Nothing is entered yet. Give the turn's score, or the five faces.")
        if real
        else sentences(_("Roll the dice first."), roll),
        errors.NotSailing: sentences(_("No cargo yet, and a roll is left."), roll),
        errors.CargoChoice: with_keys(
            _("You choose: Enter stands, r re-rolls the cargo."),
            _("You choose: stand, or re-roll the cargo."),
        ),
        errors.TurnOver: sentences(_("No rolls are left."), with_keys(_("Press Enter to go on."))),
        errors.NeedsShip: _("The captain needs a ship first."),
        errors.NeedsCaptain: _("The crew needs a captain first."),
        errors.AlreadyAboard: _("One of those is aboard, and one is enough."),
        errors.NeverKept: _("Only a 6, a 5 and a 4 go aboard."),
        errors.NoSuchDie: _("No die on the table shows that face."),
        errors.NoHolding: _("In this game, both cargo dice are re-rolled."),
        errors.BadFace: sentences(_("A die shows 1 to 6."), with_keys(_("Backspace corrects."))),
        errors.NotAMove: _("That is not a move."),
        errors.MidTurn: _("Finish this turn first."),
        errors.InPlayoff: _("The table and its order cannot change during a play-off."),
        errors.OnAVoyage: _("Today's voyage is the same for everyone, so its table cannot change."),
        errors.NoSuchPlayer: _("There is no such player."),
        errors.NoSuchLevel: _("No computer plays at that level."),
        errors.NotAtTable: _("That player has left."),
        errors.NothingPlayed: _("Nobody has finished a turn yet."),
        errors.NotRealDice: _("A score alone is for real dice."),
        errors.BadScore: sentences(_bad_score(), _("A throw is five faces.")),
        errors.AlreadyLastRound: _("This is the last round already."),
        errors.CannotUndo: _("The start of the game cannot be taken back.")
        if real or not any(state.tally)
        else _("Dice that the app rolled cannot be taken back."),
        errors.LastInRound: _("Nobody else is still to play in this round."),
        errors.AlreadyPlayed: _("That player has already played in this round."),
        errors.SitsOut: _("That player has no turn in this round."),
        errors.TooFewInRound: _("At least two must play a round."),
        errors.NoAnte: _("This game has no ante."),
        errors.HasTheCup: _("That player has the cup already."),
        errors.AfterOneself: _("Nobody can sit after themselves."),
        errors.CannotCorrect: _("Dice that the app rolled are never corrected."),
        errors.NoSuchRound: _("That round has not been played."),
        errors.NoSuchTurn: _("There is no score there to correct."),
        errors.EarlierCorrection: _(
            "A correction from before the game was reopened cannot be taken back, but you can "
            "correct that score again. The next undo takes back the latest entry."
        ),
        errors.NothingToRedo: _("There is nothing to put back."),
        errors.NothingToUndo: _("There is nothing to take back."),
    }[type(error)]
