"""One game being played. Both views ask it for every move that a person makes."""

from collections.abc import Callable
from functools import partial

from ship_tui.application import digits
from ship_tui.application.computer_player import ComputerPlayer, ComputersChoice
from ship_tui.application.next_step import rolls_next
from ship_tui.application.payments import PaymentService
from ship_tui.application.recorder import Recorder
from ship_tui.application.seating import as_known
from ship_tui.game import Dice, Faces, Game, IllegalMove, Move, Phase, Setup, State, moves, voyage
from ship_tui.game.errors import BadScore, GameOver
from ship_tui.game.moves import TableChange
from ship_tui.game.table_changes import moves_for
from ship_tui.game.undo_history import Correction, Played, UndoHistory
from ship_tui.i18n import N_
from ship_tui.ledger.changes import Change
from ship_tui.storage.database import Work
from ship_tui.storage.errors import DamagedGame, StorageFault
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.saved_game import SavedGame
from ship_tui.text import undo
from ship_tui.text.refusals import WordedRefusal


class NoHint(WordedRefusal):
    """There is no choice to advise on."""

    message = N_("Hints are for when you can stand or re-roll.")


class IsFinal(WordedRefusal):
    """A computer has rolled since the move that a person wants back."""

    message = N_("A computer's own move cannot be taken back.")

    def words(self) -> str:
        return undo.is_final(*self.args) if self.args else super().words()


