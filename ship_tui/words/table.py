"""Changes to the table, and the news of an evening."""

from collections.abc import Sequence

from ship_tui.game import EndNow, HandOver, Join, LastRound, Leave, Rename, State
from ship_tui.game.moves import TableChange
from ship_tui.i18n import _
from ship_tui.storage.codec import summary_of
from ship_tui.storage.logbook import Entry
from ship_tui.storage.tonight import BrokenRecord, broken_records, wins_tonight
from ship_tui.words.rules import level_name


def change_news(before: State, change: TableChange, after: State) -> str:
    match change:
        case Rename(player, name):
            return _("{old} is now {new}.", old=before.name(player), new=name)
        case Join():
            return _arrival(before, after)
        case Leave(player):
            return _("{name} has left the table.", name=after.name(player))
        case HandOver(player, None):
            return _("A person now plays for {name}.", name=after.name(player))
        case HandOver(player, level):
            name, computer = after.name(player), level_name(level)
            return _("A computer ({level}) now plays for {name}.", name=name, level=computer)
        case LastRound():
            return _("This is the last round.")
        case EndNow():
            return _("The game was ended.")


def _arrival(before: State, after: State) -> str:
    for player in before.left - after.left:
        return _("{name} is back, and rolls from the next round.", name=after.name(player))
    name, start = after.name(-1), after.head_starts[-1]
    if start:
        return _("{name} joins, with a head start of {n}.", name=name, n=start)
    return _("{name} joins, and plays last in this round.", name=name)


def standing(state: State, player: int) -> str:
    """What is special about a seat, if anything."""
    if player in state.left:
        return _("left")
    return _("head start {n}", n=start) if (start := state.head_starts[player]) else ""


def _tonight(wins: dict[str, int]) -> str:
    return _("Wins tonight: {wins}", wins=", ".join(f"{name}\u00a0{n}" for name, n in wins.items()))


def _record_news(record: BrokenRecord) -> str:
    figures = {"name": record.name, "n": record.cargo, "was": record.was}
    if record.everyones:
        return _("A new record! {name} shipped {n}, and the best was {was}.", **figures)
    return _("A personal best for {name}: {n}, up from {was}.", **figures)


def evening_news(state: State, earlier: Sequence[Entry], now: float) -> list[str]:
    """Tonight's wins, and the two greatest records that a finished game broke."""
    game = summary_of(state)
    wins = wins_tonight(game, earlier, now)
    news = [_tonight(wins)] if wins else []
    return news + [_record_news(record) for record in broken_records(game, earlier)[:2]]
