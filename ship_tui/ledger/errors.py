"""The errors for refused changes to payments."""

from ship_tui.game.errors import Explained
from ship_tui.game.money import Money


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


class PaidSince(Refused):
    """A void payment is not restored if another between its two people has been recorded since."""

    def __init__(self, one: str, other: str) -> None:
        super().__init__(one, other)
        self.one = one
        self.other = other


class PaysOneself(Refused):
    """The payer and the payee are the same."""


class BadAmount(Refused):
    """A payment is more than nothing, and whole unless the tab is in hundredths."""

    def __init__(self, in_hundredths: bool) -> None:
        super().__init__(in_hundredths)
        self.in_hundredths = in_hundredths


class NoSuchDebt(Refused):
    """No night's tab tells the one to pay the other."""

    def __init__(self, payer: str, payee: str) -> None:
        super().__init__(payer, payee)
        self.payer = payer
        self.payee = payee


class WhichCurrency(Refused):
    """Two people have debts in several currencies, and an amount does not say which it is in."""


class OtherCurrency(Refused):
    """An amount was typed with another currency than the debt's."""

    def __init__(self, currency: str) -> None:
        super().__init__(currency)
        self.currency = currency


class MoreThanOwed(Refused):
    """A payment is at most what its payer's open lines add up to."""

    def __init__(self, name: str, owes: Money) -> None:
        super().__init__(name, owes)
        self.name = name
        self.owes = owes


class TabChanged(Refused):
    """The tab has changed since it was shown."""


class NotStored(Refused):
    """The payment could not be saved, or a game that it is for. Its `__cause__` says why."""
