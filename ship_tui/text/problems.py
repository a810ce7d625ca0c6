"""What is wrong with a setup, a typed line or the stored data."""

import os
import sqlite3

from ship_tui.game import InvalidSetup, errors
from ship_tui.game.money import HUNDREDTH, MAX_ANTE, MAX_CURRENCY
from ship_tui.game.names import MAX_NAME, printable
from ship_tui.game.setup import PLAYERS
from ship_tui.i18n import _, amount, date, ngettext, number
from ship_tui.storage import errors as faults
from ship_tui.storage.errors import Reason, SatTogether, StorageFault
from ship_tui.text.numbers import NotANumber

UNREADABLE = "\N{REPLACEMENT CHARACTER}"
"""What stands for bytes that are not UTF-8."""
MAX_INPUT = 4000
"""A full table of the longest names takes about a fifth of this many characters."""


def too_long() -> str:
    return _("Too long: a line or a paste has at most {n} characters.", n=number(MAX_INPUT))


def not_utf8() -> str:
    return _("That could not be read. The text must be UTF-8.")


def setup_problem(error: InvalidSetup) -> str:
    match error:
        case errors.BadAnte():
            low, high = amount(HUNDREDTH), number(MAX_ANTE)
            return _(
                "An ante is from {low} to {high}, with at most two decimals.", low=low, high=high
            )
        case errors.BadCurrency():
            return _("A currency has at most {n} characters, and no digits.", n=MAX_CURRENCY)
        case NotANumber(limits=limits) | errors.OutOfRange(limits=limits):
            low, high = number(limits[0]), number(limits[-1])
            return _("Use a whole number from {low} to {high}.", low=low, high=high)
        case errors.TooFewPlayers():
            return _("It takes at least two players.")
        case errors.TooManyPlayers():
            return _("The table has room for at most {n} players.", n=PLAYERS[-1])
        case errors.NameTooLong():
            return _("Too long: a name has at most {n} characters.", n=MAX_NAME)
        case errors.NameTaken(name=name):
            return _("Already taken: {name} has that name.", name=name)
        case errors.BadName():
            return _("Type a name.")
        case errors.NeedsAnte():
            return _("Splitting a pot needs an ante, as the house's one coin cannot be shared.")
        case errors.AnteAndTarget():
            return _("An ante cannot go with a target. Choose an open end.")
    raise error


def fault_cause(fault: StorageFault) -> str:
    if isinstance(fault, faults.NewerFormat | faults.NewerGame):
        return _("the data is from a newer version of ship-tui")
    if isinstance(fault, faults.NoHome):
        return _("there is no home folder to keep it in")
    if not isinstance(fault, faults.Unavailable):
        return _("the game is damaged")
    cause, version = printable(str(fault.cause)), sqlite3.sqlite_version
    return {
        Reason.SQLITE_TOO_OLD: _(
            'SQLite {version} may be too old, and says "{cause}"', version=version, cause=cause
        ),
        Reason.LOCKED: _("another program has locked the data"),
        Reason.READ_ONLY: _("the data folder or file is read-only"),
        Reason.FULL: _("the disk is full"),
        Reason.FULL_OR_FAILING: _("the disk is full or failing"),
        Reason.UNKNOWN: cause,
    }[fault.reason()]


def not_saved(fault: StorageFault) -> str:
    return _("This game is not being saved: {cause}.", cause=fault_cause(fault))


def never_saved(games: int, fault: StorageFault) -> str:
    return ngettext(
        "{n} game could not be saved: {cause}.",
        "{n} games could not be saved: {cause}.",
        games,
        cause=fault_cause(fault),
    )


def not_read(fault: StorageFault) -> str:
    return _("Saved games are left untouched and unread: {cause}.", cause=fault_cause(fault))


def not_changed(fault: StorageFault) -> str:
    return _("That change was not saved: {cause}.", cause=fault_cause(fault))


def kept_aside(path: os.PathLike[str]) -> str:
    return _(
        "The saved data was damaged, so games and payments may be missing. It is kept in {path}",
        path=printable(os.fspath(path)),
    )


def data_deleted() -> str:
    return _("The saved data was deleted, so earlier games and payments may be missing.")


def damaged_games(n: int) -> str:
    return ngettext(
        "{n} saved game is damaged and cannot be opened.",
        "{n} saved games are damaged and cannot be opened.",
        n,
    )


def newer_game() -> str:
    return _("That game needs a newer version of ship-tui, and is left as it is.")


def deleted() -> str:
    return _("This game was deleted in another window.")


def moved_on() -> str:
    return _("This game went on in another window.")


def on_no_tab() -> str:
    return _("This is a copy of a game that went on in another window. It is on no tab.")


def sat_together(old: str, new: str, clash: SatTogether) -> str:
    return _(
        "{old} and {new} both sat in the game of {date}, so they are two people.",
        old=old,
        new=new,
        date=date(clash.started),
    )
