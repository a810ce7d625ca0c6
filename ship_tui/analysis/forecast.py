"""Win chances, advice and the computers' choices, from whichever solver suits the position."""

from functools import lru_cache
from operator import add
from threading import RLock
from typing import NamedTuple

from ship_tui.analysis import duel
from ship_tui.analysis.field import Field
from ship_tui.analysis.position import Position, keeps_its_order, position_of
from ship_tui.analysis.turn_plan import (
    BY_SCORE,
    EQUAL,
    STAND,
    Choice,
    Spread,
    TurnPlan,
    dot,
    mean,
    points_plan,
)
from ship_tui.game import Faces, Level, Pass, Phase, State, Ties
from ship_tui.game.house_rules import is_solved
from ship_tui.game.turn import SCORES

# The solvers grow shared tables, and workers may overlap.
_SOLVING = RLock()
# How near a chance may come to 0 or 1 without being certain: above each solver's own error.
_EXACT_MARGIN, _ROUGH_MARGIN = 1e-10, 1e-5


class Chances(NamedTuple):
    """Chances that add up to 1. Each is above 0 unless it is certain not to happen."""

    wins: tuple[float, ...]
    carry_over: float = 0.0
    """In the pub game, the chance that nobody takes this pot."""
    exact: bool = True

    @property
    def shares(self) -> tuple[float, ...]:
        return (*self.wins, self.carry_over)

    def among(self, players: int) -> "Chances":
        """Pad with a 0 for each player who joined later."""
        return self._replace(wins=self.wins + (0.0,) * (players - len(self.wins)))


class Advice(NamedTuple):
    best: Choice
    points: dict[Choice, float]
    """The mean cargo that each choice leads to."""
    wins: dict[Choice, float] | None = None
    """The win chance after each choice. None while the end is far off."""
    exact: bool = True


class Forecast:
    """The chances in one position, for any point of the current turn."""

    def __init__(self, position: Position) -> None:
        self.position, solved = position, is_solved(position.rules)
        self._field = None if solved and duel.solvable(position) else Field(position)
        self.exact = solved and (self._field is None or self._settled_by_this_turn())
        worth = self._field.worth_of_scores() if self._field else duel.worth_of_scores(position)
        worth = list(map(self._bounded, BY_SCORE, worth))
        self._replays = list(map(self._share_of_replay, BY_SCORE))
        self.plan = TurnPlan(position.rules.cargo, list(map(add, worth, self._replays)))

    def chances(self, spread: Spread) -> Chances:
        """Each seat's chance, when the current turn has this spread of scores."""
        position = self.position
        if self._field:
            wins = self._field.wins(spread)
        else:
            own = dot(spread, self.plan.worth)
            wins = [1 - own, own] if position.seat else [own, 1 - own]
        scores = _possible(spread)
        wins = [
            0.0 if position.out_of_reach(seat, scores) else max(win, EQUAL)
            for seat, win in enumerate(wins)
        ]
        left = 1 - sum(wins)
        carry_over = left if position.rules.for_pot and left > EQUAL else 0.0
        whole = sum(wins) + carry_over
        exact = self.exact or whole in wins
        return Chances(tuple(win / whole for win in wins), carry_over / whole, exact)

    def advice(self, cargo: Faces, rolls_left: int) -> Advice:
        choices, worth = self.plan.choices(cargo, rolls_left), self.plan.worth
        wins = {
            choice: 1.0 if all(worth[s] == 1 for s in _possible(spread)) else dot(spread, worth)
            for choice, spread in choices.items()
        }
        replayed = any(dot(spread, self._replays) for spread in choices.values())
        exact = (self.exact and not replayed) or set(wins.values()) <= {0, 1}
        return Advice(self.plan.best(choices), _points(choices), wins, exact)

    def _share_of_replay(self, score: int) -> float:
        """What a carry-over is worth after this score: an equal chance with all at the table."""
        if not (self._field and self.position.rules.plays_last_pot and score in SCORES):
            return 0.0
        carry_over = 1 - sum(self._field.wins([float(s == score) for s in BY_SCORE]))
        return carry_over / len(self.position.totals) if carry_over > EQUAL else 0.0

    def _bounded(self, score: int, win: float) -> float:
        """0 or 1 if this score decides the game, and otherwise clear of both.

        So a long shot always beats a sure loss, and noise never outweighs points.
        """
        position, margin = self.position, _EXACT_MARGIN if self.exact else _ROUGH_MARGIN
        if position.out_of_reach(position.seat, (score,)):
            return 0.0
        rivals = (seat for seat in range(len(position.totals)) if seat != position.seat)
        # In the pub game, a rival who cannot win may still tie, and so spoil the pot.
        may_tie = position.rules.for_pot and not position.last_regular_turn
        if not may_tie and all(position.out_of_reach(seat, (score,)) for seat in rivals):
            return 1.0
        return min(max(win, margin), 1 - margin)

    def _settled_by_this_turn(self) -> bool:
        position = self.position
        if not position.last_regular_turn:
            return False
        if position.rules.ties is Ties.SHARE or position.rules.for_pot:
            return True
        *rivals, own = position.totals
        best = max(rivals)
        return own > best or (best - own not in SCORES and rivals.count(best) == 1)


