"""The odds of one turn, or of one position, as text or as JSON."""

import json
import math
from collections.abc import Iterator

from ship_tui.analysis.forecast import Advice, Chances, Forecast
from ship_tui.analysis.position import Position
from ship_tui.analysis.sailing import sail_within
from ship_tui.analysis.turn_plan import Choice, mean, points_plan, points_spread
from ship_tui.application.options import OddsQuery
from ship_tui.game import Cargo, InvalidSetup, Rules, Ties
from ship_tui.game.dice import FACES
from ship_tui.game.house_rules import is_solved
from ship_tui.game.setup import check_player_count
from ship_tui.game.turn import BEST_CARGO, ROLLS, SCORES
from ship_tui.i18n import _, ngettext, number, percent
from ship_tui.text.advice import choice_name
from ship_tui.text.numbers import chance
from ship_tui.text.problems import setup_problem

_BAR = 80


class Impossible(Exception):
    """A position that no game reaches. Its text says why."""


def report(rules: Rules, query: OddsQuery, as_json: bool) -> str:
    if query != OddsQuery():
        return _position_report(_position(rules, query), query, as_json)
    if not is_solved(rules):
        raise Impossible(
            _("Under these rules there are only rough odds, of a position. See --help.")
        )
    spread = points_spread(rules.cargo)
    sails = [sail_within(rolls) for rolls in range(1, ROLLS + 1)]
    if as_json:
        scores = {str(score): spread[score] for score in SCORES}
        return json.dumps({"sail_within": sails, "mean": mean(spread), "scores": scores})
    lines = [_("The chance to sail")]
    for rolls, share in enumerate(sails, 1):
        within = ngettext("in {n} roll", "within {n} rolls", rolls)
        lines.append(f"  {within:<16}{percent(share, 1):>7}")
    lines += ["", _("One turn, played for points: {mean} on average", mean=number(mean(spread), 2))]
    for score in SCORES:
        lines.append(
            f"  {score:>2} {percent(spread[score], 1):>7} {'█' * round(_BAR * spread[score])}"
        )
    return "\n".join([*lines, "", _("Strategy card, for points"), *_strategy_card(rules.cargo)])


def _strategy_card(rule: Cargo) -> list[str]:
    if rule is Cargo.NONE:
        return ["  " + _("There is no choice to make.")]
    plan, lines = points_plan(rule), []
    for left in range(ROLLS - 1, 0, -1):
        cargoes: dict[Choice, list[tuple[int, int]]] = {}
        for cargo in ((high, low) for high in FACES for low in range(1, high + 1)):
            cargoes.setdefault(plan.best(plan.choices(cargo, left)), []).append(cargo)
        heading = "  " + ngettext("With {n} roll left:", "With {n} rolls left:", left)
        if rule is Cargo.BOTH:
            least = min(map(sum, cargoes[Choice(reroll=False)]))
            lines.append(heading + " " + _("stand on {n} or more, or else re-roll.", n=least))
            continue
        lines.append(heading)
        for choice, pairs in cargoes.items():
            lines.append(f"    {choice_name(choice):<14}{'  '.join(f'{a}+{b}' for a, b in pairs)}")
    return lines


def _position(rules: Rules, query: OddsQuery) -> Position:
    if rules.open_end and not rules.for_pot:
        raise Impossible(_("An open end has chances only in its last round. Give --rounds."))
    missing = {
        "--scores": not query.scores,
        "--seat": not query.seat,
        "--round": not query.round and rules.target is None and not rules.for_pot,
        "--holding": not query.holding and query.rolls_left is not None,
        "--rolls-left": query.holding and query.rolls_left is None,
    }
    for flag, is_missing in missing.items():
        if is_missing:
            raise Impossible(_("This position needs {flag}.", flag=flag))
    totals, seat, round_number = query.scores, query.seat - 1, query.round
    try:
        check_player_count(len(totals))
    except InvalidSetup as error:
        raise Impossible(f"--scores: {setup_problem(error)}") from None
    if seat >= len(totals):
        raise Impossible(_("--seat is {seat}, but only {n} play.", seat=seat + 1, n=len(totals)))
    if min(totals) < 0 and not rules.ante:
        raise Impossible(_("Only a game with --ante has totals below 0."))
    # A last pot that nobody takes is played for in further rounds.
    if rules.rounds and (round_number or 1) > rules.rounds and not rules.plays_last_pot:
        raise Impossible(_("--round is past the last round, {n}.", n=rules.rounds))
    if rules.cargo is Cargo.NONE and query.rolls_left:
        raise Impossible(_("With --cargo none, the cargo is never re-rolled."))
    if rules.for_pot:
        return _pot_position(rules, query)
    if query.cargoes:
        raise Impossible(_("--cargoes belongs to the pub game, --scoring pot."))
    for other, total in enumerate(totals):
        turns = None if round_number is None else round_number - (other >= seat)
        _check_total(rules, other + 1, total, turns, has_played=other < seat)
    return Position(rules, totals, seat, round_number or 1)


