"""Which words go under the table during a turn."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ship_tui.game import Cargo, Stand, State
from ship_tui.i18n import _, listed, ngettext
from ship_tui.ui.table import Table
from ship_tui.ui.widgets.commentary import Lines
from ship_tui.words import commentary

if TYPE_CHECKING:
    from ship_tui.analysis.turn_plan import Choice


def decision_line(state: State, decision: "Choice") -> str:
    from ship_tui.words import advice

    return advice.decision(state, decision)


def turn_lines(table: Table, typing_prompt: Callable[[], str]) -> Lines:
    state, analysis = table.game.state, table.current
    turn, real_dice = state.turn, state.setup.real_dice
    if table.rolling:
        return Lines(_("Rolling…"))
    if turn.rolls:
        happened = commentary.throw_news(turn)
    else:
        happened = commentary.handover(state, stood=isinstance(table.game.moves[-1], Stand))
    if table.hinting and analysis and analysis.advice:
        from ship_tui.words import advice

        return Lines(commentary.situation(state), *advice.hint(analysis.advice, state), True)

    needed, decision = commentary.situation(state), analysis.decision if analysis else None
    if decision:
        needed = commentary.sentences(needed, decision_line(state, decision))
    if table.session.computer and not (turn.sails or turn.over):
        needed = commentary.computer_needs(state)
        if real_dice:
            needed = commentary.sentences(needed, _("Someone must roll for it."))
    if table.session.computer and not real_dice:
        return Lines(happened, needed, _("Press Space to skip ahead."))
    if turn.over:
        name = commentary.next_player(state)
        press = _("Press Enter to pass the cup.") if name else _("Press Enter for the result.")
    elif not real_dice:
        press = _keys(state)
    elif table.entry.faces or not turn.choosing:
        press = typing_prompt()
    else:
        press = real_choice(state, decision)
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


def real_choice(state: State, decision: "Choice | None") -> str:
    if decision:
        dice = 2 if decision.hold is None else 1
        roll = ngettext(
            "Roll {n} die for it, and type the face.",
            "Roll {n} dice for it, and type the faces.",
            dice,
        )
        return roll if decision.reroll else _("Press Enter.")
    if state.turn.rule is Cargo.EITHER:
        return _("Enter stands. Or type two new faces, or one for the die to swap (← →).")
    return _("Enter stands. Or roll both again, and type the two faces.")
