"""A player leaving the table, with or without settling up."""

from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.game import Leave, State
from ship_tui.ledger.changes import Offer
from ship_tui.text import money, questions
from ship_tui.text.table_commands import leaving


class Leaving:
    def __init__(self, service: GameService, session: Session, after: State, player: int) -> None:
        """`after` is the state once the player has left, whether or not it has come yet."""
        self._payments, self._session = service.payments, session
        self._player = player
        self.offer: Offer | None = None
        """Their lines with those who are still at the table."""
        self.words: list[str] = []
        entry, name = session.saved.entry(after), after.name(player)
        # If their going ends the game, all settle up together.
        if entry.tab_id and not after.winners:
            tab = service.history.books([entry.tab_id]).with_games([entry]).tab(entry.tab_id)
            own = [debt for debt in tab.debts if debt.concerns(name)]
            here = [d for d in own if any(d.concerns(after.name(p)) for p in after.at_table)]
            self.offer = Offer(tab, here, session.recorder.leave_id(after)) if here else None
            rest = [debt for debt in own if debt not in here]
            self.words = money.on_leaving(tab, name, after.totals[player], here, rest)

    def question(self) -> questions.Question:
        """Return what to ask first. Its second answer, if it has one, is to leave paid."""
        ready = self._session.game.state.between_turns()
        return leaving(ready, Leave(self._player), self.words, bool(self.offer))

    def leave_paid(self) -> None:
        """Make the move and record the payments. Raises `Refused` if the tab has changed."""
        if self.offer:
            self._session.change_table(Leave(self._player), self._payments.prepare(self.offer))
