"""The prompt loop of one game."""

from collections.abc import Callable
from functools import partial

from ship_tui.analysis.forecast import advise
from ship_tui.application.digits import by_scores
from ship_tui.application.game_end import GameEnd
from ship_tui.application.next_game import next_level
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.game import IllegalMove, Phase
from ship_tui.game.errors import BadScore
from ship_tui.i18n import _
from ship_tui.ledger.errors import Refused
from ship_tui.ledger.nights import with_earlier
from ship_tui.plain import (
    brief,
    console,
    descriptions,
    moves,
    prompts,
    questions,
    table_changes,
    typed,
)
from ship_tui.plain.answers import Answer, Command, meanings, word
from ship_tui.plain.correcting import ask_correction
from ship_tui.plain.general_commands import GeneralCommands
from ship_tui.plain.narrator import Narrator
from ship_tui.text import commentary, help
from ship_tui.text import table_commands as table
from ship_tui.text.money import refusal
from ship_tui.text.refusals import correction_refusal
from ship_tui.text.rules import explained
from ship_tui.text.undo import what_should_it_be

_PLAY_ON = (None, Answer.ROLL, Answer.PASS, Answer.STAND)


class Play:
    def __init__(self, session: Session, service: GameService, commands: GeneralCommands) -> None:
        self.session, self._service = session, service
        self._commands, self._history = commands, service.history
        self.narrator = Narrator(session, service, commands.payments)
        self._meant = ""
        """The line that the latest one was a near miss of."""
        self.paused = False
        """Whether a table of computers waits for Enter, so as not to run for ever."""

    def step(self) -> Answer | None:
        """Let the computers play, or act on one line. Returns an answer that starts a game."""
        computer = self.session.computer
        try:
            if computer.plays_by_itself and not (computer.waits or self.paused):
                self._play_for_computers()
            elif again := self._take(self._read()):
                return again
        except IllegalMove as error:
            console.say(prompts.refusal(error, self.session.game.state))
        except Refused as error:
            console.say(refusal(error))
        except questions.Back:
            pass
        self.narrator.tell_news()
        return None

    def tell_change(self) -> None:
        """Say what another window has done. If the cup has moved, ignore input until `continue`."""
        notices = self._service.notices
        if self._service.session is not self.session:
            return
        console.say(notices.text if notices.needs_answer else self.session.news)
        self.narrator.tell_position()
        while notices.needs_answer:
            how = _("Nothing counts until you type {word}.", word=word(Answer.CONTINUE))
            answer = typed.read(questions.line_for(how))
            if answer == (Answer.CONTINUE, ""):
                notices.post(None)

    def _read(self) -> str:
        """After a near miss, the question about it stands in for the prompt."""
        meant, self._meant = self._meant, ""
        line = console.ask(prompts.not_known(meant) if meant else self._prompt())
        return meant if meant and typed.is_yes(line) else line

    def _take(self, line: str) -> Answer | None:
        answer, rest = typed.read(line)
        if answer is not Answer.QUIT and self._service.catch_up():
            dropped = self._service.notices.needs_answer
            self.tell_change()
            if dropped:
                return None
        try:
            return self._act(answer, rest)
        except moves.NotKnown:
            self._meant = "" if answer and not rest else typed.meant(line)
            console.say("" if self._meant else prompts.not_known())
            return None

    def _prompt(self, in_full: bool = False) -> str:
        if self.session.computer.plays_by_itself:
            return commentary.computer_waits()
        state, choice = self.session.game.state, self.session.computer.choice()
        short = (
            self._service.options.brief
            and not (choice or in_full)
            and brief.prompt(state, by_scores(state))
        )
        return short or prompts.prompt(state, choice, by_scores(state))

    def _play_for_computers(self) -> None:
        for _step in self.session.computer.steps():
            self.narrator.tell_news()
        # With no person at the table, this is the only chance to type a command.
        state = self.session.game.state
        self.paused = all(state.setup.players[p].level for p in state.at_table)

    def _act(self, answer: Command | None, rest: str) -> Answer | None:
        state = self.session.game.state
        if self._commands.answer(answer, rest):
            return None
        match answer, rest:
            case Answer.QUIT, "":
                raise console.Quit
            case (Answer.REMATCH | Answer.NEW) as again, "" if state.phase is Phase.OVER:
                return again
            case Answer.NEXT_LEVEL, "" if next_level(state):
                return Answer.NEXT_LEVEL
            case Answer.HELP, _:
                console.say(self._prompt(in_full=True), *meanings(state.setup))
            case Answer.RULES, "":
                self._tell_rules()
            case Answer.SCORES, "":
                night = with_earlier(state, self._history.earlier(self.session))
                console.say(
                    *descriptions.scores(state), *descriptions.standing_tonight(state, night)
                )
            case Answer.WHERE, "":
                self.narrator.tell_position()
            case Answer.HINT, "":
                self._hint()
            case Answer.REVIEW, "":
                console.say(*descriptions.review_of(self.session.game))
            case Answer.UNDO, "":
                self._amend(self.session.undo)
            case Answer.REDO, "":
                self._amend(self.session.redo)
            case Answer.CORRECT, _:
                self._correct(*ask_correction(state, rest))
            case table.PASS_CUP, "" if state.turn.rolls:
                return self._act(Answer.PASS, "")
            case Answer.PASS, _ if rest:
                return self._act(table.PASS_CUP, rest)
            case Answer.COPY, "" if self.session.can_copy:
                console.say(*GameEnd(self._history, self.session).to_copy())
            case Answer.TABLE, "":
                table_changes.make(self.session, self._history, *table_changes.ask_which(state))
            case _ if table_changes.is_change(answer, rest):
                table_changes.make(self.session, self._history, answer, rest)
            case _ if self.session.computer.plays_by_itself:
                if rest or answer not in _PLAY_ON:
                    raise moves.NotKnown
                self.session.computer.wake()
                self.paused = False
            case _:
                moves.make(self.session, answer, rest)
                self.paused = False
        return None

    def _amend(self, amend: Callable[[], None]) -> None:
        amend()
        console.say(self.session.news)
        self.narrator.tell_position()

    def _correct(self, round: int, player: int, typed: str) -> None:
        """Correct a score. A bad one is asked for again, lest the retry count as a move."""
        state = self.session.game.state
        while True:
            score = typed or questions.ask(what_should_it_be(state, round, player))
            try:
                return self._amend(partial(self.session.correct, round, player, score))
            except IllegalMove as error:
                console.say(correction_refusal(error, state, word(Answer.UNDO)))
                if typed or not isinstance(error, BadScore):
                    return None

    def _hint(self) -> None:
        self.session.check_hint()
        state = self.session.game.state
        console.say(*descriptions.hint(advise(state), state))

    def _tell_rules(self) -> None:
        state = self.session.game.state
        console.say(
            *help.steps(state.rules), descriptions.rules_now(state), *explained(state.rules)
        )
