"""A player leaving the table, with or without settling up."""

from ship_tui.application.payments import PaymentService
from ship_tui.application.session import Session
from ship_tui.game import Leave
from ship_tui.text import money, questions


class Leaving:
    def __init__(self, payments: PaymentService, session: Session, leave: Leave) -> None:
        self._payments, self._session, self._leave = payments, session, leave
        self._after = session.game.state.between_turns().after(leave)
        self._offer = payments.pay_off(session, self._after, leave.player)

    def question(self) -> questions.Question:
        """Return what to ask first. Its second answer, if it has one, is to leave paid."""
        after, player, offer = self._after, self._leave.player, self._offer
        if not offer:
            return questions.leaving(after, player)
        night = money.whole_night(offer.tab, after, player)
        return questions.leaving(after, player, offer.debts, night)

    def leave_paid(self) -> None:
        """Make the move and record the payments. Raises `Refused` if the tab has changed."""
        if self._offer:
            self._payments.leave_paid(self._session, self._leave, self._offer)
