"""One game being played: its dice, its saving, and its computer players."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ship_tui.analysis.computer import check_obeys, choose
from ship_tui.analysis.turn_plan import Choice
from ship_tui.application import digits
from ship_tui.application.corrections import Corrections
from ship_tui.application.leaving import LeavePayments
from ship_tui.game import (
    Begin,
    Dice,
    Game,
    Hold,
    IllegalMove,
    LastRound,
    Later,
    Level,
    Move,
    Order,
    Pass,
    PassTo,
    Phase,
    Rename,
    Reroll,
    Roll,
    Setup,
    Stand,
    State,
)
from ship_tui.game.errors import (
    AlreadyLastRound,
    BadScore,
    ComputersChoice,
    GameOver,
    HasTheCup,
    NoHint,
)
from ship_tui.game.moves import TableChange
from ship_tui.game.table_changes import check_between_turns
from ship_tui.i18n import _
from ship_tui.ledger.errors import NotStored
from ship_tui.storage.database import Work
from ship_tui.storage.errors import DamagedGame, MovedOn, StorageFault
from ship_tui.storage.logbook import Logbook, SavedGame
from ship_tui.text import money, undo
from ship_tui.text.commentary import sentences

T = TypeVar("T")


class Session:
    """Every move is stored before the game's observers hear of it.

    If it cannot be, play goes on and `fault` says why. If another app has changed or deleted
    the game, the move raises `MovedOn` and changes nothing.
    """

    def __init__(self, logbook: Logbook, game: Game, saved: SavedGame) -> None:
        self.logbook = logbook
        self.game = game
        self.saved = saved
        self.fault: StorageFault | None = None
        self.deleted = False
        self.dice = Dice(game.setup.seed)
        self._news: tuple[State | None, Callable[[], str]] = None, str
        self._amending = False
        self._along: Work[object] | None = None
        self._leave_payments = LeavePayments(logbook.tabs)
        self._corrections = Corrections(game)
        self._was_over = game.state.phase is Phase.OVER
        self._woken_in: State | None = None
        self._decided: tuple[State, Choice] | None = None
        game.recorder = self._save

    @classmethod
    def start(cls, logbook: Logbook, setup: Setup) -> "Session":
        opening = [Begin()] if setup.rules.order is Order.SEATED else []
        session = cls(logbook, Game(setup, opening), logbook.new_game(setup))
        session.save()
        return session

    @classmethod
    def open(cls, logbook: Logbook, game_id: str) -> "Session":
        return cls(logbook, *logbook.open(game_id))

    @classmethod
    def latest(cls, logbook: Logbook) -> tuple["Session | None", int]:
        """The latest unfinished game that can be read, and how many later ones cannot."""
        damaged = 0
        for entry in logbook.unfinished():
            try:
                return cls.open(logbook, entry.id), damaged
            except DamagedGame:
                damaged += 1
        return None, damaged

    @property
    def news(self) -> str:
        """What was just taken back, put back or corrected, if anything."""
        state, words = self._news
        return words() if state is self.game.state else ""

    @property
    def tab_night(self) -> float | None:
        """The night whose tab this game's coins are for. None without an ante, or for a copy."""
        return self.saved.night if self.game.setup.rules.ante else None

    @property
    def computer(self) -> Level | None:
        """The level of the computer that is to move, if one is."""
        state = self.game.state
        if state.phase is Phase.OVER:
            return None
        player = state.roll_off.roller if state.phase is Phase.ROLL_OFF else state.turn.player
        return None if player is None else state.setup.players[player].level

    @property
    def plays_by_itself(self) -> bool:
        """Whether a computer is to move unaided. Real dice need a hand to throw them."""
        return self.computer is not None and not self.game.setup.real_dice

    @property
    def computer_waits(self) -> bool:
        """After a move is taken back or the table changes, as a throw would make that final."""
        game = self.game
        changed = game.can_redo or any(isinstance(move, TableChange) for move in game.moves[-1:])
        return self.plays_by_itself and changed and self._woken_in is not game.state

    def wake_computer(self) -> None:
        self._woken_in = self.game.state

    def computer_choice(self) -> Choice | None:
        """What the computer whose turn it is does with its cargo, if it has that choice now."""
        state, level, decided = self.game.state, self.computer, self._decided
        if not (level and state.turn.choosing):
            return None
        if not decided or decided[0] is not state:
            decided = self._decided = state, choose(level, state)
        return decided[1]

    @property
    def undecided(self) -> bool:
        """Whether `computer_choice` has something to work out, which can take a while."""
        state, decided = self.game.state, self._decided
        return bool(self.computer and state.turn.choosing and not (decided and decided[0] is state))

    def next_move(self) -> Begin | Pass | Stand | None:
        """The move that takes neither dice nor a person's choice, if there is one now."""
        state, choice = self.game.state, self.computer_choice()
        if state.phase is Phase.ROLL_OFF:
            return Begin() if state.roll_off.settled else None
        if choice and not choice.reroll:
            return Stand()
        return Pass() if state.phase is Phase.TURN and state.turn.over else None

    def play(self, move: Move) -> None:
        """Make a person's move, which may be one with real dice on a computer's behalf."""
        if choice := self.computer_choice():
            check_obeys(choice, move, self.game.state)
        self.game.play(move)

    def play_digits(self, text: str, swap: int | None = None) -> None:
        """Make the move that was typed. `swap` is the cargo die that one face replaces."""
        state, choice = self.game.state, self.computer_choice()
        if choice and (held := choice.held_die(state.turn.cargo)) is not None:
            swap = 1 - held
        self.play(digits.move(state, text, swap))

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and (self.game.setup.real_dice or not self._was_over)

    def undo(self) -> None:
        """With the app's dice, a game whose final scoreboard has been left stays as it ended."""
        if self._was_over and not self.game.setup.real_dice:
            raise GameOver
        deed = self._amend(self._corrections.undo)
        paid = self._leave_payments.latest
        self._tell(lambda: sentences(_("Took back {deed}.", deed=deed()), money.voided(paid)))

    def redo(self) -> None:
        deed = self._amend(self._corrections.redo)
        paid = self._leave_payments.latest
        self._tell(lambda: sentences(_("Put back {deed}.", deed=deed()), money.restored(paid)))

    def correct_to(self, round: int, player: int, typed: str) -> None:
        if (score := digits.score(typed)) is None:
            raise BadScore
        self.correct(round, player, score)

    def correct(self, round: int, player: int, score: int) -> None:
        before, correct = self.game.state, partial(self._corrections.make, round, player, score)
        self._amend(correct)
        self._tell(partial(undo.corrected, before, self.game.state, round, player))

    def check_table_can_change(self) -> None:
        """So that a refusal comes before any question about who."""
        check_between_turns(self.game.state.between_turns())

    def moves_for(self, change: TableChange) -> list[Move]:
        """The change, after passing a turn that is over if it needs that. Refuses as play would."""
        state = self.game.state
        ready = state if isinstance(change, Rename | LastRound | Later) else state.between_turns()
        if isinstance(change, PassTo) and change.player == ready.turn.player:
            check_between_turns(ready)
            if ready is state:
                raise HasTheCup
            return [Pass()]
        ready.after(change)
        if isinstance(change, LastRound) and state.last_round:
            raise AlreadyLastRound
        if isinstance(change, Later) and self.computer:
            raise ComputersChoice
        return [change] if ready is state else [Pass(), change]

    def why_not(self, change: TableChange) -> IllegalMove | None:
        try:
            self.moves_for(change)
        except IllegalMove as error:
            return error
        return None

    def change_table(self, change: TableChange, along: Work[object] | None = None) -> None:
        """Make the change. With `along`, both are stored or neither is done: see `NotStored`."""
        *passes, last = self.moves_for(change)
        for move in passes:
            self.game.play(move)
        self._along = along
        self.game.play(last)

    def roll(self) -> None:
        self.game.play(Roll(self._throw(self.game.state.dice_to_roll())))

    def roll_for_all(self) -> None:
        """Until the roll-off is settled."""
        self.roll()
        while not self.game.state.roll_off.settled:
            self.roll()

    def check_hint(self) -> None:
        state = self.game.state
        if state.phase is not Phase.TURN or not state.turn.choosing:
            raise NoHint

    def reroll(self, held: int | None) -> None:
        """Throw the cargo again, but for the die that is `held`."""
        if held != self.game.state.turn.held:
            self.game.play(Hold(held))
        self.game.play(Reroll(self._throw(2 if held is None else 1), held))

    def play_for_computer(self) -> None:
        if move := self.next_move():
            self.game.play(move)
        elif choice := self.computer_choice():
            self.reroll(choice.held_die(self.game.state.turn.cargo))
        else:
            self.roll()

    def computers_steps(self) -> Iterator[None]:
        """Play on, a move at a time, until a person has the cup or computers have had a lap.

        It stops short of ending the game, so that the deciding throw is seen.
        """
        turns = len(self.game.state.at_table)
        first = len(self.game.moves)
        while turns and self.computer:
            if len(self.game.moves) > first and self._about_to_end():
                return
            self.play_for_computer()
            turns -= isinstance(self.game.moves[-1], Stand | Pass)
            yield

    def reload(self, news: Callable[[], str]) -> None:
        """Take over the game as it is stored. Raises `DeletedGame` if it has gone."""
        stored, self.saved = self.logbook.open(self.saved.id)
        self._corrections = Corrections(self.game)
        self._news = stored.state, news
        self.game.follow(stored)

    def save(self) -> None:
        self._save(self.game.moves, self.game.state)

    def retry_save(self) -> None:
        """One more try for a game that is being left, if its last save failed or has gone."""
        if self.fault or self.saved.is_lost:
            with suppress(MovedOn):
                self._amend(self.save)

    def _amend(self, amend: Callable[[], T]) -> T:
        self._amending = True
        try:
            return amend()
        finally:
            self._amending = False

    def _tell(self, words: Callable[[], str]) -> None:
        self._news = self.game.state, words
        self.game.changed()

    def _about_to_end(self) -> bool:
        move = self.next_move()
        return move is not None and self.game.state.after(move).phase is Phase.OVER

    def _throw(self, count: int) -> tuple[int, ...]:
        return self.dice.throw(count, sum(self.game.state.tally))

    def _save(self, moves: Sequence[Move], state: State) -> None:
        along, self._along = self._along, None
        if self._amending and (night := self.tab_night):
            along = self._leave_payments.along_with(self.saved.id, night, self.game.state, state)
        try:
            self.saved.save(moves, state, self._amending, along)
        except StorageFault as fault:
            if along:
                raise NotStored from fault
            self.fault = fault
        except MovedOn:
            if along or not self.fault:
                raise
            # Moves were shown here that the other app never saw, so both games are kept. The
            # rounds that they share must not be charged twice, so this one is on no tab.
            self.saved = SavedGame(self.logbook, self.game.setup, None)
            self._save(moves, state)
        else:
            self.fault = None
