"""The review's sentences."""

from bisect import bisect
from math import sqrt

from ship_tui.analysis.review import Slip, Swing, Verdict, has_throws
from ship_tui.analysis.turn_plan import Choice
from ship_tui.game import State
from ship_tui.i18n import _
from ship_tui.text.commentary import digits, sentences
from ship_tui.text.numbers import chance
from ship_tui.text.rules import die_name

# The standard deviation of a turn's score, and how many of those part the words for luck.
_SPREAD = 4.2
_LUCK_STEPS = (-1.3, -0.5, 0.5, 1.3)


def why_none(state: State) -> str:
    """Say why the game has no review, or return "" if it has one."""
    if not state.winners:
        return _("The review comes when the game is over.")
    return "" if has_throws(state) else _("There is no review, as only the scores were typed in.")


def chance_in_words(share: float, decimals: int = 0, exact: bool = True) -> str:
    figure = chance(share, decimals)
    if figure.startswith("<"):
        return _("under {chance}", chance=figure[1:])
    if figure.startswith(">"):
        return _("over {chance}", chance=figure[1:])
    return figure if exact else _("about {chance}", chance=figure)


def race_title(end: State) -> str:
    if end.rules.for_pot:
        return _("The chance to take each pot, round by round")
    return _("The chance to win, round by round")


def _when(state: State) -> str:
    return _("Play-off") if state.playoffs else _("Round {n}", n=state.round)


def about_the_race() -> str:
    return _("The thicker a band, the better that player's chance.")


def luck(verdict: Verdict, turns: int) -> str:
    """Say how kind the dice were, for a game of that many turns."""
    if not verdict.throws:
        return ""
    words = _("awful"), _("bad"), _("ordinary"), _("good"), _("great")
    return words[bisect(_LUCK_STEPS, verdict.luck / (_SPREAD * sqrt(turns or 1)))]


def choices(verdict: Verdict) -> str:
    return (
        _("{some} of {all}", some=verdict.best_choices, all=verdict.choices)
        if verdict.choices
        else ""
    )


def turning_roll(swing: Swing, end: State) -> str:
    state = swing.state
    rolled = _(
        "{when}: {name} rolled {faces}.",
        when=_when(state),
        name=end.name(state.turn.player),
        faces=digits(state.turn.last_throw),
    )
    change = _(
        "{name}'s chance {aim} went from {before} to {after}.",
        name=end.name(swing.winner),
        aim=_aim(state),
        before=chance_in_words(swing.before),
        after=chance_in_words(swing.after),
    )
    return sentences(rolled, change)


def _aim(state: State) -> str:
    return _("to take the pot") if state.pot_at_stake else _("to win")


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
    state, better = slip.state, _to_do(slip.better)
    best, made = map(chance_in_words, (slip.best_chance, slip.best_chance - slip.win_cost))
    if not slip.win_cost:
        why = _("{better} gives more points in the long run.", better=better)
    elif best == made:
        why = _("{better} was a tiny bit better.", better=better)
    else:
        why = _(
            "{better} was better: the chance {aim} would have been {best}, not {made}.",
            better=better,
            aim=_aim(state),
            best=best,
            made=made,
        )
    name, done = end.name(state.turn.player), _done(slip.made, state.turn.score)
    return sentences(_("{when}: {name} {done}.", when=_when(state), name=name, done=done), why)


def about_luck() -> str:
    return _("Luck is how kind the dice were. A good choice that goes wrong is just bad luck.")
