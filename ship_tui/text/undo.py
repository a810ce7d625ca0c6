"""Words undos, redos and corrections."""

from ship_tui.events import ChangedElsewhere, Corrected, Event, Redone, Undone
from ship_tui.game import (
    Begin,
    CarryOver,
    Declare,
    EndNow,
    Game,
    HandOver,
    Hold,
    Join,
    Keep,
    LastRound,
    Later,
    Leave,
    Move,
    Pass,
    PassTo,
    Rename,
    Reroll,
    Reseat,
    Roll,
    SetAnte,
    SitOut,
    Stand,
    State,
)
from ship_tui.game.correction import finished_turn
from ship_tui.game.money import as_ante
from ship_tui.game.pot import so_far
from ship_tui.game.undo_history import Correction, Played
from ship_tui.i18n import _, listed
from ship_tui.text import money
from ship_tui.text.commentary import digits, names, sentence, sentences
from ship_tui.text.rules import total


def news(event: Event | None) -> str:
    match event:
        case None:
            return ""
        case Undone(action, payments):
            return sentences(_("Took back {deed}.", deed=_action(action)), money.voided(payments))
        case Redone(action, payments):
            return sentences(_("Put back {deed}.", deed=_action(action)), money.restored(payments))
        case Corrected((before, number, player, _score), after):
            return _corrected(before, after, number, player)
        case ChangedElsewhere():
            return _("This game was changed in another window.")


def next_undo(game: Game) -> str:
    """Name the move that an undo would take back. Raises as `Game.undo` does."""
    trial = Game(game.setup, game.moves)
    move = trial.undo()
    return _move(trial.state, move)


def _action(action: Played | Correction) -> str:
    if isinstance(action, Played):
        return _move(*action)
    old = old_score(action.before, action.round, action.player)
    return _("the correction of {old} to {score}", old=old, score=action.score)


def _move(state: State, move: Move) -> str:
    """Name the move that is made in this state, as a thing that can be taken back."""
    roller = state.roll_off.roller
    name = state.name(state.turn.player if roller is None else roller)
    match move:
        case Declare(score):
            return _("{name}'s {score}", name=name, score=score)
        case Roll(faces) | Reroll(faces) if state.setup.real_dice:
            return _("{name}'s throw of {faces}", name=name, faces=digits(faces))
        case Roll() | Reroll():
            return _("{name}'s throw", name=name)
        case Keep() | Hold():
            return _("{name}'s choice of a die", name=name)
        case Stand():
            return _("{name}'s stand on {score}", name=name, score=state.turn.score)
        case Pass():
            return _("{name}'s passing of the cup", name=name)
        case CarryOver():
            return _("the carrying over of the pot")
        case Begin():
            return _("the start of the game")
        case Later():
            return _("{name}'s going last", name=name)
        case PassTo(player):
            return _("the passing of the cup to {name}", name=state.name(player))
        case Reseat(player):
            return _("{name}'s change of seat", name=state.name(player))
        case Rename(player, new):
            return _("the renaming of {old} to {new}", old=state.name(player), new=new)
        case Join(newcomer):
            return _("{name}'s joining", name=newcomer.name)
        case Leave(player):
            return _("{name}'s leaving", name=state.name(player))
        case HandOver(player):
            return _("the handing over of {name}'s seat", name=state.name(player))
        case SitOut(player):
            return _("{name}'s sitting out", name=state.name(player))
        case SetAnte(ante):
            return _("the change of the ante to {ante}", ante=total(state.rules, as_ante(ante)))
        case LastRound():
            return _("the call of the last round")
        case EndNow():
            return _("the ending of the game")


def round_name(state: State, number: int) -> str:
    n = state.round_numbers[number - 1]
    return _("round {n}", n=n) if n > 0 else _("play-off {n}", n=-n)


def old_score(state: State, number: int, player: int) -> str:
    score = finished_turn(state, number, player).score
    when = round_name(state, number)
    return _("{name}'s {score} in {round}", name=state.name(player), score=score, round=when)


def what_should_it_be(state: State, number: int, player: int) -> str:
    """Ask for the new score. Raises as `finished_turn` does."""
    return _("What should {old} be?", old=old_score(state, number, player))


def _corrected(before: State, after: State, number: int, player: int) -> str:
    if after is before:
        return _("{old} stays as it is.", old=old_score(before, number, player))
    score = finished_turn(after, number, player).score
    pots = enumerate(zip(before.takers, after.takers, strict=False), 1)
    return sentences(
        _("{old} is now {score}.", old=old_score(before, number, player), score=score),
        *(_new_taker(after, n, old, new) for n, (old, new) in pots if old != new),
        _changes_of_money(before, after),
    )


def _changes_of_money(before: State, after: State) -> str:
    """Word who gains and loses. A carried pot changes later pots too."""
    if not after.rules.for_pot:
        return ""
    changes = [
        new - old for old, new in zip(so_far(before).totals, so_far(after).totals, strict=True)
    ]
    seats = list(zip(after.names, changes, strict=True))
    lines = [_("{name} gains {n}", name=name, n=n) for name, n in seats if n > 0]
    lines += [_("{name} loses {n}", name=name, n=-n) for name, n in seats if n < 0]
    return sentence(listed(lines)) if lines else ""


def _new_taker(state: State, number: int, old: tuple[int, ...], new: tuple[int, ...]) -> str:
    was, now = (names(state, takers) if takers else "" for takers in (old, new))
    pot = {"n": number, "coins": total(state.rules, state.pots[number - 1].coins)}
    if not now:
        return _("Pot {n}, of {coins}, carries over, and is not {was}'s.", was=was, **pot)
    if not was:
        return _("Pot {n}, of {coins}, goes to {name}.", name=now, **pot)
    return _("Pot {n}, of {coins}, goes to {name} and not {was}.", name=now, was=was, **pot)
