"""An evening as lines of text: which game is in play, and what is said about saving it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ship_tui.evening import Evening
from ship_tui.game import Rules, Setup
from ship_tui.i18n import _
from ship_tui.plain import console
from ship_tui.plain.play import Play
from ship_tui.plain.seating import ask_players
from ship_tui.session import Session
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
            play = self._first_game(setup, rules)
            while True:
                self._tell_notices()
                play = self._step(play)

    def _first_game(self, setup: Setup | None, rules: Rules) -> Play:
        flags, newcomers = self._flags, not self._evening.last_setup
        session = self._evening.latest() if "resume" in flags else None
        self._tell_notices()
        if session:
            console.say(_("The saved game goes on."), prompts.always())
            return self._join(session)
        if not setup:
            setup = Setup(ask_players(flags.get("players", ())), rules, "real_dice" in flags)
        if newcomers:
            console.say(*help.steps(setup.rules))
        console.say(prompts.always())
        return self._join(self._evening.start(setup))

    def _step(self, play: Play) -> Play:
        """Returns the game that is in play afterwards."""
        try:
            wish = play.step()
        except MovedOn:
            return self._catch_up(play)
        if wish is None:
            return play
        setup = play.session.game.state.rematch()
        if wish is Answer.NEW:
            setup = replace(setup, players=ask_players())
        return self._join(self._evening.start(setup))

    def _join(self, session: Session) -> Play:
        self._evening.sit(session)
        state, play = session.game.state, Play(session, self._notices)
        console.say(spoken.game_rules(session.game.setup), spoken.company(state))
        play.narrator.tell_position()
        return play

    def _catch_up(self, play: Play) -> Play:
        """Leave a game that another app has played on in, and join it where it is now."""
        with self._notices.reporting():
            session = Session.open(self._evening.logbook, play.session.page.id)
            console.say(_("This game went on in another window. This is where it is now."))
            return self._join(session)
        # Otherwise a computer would try its move again for ever.
        play.hold_computers()
        return play

    def _tell_notices(self) -> None:
        """A notice is told once. So is a warning, which is all that outlasts being dismissed."""
        if (text := self._notices.text) != self._warning:
            console.say(text)
        self._notices.post(None)
        if self._warning and not self._notices.text:
            console.say(_("The game is being saved again."))
        self._warning = self._notices.text
