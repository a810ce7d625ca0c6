"""What both views say when a game has ended, apart from its scores."""

from collections.abc import Iterable, Iterator, Sequence

from ship_tui.analysis.review import Verdict, reviewing
from ship_tui.application.history import History
from ship_tui.application.session import Session
from ship_tui.i18n import _
from ship_tui.ledger.nights import tonight
from ship_tui.stats.players import streak
from ship_tui.summary import Entry, summary_of
from ship_tui.text import money, result, voyage
from ship_tui.text.commentary import sentences


class GameEnd:
    """The news at a game's end. The caller loads the games, as there may be thousands."""

    def __init__(self, history: History, session: Session) -> None:
        self._history, self._state, self._saved = history, session.game.state, session.saved
        self._game = session.game
        self.tab = history.tab_with(session)

    def settling_up(self) -> list[str]:
        """Return a title and what is still to pay, or nothing if the game had no ante."""
        if not (tab := self.tab):
            return money.game_alone(self._state)
        title = money.title(tab, tonight())
        title = _("{tab}, less what is paid", tab=title) if tab.payments else title
        return [title, *money.to_pay(tab), *filter(None, [money.damage(tab)])]

    def earlier_nights(self) -> str:
        """Say if earlier tabs could be combined with this one. That takes reading them all."""
        return money.not_ticked(self._history.earlier_open(self.tab)) if self.tab else ""

    def to_copy(self) -> list[str]:
        """Return the text to copy: the night's tab, or else the game's result."""
        if self._state.setup.voyage:
            return voyage.for_a_chat(self._state, self.streak(), self._verdict())
        return money.for_a_chat(self.tab) if self.tab else result.for_a_chat(self._state)

    def streak(self) -> int:
        voyages = self._history.voyages(self._state.name(0)) if self._state.setup.voyage else ()
        return streak(voyages, tonight())

    def about_the_voyage(self, days: int) -> str:
        """Judging the choices takes the solver, so the caller reads the `streak` beforehand."""
        if not self._state.setup.voyage:
            return ""
        return sentences(*voyage.ending(self._state, days, self._verdict()))

    def _verdict(self) -> Verdict:
        *_steps, review = reviewing(self._game.states, self._game.moves)
        return review.verdicts[0]

    def games_of_the_night(self) -> Iterator[Entry]:
        return self._history.games_of(self._saved.night)

    def wins(self, night: Iterable[Entry]) -> str:
        """Count the night's wins, unless a lasting score says more."""
        if summary_of(self._state).one_on_one:
            return ""
        return result.nights_wins(self._state, night, self._saved.night == tonight())

    def every_game(self) -> Iterator[Entry]:
        return map(self._history.logbook.with_its_pots, self._history.games())

    def records(self, every_game: Sequence[Entry]) -> list[str]:
        """Announce any broken records, and give the lasting score against a computer."""
        game = self._saved.entry(self._state)
        pair = game.summary and game.summary.one_on_one
        score = [result.against(every_game, *pair)] if pair else []
        return [*result.records(game, every_game), *score]
