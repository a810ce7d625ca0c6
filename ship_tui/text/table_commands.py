"""Declares each change to the table once, with its key and all its words, for both views."""

from collections.abc import Callable, Container, Sequence
from typing import Any, NamedTuple

from ship_tui.game import Phase, State, moves
from ship_tui.game.money import as_ante
from ship_tui.game.moves import TableChange
from ship_tui.game.names import name_key
from ship_tui.i18n import N_, _
from ship_tui.text.commentary import names, sentences
from ship_tui.text.questions import Question
from ship_tui.text.round_end import split_news
from ship_tui.text.rules import level_name, total


class TableCommand(NamedTuple):
    """In its words, `{name}` is the move's player, or else whoever has the cup."""

    move: type[TableChange]
    key: str
    label: str
    spellings: str
    """What is typed for it in `--plain`."""
    deed: str
    """What an undo says that it takes back."""
    news: str | Callable[[State, Any, State], str]
    """A sentence, or a function of the state before, the move and the state after."""
    who: str = ""
    """How `--plain` asks for the player, if the move takes one."""
    question: Callable[[State, Any], Question] | None = None
    trial: Callable[[State, int], TableChange] | None = None
    """If the move takes more than a player, one that is allowed whenever any such move is."""
    has_button: Callable[[State, int], bool] = lambda _state, _player: True
    help: str = ""
    """Its line in the help of `--plain`. Without one, only `table` lists it."""

    def for_player(self, state: State, player: int) -> TableChange:
        make: Callable[..., TableChange] = self.move
        return self.trial(state, player) if self.trial else make(*[player] * bool(self.who))


def command_for(change: TableChange) -> TableCommand:
    return next(each for each in COMMANDS if each.move is type(change))


def deed(before: State, change: TableChange) -> str:
    return _(command_for(change).deed, **_words(before, change))


def _words(before: State, change: TableChange) -> dict[str, str]:
    player = getattr(change, "player", before.turn.player)
    name = before.name(player) if isinstance(player, int) else player.name
    words = {"name": name, "old": name, "new": getattr(change, "name", "")}
    if isinstance(change, moves.SetAnte):
        words["ante"] = total(before.rules, as_ante(change.ante))
    return words


def change_news(before: State, change: TableChange, after: State) -> str:
    words, waiting = command_for(change).news, after.waiting
    news = (
        _(words, **_words(before, change))
        if isinstance(words, str)
        else words(before, change, after)
    )
    kept = tuple(player for player in before.waiting if player in waiting)
    reordered = waiting[1:] and kept != waiting
    if (
        reordered
        and isinstance(change, moves.Reseat | moves.PassTo | moves.Leave)
        and before.round == after.round
    ):
        # The cup follows the seats again, which cancels anyone's Later.
        first, last = after.name(waiting[0]), after.name(waiting[-1])
        return sentences(news, _("{name} is next, and {last} is last.", name=first, last=last))
    return news


def _left(before: State, change: moves.Leave, after: State) -> str:
    back = sorted(before.sitting_out & after.in_this_round) if before.round == after.round else []
    brought_in = _("Back in this round: {names}.", names=names(after, back)) if back else ""
    return sentences(_farewell(after, change.player), brought_in)


def _passed(before: State, change: moves.PassTo, after: State) -> str:
    name = after.name(change.player)
    if not before.fresh:
        return _("The cup is passed to {name}.", name=name)
    if after.rules.start_moves_on or after.last_round:
        return _("{name} starts this round.", name=name)
    return _("{name} starts this round, and those after it.", name=name)


def _reseated(_before: State, change: moves.Reseat, after: State) -> str:
    name = after.name(change.player)
    if change.after is None:
        return _("{name} now sits first.", name=name)
    return _("{name} now sits after {other}.", name=name, other=after.name(change.after))


def _sat_out(before: State, change: moves.SitOut, after: State) -> str:
    if after.cup_at[:3] != before.cup_at[:3]:
        return _("{name} sat out round {n}.", name=after.name(change.player), n=before.round)
    return _("{name} sits out this round.", name=after.name(change.player))


def _new_ante(_before: State, _change: moves.SetAnte, after: State) -> str:
    ante = total(after.rules, after.rules.ante)
    if after.fresh:
        return _("The ante is {ante} from this round.", ante=ante)
    return _("The ante is {ante} from the next round.", ante=ante)


def _handed_over(_before: State, change: moves.HandOver, after: State) -> str:
    name, level = after.name(change.player), level_name(change.level)
    if change.level is None:
        return _("A person now plays for {name}.", name=name)
    return _("A computer ({level}) now plays for {name}.", name=name, level=level)


def _joined(before: State, _change: moves.Join, after: State) -> str:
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


