"""The whole game at one moment, and how a move leads to the next."""

from enum import Enum, auto
from typing import NamedTuple

from ship_tui.game import errors
from ship_tui.game.dice import FACES, Faces
from ship_tui.game.moves import Begin, Hold, Keep, Move, Pass, Reroll, Roll, Stand
from ship_tui.game.roll_off import ROLL_OFF_DICE, RollOff
from ship_tui.game.rules import Rules, Ties
from ship_tui.game.setup import Setup
from ship_tui.game.turn import Turn


class Phase(Enum):
    ROLL_OFF = auto()
    TURN = auto()
    OVER = auto()


class Result(NamedTuple):
    """A finished turn."""

    player: int
    score: int
    found: int
    """How many of ship, captain and crew came aboard."""


class Pot(NamedTuple):
    """How a round of the pub game ended. With no taker, the coins carried over."""

    taker: int | None
    coins: int


Round = tuple[Result, ...]


def best_of(results: Round) -> tuple[int, ...]:
    """The players who share the highest cargo."""
    best = max(result.score for result in results)
    return tuple(result.player for result in results if result.score == best)


class State(NamedTuple):
    """Immutable. A turn is scored as it ends, and stays in view until the cup is passed."""

    setup: Setup
    roll_off: RollOff
    totals: tuple[int, ...]
    phase: Phase = Phase.ROLL_OFF
    turn: Turn = Turn(0)
    waiting: tuple[int, ...] = ()
    """Who plays after the turn in hand, in this round."""
    rounds: tuple[Round, ...] = ()
    playoffs: tuple[Round, ...] = ()
    pot: int = 0
    pots: tuple[Pot, ...] = ()
    winners: tuple[int, ...] = ()
    tally: tuple[int, ...] = (0,) * len(FACES)
    """How often each face has been thrown."""

    @classmethod
    def new(cls, setup: Setup) -> "State":
        count = len(setup.players)
        return cls(setup, RollOff.among(count), (0,) * count)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def order(self) -> tuple[int, ...]:
        return self.roll_off.order

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def this_round(self) -> Round:
        """The finished turns of the round or play-off in progress."""
        return (self.playoffs or self.rounds or ((),))[-1]

    @property
    def cargo_to_beat(self) -> int:
        return max((result.score for result in self.this_round), default=0)

    @property
    def last_round(self) -> bool:
        return self.rules.is_last_round(self.round, self.totals)

    @property
    def pot_at_stake(self) -> bool:
        """Whether this round is for a pot. A play-off is for the game, even in the pub."""
        return self.rules.for_pot and not self.playoffs

    @property
    def last_turn(self) -> bool:
        """Whether the game is certain to end with the turn in hand."""
        if self.phase is not Phase.TURN:
            return False
        if self.turn.over:
            return self._pass().phase is Phase.OVER
        return self.last_round and not self.waiting and self.rules.ties is Ties.SHARE

    @property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        """Each player's cargo in each finished regular turn."""
        scores: list[list[int]] = [[] for _ in self.totals]
        for results in self.rounds:
            for player, score, _ in results:
                scores[player].append(score)
        return tuple(map(tuple, scores))

    @property
    def places(self) -> dict[int, int]:
        """Each player's place, best first. Level players share one, unless a play-off split it."""
        merit = {player: [self.totals[player]] for player in self.order}
        for results in self.playoffs:
            for result in results:
                merit[result.player].append(result.score)
        ranked = sorted(merit.values(), reverse=True)
        places = {player: ranked.index(own) + 1 for player, own in merit.items()}
        return dict(sorted(places.items(), key=lambda item: item[1]))

    def name(self, player: int) -> str:
        return self.setup.players[player].name

    def dice_to_roll(self) -> int:
        """How many dice a `Roll` takes now. Refuses if there can be none."""
        if self.phase is Phase.ROLL_OFF and not self.roll_off.settled:
            return ROLL_OFF_DICE
        self.check_playing()
        self.turn.check_may_roll()
        return len(self.turn.cup)

    def check_playing(self) -> None:
        if self.phase is Phase.OVER:
            raise errors.GameOver
        if self.phase is Phase.ROLL_OFF:
            raise errors.NotBegun if self.roll_off.settled else errors.RollOffUnsettled

    def after(self, move: Move) -> "State":
        """The state that `move` leads to. Raises `IllegalMove` if it is not allowed."""
        if self.phase is Phase.ROLL_OFF:
            if isinstance(move, Roll):
                return self._replace(roll_off=self.roll_off.roll(move.faces))._count(move.faces)
            if isinstance(move, Begin) and self.roll_off.settled:
                return self._replace(phase=Phase.TURN)._next_round()
        self.check_playing()
        turn = self.turn
        match move:
            case Roll(faces):
                return self._land(turn.roll(faces))
            case Reroll(faces, held):
                return self._land(turn.reroll(faces, held))
            case Keep(face):
                return self._replace(turn=turn.keep(face))
            case Hold(die):
                return self._replace(turn=turn.hold(die))
            case Stand():
                turn.check_choosing()
                return self._replace(turn=turn.keep_due())._score()._pass()
            case Pass():
                if not turn.over:
                    turn.check_choosing()
                    raise errors.CargoChoice
                return self._pass()
            case Begin():
                raise errors.AlreadyBegun

    def _count(self, faces: Faces) -> "State":
        tally = tuple(n + faces.count(face) for face, n in zip(FACES, self.tally, strict=True))
        return self._replace(tally=tally)

    def _land(self, turn: Turn) -> "State":
        state = self._replace(turn=turn.keep_due() if self.setup.real_dice else turn)
        state = state._count(turn.last_throw)
        return state._score() if turn.over else state

    def _score(self) -> "State":
        turn = self.turn
        results = (*self.this_round, Result(turn.player, turn.score, turn.found))
        if self.playoffs:
            return self._replace(playoffs=(*self.playoffs[:-1], results))
        state = self._replace(rounds=(*self.rounds[:-1], results))
        if not self.rules.for_pot:
            return state._credit(turn.player, turn.score)
        if self.waiting:
            return state
        taker, *level = best_of(results)
        if level:
            return state._replace(pots=(*self.pots, Pot(None, self.pot)))
        state = state._replace(pots=(*self.pots, Pot(taker, self.pot)), pot=0)
        return state._credit(taker, self.pot)

    def _credit(self, player: int, amount: int) -> "State":
        totals = list(self.totals)
        totals[player] += amount
        return self._replace(totals=tuple(totals))

    def _pass(self) -> "State":
        if self.waiting and not (self.rules.stops_at_target and self.last_round):
            return self._hand_to(self.waiting)
        if self.playoffs:
            return self._finish(best_of(self.this_round))
        if not self.last_round:
            return self._next_round()
        best = max(self.totals)
        return self._finish(tuple(p for p in self.order if self.totals[p] == best))

    def _next_round(self) -> "State":
        state = self._replace(rounds=(*self.rounds, ()))
        order = self.order
        if not self.rules.for_pot:
            return state._hand_to(order)
        first = self.round % len(order)
        return state._replace(pot=self.pot + 1)._hand_to(order[first:] + order[:first])

    def _finish(self, leaders: tuple[int, ...]) -> "State":
        if len(leaders) > 1 and self.rules.ties is Ties.PLAYOFF:
            return self._replace(playoffs=(*self.playoffs, ()))._hand_to(leaders)
        return self._replace(phase=Phase.OVER, winners=leaders, waiting=())

    def _hand_to(self, players: tuple[int, ...]) -> "State":
        return self._replace(turn=Turn(players[0], self.rules.cargo), waiting=players[1:])
