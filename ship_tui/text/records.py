"""Words the logbook's records."""

from collections.abc import Iterable, Iterator

from ship_tui.i18n import _, date, listed, ngettext
from ship_tui.stats.records import Holder, Kind, Record
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.rules import coins

_MOST_HOLDERS = 3


def title(record: Record) -> str:
    if record.rounds:
        return ngettext("Best game of {n} round", "Best game of {n} rounds", record.rounds)
    return {
        Kind.GAME: _("Best game"),
        Kind.RUN: _("Most wins in a row"),
        Kind.TWELVES: _("Most twelves in a game"),
        Kind.POT: _("Biggest pot"),
    }[record.kind]


def figure(record: Record) -> str:
    n = int(record.figure)
    return {
        Kind.GAME: ngettext("{n} point", "{n} points", n),
        Kind.RUN: ngettext("{n} win", "{n} wins", n),
        Kind.TWELVES: ngettext("{n} twelve", "{n} twelves", n),
        Kind.POT: coins(record.figure, record.currency),
    }[record.kind]


def when(holder: Holder) -> str:
    day = date(holder.when)
    return _("{date}, and still going", date=day) if holder.goes_on else day


def named_holders(record: Record) -> list[Holder]:
    return list(record.holders.values())[:_MOST_HOLDERS]


def notes(record: Record) -> list[str]:
    """Say how to set a record that nobody holds, or how many more hold it."""
    how = {
        Kind.GAME: _("Finish a game to set it!"),
        Kind.RUN: _("Win twice to set it!"),
        Kind.TWELVES: _("Sail with 12 to set it!"),
        Kind.POT: _("Take a pot to set it!"),
    }[record.kind]
    more = len(record.holders) - _MOST_HOLDERS
    if more > 0:
        return [_("Shared with {n} more.", n=more)]
    return [] if record.holders else [how]


def announcement(record: Record) -> str:
    names = listed([holder.name for holder in named_holders(record)])
    news = _("A new record for {names}!", names=names)
    return sentences(news, f"{title(record)}: {figure(record)}.")


def read_out(records: Iterable[Record]) -> Iterator[str]:
    for record in records:
        who = [f"{holder.name} ({when(holder)})" for holder in named_holders(record)]
        held = _("{figure}, by {names}", figure=figure(record), names=listed(who)) if who else ""
        yield sentences(f"{title(record)}:", sentence(held), *notes(record))