def leaving(
    state: State, change: moves.Leave, money: Sequence[str] = (), can_pay: bool = False
) -> Question:
    """Confirm a leave. If they `can_pay`, the answers are unpaid and paid."""
    text, ends = (
        _("Is {name} leaving?", name=state.name(change.player)),
        state.after(change).winners,
    )
    detail = _("That ends the game.") if ends else _("Their turns are skipped.")
    ayes = [_("Leave unpaid"), _("Leave paid")] if can_pay else [_("Yes")]
    return Question(text, "\n".join(money) or detail, _("Play on"), ayes)


def _last_round(_state: State, _change: moves.LastRound) -> Question:
    detail = _("The game ends with this round.")
    return Question(_("Is this the last round?"), detail, _("Play on"), [_("Yes")])


def _ending(state: State, change: moves.EndNow) -> Question:
    """In the middle of a round, its second answer calls the last round instead."""
    instead = uneven_turns(state) and not state.last_round
    hint = _("With a last round, this one is played out.") if instead else ""
    detail = sentences(_("The totals stand as they are."), *split_news(state.after(change)))
    detail = "\n".join(filter(None, (detail, sentences(uneven_turns(state), hint))))
    ayes = [_("Yes, end it"), _("Last round")] if instead else [_("Yes, end it")]
    return Question(_("End the game now?"), detail, _("Play on"), ayes)


def _plays_for_money(state: State, player: int) -> bool:
    """Such people fetch drinks, and no computer takes their seat."""
    return bool(state.rules.ante and not state.setup.players[player].level)


def any_change(state: State, _player: int = 0) -> TableChange:
    return moves.HandOver(state.at_table[0], None)


def _never(_state: State, _player: int) -> bool:
    return False


COMMANDS = (
    RENAME := TableCommand(
        moves.Rename,
        "r",
        N_("Rename"),
        N_("rename, new name"),
        N_("the renaming of {old} to {new}"),
        N_("{old} is now {new}."),
        N_("Who gets a new name?"),
        trial=lambda state, player: moves.Rename(player, state.name(player)),
    ),
    ADD := TableCommand(
        moves.Join,
        "a",
        N_("Add player"),
        N_("add, add player, join"),
        N_("{name}'s joining"),
        _joined,
        trial=any_change,
    ),
    LEAVE := TableCommand(
        moves.Leave,
        "l",
        N_("Leave"),
        N_("leave, remove"),
        N_("{name}'s leaving"),
        _left,
        N_("Who leaves?"),
        leaving,
    ),
    TableCommand(
        moves.SitOut,
        "s",
        N_("Sit out"),
        N_("sit out, sits out"),
        N_("{name}'s sitting out"),
        _sat_out,
        N_("Who sits out?"),
        has_button=_plays_for_money,
        help=N_("Type {word} and a name to let them skip this round."),
    ),
    ANTE := TableCommand(
        moves.SetAnte,
        "n",
        N_("Ante"),
        N_("ante"),
        N_("the change of the ante to {ante}"),
        _new_ante,
        trial=lambda state, _player: moves.SetAnte(state.rules.ante),
        has_button=_never,
    ),
    HAND_OVER := TableCommand(
        moves.HandOver,
        "c",
        N_("Hand over"),
        N_("hand over, give"),
        N_("the handing over of {name}'s seat"),
        _handed_over,
        N_("Whose seat?"),
        trial=lambda _state, player: moves.HandOver(player, None),
        has_button=lambda state, player: not _plays_for_money(state, player),
    ),
    PASS_CUP := TableCommand(
        moves.PassTo,
        "p",
        N_("Pass the cup"),
        N_("next, pass to, cup to"),
        N_("the passing of the cup to {name}"),
        _passed,
        N_("Who gets the cup?"),
        help=N_("Type {word} and a name to pass the cup to that player."),
    ),
    SEAT := TableCommand(
        moves.Reseat,
        "",
        N_("Move seat"),
        N_("seat, move"),
        N_("{name}'s change of seat"),
        _reseated,
        N_("Who changes seats?"),
        trial=lambda _state, player: moves.Reseat(player, None),
        has_button=_never,
    ),
    LATER := TableCommand(
        moves.Later,
        "w",
        N_("Later"),
        N_("later, w"),
        N_("{name}'s going last"),
        N_("{name} plays last in this round."),
        has_button=_never,
        help=N_("Type {word} to play last in this round."),
    ),
    LAST_ROUND := TableCommand(
        moves.LastRound,
        "z",
        N_("Last round"),
        N_("last round, last"),
        N_("the call of the last round"),
        N_("This is the last round."),
        question=_last_round,
    ),
    TableCommand(
        moves.EndNow,
        "e",
        N_("End now"),
        N_("end now, end the game"),
        N_("the ending of the game"),
        N_("The game was ended."),
        question=_ending,
    ),
)
