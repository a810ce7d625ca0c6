"""The commands that need no game, and so also work while the app asks who plays."""

from dataclasses import replace

from ship_tui.application.service import GameService
from ship_tui.i18n import _
from ship_tui.plain import brief, console
from ship_tui.plain.answers import Answer, Command
from ship_tui.plain.payment_commands import PaymentCommands
from ship_tui.text.records import read_out


class GeneralCommands:
    def __init__(self, service: GameService) -> None:
        self._service = service
        self.payments = PaymentCommands(service)

    def answer(self, answer: Command | None, rest: str) -> bool:
        """Return whether the line was one of these commands."""
        service = self._service
        if self.payments.answer(answer, rest):
            return True
        match answer, rest:
            case Answer.RECORDS, "":
                console.say(*read_out(service.history.records(service.history.games())))
            case Answer.BRIEF | Answer.BRIEF_OFF, "":
                service.options = replace(service.options, brief=answer is Answer.BRIEF)
                console.say(brief.how_it_works() if service.options.brief else _("Brief is off."))
            case _:
                return False
        return True
