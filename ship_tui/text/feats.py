"""Words the logbook's records."""

from collections.abc import Iterable, Iterator

from ship_tui.i18n import _, date, listed, ngettext
from ship_tui.stats.feats import Feat, Holder, Kind
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.rules import coins

_MOST_HOLDERS = 3


def title(feat: Feat) -> str:
    if feat.rounds:
        return ngettext("Best game of {n} round", "Best game of {n} rounds", feat.rounds)
    return {
        Kind.GAME: _("Best game"),
        Kind.RUN: _("Most wins in a row"),
        Kind.TWELVES: _("Most twelves in a game"),
        Kind.POT: _("Biggest pot"),
    }[feat.kind]


def figure(feat: Feat) -> str:
    n = int(feat.figure)
    return {
        Kind.GAME: ngettext("{n} point", "{n} points", n),
        Kind.RUN: ngettext("{n} win", "{n} wins", n),
        Kind.TWELVES: ngettext("{n} twelve", "{n} twelves", n),
        Kind.POT: coins(feat.figure, feat.currency),
    }[feat.kind]


def when(holder: Holder) -> str:
    day = date(holder.when)
    return _("{date}, and still going", date=day) if holder.goes_on else day


def named_holders(feat: Feat) -> list[Holder]:
    return list(feat.holders.values())[:_MOST_HOLDERS]


def notes(feat: Feat) -> list[str]:
    """Say how to set a record that nobody holds, or how many more hold it."""
    how = {
        Kind.GAME: _("Finish a game to set it!"),
        Kind.RUN: _("Win twice to set it!"),
        Kind.TWELVES: _("Sail with 12 to set it!"),
        Kind.POT: _("Take a pot to set it!"),
    }[feat.kind]
    more = len(feat.holders) - _MOST_HOLDERS
    if more > 0:
        return [_("Shared with {n} more.", n=more)]
    return [] if feat.holders else [how]


def read_out(feats: Iterable[Feat]) -> Iterator[str]:
    for feat in feats:
        who = [f"{holder.name} ({when(holder)})" for holder in named_holders(feat)]
        held = _("{figure}, by {names}", figure=figure(feat), names=listed(who)) if who else ""
        yield sentences(f"{title(feat)}:", sentence(held), *notes(feat))
