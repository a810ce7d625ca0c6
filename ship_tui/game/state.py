"""The whole game at one moment, and how a move leads to the next."""

from dataclasses import replace
from itertools import count, pairwise
from operator import itemgetter
from typing import NamedTuple

from ship_tui.game import cup, errors, moves, pot, table_changes
from ship_tui.game.dice import FACES, Faces
from ship_tui.game.house_rules import Order, TiedPot, Ties
from ship_tui.game.money import Money
from ship_tui.game.moves import Move, TableChange
from ship_tui.game.results import Declared, HandOverAt, Phase, Pot, Result, Round, best_of
from ship_tui.game.roll_off import ROLL_OFF_DICE, RollOff
from ship_tui.game.rules import Rules
from ship_tui.game.setup import Level, Setup
from ship_tui.game.turn import BEST_CARGO, BOARDING, ROLLS, Turn, check_score


class State(NamedTuple):
    """An immutable game state. A finished turn is scored, and stays until the cup is passed."""

    setup: Setup
    """The players as they are now: everyone who has sat in the game."""
    roll_off: RollOff
    totals: tuple[Money, ...]
    phase: Phase = Phase.ROLL_OFF
    turn: Turn = Turn(0)
    waiting: tuple[int, ...] = ()
    """Who plays after the current turn, in this round."""
    rounds: tuple[Round, ...] = ()
    playoffs: tuple[Round, ...] = ()
    pot: Money = 0
    pots: tuple[Pot, ...] = ()
    winners: tuple[int, ...] = ()
    tally: tuple[int, ...] = (0,) * len(FACES)
    """How often each face has been thrown."""
    left: frozenset[int] = frozenset()
    head_starts: tuple[int, ...] = ()
    """What each player began with: more than 0 only for a newcomer."""
    joined_in: tuple[int, ...] = ()
    """The round that each player first sat down in."""
    starter: int = 0
    """Who starts this round."""
    paid: frozenset[int] = frozenset()
    """Whose ante for this round is in the pot."""
    last_contenders: Round = ()
    """The turns that the latest pot was decided among."""
    last_round_called: bool = False
    split: Money = 0
    """The coins that were shared out when the game was ended."""
    seats: tuple[int, ...] = ()
    """The order of play, once someone has changed seats."""
    leads_off: int | None = None
    """Who starts every round of a game for points, once the cup was passed to them to start one."""
    handed_over: bool = False
    """Whether any seat has been handed to a computer or to a person."""
    departures: tuple[int, ...] = ()
    """Who has left the table, in that order, and whether or not they came back."""
    sitting_out: frozenset[int] = frozenset()
    antes: tuple[Money, ...] = ()
    """Each round's ante. `rules.ante` is that of the rounds to come."""
    hand_overs: tuple[HandOverAt, ...] = ()
    sat_as: tuple[str, ...] = ()
    """The name that each player first sat down with."""
    takers: tuple[tuple[int, ...], ...] = ()
    """Who got each of the `pots`. A split pot's `taker` is the first of them to have rolled."""
    pot_tied: bool = False
    """Whether this round's pot goes by a play-off. Its turns are in `playoffs` until it is over."""
    pot_playoffs: tuple[tuple[int, Round], ...] = ()
    """The finished play-offs for pots, each with the number of its round."""

    @classmethod
    def new(cls, setup: Setup) -> "State":
        players = len(setup.players)
        return cls(
            setup,
            RollOff.among(players, setup.rules.order, setup.first),
            (0,) * players,
            head_starts=(0,) * players,
            joined_in=(1,) * players,
            sat_as=tuple(player.name for player in setup.players),
        )

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def order(self) -> tuple[int, ...]:
        """Everyone who has sat in the game, as they sit. A newcomer sits last."""
        seats = self.seats or self.roll_off.order
        return (*seats, *range(len(seats), len(self.totals)))

    @property
    def at_table(self) -> tuple[int, ...]:
        return tuple(player for player in self.order if player not in self.left)

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def all_rounds(self) -> tuple[Round, ...]:
        """The rounds and the play-offs, in the order in which they were played."""
        if not self.pot_playoffs:
            return self.rounds + self.playoffs
        numbered = sorted((*enumerate(self.rounds, 1), *self.pot_playoffs), key=itemgetter(0))
        return (*map(itemgetter(1), numbered), *self.playoffs)

    @property
    def round_numbers(self) -> list[int]:
        """Each of `all_rounds`' number. The play-offs count down from -1."""
        numbers = sorted((*range(1, self.round + 1), *map(itemgetter(0), self.pot_playoffs)))
        numbers += [self.round] * len(self.playoffs)
        playoffs = count(-1, -1)
        return [next(playoffs) if n == last else n for last, n in pairwise((0, *numbers))]

    @property
    def declared(self) -> frozenset[tuple[int, int]]:
        """The turns given as a score alone, by index in `all_rounds` and by player."""
        rounds = enumerate(self.all_rounds)
        played = ((n, r.player) for n, own in rounds for r in own if isinstance(r, Declared))
        return frozenset(played)

    @property
    def latest(self) -> Result | None:
        """The latest finished turn."""
        return next((results[-1] for results in reversed(self.all_rounds) if results), None)

    @property
    def this_round(self) -> Round:
        """The finished turns of the round or play-off in progress."""
        return (self.playoffs or self.rounds or ((),))[-1]

    @property
    def cup_at(self) -> tuple[Phase, int, int, int]:
        """A key that changes whenever the cup is handed on, even to the same player."""
        return self.phase, self.round, len(self.playoffs), self.turn.player

    @property
    def to_play(self) -> tuple[object, ...]:
        """A key for who is to play and how the dice lie, used to detect stale input."""
        return self.cup_at, self.turn, self.roll_off

    @property
    def contenders(self) -> Round:
        """This round's finished turns, less those of anyone who has left."""
        return tuple(result for result in self.this_round if result.player not in self.left)

    @property
    def in_this_round(self) -> frozenset[int]:
        """Those at the table who have had a turn in this round, or are still to play."""
        played = (result.player for result in self.this_round)
        return frozenset((*played, self.turn.player, *self.waiting)) - self.left

    @property
    def finished_rounds(self) -> int:
        """How many rounds have been played out. In the pub game, that takes settling the pot."""
        if self.rules.for_pot:
            return len(self.pots)
        played = {result.player for result in self.this_round}
        due = self.in_this_round if self.phase is Phase.TURN else set(self.at_table)
        complete = self.playoffs or due - self.sitting_out <= played
        return max(self.round - (not complete), 0)

    def winners_of(self, round: int) -> tuple[int, ...]:
        """Who took a finished round's pot, or in a game for points, who had its best cargo."""
        if self.rules.for_pot:
            return self.takers[round - 1]
        return best_of(tuple(result for result in self.rounds[round - 1] if result.score))

    @property
    def cargo_to_beat(self) -> int:
        return max((result.score for result in self.contenders), default=0)

    @property
    def fresh(self) -> bool:
        """Whether this round has had no throw and no score."""
        return not (self.this_round or self.turn.rolls)

    @property
    def sets_the_limit(self) -> bool:
        """Whether the rest of the round gets only as many rolls as the current turn takes."""
        return self.rules.leader_rolls and not (self.this_round or self.playoffs)

    @property
    def next_up(self) -> int | None:
        """Who has the cup after the current turn, unless that depends on how the round ends."""
        if self.waiting:
            return self.waiting[0]
        if self.last_round or self.playoffs:
            return None
        # Trying a miss, a tie and a win holds under any house rule.
        tries = (Result(self.turn.player, n, 0) for n in (0, self.cargo_to_beat, BEST_CARGO))
        ends = [self] if self.turn.over else [cup.score(self, each, ROLLS) for each in tries]
        players = {each.turn.player for each in map(cup.pass_on, ends) if not each.winners}
        return players.pop() if len(players) == 1 else None

    @property
    def best_total(self) -> Money:
        return max(total for p, total in enumerate(self.totals) if p not in self.left)

    @property
    def points_behind(self) -> int:
        """How far the player in turn is behind their best rival."""
        player = self.turn.player
        return int(max(self.totals[p] for p in self.at_table if p != player) - self.totals[player])

    @property
    def last_round(self) -> bool:
        """Whether no regular round follows, unless it is to play for an unclaimed pot."""
        return self.last_round_called or self.rules.is_last_round(self.round, (self.best_total,))

    @property
    def sure_winner(self) -> int | None:
        """Who cannot be caught in a game for points, while it still has turns to play."""
        rounds = self.round if self.last_round else self.rules.rounds
        if self.phase is not Phase.TURN or self.rules.for_pot or self.playoffs or not rounds:
            return None
        to_play = self.waiting if self.turn.over else (self.turn.player, *self.waiting)
        leader, *rivals = sorted(self.at_table, key=self.totals.__getitem__, reverse=True)
        most = (
            self.totals[p] + BEST_CARGO * (rounds - self.round + (p in to_play)) for p in rivals
        )
        is_sure = max(most) < self.totals[leader] and not (self.turn.over and self.last_turn)
        return leader if is_sure else None

    @property
    def is_finale(self) -> bool:
        """Whether this round or play-off may decide who wins."""
        return bool(self.last_round or self.playoffs) and self.sure_winner is None

    @property
    def pot_at_stake(self) -> bool:
        """Whether this round or play-off is for a pot, and not for the game."""
        return self.rules.for_pot and (self.pot_tied or not self.playoffs)

    @property
    def last_turn(self) -> bool:
        """Whether the game is certain to end with the current turn."""
        if self.phase is not Phase.TURN:
            return False
        if self.turn.over:
            return cup.pass_on(self).phase is Phase.OVER
        may_go_on = self.rules.ties is Ties.PLAYOFF or self.rules.plays_last_pot
        may_go_on |= self.rules.tied_pot is TiedPot.PLAYOFF
        return self.last_round and not self.waiting and not may_go_on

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
        """Each player's place, best first. Level players share one, unless a play-off split it.

        Those who have left come after everyone at the table.
        """
        merit: dict[int, list[Money]] = {
            player: [player not in self.left, self.totals[player]] for player in self.order
        }
        for results in self.playoffs:
            for result in results:
                merit[result.player].append(result.score)
        ranked = sorted(merit.values(), reverse=True)
        places = {player: ranked.index(own) + 1 for player, own in merit.items()}
        return dict(sorted(places.items(), key=lambda item: item[1]))

    @property
    def level_in_turn(self) -> Level | None:
        """The level of the player who has the cup, if that is a computer."""
        return self.setup.players[self.turn.player].level

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.setup.players)

    def name(self, player: int) -> str:
        return self.setup.players[player].name

    def rematch(self) -> Setup:
        """Return the same setup, for those who are at the table."""
        staying = self.at_table if self.seats else sorted(self.at_table)
        players, colours = self.setup.players, self.setup.all_colours
        # A voyage's dice are known by now, so its rematch is an ordinary game.
        return replace(
            self.setup,
            players=tuple(players[p] for p in staying),
            colours=tuple(colours[p] for p in staying),
            first=0 if self.setup.voyage or self.setup.first is not None else None,
            rules=replace(self.rules, order=Order.ROLLED) if self.setup.voyage else self.rules,
            voyage=None,
            practice=False,
        )

    def between_turns(self) -> "State":
        """Return the state after a due `Pass`, unless that ends the game or starts a play-off."""
        if self.phase is not Phase.TURN or not self.turn.over:
            return self
        passed = cup.pass_on(self)
        return passed if passed.phase is Phase.TURN and not passed.playoffs else self

    def dice_to_roll(self) -> int:
        """Count the dice of the next `Roll`. Raises `IllegalMove` if none is allowed."""
        if self.phase is Phase.ROLL_OFF and not self.roll_off.settled:
            return ROLL_OFF_DICE
        self.check_playing()
        self.turn.check_may_roll()
        return len(self.turn.cup)

    def check_playing(self) -> None:
        """Raise `GameOver`, `NotBegun` or `RollOffUnsettled` unless a turn is in play."""
        if self.phase is Phase.OVER:
            raise errors.GameOver
        if self.phase is Phase.ROLL_OFF:
            raise errors.NotBegun if self.roll_off.settled else errors.RollOffUnsettled

    def after(self, move: Move) -> "State":
        """The state that `move` leads to. Raises `IllegalMove` if it is not allowed."""
        if not isinstance(move, Move):
            raise errors.NotAMove(move)
        if isinstance(move, TableChange):
            return table_changes.after(self, move)
        if self.phase is Phase.ROLL_OFF:
            if isinstance(move, moves.Roll):
                return self._replace(roll_off=self.roll_off.roll(move.faces))._count(move.faces)
            if isinstance(move, moves.Begin) and self.roll_off.settled:
                return cup.next_round(self._replace(phase=Phase.TURN))
        self.check_playing()
        turn = self.turn
        match move:
            case moves.Roll(faces):
                return self._land(turn.roll(faces))
            case moves.Reroll(faces, held):
                return self._land(turn.reroll(faces, held))
            case moves.Keep(face):
                return self._replace(turn=turn.keep(face))
            case moves.Hold(die):
                return self._replace(turn=turn.hold(die))
            case moves.Stand():
                turn.check_choosing()
                return cup.pass_on(self._replace(turn=turn.keep_due())._score())
            case moves.Pass():
                if not turn.over:
                    turn.check_choosing()
                    raise errors.CargoChoice
                return cup.pass_on(self)
            case moves.Declare(score, rolls):
                return self._declare(score, rolls)
            case moves.CarryOver() if self.pot_tied and self.fresh:
                return cup.pass_on(
                    pot.settle(self._replace(playoffs=self.playoffs[:-1], waiting=()), ())
                )
            case moves.CarryOver():
                raise errors.NotAMove(move)
            case moves.Begin():
                raise errors.AlreadyBegun

    def _count(self, faces: Faces) -> "State":
        tally = tuple(n + faces.count(face) for face, n in zip(FACES, self.tally, strict=True))
        return self._replace(tally=tally)

    def _land(self, turn: Turn) -> "State":
        state = self._replace(turn=turn.keep_due() if self.setup.real_dice else turn)
        state = state._count(turn.last_throw)
        return state._score() if turn.over else state

    def _score(self) -> "State":
        return cup.score(
            self, Result(self.turn.player, self.turn.score, self.turn.found), self.turn.rolls
        )

    def _declare(self, score: int, rolls: int | None) -> "State":
        if not self.setup.real_dice:
            raise errors.NotRealDice
        if self.turn.rolls:
            raise errors.MidTurn
        check_score(score)
        if rolls is not None and not (self.sets_the_limit and rolls in range(1, ROLLS + 1)):
            raise errors.BadScore
        result = Declared(self.turn.player, score, len(BOARDING) if score else 0)
        return cup.pass_on(cup.score(self, result, rolls or ROLLS))
