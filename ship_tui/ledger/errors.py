"""The errors for refused changes to payments."""

from datetime import date

from ship_tui.game.errors import Explained


class Refused(Explained):
    """A change to the payments was refused. The tab is unchanged."""


class UnknownName(Refused):
    """Nobody on this tab has that name."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class AmbiguousName(Refused):
    """What was typed could mean any of these people."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names


class PaidSinceCombining(Refused):
    """Tabs are not separated while a payment that was recorded on them together stands."""


class NotCombined(Refused):
    """There is no combining to undo."""


class DifferentCurrencies(Refused):
    """Only tabs of one currency are combined."""


class NothingToTakeBack(Refused):
    """This window has no action left to undo."""


class NothingToPutBack(Refused):
    """Nothing has been taken back since the latest action."""


class PaysOneself(Refused):
    """The payer and the payee are the same."""


class BadAmount(Refused):
    """A payment is more than nothing, and whole if it is in whole coins."""

    def __init__(self, in_hundredths: bool) -> None:
        super().__init__(in_hundredths)
        self.in_hundredths = in_hundredths


class WhichCurrency(Refused):
    """What was typed could mean tabs in several currencies."""


class BadDate(Refused):
    """What was typed is no date."""


class NoSuchTab(Refused):
    """That night has no tab, or none in that currency."""

    def __init__(self, night: date, currency: str | None) -> None:
        super().__init__(night, currency)
        self.night = night
        self.currency = currency


class OtherCurrency(Refused):
    """An amount was typed with another currency than the tab's."""

    def __init__(self, currency: str) -> None:
        super().__init__(currency)
        self.currency = currency


class TabChanged(Refused):
    """The tab has changed since it was shown."""


class NotStored(Refused):
    """The payment could not be saved, or a game that it is for. Its `__cause__` says why."""