_forecast = lru_cache(maxsize=8)(Forecast)


def _possible(spread: Spread) -> tuple[int, ...]:
    return tuple(score for score in SCORES if spread[score] > EQUAL)


def _points(choices: dict[Choice, Spread]) -> dict[Choice, float]:
    return {choice: mean(spread) for choice, spread in choices.items()}


def last_pot(state: State) -> Chances:
    """How the latest round of the pub game ended, as certainties."""
    takers = state.takers[-1]
    shares = (float(p in takers and 1 / len(takers)) for p in range(len(state.totals)))
    return Chances(tuple(shares), float(not takers))


def win_chances(state: State) -> Chances | None:
    """Each player's chance to win, or in the pub game to take this pot. None while far off."""
    if state.phase is Phase.ROLL_OFF:
        return None
    players = range(len(state.totals))
    if state.phase is Phase.TURN and state.turn.over:
        if state.pot_at_stake and len(state.pots) == state.round:
            return last_pot(state)
        state = state.after(Pass())
    if state.phase is Phase.OVER:
        return Chances(tuple((p in state.winners) / len(state.winners) for p in players))
    position, seats = position_of(state)
    if not position.within_horizon:
        return None
    with _SOLVING:
        best = advise(state).best if state.sets_the_limit and state.turn.choosing else None
        forecast = _forecast(position._replace(rolls=position.rolls + bool(best and best.reroll)))
        plan, turn = forecast.plan, state.turn
        chances = forecast.chances(
            plan.choices(turn.cargo, turn.rolls_left)[best] if best else plan.spread(turn)
        )
    by_player = dict(zip(seats, chances.wins, strict=True))
    exact = chances.exact and (keeps_its_order(state, seats) or 1 in chances.wins)
    wins = tuple(by_player.get(player, 0.0) for player in players)
    return Chances(wins, chances.carry_over, exact)


def advise_for_points(state: State) -> Advice:
    state.check_playing()
    state.turn.check_choosing()
    plan = points_plan(state.rules.cargo)
    choices = plan.choices(state.turn.cargo, state.turn.rolls_left)
    return Advice(plan.best(choices), _points(choices), exact=is_solved(state.rules))


def advise(state: State) -> Advice:
    """The cargo choice that wins most often. Raises `IllegalMove` if there is no choice."""
    for_points = advise_for_points(state)
    (position, seats), turn = position_of(state), state.turn
    if not position.within_horizon:
        return for_points
    with _SOLVING:
        advice = now = _forecast(position).advice(turn.cargo, turn.rolls_left)
        if state.sets_the_limit:
            # Rolling on gives everyone else one more roll.
            onward = _forecast(position._replace(rolls=position.rolls + 1))
            advice = onward.advice(turn.cargo, turn.rolls_left)
            wins = (advice.wins or {}) | {STAND: (now.wins or {})[STAND]}
            stands = wins[STAND] > wins[advice.best] + EQUAL
            advice = advice._replace(best=STAND if stands else advice.best, wins=wins)
    return advice._replace(exact=advice.exact and keeps_its_order(state, seats))


class Outlook(NamedTuple):
    state: State
    chances: Chances | None
    advice: Advice | None = None


def outlook(state: State) -> Outlook:
    if state.phase is not Phase.TURN or not state.turn.choosing:
        return Outlook(state, win_chances(state))
    return Outlook(state, win_chances(state), advise(state))


def choose(level: Level, state: State) -> Choice:
    """Return a computer's cargo choice, made without seeing the dice to come."""
    match level:
        case Level.DECKHAND:
            return STAND
        case Level.MATE:
            return advise_for_points(state).best
        case Level.ADMIRAL:
            return advise(state).best
