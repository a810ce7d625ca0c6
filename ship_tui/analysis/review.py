"""Reviews a finished game: its chances, turning roll, luck and choices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ship_tui.analysis.forecast import Chances, advise, last_pot, win_chances
from ship_tui.analysis.turn_plan import STAND, Choice, mean, points_plan
from ship_tui.game import (
    Begin,
    Declare,
    EndNow,
    HandOver,
    Leave,
    Move,
    Phase,
    Rename,
    Reroll,
    Roll,
    Stand,
    State,
)
from ship_tui.game.results import Declared

# A choice that costs less than this is as good as the best.
_NO_COST = 1e-9


class Slip(NamedTuple):
    """A choice that was not the best, judged on what was known before the dice fell."""

    win_cost: float
    """The win chance given away. 0 if the choice was judged by points."""
    points_cost: float
    state: State
    made: Choice
    better: Choice
    best_chance: float


class Swing(NamedTuple):
    """What one roll did to a winner's chance. `state` is just after the roll."""

    size: float
    state: State
    winner: int
    before: float
    after: float


@dataclass
class Verdict:
    """One player's game."""

    luck: float = 0.0
    """Points that the dice gave, above those of an average cup."""
    throws: int = 0
    """How many throws they made. Luck and choices ignore a score given alone."""
    choices: int = 0
    """How many choices a person made."""
    best_choices: int = 0
    costliest: Slip | None = None


@dataclass
class Review:
    verdicts: list[Verdict]
    race: list[tuple[int, Chances]] = field(default_factory=list)
    """The round and the chances, at the start and after each turn that has them."""
    turning_roll: Swing | None = None


def has_throws(state: State) -> bool:
    """Whether any turn has dice to review, and not only a score."""
    return any(not isinstance(r, Declared) for results in state.all_rounds for r in results)


def reviewing(states: Sequence[State], moves: Sequence[Move]) -> Iterator[Review]:
    """Yield the growing review after each move, so that a long one can be abandoned."""
    result = Review([Verdict() for _ in states[-1].totals])
    yield result
    chances, players = None, len(states[-1].totals)
    for before, move, after in zip(states, moves, states[1:], strict=False):
        if after.phase is Phase.ROLL_OFF or isinstance(move, Rename | HandOver):
            continue
        verdict = result.verdicts[before.turn.player]
        if isinstance(move, Stand | Reroll) and not before.level_in_turn:
            _judge(verdict, before, _choice(before, move))
        earlier, chances = chances, win_chances(after)
        chances = chances.among(players) if chances else None
        if isinstance(move, Roll | Reroll):
            verdict.throws += 1
            verdict.luck += _luck(before, move, after)
            if earlier and chances:
                _note_swing(result, after, states[-1].winners, earlier, chances)
        passed = isinstance(move, Begin | Stand | Declare | Leave | EndNow)
        ended = passed or (after.turn.over and not before.turn.over)
        if chances and ended:
            # Standing also passes the cup, by when the chances are those of the next pot.
            pot_ended = len(after.pots) > len(before.pots)
            step = last_pot(after).among(players) if pot_ended else chances
            result.race.append((max(min(before.round, states[-1].round), 1), step))
        yield result


def _choice(state: State, move: Stand | Reroll) -> Choice:
    if isinstance(move, Stand):
        return STAND
    return Choice(True, None if move.held is None else state.turn.cargo[move.held])


def _luck(before: State, move: Roll | Reroll, after: State) -> float:
    """How far a throw beat its own average. What the player chose plays no part."""
    if before.playoffs:
        return 0.0
    plan, turn = points_plan(before.rules.cargo), before.turn
    if isinstance(move, Reroll):
        expected = plan.choices(turn.cargo, turn.rolls_left)[_choice(before, move)]
    else:
        expected = plan.spread(turn)
    return mean(plan.spread(after.turn)) - mean(expected)


def _judge(verdict: Verdict, state: State, made: Choice) -> None:
    advice = advise(state)
    win_cost = advice.wins[advice.best] - advice.wins[made] if advice.wins else 0.0
    points_cost = advice.points[advice.best] - advice.points[made]
    verdict.choices += 1
    if (win_cost if advice.wins else points_cost) < _NO_COST:
        verdict.best_choices += 1
    elif not verdict.costliest or (win_cost, points_cost) > verdict.costliest[:2]:
        best_chance = advice.wins[advice.best] if advice.wins else 0.0
        verdict.costliest = Slip(win_cost, points_cost, state, made, advice.best, best_chance)


def _note_swing(
    result: Review, state: State, winners: tuple[int, ...], before: Chances, after: Chances
) -> None:
    # In the pub game, a swing matters as much as the pot is worth.
    stake = float(state.pot or (state.pots[-1].coins if state.pots else 1))
    for winner in winners:
        size = (after.wins[winner] - before.wins[winner]) * stake
        if size > (result.turning_roll.size if result.turning_roll else _NO_COST):
            result.turning_roll = Swing(
                size, state, winner, before.wins[winner], after.wins[winner]
            )
