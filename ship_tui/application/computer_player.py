"""Plays the computer players' turns."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ship_tui.game import Begin, Game, Level, Move, Pass, Phase, Reroll, Stand, State
from ship_tui.game.moves import TableChange
from ship_tui.i18n import N_
from ship_tui.text.refusals import WordedRefusal

if TYPE_CHECKING:
    from ship_tui.analysis.turn_plan import Choice


class ComputersChoice(WordedRefusal):
    """A person may throw real dice for a computer, but not choose for it."""

    message = N_("The computer makes its own choice.")


class ComputerPlayer:
    def __init__(
        self, game: Game, roll: Callable[[], None], reroll: Callable[[int | None], None]
    ) -> None:
        self._game, self._roll, self._reroll = game, roll, reroll
        self._woken_in: State | None = None
        self._decided: tuple[State, Choice] | None = None

    @property
    def level(self) -> Level | None:
        """The level of the computer that is to move, or None if no computer is."""
        state = self._game.state
        if state.phase is Phase.OVER:
            return None
        player = state.roll_off.roller if state.phase is Phase.ROLL_OFF else state.turn.player
        return None if player is None else state.setup.players[player].level

    @property
    def plays_by_itself(self) -> bool:
        """Whether a computer is to move, and the app rolls the dice."""
        return self.level is not None and not self._game.setup.real_dice

    @property
    def waits(self) -> bool:
        """Whether it waits for `wake`, as a throw would make an undo or a table change final."""
        game = self._game
        changed = game.can_redo or any(isinstance(move, TableChange) for move in game.moves[-1:])
        return self.plays_by_itself and changed and self._woken_in is not game.state

    @property
    def undecided(self) -> bool:
        """Whether `choice` still has to run the solver, which can be slow."""
        state, decided = self._game.state, self._decided
        return bool(self.level and state.turn.choosing and not (decided and decided[0] is state))

    def wake(self) -> None:
        self._woken_in = self._game.state

    def choice(self) -> "Choice | None":
        """Return what the computer does with its cargo, if it has that choice now."""
        state, level, decided = self._game.state, self.level, self._decided
        if not (level and state.turn.choosing):
            return None
        if not decided or decided[0] is not state:
            # Most games have no computer, and should not wait for the solver to be imported.
            from ship_tui.analysis.forecast import choose

            decided = self._decided = state, choose(level, state)
        return decided[1]

    def check_obeyed(self, move: Move) -> None:
        """Raise `ComputersChoice` if the move is not what the computer chose."""
        if choice := self.choice():
            held = choice.held_die(self._game.state.turn.cargo)
            if isinstance(move, Stand) and choice.reroll:
                raise ComputersChoice
            if isinstance(move, Reroll) and not (choice.reroll and move.held == held):
                raise ComputersChoice

    def forced_move(self) -> Begin | Pass | Stand | None:
        """Return the move that takes neither dice nor a person's choice, if there is one now."""
        state, choice = self._game.state, self.choice()
        if state.phase is Phase.ROLL_OFF:
            return Begin() if state.roll_off.settled else None
        if choice and not choice.reroll:
            return Stand()
        return Pass() if state.phase is Phase.TURN and state.turn.over else None

    def play(self) -> None:
        """Make one move."""
        if move := self.forced_move():
            self._game.play(move)
        elif choice := self.choice():
            self._reroll(choice.held_die(self._game.state.turn.cargo))
        else:
            self._roll()

    def steps(self) -> Iterator[None]:
        """Play a move at a time, until a person has the cup or the computers have all played.

        It stops short of ending the game, so that the deciding throw is seen.
        """
        game = self._game
        turns, first = len(game.state.at_table), len(game.moves)
        while turns and self.level:
            move = self.forced_move() if len(game.moves) > first else None
            if move and game.state.after(move).phase is Phase.OVER:
                return
            self.play()
            turns -= isinstance(game.moves[-1], Stand | Pass)
            yield
