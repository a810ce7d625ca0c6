"""A turn: roll, keep, and stand or re-roll."""

from textual.app import ComposeResult
from textual.widget import Widget

from ship_tui.analysis.sailing import sail_chance
from ship_tui.game import Cargo, Hold, Keep, Move, Pass, Reroll, Stand, Turn
from ship_tui.i18n import _
from ship_tui.ui.screens.base import bindings
from ship_tui.ui.screens.play import PlayScreen
from ship_tui.ui.turn_lines import decision_line, real_choice, turn_lines
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.commentary import Lines
from ship_tui.ui.widgets.drawn import Stack
from ship_tui.ui.widgets.stage import Stage
from ship_tui.ui.widgets.standings import Standings
from ship_tui.ui.widgets.turn_bar import TurnBar
from ship_tui.words import commentary
from ship_tui.words.numbers import chance


class TurnScreen(PlayScreen):
    BINDINGS = bindings({"r": "reroll", "h": "hint"})

    @property
    def turn(self) -> Turn:
        return self.game.state.turn

    def header(self) -> Widget:
        return TurnBar(self.table)

    def content(self) -> ComposeResult:
        yield Stack(Stage(self.table), Standings(self.table), id="play")
        yield self.commentary(self._lines)
        yield Buttons(self._buttons, *self.sources, note=self._sail_chance)

    def keys(self) -> list[Button]:
        settings, *rest = super().keys()
        turn = self.table.shown.turn
        rolling = not (self.real_dice or self.autopilot.on or turn.over or turn.sails)
        dice = [Button(_("Roll"), "roll", _("Space")), Button(_("Keep"), "keep_due", "6 5 4")]
        return [*(dice if rolling else []), settings, Button(_("Hint"), "hint", "h"), *rest]

    def changed(self) -> None:
        super().changed()
        table = self.table
        if self.app.preferences.odds or table.hinting or table.session.computer:
            # The move is shown first, and thought about afterwards.
            self.call_after_refresh(table.think)

    def go_on(self) -> None:
        if self._overrules_computer(Stand()):
            return
        self.table.attempt(lambda: self.game.play(Stand() if self.turn.choosing else Pass()))

    def action_stand(self) -> None:
        self.go_on()

    def action_pass_cup(self) -> None:
        self.go_on()

    def action_confirm(self) -> None:
        entry, state = self.table.entry, self.game.state
        if entry.faces and (decision := self.table.session.computer_choice()):
            if (held := decision.held_die(self.turn.cargo)) is not None:
                entry.picked = 1 - held
            if self._overrules_computer(entry.move(state)):
                entry.refuse()
                return
        super().action_confirm()

    def action_reroll(self) -> None:
        table = self.table
        if not self.real_dice:
            table.attempt(table.session.reroll)
        elif table.attempt(self.turn.check_choosing):
            table.say(lambda: _("Roll the cargo again, and type the new faces."))

    def action_face(self, face: int) -> None:
        turn = self.turn
        due = face in (turn.dice[place] for place in turn.due)
        if self.real_dice:
            self.type_face(face)
        elif self.autopilot.on:
            self.action_skip()
        elif face in turn.cargo and not due:
            # Of two equal dice, the held one is freed.
            self.action_pick(
                1 if turn.held == 1 and turn.cargo[1] == face else turn.cargo.index(face)
            )
        else:
            self.action_keep(face)

    def action_keep(self, face: int) -> None:
        if self.real_dice:
            self.table.say(lambda: _("Real dice go aboard by themselves."))
        else:
            self.table.attempt(lambda: self.game.play(Keep(face)))

    def action_keep_due(self) -> None:
        if self.turn.due:
            self.action_keep(self.turn.dice[self.turn.due[0]])
        else:
            self.table.say(lambda: _("No die can be kept just now."))

    def action_pick(self, die: int) -> None:
        """Hold or free a cargo die, or with real dice, pick the one to swap."""
        table = self.table
        if not self.real_dice:
            table.attempt(lambda: self.game.play(Hold(None if self.turn.held == die else die)))
        elif table.attempt(lambda: self.turn.hold(die)):
            table.entry.picked = die
            table.say(None)

    async def action_arrow(self, across: int, down: int) -> None:
        picking = self.real_dice and self.turn.choosing and self.turn.rule is Cargo.EITHER
        if picking and across and not self.focused:
            self.action_pick(int(across > 0))
        else:
            await super().action_arrow(across, down)

    def action_hint(self) -> None:
        table = self.table
        if self.turn.choosing:
            table.remark, table.hinting = None, True
            table.changed()
        else:
            table.say(lambda: _("Hints are for when you can stand or re-roll."))

    def _overrules_computer(self, move: Move) -> bool:
        """With real dice, a person throws for a computer, but may not choose for it."""
        state, decision = self.game.state, self.table.session.computer_choice()
        if decision is None:
            return False
        if isinstance(move, Reroll):
            obeyed = decision.reroll and move.held == decision.held_die(self.turn.cargo)
        else:
            obeyed = not decision.reroll
        if not obeyed:
            self.table.say(
                lambda: decision_line(state, decision) + " " + real_choice(state, decision)
            )
        return not obeyed

    def _lines(self) -> Lines:
        return turn_lines(self.table, self.typing_prompt)

    def _sail_chance(self) -> str:
        turn = self.table.shown.turn
        if turn.sails or turn.over or not self.app.preferences.odds or self.table.rolling:
            return ""
        return _("{chance} to set sail", chance=chance(sail_chance(turn)))

    def _buttons(self) -> list[Button]:
        turn, state = self.turn, self.game.state
        if self.autopilot.on:
            return [Button(_("Skip ahead"), "skip", _("Space"))]
        if self.table.rolling:
            return [Button(_("Roll"), "roll", _("Space"), primary=True)]
        if turn.over:
            name = commentary.next_player(state)
            label = _("Pass to {name}", name=name) if name else _("Pass and see the result")
            return [Button(label, "pass_cup", "Enter", primary=True)]
        stand = Button(_("Stand on {score}", score=turn.score), "stand", "Enter", primary=True)
        if self.real_dice:
            decision = self.table.current and self.table.current.decision
            may_stand = turn.choosing and not (decision and decision.reroll)
            return self.typing_buttons(stand if may_stand else None)
        if turn.choosing:
            return [stand, Button(_("Re-roll"), "reroll", "r", primary=True)]
        return [Button(commentary.keep_label(turn), "roll", _("Space"), primary=True)]
