"""An evening as lines of text: which game is in play, and what is said about saving it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ship_tui.evening.evening import Evening
from ship_tui.evening.session import Session
from ship_tui.game import Rules, Setup
from ship_tui.i18n import _
from ship_tui.plain import console
from ship_tui.plain.play import Play
from ship_tui.plain.seating import ask_players
from ship_tui.storage.errors import MovedOn
from ship_tui.words import help, prompts, spoken
from ship_tui.words.answers import Answer


class PlainApp:
    def __init__(self, evening: Evening, flags: Mapping[str, Any]) -> None:
        self._evening = evening
        self._notices = evening.notices
        self._flags = flags
        self._warning = ""

    def run(self, setup: Setup | None, rules: Rules) -> None:
        """Play until the players go. With no `setup`, ask who plays a game by these `rules`."""
        with suppress(console.Quit):
            console.say(_("Ship, Captain and Crew."))
            self._first_game(setup, rules)
            while session := self._evening.session:
                self._play(session)

    def _first_game(self, setup: Setup | None, rules: Rules) -> None:
        flags, newcomers = self._flags, not self._evening.last_setup
        if "resume" in flags:
            self._evening.resume()
        self._tell_notices()
        if self._evening.session:
            console.say(_("The saved game goes on."), prompts.always())
            return
        if not setup:
            setup = Setup(ask_players(flags.get("players", ())), rules, "real_dice" in flags)
        if newcomers:
            console.say(*help.steps(setup.rules))
        console.say(prompts.always())
        self._evening.start(setup)

    def _play(self, session: Session) -> None:
        """For as long as this is the game in play."""
        play = Play(session, self._notices)
        console.say(spoken.game_rules(session.game.setup), spoken.company(session.game.state))
        play.narrator.tell_position()
        while self._evening.session is session:
            self._tell_notices()
            try:
                if wish := play.step():
                    setup = session.game.state.rematch()
                    players = ask_players() if wish is Answer.NEW else setup.players
                    self._evening.start(replace(setup, players=players))
            except MovedOn:
                self._evening.catch_up()
                self._tell_notices()
                play.paused = True

    def _tell_notices(self) -> None:
        """A notice is told once. So is a warning, which is all that outlasts being dismissed."""
        if (text := self._notices.text) != self._warning:
            console.say(text)
        self._notices.post(None)
        if self._warning and not self._notices.text:
            console.say(_("The game is being saved again."))
        self._warning = self._notices.text
