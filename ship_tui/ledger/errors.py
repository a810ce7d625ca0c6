"""Why a payment is not recorded, or not taken back. Errors carry data; the interface words them."""

from ship_tui.game.errors import Explained


class Refused(Explained):
    """The tab is as it was."""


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


class PaidSince(Refused):
    """A void payment is not restored if another between its two people has been recorded since."""

    def __init__(self, one: str, other: str) -> None:
        super().__init__(one, other)
        self.one = one
        self.other = other


class PaysOneself(Refused):
    """It takes two."""


class BadAmount(Refused):
    """A payment is a whole number of coins, and at least one."""


class MoreThanOwed(Refused):
    """A payment is at most what its payer's open lines add up to."""

    def __init__(self, name: str, owes: int) -> None:
        super().__init__(name, owes)
        self.name = name
        self.owes = owes


class TabChanged(Refused):
    """What was shown is no longer so."""


class NotStored(Refused):
    """The payment could not be saved, or a game that it is for. Its `__cause__` says why."""
