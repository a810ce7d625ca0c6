"""Why a payment is not recorded, or not taken back. Errors carry data; the interface words them."""


class Refused(Exception):
    """The tab is as it was."""


class NotOfTheNight(Refused):
    """Nobody on this tab has that name."""


class PaysOneself(Refused):
    """It takes two."""


class BadAmount(Refused):
    """A payment is a whole number of coins, and at least one."""


class MoreThanOwed(Refused):
    """A payment is at most what its payer owes."""

    def __init__(self, name: str, owes: int) -> None:
        super().__init__(name, owes)
        self.name = name
        self.owes = owes


class TabChanged(Refused):
    """What was shown is no longer so."""


class NotStored(Refused):
    """The payment could not be saved, or a game that it is for. Its `__cause__` says why."""
