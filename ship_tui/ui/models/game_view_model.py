"""A game as it is being shown: the session, and what is on the screen but not in the rules."""

import re
from collections.abc import Callable
from functools import partial

from textual.dom import DOMNode
from textual.worker import Worker

from ship_tui.analysis.turn_plan import Choice
from ship_tui.application import digits
from ship_tui.application.computer_player import ComputersChoice
from ship_tui.application.digits import NotAScore
from ship_tui.application.next_step import Step, next_step
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.game import Declare, IllegalMove, Move, Reroll, Roll, State, errors
from ship_tui.game.money import Money
from ship_tui.game.observable import Observable
from ship_tui.game.turn import SCORES
from ship_tui.ledger.errors import Refused
from ship_tui.storage.errors import MovedOn
from ship_tui.text import money
from ship_tui.text.advice import decision, real_choice
from ship_tui.text.refusals import refusal, too_quick
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.models.background import in_background
from ship_tui.ui.models.context import Preferences
from ship_tui.ui.models.input_timing import InputTiming
from ship_tui.ui.models.motion import Act, IdleAnimation, Motion, acts_for
from ship_tui.ui.models.odds_worker import OddsWorker
from ship_tui.ui.models.typed_throw import TypedThrow


class GameViewModel(Observable):
    """The model notifies of each move, refusal, hint, typed face and new chance."""

    def __init__(
        self, service: GameService, session: Session, preferences: Preferences, host: DOMNode
    ) -> None:
        """`host` runs the timers and workers."""
        super().__init__()
        self.session = session
        self.game, self.computer = session.game, session.computer
        self.preferences = preferences
        self.entry = TypedThrow()
        self.motion = Motion(host, self.game.state, self.changed)
        self.timing = InputTiming(self.game.state)
        self.idle = IdleAnimation(host)
        self.odds_worker = OddsWorker(host, lambda: self.state, self.changed)
        self.remark: Callable[[], str] | None = None
        """This words the last refusal. It is called late, as the language may change."""
        self.hinting = False
        self.earlier: dict[str, Money] = {}
        """Everyone's coins from the night's other games."""
        self._switched = False
        self.refused: IllegalMove | None = None
        self._typed_for = self.game.state.to_play
        self._service, self._host = service, host
        self._deciding: Worker[None] | None = None
        self.game.subscribe(self._on_move)

    @property
    def palette(self) -> Palette:
        return self.preferences.palette._replace(seats=self.game.setup.all_colours)

    @property
    def in_play(self) -> bool:
        """Whether this is the game in play, and not one opened from the logbook."""
        return self.session is self._service.session

    @property
    def paused(self) -> bool:
        """Whether entries are dropped, because a message has not been answered yet."""
        return self._service.notices.needs_answer

    @property
    def rolling(self) -> bool:
        return self.motion.act in (Act.ROLL, Act.TENSE_ROLL)

    @property
    def state(self) -> State:
        """The state to show, which hides the dice until they land."""
        return self.motion.before if self.rolling else self.game.state

    @property
    def by_scores(self) -> bool:
        """With real dice, whether the buttons are scores and not faces."""
        return digits.by_scores(self.game.state) != self._switched

    @property
    def by_the_sheet(self) -> bool:
        """Whether the table goes by scores alone, and no throw has been typed since the latest."""
        state, entry = self.game.state, self.entry
        throwing = state.turn.rolls or (len(entry.faces) > 1 and entry.score(state) not in SCORES)
        return self.by_scores and not throwing

    @property
    def with_odds(self) -> bool:
        """Whether to show chances. A scorekeeper for a pot sees coins instead."""
        keeps_score = self.game.state.pot_at_stake and (self.by_scores or self.earlier)
        return self.preferences.odds and not keeps_score

    @property
    def decision(self) -> Choice | None:
        """What a computer will do with its cargo, once it knows and the dice have landed."""
        return None if self.computer.undecided or self.rolling else self.computer.choice()

    @property
    def just_decided(self) -> bool:
        """Whether the game is decided, and was not before a person last threw."""
        game = self.game
        if game.state.sure_winner is None:
            return False
        for state, move in zip(game.states[-2::-1], reversed(game.moves), strict=True):
            by_a_person = not state.level_in_turn
            if by_a_person and isinstance(move, Roll | Reroll | Declare):
                return state.sure_winner is None
        return True

    @property
    def expected_faces(self) -> int:
        state = self.game.state
        return len(state.turn.cup) if state.turn.choosing else state.dice_to_roll()

    def attempt(self, action: Callable[[], object]) -> bool:
        """Make a move. If it is refused, the remark says why."""
        self.refused = None
        if self.paused:
            return False
        try:
            action()
        except IllegalMove as error:
            self._refuse(error)
        except Refused as error:
            self._service.notices.post(partial(money.refusal, error))
        except MovedOn:
            self._service.reload(self.session, entry_lost=True)
        else:
            return True
        return False

    def play(self, move: Move) -> bool:
        return self.attempt(lambda: self.session.play(move))

    def roll(self) -> None:
        """Roll the app's dice, or go on from a result that has been in view for long enough."""
        state = self.game.state
        if next_step(state, False) not in (Step.BEGIN, Step.PASS, Step.RESULT):
            if state.turn.rolls or self.was_meant():
                self.attempt(self.session.roll)
        elif self.timing.had_time_to_read:
            self.attempt(self.session.go_on)
        else:
            self.say(too_quick)

    def was_meant(self) -> bool:
        """Whether a press may begin a turn or decide a cargo. If not, the remark says why."""
        state = self.game.state
        if state.setup.real_dice or self.timing.has_seen(state):
            return True
        self.say(too_quick)
        return False

    def roll_for_all(self) -> None:
        before = self.game.state
        self.attempt(self.session.roll_for_all)
        if self.rolling:
            # Everyone's dice tumble together.
            self.motion.play(before, [Act.ROLL])

    async def decided(self) -> None:
        """Wait until a computer with a cargo has made its choice."""
        while self.computer.undecided:
            await in_background(self.computer.choice)
            self.changed()

    def read_earlier_games(self) -> None:
        self.earlier = self._service.history.earlier(self.session)

    def wake_computer(self) -> None:
        self.computer.wake()
        self.say(None)

    def switch_buttons(self) -> None:
        self._switched = not self._switched
        self.clear_faces()

    def type(self, text: str) -> None:
        if not self.attempt(self.session.pass_for_an_entry):
            return
        state, entry = self.game.state, self.entry
        if not (state.turn.choosing or self.attempt(state.dice_to_roll)):
            return
        for character in re.sub(r"\s", " ", text):
            entry.type(character, self.expected_faces)
        self.say(None)
        if entry.faces and not entry.all_faces and entry.score(state) is None:
            # It can only be refused, so that need not wait for Enter.
            self.attempt(lambda: state.after(digits.move(state, entry.text)))

    def erase_face(self) -> None:
        self.entry.erase()
        self.say(None)

    def clear_faces(self) -> None:
        self.entry.clear()
        self.say(None)

    def pick_for_swap(self, die: int) -> None:
        if self.attempt(lambda: self.game.state.turn.hold(die)):
            self.entry.picked = die
            self.say(None)

    def confirm_faces(self) -> None:
        if self.attempt(lambda: self.session.play_digits(self.entry.text, self.entry.picked)):
            return
        as_score = self.by_scores or isinstance(self.refused, errors.BadScore | NotAScore)
        if as_score and digits.takes_a_score(self.game.state):
            # The next digit begins another score, and must not finish a throw.
            self.entry.clear()
        else:
            self.entry.refuse()

    def hint(self) -> None:
        if self.attempt(self.session.check_hint):
            self.remark, self.hinting = None, True
            self.changed()

    def say(self, remark: Callable[[], str] | None) -> None:
        self.remark, self.hinting = remark, False
        self.changed()

    def reveal(self) -> bool:
        """Cut any animation short. Returns whether the dice were still hidden."""
        hidden = self.rolling
        if self.motion.act:
            self.motion.stop()
            self.changed()
        return hidden

    def keep_moving(self) -> None:
        if self.preferences.animation:
            self.idle.keep_moving()

    def analyse(self) -> None:
        if self.rolling:
            return
        if self.computer.undecided and (not self._deciding or self._deciding.is_finished):
            self._deciding = self._host.run_worker(self.decided(), group="deciding")
        if self.with_odds or self.hinting:
            self.odds_worker.analyse()

    def close(self) -> None:
        self.motion.stop()
        self.idle.stop()
        self.game.unsubscribe(self._on_move)

    def _refuse(self, error: IllegalMove) -> None:
        state, self.refused = self.game.state, error
        if isinstance(error, ComputersChoice) and (choice := self.computer.choice()):
            self.say(lambda: f"{decision(state, choice)} {real_choice(state, choice)}")
        else:
            self.say(lambda: refusal(error, state))

    def _on_move(self) -> None:
        game = self.game
        self._switched &= not isinstance(game.moves[-1] if game.moves else None, Declare | Roll)
        if game.can_redo or self.session.news or not (self.preferences.animation and game.moves):
            self.motion.stop()
        else:
            before = game.states[-2]
            self.motion.play(before, list(acts_for(before, game.moves[-1], game.state)))
        if self._typed_for != game.state.to_play:
            self._typed_for = game.state.to_play
            self.entry.clear()
        self.say(None)
