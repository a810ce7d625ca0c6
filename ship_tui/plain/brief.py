"""The few words of `brief`: each throw, what is asked, and how a turn ends."""

from collections.abc import Iterator

from ship_tui.application.next_step import Step, next_step
from ship_tui.game import Declare, Move, Reroll, Roll, Stand, State, Turn
from ship_tui.i18n import _, ngettext, one_of
from ship_tui.plain import prompts
from ship_tui.plain.answers import Answer, word
from ship_tui.text import round_end
from ship_tui.text.commentary import digits, names, sentences, warning


def turn_news(before: State, move: Move, after: State) -> Iterator[str]:
    """A computer that rolls for itself is heard of only as its turn ends."""
    player, turn = before.turn.player, after.turn
    if isinstance(move, Roll | Reroll):
        if before.setup.real_dice or not before.setup.players[player].level:
            yield sentences(digits(turn.last_throw) + ".", _found(turn))
        if turn.over:
            yield _ending(before, turn.score)
    elif isinstance(move, Stand):
        yield _ending(before, before.turn.score)
    elif isinstance(move, Declare):
        yield _ending(before, move.score)


def _found(turn: Turn) -> str:
    if turn.over:
        return ""
    if turn.sails:
        return _("Cargo {n}.", n=turn.score)
    return (_("No ship."), _("No captain."), _("No crew."))[turn.found]


def _ending(before: State, score: int) -> str:
    name, total = before.name(before.turn.player), before.totals[before.turn.player] + score
    if not score or before.rules.for_pot or before.playoffs:
        return _("{name} scores {score}.", name=name, score=score)
    return _("{name} scores {score}, total {n}.", name=name, score=score, n=total)


def round_news(state: State) -> str:
    if state.rules.for_pot:
        return round_end.round_news(state)[0]
    winners = state.winners_of(state.finished_rounds)
    return _("Best: {names}.", names=names(state, winners)) if winners else ""


def prompt(state: State, by_scores: bool) -> str:
    """Return the short form of a prompt, or "" if it has none."""
    turn, name = state.turn, state.name(state.turn.player)
    match next_step(state, by_scores):
        case Step.ROLL_OFF if not state.setup.real_dice:
            return _("{name}, roll.", name=state.name(state.roll_off.roller or 0))
        case Step.PASS | Step.RESULT:
            return _("Pass.")
        case Step.CHOOSE:
            return sentences(
                warning(state), one_of(prompts.cargo_answers(state)).capitalize() + "?"
            )
        case Step.SCORE:
            return _("What did {name} score?", name=name)
        case Step.FACES if turn.rolls:
            return ngettext(
                "{name}, type {n} face.", "{name}, type {n} faces.", len(turn.cup), name=name
            )
        case Step.FACES:
            return _("{name}, type 5 faces or the score.", name=name)
        case Step.ROLL:
            return _("Roll.") if turn.rolls else _("{name}, roll.", name=name)
    return ""


def how_it_works() -> str:
    return _(
        "Brief is on. Enter plays on. Type {word} to hear everything.",
        word=word(Answer.BRIEF_OFF),
    )
