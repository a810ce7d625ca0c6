"""Words the commentary on a turn."""

from collections.abc import Iterable, Sequence

from ship_tui.game import Cargo, Pass, Phase, Result, State, Turn
from ship_tui.game.results import Declared, best_of
from ship_tui.game.turn import BEST_CARGO, BOARDING, CAPTAIN, CREW, ROLLS
from ship_tui.i18n import _, listed, ngettext
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.misses import quip
from ship_tui.text.rules import total

_MOST_NAMES = 4


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def sentence(phrase: str) -> str:
    return phrase if phrase.endswith((".", "!", "?")) or not phrase else phrase + "."


def digits(faces: Iterable[object]) -> str:
    return " ".join(map(str, faces))


def names(state: State, players: Sequence[int]) -> str:
    if len(players) > _MOST_NAMES:
        return ngettext("{n} player", "{n} players", len(players))
    return listed([state.name(player) for player in players])


def plays_on_for_the_pot(state: State) -> bool:
    """Whether this round is past the last, which left its pot unclaimed."""
    return state.rules.rounds is not None and state.round > state.rules.rounds


def round_title(state: State) -> str:
    rules = state.rules
    if state.playoffs:
        return _("Play-off")
    if state.phase is Phase.TURN and plays_on_for_the_pot(state):
        return _("Extra round")
    if state.last_round and state.round != rules.rounds:
        return _("Last round")
    if rules.open_end:
        return _("Round {n}", n=state.round)
    if rules.target is None:
        return _("Round {n} of {rounds}", n=state.round, rounds=rules.rounds)
    return _("Round {n} · first to {target}", n=state.round, target=rules.target)


def verdict(state: State) -> str:
    if len(state.winners) == 1:
        return _("{name} wins", name=state.name(state.winners[0]))
    return _("{names} share the win", names=names(state, state.winners))


def margin(state: State) -> str:
    best = state.best_total
    score = total(state.rules, best)
    if state.rules.ante:
        return _money(state)
    if state.playoffs:
        return _("with {total}, after a play-off", total=score)
    if len(state.winners) > 1:
        return _("with {total} each", total=score)
    return _(
        "with {total}, {n} ahead",
        total=score,
        n=best - sorted(state.totals[p] for p in state.at_table)[-2],
    )


def _money(state: State) -> str:
    """Word an ante game's margin. A leaver cannot win, but may have more coins."""
    best, most = state.best_total, max(state.totals)
    won = _("{total} up", total=total(state.rules, best)) if best > 0 else _("breaking even")
    if best < 0:
        won = _("{total} down", total=total(state.rules, -best))
    if most == best:
        return won
    gone = names(state, [player for player in state.order if state.totals[player] == most])
    return _(
        "{won}, but {names} left {total} up", won=won, names=gone, total=total(state.rules, most)
    )


def outcome(result: Result) -> str:
    if isinstance(result, Declared) and not result.score:
        return _("ashore")
    return (_("no ship"), _("no captain"), _("no crew"), _("sailed"))[result.found]


def handover(state: State, stood: bool) -> str:
    """The news as a player takes the cup."""
    if not state.latest:
        opening = _("{name} won the roll-off and starts.", name=state.name(state.turn.player))
        if not state.setup.has_roll_off or state.left:
            opening = _("{name} starts.", name=state.name(state.turn.player))
        return sentences(about_the_voyage(state), opening, coming_up(state))
    if not state.this_round and state.playoffs:
        level = names(state, (state.turn.player, *state.waiting))
        return _("Play-off! {names} are level, and take one more turn.", names=level)
    player, score, _found = state.latest
    news = finished_turn(state.name(player), score)
    if stood:
        news = _("{name} stood on {score}.", name=state.name(player), score=score)
    return sentences(news, coming_up(state))


def about_the_voyage(state: State) -> str:
    if state.setup.practice:
        return _("You have sailed this voyage already, so this try does not count.")
    return _("On this voyage, everyone gets the same dice.") if state.setup.voyage else ""


def coming_up(state: State) -> str:
    """What is special about the turn that is about to begin."""
    last_round = _finale(state) if state.is_finale and not state.playoffs else ""
    return sentences(limit(state.turn), last_round)


