"""Words undos, redos and corrections."""

from collections.abc import Sequence

from ship_tui.game import Game, Move, State, moves
from ship_tui.game.correction import finished_turn
from ship_tui.game.pot import so_far
from ship_tui.game.undo_history import Correction, Played
from ship_tui.i18n import _, listed
from ship_tui.ledger.tab import Payment
from ship_tui.text import money
from ship_tui.text.commentary import digits, names, sentence, sentences
from ship_tui.text.questions import Question
from ship_tui.text.rules import total
from ship_tui.text.table_commands import deed


def undone(action: Played | Correction, payments: Sequence[Payment]) -> str:
    return sentences(_("Took back {deed}.", deed=_action(action)), money.voided(payments))


def redone(action: Played | Correction, payments: Sequence[Payment]) -> str:
    return sentences(_("Put back {deed}.", deed=_action(action)), money.restored(payments))


def is_final(before: State, move: Move, computer: str) -> str:
    words = _(
        "{deed} is final, because {name} has rolled since.", deed=_move(before, move), name=computer
    )
    return words[0].upper() + words[1:]


def reopening(game: Game) -> Question:
    """Ask before an undo in an old game. Raises as `Game.undo` does."""
    trial = Game(game.setup, game.moves)
    move = trial.undo()
    text = _("Reopen this finished game?") if game.state.winners else _("Change this saved game?")
    detail = _(
        "Undo takes back {deed}. If you then leave, it is gone.", deed=_move(trial.state, move)
    )
    return Question(text, detail, _("Keep it"), [_("Yes, undo")])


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
        case moves.Declare(score):
            return _("{name}'s {score}", name=name, score=score)
        case moves.Roll(faces) | moves.Reroll(faces) if state.setup.real_dice:
            return _("{name}'s throw of {faces}", name=name, faces=digits(faces))
        case moves.Roll() | moves.Reroll():
            return _("{name}'s throw", name=name)
        case moves.Keep() | moves.Hold():
            return _("{name}'s choice of a die", name=name)
        case moves.Stand():
            return _("{name}'s stand on {score}", name=name, score=state.turn.score)
        case moves.Pass():
            return _("{name}'s passing of the cup", name=name)
        case moves.CarryOver():
            return _("the carrying over of the pot")
        case moves.Begin():
            return _("the start of the game")
        case _:
            return deed(state, move)


def round_name(state: State, number: int) -> str:
    # A round that was ended untouched is no longer among them.
    n = (*state.round_numbers, state.round + 1)[min(number - 1, len(state.all_rounds))]
    return _("round {n}", n=n) if n > 0 else _("play-off {n}", n=-n)


def old_score(state: State, number: int, player: int) -> str:
    score = finished_turn(state, number, player).score
    when = round_name(state, number)
    return _("{name}'s {score} in {round}", name=state.name(player), score=score, round=when)


def what_should_it_be(state: State, number: int, player: int) -> str:
    """Ask for the new score. Raises as `finished_turn` does."""
    return _("What should {old} be?", old=old_score(state, number, player))


def corrected(correction: Correction, after: State) -> str:
    before, number, player, _score = correction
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
    if not was or set(old) & set(new):
        return _("Pot {n}, of {coins}, goes to {name}.", name=now, **pot)
    return _("Pot {n}, of {coins}, goes to {name} and not {was}.", name=now, was=was, **pot)
