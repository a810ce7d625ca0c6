"""Words table changes, and the notes beside players' names."""

from collections.abc import Container

from ship_tui.game import (
    EndNow,
    HandOver,
    Join,
    LastRound,
    Later,
    Leave,
    PassTo,
    Phase,
    Rename,
    Reseat,
    SetAnte,
    SitOut,
    State,
)
from ship_tui.game.moves import TableChange
from ship_tui.game.names import name_key
from ship_tui.i18n import _
from ship_tui.text.commentary import names, sentences
from ship_tui.text.rules import level_name, total


def change_news(before: State, change: TableChange, after: State) -> str:
    news, waiting = _what_changed(before, change, after), after.waiting
    kept = tuple(player for player in before.waiting if player in waiting)
    reordered = waiting[1:] and kept != waiting
    if reordered and isinstance(change, Reseat | PassTo | Leave) and before.round == after.round:
        # The cup follows the seats again, which cancels anyone's Later.
        first, last = after.name(waiting[0]), after.name(waiting[-1])
        return sentences(news, _("{name} is next, and {last} is last.", name=first, last=last))
    return news


def _what_changed(before: State, change: TableChange, after: State) -> str:
    match change:
        case Rename(player, name):
            return _("{old} is now {new}.", old=before.name(player), new=name)
        case Join():
            return _arrival(before, after)
        case Leave(player):
            back = (
                sorted(before.sitting_out & after.in_this_round)
                if before.round == after.round
                else []
            )
            brought_in = _("Back in this round: {names}.", names=names(after, back)) if back else ""
            return sentences(_farewell(after, player), brought_in)
        case Later():
            return _("{name} plays last in this round.", name=before.name(before.turn.player))
        case PassTo(player) if before.fresh and not (
            after.rules.start_moves_on or after.last_round
        ):
            return _("{name} starts this round, and those after it.", name=after.name(player))
        case PassTo(player) if before.fresh:
            return _("{name} starts this round.", name=after.name(player))
        case PassTo(player):
            return _("The cup is passed to {name}.", name=after.name(player))
        case Reseat(player, neighbour):
            if neighbour is None:
                return _("{name} now sits first.", name=after.name(player))
            name, other = after.name(player), after.name(neighbour)
            return _("{name} now sits after {other}.", name=name, other=other)
        case SitOut(player) if after.cup_at[:3] != before.cup_at[:3]:
            return _("{name} sat out round {n}.", name=after.name(player), n=before.round)
        case SitOut(player):
            return _("{name} sits out this round.", name=after.name(player))
        case SetAnte():
            ante = total(after.rules, after.rules.ante)
            if after.fresh:
                return _("The ante is {ante} from this round.", ante=ante)
            return _("The ante is {ante} from the next round.", ante=ante)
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
        return _return(after, player)
    name, start = after.name(-1), after.head_starts[-1]
    if start:
        return _("{name} joins, with a head start of {n}.", name=name, n=start)
    return _("{name} joins, and plays last in this round.", name=name)


def _return(state: State, player: int) -> str:
    name = state.name(player)
    if not state.last_round:
        return _("{name} is back, and rolls from the next round.", name=name)
    if state.rules.plays_last_pot:
        return _("{name} is back, but rolls only if this last pot carries over.", name=name)
    return _("{name} is back, and their total counts, but no round is left to roll in.", name=name)


def uneven_turns(state: State) -> str:
    """Warn if ending now would cut a round short."""
    return "" if state.between_turns().fresh else _("Some have had more turns than others.")


def _farewell(state: State, player: int) -> str:
    name, coins = state.name(player), state.totals[player]
    left = _("{name} has left the table with {total}.", name=name, total=total(state.rules, coins))
    if coins < 0:
        left = _(
            "{name} has left the table {total} down.", name=name, total=total(state.rules, -coins)
        )
    best = max(state.scores[player], default=None)
    return left if best is None else sentences(left, _("Best turn: {n}.", n=best))


def about_renaming(name: str, earlier: Container[str]) -> str:
    """Warn if the name stays in `earlier` games on the tab."""
    warning = _(
        "The night's other games keep {name}, as another person. The logbook renames in all.",
        name=name,
    )
    return warning if name_key(name) in earlier else ""


def note(state: State, player: int) -> str:
    has_the_cup = state.phase is Phase.TURN and player == state.turn.player
    return _("has the cup") if has_the_cup else standing(state, player)


def standing(state: State, player: int) -> str:
    if player in state.left:
        return _("left")
    if player in state.sitting_out and not state.winners:
        return _("sits out")
    return _("head start {n}", n=start) if (start := state.head_starts[player]) else ""
