"""The pub game's coins: paying in, taking the pot, and sharing it out."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

from ship_tui.game.house_rules import TiedPot
from ship_tui.game.money import HUNDREDTH, Money
from ship_tui.game.results import Pot, best_of

if TYPE_CHECKING:
    from ship_tui.game.state import State

HOUSE_COIN = 1


def credit(state: "State", players: Collection[int], amount: Money) -> "State":
    totals = list(state.totals)
    for player in players:
        totals[player] += amount
    return state._replace(totals=tuple(totals))


def stake(state: "State") -> "State":
    """Fill the pot as a round begins."""
    if state.rules.ante:
        return pay_in(state, state.at_table)
    return state._replace(pot=state.pot + HOUSE_COIN)


def pay_in(state: "State", players: Collection[int]) -> "State":
    ante = state.antes[-1]
    state = state._replace(pot=state.pot + ante * len(players), paid=state.paid.union(players))
    return credit(state, players, -ante)


def refund(state: "State", players: Collection[int]) -> "State":
    ante, payers = state.antes[-1], state.paid.intersection(players)
    state = state._replace(pot=state.pot - ante * len(payers), paid=state.paid - payers)
    return credit(state, payers, ante)


def close(state: "State") -> "State":
    """Empty the pot: a fresh round's stakes go back, and the rest is split or lapses."""
    if state.fresh and not state.playoffs:
        state = refund(state, state.paid)
    coins = state.pot if state.rules.ante else 0
    withheld = min(state.antes[-1] * len(state.paid), coins) if state.sitting_out else 0
    playing = [player for player in state.at_table if player not in state.sitting_out]
    state = _share(_share(state, state.at_table, coins - withheld), playing, withheld)
    return state._replace(pot=0, split=coins)


def least_share(state: "State") -> Money:
    """A pot is split in whole units if every ante that was played for was whole."""
    played = zip(state.antes, state.rounds, strict=False)
    antes = [ante for ante, results in played if results]
    antes += state.antes[-1:] if state.turn.rolls else ()
    return 1 if all(isinstance(ante, int) for ante in antes) else HUNDREDTH


def _share(state: "State", players: Sequence[int], coins: Money) -> "State":
    """The first players get what cannot be divided."""
    unit = least_share(state)
    each, odd = divmod(int(coins // unit), len(players))
    return credit(credit(state, players, each * unit), players[:odd], unit)


def as_if_ended(state: "State") -> tuple[Money, ...]:
    """Return the totals that the players would have if the game were ended now."""
    return (close(state) if state.pot else state).totals


def so_far(state: "State") -> "State":
    """Return the state as a pencil would have it: with what the finished rounds won and lost."""
    if not state.rules.ante or state.winners or not (state.pot_at_stake and state.round):
        return state
    if len(state.pots) < state.round:
        # Whoever has left will not win their ante back.
        state = credit(state, state.paid - state.left, state.antes[-1])
    unit = 0 * HUNDREDTH if any(isinstance(n, Decimal) for n in state.totals) else 0
    return credit(state, range(len(state.totals)), unit)


def award(state: "State") -> "State":
    """Settle the pot as a round or a play-off ends, unless a play-off must decide."""
    best = best_of(state.contenders) if state.cargo_to_beat or state.playoffs else ()
    if best[1:] and state.rules.tied_pot is TiedPot.PLAYOFF:
        return state._replace(pot_tied=True)
    return settle(state, () if best[1:] and state.rules.tied_pot is TiedPot.CARRY else best)


def settle(state: "State", takers: tuple[int, ...]) -> "State":
    """Give the pot to these players. With none, it carries over."""
    coins, pots = state.pot, (*state.pots, Pot(next(iter(takers), None), state.pot))
    state = state._replace(
        pots=pots, takers=(*state.takers, takers), last_contenders=state.contenders
    )
    if takers[1:]:
        return _share(state._replace(pot=0), [p for p in state.at_table if p in takers], coins)
    return credit(state._replace(pot=0), takers, coins) if takers else state