class Session:
    """A game with its dice, saving and undo. Methods raise `IllegalMove`, or as `Recorder` does."""

    def __init__(
        self, logbook: Logbook, game: Game, saved: SavedGame, payments: PaymentService | None = None
    ) -> None:
        """`payments` is the window's, if it has one."""
        self.game = game
        self.dice = Dice(game.setup.seed)
        self.recorder = Recorder(logbook, game, saved, payments or PaymentService(logbook))
        self.computer = ComputerPlayer(game, self.roll, self.reroll)
        self.deleted = False
        self._history = UndoHistory(game, saved.corrected_at)
        self._news: tuple[State, Callable[[], str]] = game.state, str
        self._was_over = game.state.phase is Phase.OVER

    @classmethod
    def start(
        cls, logbook: Logbook, setup: Setup, payments: PaymentService | None = None
    ) -> "Session":
        opening = [] if setup.has_roll_off else [moves.Begin()]
        session = cls(logbook, Game(setup, opening), logbook.new_game(setup), payments)
        session.recorder.save()
        return session

    @classmethod
    def open(
        cls, logbook: Logbook, game_id: str, payments: PaymentService | None = None
    ) -> "Session":
        """Open a stored game. Raises `StorageFault` if it is deleted or unreadable."""
        return cls(logbook, *logbook.open(game_id), payments)

    @classmethod
    def latest(
        cls, logbook: Logbook, payments: PaymentService | None = None
    ) -> tuple["Session | None", int]:
        """Return the latest unfinished game that can be read, and how many later ones cannot."""
        damaged = 0
        for entry in logbook.unfinished():
            try:
                return cls.open(logbook, entry.id, payments), damaged
            except DamagedGame:
                damaged += 1
        return None, damaged

    @property
    def saved(self) -> SavedGame:
        return self.recorder.saved

    @property
    def fault(self) -> StorageFault | None:
        return self.recorder.fault

    @property
    def news(self) -> str:
        """Say what brought the game to its present state, if it was not a move."""
        return self._news[1]() if self._news[0] is self.game.state else ""

    @property
    def can_copy(self) -> bool:
        """Whether the game or its night has a result to copy."""
        return bool(self.game.state.winners or (self.saved.tab_id and self.game.state.latest))

    @property
    def can_undo(self) -> bool:
        final = self._was_over or self._computer_moved_last
        return self.game.can_undo and (self.game.setup.real_dice or not final)

    @property
    def _computer_moved_last(self) -> bool:
        game = self.game
        passed = bool(game.moves) and isinstance(game.moves[-1], moves.Stand | moves.Pass)
        return passed and bool(game.states[-2].level_in_turn)

    @property
    def can_redo(self) -> bool:
        return self.game.can_redo

    def play(self, move: Move) -> None:
        """Make a person's move, which may be one with real dice on a computer's behalf."""
        self.computer.check_obeyed(move)
        self.game.play(move)

    def play_digits(self, text: str, swap: int | None = None) -> None:
        """Make the move that was typed. `swap` is the cargo die that one face replaces."""
        state, choice = self.game.state, self.computer.choice()
        if choice and (held := choice.held_die(state.turn.cargo)) is not None:
            swap = 1 - held
        self.play(digits.move(state, text, swap))

    def pass_for_an_entry(self) -> None:
        """Pass the cup after a finished turn, as what is typed now is the next player's."""
        state = self.game.state
        if state.phase is Phase.TURN and state.turn.over and not state.last_turn:
            self.game.play(moves.Pass())

    def roll(self) -> None:
        self.game.play(moves.Roll(self._throw(self.game.state.dice_to_roll(), None)))

    def go_on(self) -> None:
        """Leave a finished turn or roll-off, and make the next person's first roll if it is due."""
        rolls = rolls_next(self.game.state) is not None
        self.game.play(self.computer.forced_move() or moves.Pass())
        if rolls:
            self.roll()

    def roll_for_all(self) -> None:
        self.roll()
        while not self.game.state.roll_off.settled:
            self.roll()

    def check_reroll(self) -> None:
        """Raise `IllegalMove` unless a person may re-roll now."""
        self.game.state.check_playing()
        self.game.state.turn.check_choosing()
        if self.computer.level:
            raise ComputersChoice

    def reroll(self, held: int | None) -> None:
        """Throw the cargo again with the app's dice, but for the die that is `held`."""
        if held != self.game.state.turn.held:
            self.game.play(moves.Hold(held))
        self.game.play(moves.Reroll(self._throw(2 if held is None else 1, held), held))

    def check_hint(self) -> None:
        state = self.game.state
        if state.phase is not Phase.TURN or not state.turn.choosing:
            raise NoHint

    def why_not(self, change: TableChange) -> IllegalMove | None:
        try:
            moves_for(self.game.state, as_known(self.game.state, change))
        except IllegalMove as error:
            return error
        if not isinstance(change, moves.Later):
            return None
        ready = self.game.state.between_turns()
        return ComputersChoice() if ready.level_in_turn else None

    def change_table(self, change: TableChange, along: Work[Change] | None = None) -> None:
        """Make the change. With `along`, both are stored or neither is done."""
        if error := self.why_not(change):
            raise error
        *passes, last = moves_for(self.game.state, as_known(self.game.state, change))
        for move in passes:
            self.game.play(move)
        self.recorder.play_along_with(last, along)

    def undo(self) -> None:
        """Undo an action. With the app's dice, a game that was over when opened is final."""
        if self._was_over and not self.game.setup.real_dice:
            raise GameOver
        if self._computer_moved_last and not self.game.setup.real_dice:
            raise self._why_final()
        self._step(self._history.undo, undo.undone)

    def _why_final(self) -> IsFinal:
        """Name the latest stand or pass of a person's, which is what they will have meant."""
        game, last = self.game, self.game.states[-2]
        for state, move in zip(game.states[-2::-1], reversed(game.moves), strict=True):
            if not state.level_in_turn and isinstance(move, moves.Stand | moves.Pass):
                return IsFinal(state, move, last.name(last.turn.player))
        return IsFinal()

    def redo(self) -> None:
        self._step(self._history.redo, undo.redone)

    def correct(self, round: int, player: int, score: int | str) -> None:
        """Correct a turn's score, which may be given as it was typed."""
        if (number := digits.score(str(score))) is None:
            raise BadScore
        with self.recorder.amending():
            correction = self._history.correct(round, player, number)
        self._announce(partial(undo.corrected, correction, self.game.state))

    def reload(self, news: Callable[[], str] = str) -> None:
        """Take over the game as it is stored. Raises `DeletedGame` if it has gone."""
        stored = self.recorder.reload()
        self._history = UndoHistory(self.game, self.saved.corrected_at)
        self._news = stored.state, news
        self.game.follow(stored)

    def _step(self, step: Callable[[], Played | Correction], words: Callable[..., str]) -> None:
        self.recorder.with_payments = None
        with self.recorder.amending():
            action = step()
        change = self.recorder.with_payments
        self._announce(partial(words, action, [*change.paid, *change.voided] if change else ()))

    def _announce(self, news: Callable[[], str]) -> None:
        if self.saved.corrected_at != self._history.corrected_at:
            self.saved.corrected_at = self._history.corrected_at
            with self.recorder.amending():
                self.recorder.save()
        self._news = self.game.state, news
        self.game.changed()

    def _throw(self, count: int, held: int | None) -> Faces:
        state = self.game.state
        if night := state.setup.voyage:
            places = (place for die, place in enumerate(state.turn.cup) if die != held)
            return voyage.throw(night, state.round, state.turn, places)
        return self.dice.throw(count, sum(state.tally))
