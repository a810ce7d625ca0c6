"""Words hints and the computers' choices."""

from ship_tui.analysis.forecast import Advice
from ship_tui.analysis.turn_plan import EQUAL, STAND, Choice
from ship_tui.game import Cargo, State, TiedPot
from ship_tui.i18n import _, ngettext, number
from ship_tui.text.commentary import sentences
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.numbers import chance
from ship_tui.text.rules import die_name


def choice_name(choice: Choice) -> str:
    if choice.hold is not None:
        return _("Hold {face}", face=choice.hold)
    return _("Re-roll") if choice.reroll else _("Stand")


def _reason(advice: Advice, state: State) -> str:
    best, points, wins = advice.best, advice.points, advice.wins
    decisive = wins is not None and max(wins.values()) - min(wins.values()) > EQUAL
    if wins and decisive:
        if wins[best] == 1:
            return _("that takes the pot") if state.pot_at_stake else _("that wins the game")
        if (
            state.rules.plays_last_pot
            and state.rules.tied_pot is not TiedPot.SPLIT
            and state.pot_at_stake
            and best == STAND
            and state.turn.score == state.cargo_to_beat
        ):
            return _("a tie keeps you in for the pot")
        if wins[STAND] == 0:
            return _("{score} is not enough", score=state.turn.score)
        if points[best] < max(points.values()) - EQUAL:
            if best.reroll and points[STAND] > points[best]:
                return _("you need a big cargo, so the risk is worth it")
            return _("it gives fewer points, but the best chance")
    level = sum(abs(mean - points[best]) < EQUAL for mean in points.values()) > 1
    if level and decisive:
        return _("the points are even, but this gives the best chance")
    if level and not best.reroll:
        return _("rolling again is no better on average")
    if best.reroll:
        return _(
            "on average you get {mean}, not {score}",
            mean=number(points[best], 1),
            score=state.turn.score,
        )
    other = max(mean for choice, mean in points.items() if choice.reroll)
    return _("rolling again gives only {mean} on average", mean=number(other, 2))


def settled(advice: Advice, state: State) -> str:
    """Say that no choice can change who wins, or return ""."""
    wins, pot = set((advice.wins or {}).values()), state.pot_at_stake
    if wins == {0}:
        if pot:
            return _("This pot is lost whatever you roll.")
        return _("The game is lost whatever you roll.")
    if wins == {1}:
        if pot:
            return _("This pot is won whatever you roll.")
        return _("The game is won whatever you roll.")
    return ""


def hint(advice: Advice, state: State, held: int | None = None) -> tuple[str, str]:
    """The advice with its reason, and each choice's figure. `held` would stay out of a re-roll."""
    best, reason = advice.best, _reason(advice, state)
    face = None if held is None else state.turn.cargo[held]
    if face and best.reroll and best.hold is None:
        sentence = _(
            "Free {die} first, and re-roll both: {reason}.", die=die_name(face), reason=reason
        )
    elif face and best.hold and best.hold != face:
        sentence = _(
            "Hold {die} instead, and roll the other: {reason}.",
            die=die_name(best.hold),
            reason=reason,
        )
    elif best.hold is not None:
        sentence = _(
            "Hold {die}, roll the other: {reason}.", die=die_name(best.hold), reason=reason
        )
    elif best.reroll:
        sentence = _("Re-roll: {reason}.", reason=reason)
    else:
        sentence = _("Stand on {score}: {reason}.", score=state.turn.score, reason=reason)

    if certain := settled(advice, state):
        sentence = f"{certain} {sentence}"
    elif not (advice.wins or advice.exact):
        sentence = sentences(_("This is rough."), sentence)
    if advice.wins is None or certain:
        heading = _("Points on average:")
        figures = {choice: number(mean, 1) for choice, mean in advice.points.items()}
    else:
        heading = _("Chance at the pot") if state.pot_at_stake else _("Chance to win")
        heading += ":" if advice.exact else _(", about:")
        figures = {choice: chance(win, 1) for choice, win in advice.wins.items()}
    ranked = sorted(figures.items(), key=lambda each: each[0] != best)
    # A line may break between two choices, but not inside one.
    each = (f"{choice_name(c)} ({figure})".replace(" ", "\u00a0") for c, figure in ranked)
    return sentence, f"{heading} {' '.join(each)}"


def decision(state: State, choice: Choice) -> str:
    name = state.name(state.turn.player)
    if choice.hold is not None:
        return _("{name} holds {die} and rolls the other.", name=name, die=die_name(choice.hold))
    if choice.reroll:
        return _("{name} re-rolls the cargo.", name=name)
    return _("{name} stands on {score}.", name=name, score=state.turn.score)


def real_choice(state: State, choice: Choice | None) -> str:
    """What to do with real dice and a cargo, for oneself or for a computer that has chosen."""
    if choice and not choice.reroll:
        return with_keys(_("Press Enter."))
    if choice:
        return ngettext(
            "Roll {n} die for it, and type the face.",
            "Roll {n} dice for it, and type the faces.",
            2 if choice.hold is None else 1,
        )
    if by_touch():
        either = state.turn.rule is Cargo.EITHER
        swap = _("Or tap a die, and give its new face.") if either else ""
        return sentences(_("Stand, or roll both again and give the two faces."), swap)
    if state.turn.rule is Cargo.EITHER:
        return _("Enter stands. Or type two new faces, or one for the die to swap (← →).")
    return _("Enter stands. Or roll both again, and type the two faces.")
