"""Which words go under the dice."""

from typing import NamedTuple

from ship_tui.game import Cargo, Stand, State
from ship_tui.i18n import _, listed
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.words import advice, commentary
from ship_tui.words.refusals import faces_expected


class Lines(NamedTuple):
    happened: str
    needed: str = ""
    press: str = ""
    last_matters: bool = False
    """Whether the third line is more than what to press, and must stay when room is short."""


def roll_off_lines(shown: ShownGame) -> Lines:
    if shown.rolling:
        return Lines(_("Rolling…"))
    state, roll_off = shown.state, shown.state.roll_off
    happened = _("Everyone rolls two dice. The highest sum goes first.")
    if shown.game.moves and (last := shown.game.states[-2].roll_off.roller) is not None:
        one, other = roll_off.throws[last][-1]
        happened = _(
            "{name} rolled {one} + {other} = {sum}.",
            name=state.name(last),
            one=one,
            other=other,
            sum=one + other,
        )
    if roll_off.roller is None:
        first, second = (state.name(player) for player in roll_off.order[:2])
        order = _("{first} goes first, then {second}.", first=first, second=second)
        if any(len(throws) > 1 for throws in roll_off.throws):
            happened = commentary.sentences(happened, _("Arrows show ties that were rolled again."))
        return Lines(happened, order, _("Press Enter to begin."))
    needed = _("{name} to roll.", name=state.name(roll_off.roller))
    if roll_off.tied(roll_off.roller):
        tied = commentary.names(state, roll_off.contest)
        needed = commentary.sentences(_("{names} are tied, and roll again.", names=tied), needed)
    if state.setup.real_dice:
        return Lines(happened, needed, _typing_prompt(shown))
    return Lines(happened, needed, _("Press Space to roll, or a to roll for everyone."))


def turn_lines(shown: ShownGame) -> Lines:
    state, analysis = shown.game.state, shown.current
    turn, real_dice = state.turn, state.setup.real_dice
    if shown.rolling:
        return Lines(_("Rolling…"))
    if turn.rolls:
        happened = commentary.throw_news(turn)
    else:
        happened = commentary.handover(state, stood=isinstance(shown.game.moves[-1], Stand))
    if shown.hinting and analysis and analysis.advice:
        return Lines(commentary.situation(state), *advice.hint(analysis.advice, state), True)

    needed, decision = commentary.situation(state), analysis.decision if analysis else None
    if decision:
        needed = commentary.sentences(needed, advice.decision(state, decision))
    if shown.session.computer and not (turn.sails or turn.over):
        needed = commentary.computer_needs(state)
        if real_dice:
            needed = commentary.sentences(needed, _("Someone must roll for it."))
    if shown.session.computer and not real_dice:
        return Lines(happened, needed, _("Press Space to skip ahead."))
    if turn.over:
        name = commentary.next_player(state)
        press = _("Press Enter to pass the cup.") if name else _("Press Enter for the result.")
    elif not real_dice:
        press = _keys(state)
    elif shown.entry.faces or not turn.choosing:
        press = _typing_prompt(shown)
    else:
        press = advice.real_choice(state, decision)
    return Lines(happened, needed, press)


def _keys(state: State) -> str:
    turn = state.turn
    if turn.choosing:
        if turn.rule is not Cargo.EITHER:
            return _("Enter stands. r rolls both again, for better or worse.")
        if turn.held is None:
            return _("Enter stands. r re-rolls. A die's number holds it.")
        return _("Enter stands. r re-rolls the die that is not held.")
    if not turn.due:
        return _("Press Space to roll.")
    faces = listed([turn.dice[place] for place in turn.due])
    return _("Press {faces} to keep, or Space to keep and roll.", faces=faces)


def _typing_prompt(shown: ShownGame) -> str:
    if faces := commentary.digits(shown.entry.faces):
        return _("Typed {faces}. Enter confirms, Backspace corrects.", faces=faces)
    return faces_expected(shown.expected_faces)
