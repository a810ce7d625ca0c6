"""Runs `--plain`: chooses each game, and prints the notices."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ship_tui.application.draft import Draft
from ship_tui.application.next_game import next_level
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.game import Player, Setup, State
from ship_tui.i18n import _
from ship_tui.plain import brief, console, descriptions, prompts
from ship_tui.plain.answers import Answer
from ship_tui.plain.general_commands import GeneralCommands
from ship_tui.plain.new_game import NewGame
from ship_tui.plain.play import Play
from ship_tui.storage.errors import MovedOn
from ship_tui.summary import one_on_one
from ship_tui.text import help
from ship_tui.text.commentary import about_the_voyage
from ship_tui.text.result import against


class PlainApp:
    def __init__(self, service: GameService) -> None:
        self._service = service
        self._notices = service.notices
        self._commands = GeneralCommands(service)
        self._warning = ""

    def run(self, setup: Setup | None) -> None:
        """Play until the players go. With no `setup`, ask who plays."""
        console.prepare()
        with suppress(console.Quit):
            console.say(_("Ship, Captain and Crew."))
            self._first_game(setup)
            while session := self._service.session:
                self._play(session)
            self._tell_notices()

    def _first_game(self, setup: Setup | None) -> None:
        options, newcomers = self._service.options, not self._service.last_setup
        if options.resume:
            self._service.resume()
        self._tell_notices()
        if not (setup or self._service.session):
            setup = self._ask(options.draft(), options.players, options.daily)
        elif setup:
            setup = replace(setup, rules=self._service.as_flagged(setup.rules))
        if setup and newcomers and not self._service.options.brief:
            console.say(*help.steps(setup.rules))
        console.say("" if setup else _("The saved game goes on."))
        console.say(brief.how_it_works() if options.brief else prompts.always())
        if setup:
            self._start(setup)

    def _ask(
        self, draft: Draft, computers: Sequence[Player] = (), daily: bool = False
    ) -> Setup | None:
        """Ask for a setup. Returns None if a saved game was resumed."""
        if not draft.has_ante or not self._service.session:
            draft.set_currency(self._service.usual_currency or "")
        before = self._service.session
        entry = self._service.unfinished()
        interrupted = self._service.is_interrupted(entry)
        if entry:
            console.say(descriptions.unfinished(entry, interrupted))

        def resume() -> bool:
            self._service.resume(entry.id if entry else "")
            self._tell_notices()
            return self._service.session is not before

        return NewGame(self._service, self._commands, draft, computers, daily).ask(
            resume, interrupted
        )

    def _start(self, setup: Setup) -> None:
        if pair := one_on_one(setup.players):
            console.say(against(self._service.history.games(), *pair))
        self._service.start(setup)

    def _play(self, session: Session) -> None:
        play = Play(session, self._service, self._commands)
        state = session.game.state
        console.say(descriptions.rules_now(state), descriptions.company(state))
        console.say(about_the_voyage(state))
        play.narrator.tell_position()
        while self._service.session is session:
            self._tell_notices()
            try:
                if again := play.step():
                    self._play_again(session.game.state, again)
            except MovedOn:
                self._service.reload(session, entry_lost=True)
                play.tell_change()

    def _play_again(self, last: State, wish: Answer) -> None:
        if wish is Answer.REMATCH:
            self._service.rematch(last)
        elif wish is Answer.NEXT_LEVEL:
            self._service.rematch(last, next_level(last))
        elif setup := self._ask(Draft(last.rules, last.setup.real_dice, {})):
            self._start(setup)

    def _tell_notices(self) -> None:
        """Print each new notice or warning once."""
        if (text := self._notices.text) != self._warning:
            console.say(text)
        self._notices.post(None)
        if self._warning and not self._notices.text:
            console.say(_("The game is being saved again."))
        self._warning = self._notices.text