def _pot_position(rules: Rules, query: OddsQuery) -> Position:
    """Coins have no bearing on this pot: the round's cargoes are the whole position."""
    coins, seat, cargoes = query.scores, query.seat - 1, query.cargoes
    rounds = min(query.round or math.inf, rules.rounds or math.inf)
    if not rules.ante and sum(coins) >= rounds:
        raise Impossible(_("More coins are won than rounds played."))
    _check_target(rules, coins.index(max(coins)) + 1, max(coins))
    if cargoes and (len(cargoes) != seat or not set(cargoes) <= set(SCORES)):
        raise Impossible(_("Give --cargoes: 0, or 2 to 12, for each seat before this one."))
    # Cargoes that are not given are unknown, as they are for the first seat.
    return Position.of_cargoes(rules, cargoes, len(coins))


def _check_total(rules: Rules, seat: int, total: int, turns: int | None, has_played: bool) -> None:
    if total == 1:
        raise Impossible(_("Seat {seat} cannot have 1: the least cargo is 2.", seat=seat))
    if turns is not None and total > turns * BEST_CARGO:
        raise Impossible(
            ngettext(
                "Seat {seat} cannot have {total} after {n} turn.",
                "Seat {seat} cannot have {total} after {n} turns.",
                turns,
                seat=seat,
                total=total,
            )
        )
    in_last_round = rules.finish_round and has_played
    _check_target(rules, seat, total - BEST_CARGO if in_last_round else total)


def _check_target(rules: Rules, seat: int, total: int) -> None:
    if rules.reaches_target(total):
        raise Impossible(_("The game is over: seat {seat} has reached the target.", seat=seat))


def _json_name(choice: Choice) -> str:
    if choice.hold is not None:
        return f"hold {choice.hold}"
    return "reroll" if choice.reroll else "stand"


def _position_report(position: Position, query: OddsQuery, as_json: bool) -> str:
    forecast = Forecast(position)
    advice, spread = None, forecast.plan.spread()
    if query.rolls_left is not None:
        advice = forecast.advice(query.holding, query.rolls_left)
        spread = forecast.plan.choices(query.holding, query.rolls_left)[advice.best]
    chances = forecast.chances(spread)
    if as_json:
        return _position_json(position, chances, advice)
    return "\n".join(_position_lines(position, query.seat, chances, advice))


def _position_json(position: Position, chances: Chances, advice: Advice | None) -> str:
    data: dict[str, object] = {"win": chances.wins[position.seat], "exact": chances.exact}
    if position.rules.for_pot:
        data["carry_over"] = chances.carry_over
    if advice and advice.wins:
        data["best"] = _json_name(advice.best)
        data["choices"] = {_json_name(choice): share for choice, share in advice.wins.items()}
        data["choices_exact"] = advice.exact
    return json.dumps(data)


def _position_lines(
    position: Position, seat: int, chances: Chances, advice: Advice | None
) -> Iterator[str]:
    rules = position.rules
    win = chance(chances.wins[position.seat], 1)
    figures = {"seat": seat, "chance": win, "how": _how(chances.exact)}
    if rules.for_pot:
        yield _(
            "Seat {seat} takes the pot in this round with a chance of {chance} ({how}).", **figures
        )
        yield _("It carries over with a chance of {chance}.", chance=chance(chances.carry_over, 1))
    else:
        yield _("Seat {seat} wins with a chance of {chance} ({how}).", **figures)
        if rules.ties is Ties.SHARE and not rules.stops_at_target:
            yield _("A win that two share counts as half a win.")
    if not (advice and advice.wins):
        return
    how = _how(advice.exact)
    if rules.for_pot:
        yield _("The chance to take it, in this round or a later one ({how}):", how=how)
    else:
        yield _("The chance to win after each choice ({how}):", how=how)
    for choice, share in advice.wins.items():
        mark = "  ← " + _("best") if choice == advice.best else ""
        yield f"  {choice_name(choice):<14}{chance(share, 1):>8}{mark}"


def _how(exact: bool) -> str:
    return _("exact") if exact else _("approximate")
