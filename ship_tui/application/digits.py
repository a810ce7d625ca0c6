"""Parses typed faces and scores, for real dice."""

import re

from ship_tui.game import Cargo, Declare, Faces, Phase, Reroll, Roll, SetAnte, State, errors
from ship_tui.game.money import same_currency
from ship_tui.game.results import Declared
from ship_tui.game.turn import SCORES
from ship_tui.i18n import N_
from ship_tui.text.numbers import read_ante
from ship_tui.text.refusals import WordedRefusal

SEPARATORS = " ,;.+/–—-"


class NotAScore(WordedRefusal):
    """Something other than one number was typed for a score, such as "-7" or "1 2"."""

    message = N_("A score is one number, with no sign or gap. A throw is five faces.")


class SumAlone(WordedRefusal):
    """The sum of the roll-off's two dice was typed in place of their faces."""

    message = N_("Type both faces, such as 3 4, and not their sum.")


class OtherCurrency(WordedRefusal):
    """A new ante was typed with another currency than the game's."""

    message = N_("A tab has one currency. Type the amount alone, or relabel the tab first.")


def new_ante(state: State, text: str) -> SetAnte:
    """Read a change of the ante. Raises `IllegalMove` for a bad amount or another currency."""
    try:
        ante, currency = read_ante(text)
    except errors.BadCurrency:
        raise OtherCurrency from None
    if currency and not same_currency(currency, state.rules.currency):
        raise OtherCurrency
    return SetAnte(ante)


def faces(text: str) -> Faces:
    """Parse "6 5 4", "654" or "6, 5, 4". Anything else gives ()."""
    digits = re.sub(rf"[\s{SEPARATORS}]", "", text)
    return tuple(map(int, digits)) if digits.isdecimal() else ()


def score(text: str) -> int | None:
    """Parse one or two adjacent digits. "1 2" and "05" give None."""
    found = re.fullmatch(r"(?!0\d)(\d{1,2})[.!]?", text.strip())
    return int(found[1]) if found else None


def takes_a_score(state: State) -> bool:
    return state.phase is Phase.TURN and not state.turn.rolls


def by_scores(state: State) -> bool:
    """Whether to expect a score alone: after one, or at the start of a pub game."""
    if not state.setup.real_dice:
        return False
    return isinstance(state.latest, Declared) if state.latest else state.rules.for_pot


def lower_die(state: State) -> int:
    """The cargo die that one face replaces, unless the player picks the other."""
    return state.turn.cargo.index(min(state.turn.cargo))


def move(state: State, text: str, swap: int | None = None) -> Declare | Roll | Reroll:
    """Parse a score, a throw or a re-roll. The game checks that it is legal."""
    thrown, number = faces(text), score(text)
    if takes_a_score(state):
        if number is not None:
            return Declare(number)
        if len(thrown) <= 2:
            raise NotAScore
        if re.fullmatch(r"1\d\d", text.strip()):
            # A score with a key struck twice, more likely than three dice.
            raise errors.BadScore
    if not thrown:
        raise errors.BadFace
    if state.phase is Phase.ROLL_OFF and number in SCORES[1:] and number not in (11, 12):
        raise SumAlone
    if state.phase is not Phase.TURN or not state.turn.choosing:
        return Roll(thrown)
    if len(thrown) == 1 and state.rules.cargo is Cargo.EITHER:
        return Reroll(thrown, 1 - (lower_die(state) if swap is None else swap))
    return Reroll(thrown)