def decided(state: State) -> str:
    winner = state.sure_winner
    return "" if winner is None else _("{name} cannot be caught.", name=state.name(winner))


def finished_turn(name: str, score: int) -> str:
    if score:
        return _("{name} sailed with {score}.", name=name, score=score)
    return _("{name} stayed ashore.", name=name)


def limit(turn: Turn) -> str:
    only = ngettext("Only {n} roll in this round.", "Only {n} rolls in this round.", turn.limit)
    return only if turn.limit < ROLLS else ""


def _finale(state: State) -> str:
    name, behind = state.name(state.turn.player), state.points_behind
    if state.rules.for_pot or not 0 <= behind < BEST_CARGO or not any(state.rounds):
        return _("Last round!")
    need = max(behind + 1, 2)
    if state.waiting:
        return _("Last round! {name} needs {n} to go ahead.", name=name, n=need)
    return _("Last round! {name} needs {n} to win.", name=name, n=need)


def takes_the_lead(state: State) -> bool:
    """Whether the current turn has taken the lead, or will if its cargo stands."""
    turn = state.turn
    if state.rules.for_pot or state.playoffs:
        others = [result.score for result in state.contenders if result.player != turn.player]
        return bool(others) and turn.score > max(others)
    return 0 <= state.points_behind + (turn.score if turn.over else 0) < turn.score


def throw_news(turn: Turn) -> str:
    rolled = _("Rolled {faces}.", faces=digits(turn.last_throw))
    return sentences(rolled, gain(turn) or _explanation(turn))


def _newly_found(turn: Turn) -> int:
    return turn.found - (len(turn.dice) - len(turn.thrown))


def gain(turn: Turn) -> str:
    """What the latest throw changed, if the cargo or the turn's end does not say it."""
    if turn.gave_up is not None:
        return _change(turn.gave_up, turn.score)
    if turn.sails or turn.over or not (new := _newly_found(turn)):
        return ""
    captain = _("A ship and a captain!") if new > 1 else _("A captain!")
    return captain if turn.found > 1 else _("A ship!")


def _explanation(turn: Turn) -> str:
    if turn.sails:
        return _("Ship, captain and crew are all here!")
    if _newly_found(turn):
        return (_("A ship, but no captain."), _("A captain, but no crew."))[turn.found - 1]
    if turn.found == 0 and CAPTAIN in turn.last_throw:
        return _("No ship, so the 5 cannot stay.")
    if turn.found == 1 and CREW in turn.last_throw:
        return _("No captain, so the 4 cannot stay.")
    return (_("No ship."), _("No captain."), _("No crew."))[turn.found]


def _change(before: int, after: int) -> str:
    if after > before:
        return _("Up from {score}!", score=before)
    return _("Down from {score}.", score=before) if after < before else _("The same again.")


def situation(state: State) -> str:
    turn = state.turn
    if turn.choosing and turn.score == BEST_CARGO:
        return _("A full hold! 6 + 6 = 12 is the best there is.")
    if turn.choosing:
        cargo = " + ".join(map(str, turn.cargo))
        return _("The cargo is {dice} = {score}.", dice=cargo, score=turn.score)
    if not turn.over:
        return (
            _("First you need a ship: a 6."),
            _("Now you need a captain: a 5."),
            _("Now you need a crew: a 4."),
        )[turn.found]
    if not turn.sails:
        return sentences(quip(state), _("No points."))
    name = state.name(turn.player)
    if turn.score == BEST_CARGO:
        return _("A full hold! {name} sails with 12.", name=name)
    return _("{name} sails with {score}!", name=name, score=turn.score)


def warning(state: State) -> str:
    from ship_tui.analysis.stakes import standing_loses

    if standing_loses(state):
        return _("Standing on {n} loses the game.", n=state.turn.score)
    others = ngettext(
        "Stand, and the others get {n} roll.",
        "Stand, and the others get {n} rolls.",
        state.turn.rolls,
    )
    return others if state.sets_the_limit and state.turn.choosing else ""


