"""Starts, resumes and closes games during one run of the app."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ship_tui.application.draft import Preset
from ship_tui.application.history import History
from ship_tui.application.next_game import taking_turns
from ship_tui.application.notices import Notices
from ship_tui.application.options import Options
from ship_tui.application.payments import PaymentService, TabIds
from ship_tui.application.seating import named
from ship_tui.application.session import Session
from ship_tui.game import InvalidSetup, LastPot, Level, Player, Rules, Setup, State
from ship_tui.game.dice import next_seed
from ship_tui.game.observable import Observable
from ship_tui.game.setup import renamed
from ship_tui.i18n import _
from ship_tui.ledger.errors import NotStored
from ship_tui.ledger.nights import night_in, tonight
from ship_tui.storage import settings
from ship_tui.storage.errors import DeletedGame, MovedOn, StorageFault
from ship_tui.storage.logbook import Logbook, rename
from ship_tui.summary import Entry, one_on_one
from ship_tui.text import money, problems

# An unfinished game that was played within this many seconds is suggested first.
_RECENTLY = 12 * 60 * 60


class GameService(Observable):
    """Notifies its observers of every move, and when another game is opened.

    A game that could not be saved is kept and retried until the app ends.
    """

    def __init__(self, logbook: Logbook, options: Options) -> None:
        super().__init__()
        self.logbook = logbook
        self.notices = Notices(logbook.database)
        self.session: Session | None = None
        self.renames: list[tuple[str, str]] = []
        """Each old and new name, as they were changed in the logbook."""
        self._seed: int | None = options.seed
        self.options = options
        self._has_played = False
        self._unsaved: list[Session] = []
        self.history = History(logbook, self.notices, self._not_saved)
        self.payments = PaymentService(logbook, self._save_the_tabs, self._follow_the_currency)
        self._copy_told_of = ""
        self.settings, self.last_setup = settings.Settings(), None
        with self.notices.reporting():
            self.settings, self.last_setup = settings.recall(logbook.database)
        self.for_this_run: dict[str, str] = {}
        """The flags that override a setting, by its name."""
        for name, value, flag in (
            ("language", options.lang, "--lang"),
            ("animation", "off" if options.no_animation else None, "--no-animation"),
        ):
            if value and value != getattr(self.settings, name):
                self.settings, self.for_this_run[name] = self.settings.with_value(name, value), flag

    def start(self, setup: Setup) -> None:
        """Start a game, and remember its setup for the next form."""
        if setup.voyage:
            self._start_voyage(setup)
        else:
            self._start(setup, setup)

    def rematch(self, state: State, level: Level | None = None) -> None:
        """Play again at the latest ante. The form keeps the one that was typed into it.

        With a `level`, a computer of that level takes the place of the one that played.
        """
        setup = state.rematch()
        players = named([Player("", level) if level and p.level else p for p in setup.players])
        self._start(
            replace(setup, players=players), replace(self._for_the_form(state), players=players)
        )

    @property
    def usual_currency(self) -> str | None:
        """The currency of a new game that names none: the flags', or else the night's latest."""
        flagged: str | None = self.options.given_rules.get("currency")
        return self.history.tonights_currency() if flagged is None else flagged

    def as_flagged(self, rules: Rules) -> Rules:
        """Complete the rules that the flags give."""
        return replace(rules, currency=self.usual_currency or "") if rules.ante else rules

    def session_of(self, game_id: str) -> Session:
        """Read a stored game. Raises `StorageFault` if it is deleted or unreadable."""
        return Session.open(self.logbook, game_id, self.payments)

    def unfinished(self) -> Entry | None:
        with self.notices.reporting():
            return next((entry for entry in self.logbook.unfinished() if entry.summary), None)
        return None

    def is_interrupted(self, unfinished: Entry | None) -> bool:
        """Whether the app was probably restarted in the middle of that game."""
        another = self._has_played or self.options.describes_a_game
        return bool(unfinished and not another and abs(time.time() - unfinished.played) < _RECENTLY)

    def resume(self, game_id: str = "") -> None:
        """Open that game, or the latest unfinished one. A failure posts a notice."""
        with self.notices.reporting():
            if game_id:
                self.open_game(self.session_of(game_id))
                return
            session, damaged = Session.latest(self.logbook, self.payments)
            if session:
                self.open_game(session)
            if damaged:
                self.notices.post(partial(problems.damaged_games, damaged))
            elif not session:
                self.notices.post(lambda: _("There is no unfinished game to continue."))

    def open_game(self, session: Session | None) -> None:
        self._release_game()
        self.session = session
        if session:
            self._has_played = True
            session.game.subscribe(self._after_move)
        self._after_move()
        tab_id = session.saved.tab_id if session else ""
        if tab_id and (night := night_in(tab_id)) != tonight():
            self.notices.post(partial(money.on_an_earlier_tab, night))

    def close_game(self) -> None:
        self.open_game(None)

    def catch_up(self) -> bool:
        """Reload the game if another window changed it, and return whether it had.

        Both views call this before they act on input.
        """
        if session := self._stale_session():
            self.reload(session)
        self._follow_the_currency()
        return session is not None

    def reload(self, session: Session, entry_lost: bool = False) -> None:
        """Reload a game. If the turn has changed, post a notice that blocks input."""
        before, unanswered = session.game.state.to_play, self.notices.needs_answer
        with self.notices.reporting():
            try:
                session.reload(lambda: _("This game was changed in another window."))
            except DeletedGame:
                if session is self.session:
                    self.close_game()
                self.notices.post(problems.deleted, needs_answer=True)
                return
            if entry_lost or unanswered or session.game.state.to_play != before:
                self.notices.post(problems.moved_on, needs_answer=True)

    def delete(self, game_id: str) -> None:
        """Delete a game. The one in play stays open until the logbook is closed."""
        with self.notices.reporting(problems.not_changed):
            self.logbook.delete(game_id)
            if self.session and self.session.saved.id == game_id:
                self.session.deleted = True

    def rename(self, old: str, new: str) -> None:
        """Rename a person in every stored game, and in the last setup."""
        with self.notices.reporting(problems.not_changed):
            rename(self.logbook, old, new)
            self.renames.append((old, new))
            if session := self._stale_session():
                session.reload()
            with suppress(InvalidSetup):
                if last := self.last_setup:
                    self._remember_setup(replace(last, players=renamed(last.players, old, new)))

    def change_setting(self, name: str, value: str) -> None:
        self.settings = self.settings.with_value(name, value)
        with self.notices.reporting(problems.not_changed):
            self.for_this_run.pop(name, None)
            settings.remember(self.logbook.database, name, value)

    def end(self) -> list[str]:
        """Retry failed saves, and return the messages to print on exit."""
        session = self.session
        self._save_the_unsaved()
        self._release_game()
        aside = self.logbook.database.kept_aside
        words = [problems.kept_aside(aside)] if aside else []
        if faults := [each.fault for each in self._unsaved if each.fault]:
            words.append(problems.never_saved(len(faults), faults[-1]))
        if session and not (session.fault or session.deleted or session.game.state.winners):
            command = "ship-tui --plain --resume" if self.options.plain else "ship-tui --resume"
            if self.options.brief:
                command += " --brief"
            if "language" in self.for_this_run:
                command += f" --lang {self.settings.language}"
            words.append(_("The game is saved. To go on with it: {command}", command=command))
        return words

    def _start(self, setup: Setup, for_the_form: Setup) -> None:
        self._release_game()
        # A rematch of an old game, whose last pot lapsed, is played by today's rule.
        rules = replace(setup.rules, last_pot=LastPot.PLAYED)
        seed, self._seed = self._seed, next_seed(self._seed)
        setup = taking_turns(replace(setup, rules=rules, seed=seed), self.last_setup)
        session = Session.start(self.logbook, setup, self.payments)
        self._remember_setup(
            replace(for_the_form, seed=seed, first=setup.first), bool(session.fault)
        )
        self.open_game(session)

    def _start_voyage(self, setup: Setup) -> None:
        """Continue the person's try if they left one. Only their first counts."""
        person, last = setup.players[0], self.last_setup
        tries = [e for e in self.history.voyages(person.name) if e.terms.voyage == setup.voyage]
        if left := next((entry for entry in tries if not entry.finished), None):
            self.resume(left.id)
            return
        self._release_game()
        session = Session.start(self.logbook, replace(setup, practice=bool(tries)), self.payments)
        # The form goes on with that person's own computer, and offers the voyage beside it.
        if not (last and one_on_one(last.players) and person in last.players):
            alone = Setup(named(Preset.ALONE.seat([person])))
            self._remember_setup(alone, bool(session.fault))
        self.open_game(session)

    def _for_the_form(self, state: State) -> Setup:
        setup, last = state.rematch(), self.last_setup
        if setup.rules.ante and last and last.rules.ante:
            return replace(setup, rules=replace(setup.rules, ante=last.rules.ante))
        return setup

    def _save_the_tabs(self, tab_ids: TabIds) -> None:
        """A payment is not recorded unless the games that it is for are."""
        self.save_all()
        for session in self._not_saved():
            if session.saved.tab_id and (tab_ids is None or session.saved.tab_id in tab_ids):
                raise NotStored from session.fault

    def _follow_the_currency(self) -> None:
        with suppress(StorageFault):
            if session := self.session:
                label = session.saved.currency()
                if label is not None and label != session.game.state.rules.currency:
                    session.game.relabel(label)

    def _stale_session(self) -> Session | None:
        """Return the game in play, if what is stored of it has changed."""
        session = self.session
        # A game that cannot be read is reported when it next fails to save.
        with suppress(StorageFault):
            if session and not (session.fault or session.deleted) and session.saved.is_behind():
                return session
        return None

    def _not_saved(self) -> list[Session]:
        return [each for each in (*self._unsaved, self.session) if each and each.fault]

    def _release_game(self) -> None:
        if session := self.session:
            session.game.unsubscribe(self._after_move)
            session.recorder.retry()
            if session.fault:
                self._unsaved.append(session)
            # The next setup screen seats those who were there at the end.
            state = session.game.state
            if state.rematch().players != session.game.setup.players and not state.setup.voyage:
                self._remember_setup(self._for_the_form(state), bool(session.fault))
        self.session = None
        self.notices.saving(None)

    def _after_move(self) -> None:
        # First, so that a view whose phase is over has gone before it hears of anything else.
        self.changed()
        if session := self.session:
            if not session.fault:
                self._save_the_unsaved()
            self._tell_how_it_is_saved(session)

    def _tell_how_it_is_saved(self, session: Session) -> None:
        self.notices.saving(session.fault)
        saved = session.saved
        if session.game.setup.rules.ante and not saved.night and saved.id != self._copy_told_of:
            self._copy_told_of = saved.id
            self.notices.post(problems.on_no_tab)

    def save_all(self) -> None:
        self._save_the_unsaved()
        if self.session:
            self.session.recorder.retry()
            self._tell_how_it_is_saved(self.session)

    def _save_the_unsaved(self) -> None:
        held = len(self._unsaved)
        for session in self._unsaved:
            session.recorder.retry()
        self._unsaved = [session for session in self._unsaved if session.fault]
        if self.session and len(self._unsaved) < held:
            # So that the game in play is the latest again.
            with suppress(MovedOn):
                self.session.recorder.save()

    def _remember_setup(self, setup: Setup, failing: bool = False) -> None:
        self.last_setup = setup
        # The game's own warning already reports the fault.
        if not failing:
            with self.notices.reporting(problems.not_changed):
                settings.remember_setup(self.logbook.database, setup)
