"""The review's sentences."""

from ship_tui.analysis.review import Slip, Swing
from ship_tui.analysis.turn_plan import Choice
from ship_tui.game import State
from ship_tui.i18n import _, number
from ship_tui.text.commentary import digits
from ship_tui.text.numbers import chance
from ship_tui.text.rules import die_name


def race_title(end: State) -> str:
    if end.rules.for_pot:
        return _("The chance to take each pot, round by round")
    return _("The chance to win, round by round")


def _when(state: State) -> str:
    return _("Play-off") if state.playoffs else _("Round {n}", n=state.round)


def turning_roll(swing: Swing, end: State) -> str:
    state = swing.state
    return _(
        "{when}: {name} rolled {faces}, and the chance for {winner} went from {before} to {after}.",
        when=_when(state),
        name=end.name(state.turn.player),
        faces=digits(state.turn.last_throw),
        winner=end.name(swing.winner),
        before=chance(swing.before),
        after=chance(swing.after),
    )


def _done(choice: Choice, score: int) -> str:
    if choice.hold is not None:
        return _("had {score} and held {die}", die=die_name(choice.hold), score=score)
    return (
        _("re-rolled {score}", score=score) if choice.reroll else _("stood on {score}", score=score)
    )


def _to_do(choice: Choice) -> str:
    if choice.hold is not None:
        return _("Holding {die}", die=die_name(choice.hold))
    return _("Re-rolling") if choice.reroll else _("Standing")


def slip(slip: Slip, end: State) -> str:
    state = slip.state
    if slip.win_cost:
        gain = _(
            "{best} against {made}",
            best=chance(slip.best_chance, 1),
            made=chance(slip.best_chance - slip.win_cost, 1),
        )
    else:
        gain = _("+{points} points on average", points=number(slip.points_cost, 2))
    return _(
        "{when}: {name} {done}. {better} was better ({gain}).",
        when=_when(state),
        name=end.name(state.turn.player),
        done=_done(slip.made, state.turn.score),
        better=_to_do(slip.better),
        gain=gain,
    )


def about_luck() -> str:
    return _(
        "Luck is points against an average cup. "
        "A right gamble that fails is bad luck, not a mistake."
    )
