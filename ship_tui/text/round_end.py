"""How a round ended, and who won it."""

from collections import Counter

from ship_tui.game import Phase, State
from ship_tui.game.pot import least_share
from ship_tui.i18n import _, ngettext
from ship_tui.text.commentary import names
from ship_tui.text.rules import total

# When more than this miss, nobody is singled out.
_MOST_LOWEST = 2


def round_just_ended(state: State) -> bool:
    """From when a round is won, or its pot is settled, until the next throw or score."""
    if state.pot_tied:
        return len(state.pots) == state.round
    if state.playoffs:
        return len(state.playoffs) == 1 and state.fresh
    finished = state.finished_rounds
    return bool(finished) and (state.fresh or finished == state.round)


def round_news(state: State) -> list[str]:
    if state.rules.for_pot:
        return _pot_news(state)
    n = state.finished_rounds
    if not (winners := state.winners_of(n)):
        return [_("Nobody sailed in round {n}!", n=n)]
    best = max(result.score for result in state.rounds[n - 1])
    news = ngettext(
        "{names} wins round {round} with {score}!",
        "{names} share round {round}, with {score}!",
        len(winners),
        names=names(state, winners),
        round=n,
        score=best,
    )
    return [news]


def most_rounds(state: State) -> str:
    """Say who won the most rounds of a game for points, if that is not just its winner."""
    won = Counter(p for n in range(state.finished_rounds) for p in state.winners_of(n + 1))
    if state.rules.for_pot or (most := max(won.values(), default=0)) < 2:
        return ""
    best = [player for player in state.places if won[player] == most]
    if set(best) == set(state.winners):
        return ""
    return _("Most rounds won: {names}, with {n}.", names=names(state, best), n=most)


def _pot_news(state: State) -> list[str]:
    """Who took the latest pot and with what, and who was lowest."""
    pot, cargoes = state.pots[-1], {r.player: r.score for r in state.last_contenders}
    best, least = max(cargoes.values(), default=0), min(cargoes.values(), default=0)
    if (takers := state.takers[-1])[1:]:
        among = {"names": names(state, takers), "coins": total(state.rules, pot.coins)}
        news = _("{names} split {coins}, with {score} each!", score=best, **among)
    elif pot.taker is not None:
        taker, score = state.name(pot.taker), cargoes[pot.taker]
        news = _(
            "{name} takes {coins} with {score}!",
            name=taker,
            coins=total(state.rules, pot.coins),
            score=score,
        )
    else:
        why = _("A tie on {score}!", score=best) if best else _("Nobody sailed!")
        news = f"{why} {_what_follows(state)}"
    lowest = [player for player, cargo in cargoes.items() if cargo == least]
    if least == best or len(lowest) > _MOST_LOWEST:
        return [news]
    return [news, _("Lowest: {names}, with {score}.", names=names(state, lowest), score=least)]


def _what_follows(state: State) -> str:
    if state.split:
        return split_news(state)[0]
    if state.phase is Phase.OVER or state.playoffs or state.last_turn:
        return _("Nobody takes the pot.")
    return _("All pay again.") if state.rules.ante else _("The pot carries over.")


def closing_news(state: State) -> list[str]:
    if not state.rules.for_pot:
        return [most_rounds(state)]
    return round_news(state) if round_just_ended(state) else split_news(state)


def split_news(state: State) -> list[str]:
    if state.split and state.sitting_out - state.left:
        split = _(
            "The pot of {coins} is split. Whoever sat out gets none of this round's antes.",
            coins=total(state.rules, state.split),
        )
        return [split]
    odd = int(state.split // least_share(state)) % len(state.at_table)
    among = {"coins": total(state.rules, state.split), "n": len(state.at_table)}
    split = _("The pot of {coins} is split among all {n} players.", **among)
    lucky = names(state, state.at_table[:odd]) if odd else ""
    if odd and (state.rules.currency or least_share(state) != 1):
        split += " " + _("What cannot be divided goes to {names}.", names=lucky)
    elif odd:
        split += " " + ngettext(
            "The odd coin goes to {names}.", "The odd coins go to {names}.", odd, names=lucky
        )
    return [split] if state.split else []