def computer_needs(state: State) -> str:
    name = state.name(state.turn.player)
    return (
        _("{name} needs a ship: a 6.", name=name),
        _("{name} needs a captain: a 5.", name=name),
        _("{name} needs a crew: a 4.", name=name),
    )[state.turn.found]


def next_player(state: State) -> str:
    """Who gets the cup after a finished turn."""
    return state.name(state.after(Pass()).turn.player)


def what_to_press(turn: Turn, first_choice: bool = False) -> str:
    if by_touch():
        return _what_to_tap(turn, first_choice)
    if turn.choosing:
        if turn.score == BEST_CARGO:
            return _("Press Enter to stand: that is, to keep your 12.")
        if first_choice and turn.rule is not Cargo.EITHER:
            return _(
                "To stand is to keep your {score}: Enter. r rolls the cargo again.",
                score=turn.score,
            )
        if turn.rule is not Cargo.EITHER:
            return _("Enter stands. r rolls both again, for better or worse.")
        if turn.held is None:
            return _("Enter stands. r re-rolls. A die's number holds it.")
        return _("Enter stands. r re-rolls the die that is not held.")
    if not turn.due:
        return _("Press Space to roll.")
    faces = listed([turn.dice[place] for place in turn.due])
    return _("Press {faces} to keep, or Space to keep and roll.", faces=faces)


def _what_to_tap(turn: Turn, first_choice: bool) -> str:
    """Say only what the buttons do not."""
    if not turn.choosing:
        return ""
    if first_choice and turn.held is None:
        return _("To stand is to keep your {score}.", score=turn.score)
    can_hold = turn.rule is Cargo.EITHER and turn.held is None and turn.score < BEST_CARGO
    return _("Tap a die to hold it in a re-roll.") if can_hold else ""


def roll_label(state: State, player: int) -> str:
    return _("{name}, roll!", name=state.name(player))


def who_is_next(state: State, player: int) -> str:
    return with_keys(_("{name} is next: press Space.", name=state.name(player)))


def keep_label(turn: Turn) -> str:
    if not turn.due:
        return _("Roll")
    faces = BOARDING[len(turn.reserved) : turn.found]
    return _("Keep the {faces} and roll", faces=listed(faces))


def stakes(state: State, brief: bool = False) -> list[str]:
    """What the current turn is played for, in lines short enough for the standings."""
    best = state.cargo_to_beat
    to_beat = _("{score} to beat", score=best)
    if best and not brief:
        holders = names(state, best_of(state.contenders))
        to_beat = _("{score} to beat: {names}", score=best, names=holders)
    if state.playoffs or state.rules.for_pot:
        pot = [_("Pot: {coins}", coins=total(state.rules, state.pot))] if state.pot_at_stake else []
        return [*pot, to_beat] if best else pot if brief and pot else [*pot, _("No cargo to beat")]
    if takes_the_lead(state):
        return [_("Into the lead!")]
    if state.turn.over:
        return []
    lines = [] if state.sure_winner is not None else [_goal(state)]
    # In the first round, the lead and the round are one thing.
    if best and state.round > 1:
        lines.append(_("Score {n} for the round", n=min(best + 1, BEST_CARGO)))
    # Someone who is far behind has the round to play for.
    return lines if not brief else lines[-1:] if state.points_behind > BEST_CARGO else lines[:1]


def _goal(state: State) -> str:
    rules, own = state.rules, state.totals[state.turn.player]
    behind = state.points_behind
    if (
        rules.target is not None
        and not rules.reaches_target(state.best_total)
        and rules.target - own <= BEST_CARGO
    ):
        need = max(rules.target - own, 2)
        return (
            _("Needs {n} to win", n=need)
            if rules.stops_at_target
            else _("Score {n} to finish", n=need)
        )
    if behind < 0:
        return _("In the lead by {n}", n=-behind)
    if behind == BEST_CARGO:
        return _("Score 12 to catch up")
    if behind > BEST_CARGO:
        return _("{n} points behind", n=behind)
    need = max(behind + 1, 2)
    if state.last_round and not state.waiting:
        return _("Needs {n} to win", n=need)
    return _("Score {n} to go ahead", n=need) if need > 2 else _("Sail to go ahead")


def computer_waits() -> str:
    return with_keys(_("Press Enter to let the computer play on."))
