"""A turn: roll, keep, and stand or re-roll."""

from dataclasses import replace

from textual import events
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from ship_tui.analysis.sailing import sail_chance
from ship_tui.analysis.stakes import standing_loses
from ship_tui.application.next_step import Step, next_step, rolls_next
from ship_tui.game import Cargo, Declare, EndNow, Hold, Keep, Later, PassTo, Turn
from ship_tui.game.correction import check_any
from ship_tui.game.turn import BEST_CARGO
from ship_tui.i18n import N_, _
from ship_tui.text import commentary
from ship_tui.text import table_commands as table
from ship_tui.text.device import by_touch
from ship_tui.text.numbers import chance
from ship_tui.ui.models.lines import turn_lines
from ship_tui.ui.screens.play import ALWAYS, CONFIRM, KEYPAD, REROLL, ROLL, PlayScreen
from ship_tui.ui.widgets.commands import (
    CORRECT,
    ONCE,
    SCORE_PAD,
    SETTINGS,
    Command,
    available,
    undoing,
)
from ship_tui.ui.widgets.commentary import Commentary
from ship_tui.ui.widgets.stage import Stage
from ship_tui.ui.widgets.standings import Standings
from ship_tui.ui.widgets.turn_bar import TurnBar

LATER = Command(table.LATER.key, "later", table.LATER.label, group=ONCE)
HINT = Command("h", "hint", N_("Hint"))
KEEP = Command("", "keep_due", N_("Keep"), key_display="6 5 4", keys_only=True)
PASS_ONLY = replace(CONFIRM, description=N_("Pass the cup"), keys_only=True)
RESULT = Command("e", "result", N_("See the result"), group=ONCE)
SWITCH = Command("", "switch", id="switch")
# While there is only one thing to do, it is done on one wide button.
GO, PASS, STAND = replace(ROLL, id="go"), replace(CONFIRM, id="go"), replace(CONFIRM, id="stand")


class TurnScreen(PlayScreen):
    BINDINGS = [
        *(REROLL, HINT, LATER, CORRECT, RESULT),
        Binding("left", "swap(0)", priority=True),
        Binding("right", "swap(1)", priority=True),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    @property
    def turn(self) -> Turn:
        return self.game.state.turn

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != RESULT.action or self.model.state.sure_winner is not None

    @property
    def _offers_the_result(self) -> bool:
        decided = self.check_action(RESULT.action, ())
        return decided and not (self.model.rolling or self.session.why_not(EndNow()))

    def compose(self) -> ComposeResult:
        scores = SCORE_PAD if self.real_dice else ()
        typing = (CONFIRM, *scores, SWITCH) if self.real_dice else ()
        with self.page(header=TurnBar(self.model)):
            yield Horizontal(Stage(self.model), Standings(self.model))
            yield Commentary(self.model, turn_lines)
            yield self.button_row(*typing, GO, STAND, REROLL, RESULT)
        self.buttons.stripe(scores)

    def show(self) -> None:
        result = available({RESULT: not self.real_dice and self._offers_the_result})
        self.buttons.offer(*self._choices(), *result, note=self._note())
        self.key_bar.offer(*self._keys(), *ALWAYS)
        super().show()
        # The move is shown first, and thought about afterwards.
        self.call_after_refresh(self.model.analyse)

    def _choices(self) -> list[Command]:
        state, decision = self.model.state, self.model.decision
        turn = state.turn
        if self.session.computer.waits:
            return [GO.saying(_("Play on")).keyed("Enter")]
        if self.computer_timer.on:
            return [replace(GO, primary=False).saying(_("Skip ahead"))]
        stand = STAND.saying(_("Stand on {score}", score=turn.score))
        if standing_loses(state):
            stand = replace(STAND, primary=False).saying(_("Stand on {n} and lose", n=turn.score))
        match next_step(state, self.model.by_scores):
            case Step.PASS if (player := rolls_next(state)) is not None:
                return [GO.saying(commentary.roll_label(state, player))]
            case Step.PASS:
                return [PASS.saying(_("Pass to {name}", name=commentary.next_player(state)))]
            case Step.RESULT:
                return [PASS.saying(_("Pass and see the result"))]
            case Step.SCORE:
                return [*SCORE_PAD, SWITCH.saying("↻ " + _("Faces"))]
            case Step.FACES:
                switch = available({SWITCH.saying("↻ " + _("Score")): not turn.rolls})
                return [*KEYPAD, CONFIRM, *switch]
            case Step.CHOOSE if self.real_dice:
                rolls_on = (decision and decision.reroll) or self.model.entry.text
                return [*KEYPAD, CONFIRM if rolls_on else stand]
            case Step.CHOOSE:
                return [stand] if turn.score == BEST_CARGO else [stand, REROLL]
        return [GO.saying(commentary.keep_label(turn))]

    def _note(self) -> str:
        turn = self.model.state.turn
        if self.real_dice and not turn.rolls:
            return ""
        if turn.sails or turn.over or not self.preferences.odds or self.model.rolling:
            return ""
        return _("{chance} chance to sail", chance=chance(sail_chance(turn)))

    def _keys(self) -> list[Command]:
        """Return the keys that can act now, the least needed first."""
        state, session = self.model.state, self.session
        turn, undo = state.turn, session.can_undo
        rolls = not (self.real_dice or undo or self.computer_timer.on or turn.over or turn.sails)
        result = self.real_dice and self._offers_the_result
        offered = {
            ROLL: rolls and not by_touch(),
            KEEP: rolls and turn.due,
            PASS_ONLY: rolls_next(state) is not None and not self.computer_timer.on,
            # On a phone it is on the Table, to leave room for a thumb.
            SETTINGS: not by_touch(),
            HINT: turn.choosing,
            # After a turn it is for the next player, but would seem to be for this one.
            LATER: not (self.turn.rolls or session.why_not(Later()) or (result and by_touch())),
            RESULT.saying(_("Result")): result,
            CORRECT: self.real_dice and state.latest,
        }
        return [*available(offered), *undoing(undo, session.can_redo)]

    def intercepts(self, event: events.Event) -> bool:
        self.model.keep_moving()
        if isinstance(event, events.MouseDown) and self.model.by_the_sheet and not self.too_small:
            # The click is for the boats as they are now, which may be the round's that has ended.
            under = self.get_widget_at(*event.screen_offset)[0]
            if isinstance(under, Stage) and under.action_at(event.screen_offset):
                return False
        return super().intercepts(event)

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.model.read_earlier_games()
            self.model.keep_moving()

    def on_screen_suspend(self) -> None:
        self.model.idle.stop()

    def action_declare(self, score: int) -> None:
        self.model.play(Declare(score))

    def action_result(self) -> None:
        self.model.attempt(lambda: self.session.change_table(EndNow()))

    def action_later(self) -> None:
        self.model.attempt(lambda: self.session.change_table(Later()))

    def action_pass_to(self, player: int) -> None:
        self.model.reveal()
        if player != self.turn.player:
            self.model.attempt(lambda: self.session.change_table(PassTo(player)))

    def action_correct(self, turn: tuple[int, int] | None = None) -> None:
        if self.model.attempt(lambda: check_any(self.game.state)):
            from ship_tui.ui.screens.correct import CorrectScreen

            self.app.push_screen(CorrectScreen(self.context, self.model, turn))

    def action_switch(self) -> None:
        self.model.switch_buttons()

    def action_reroll(self) -> None:
        model = self.model
        if not self.real_dice:
            if not self.turn.choosing or model.was_meant():
                model.attempt(lambda: self.session.reroll(self.turn.held))
        elif model.attempt(self.session.check_reroll):
            model.say(lambda: _("Roll the cargo again, and type the new faces."))

    def action_digit(self, face: int) -> None:
        turn = self.turn
        due = [turn.dice[place] for place in turn.due]
        if self.real_dice:
            super().action_digit(face)
        elif face in turn.cargo and (turn.rule is Cargo.EITHER or face not in due):
            # Of two equal dice, the held one is freed.
            self.action_pick(
                1 if turn.held == 1 and turn.cargo[1] == face else turn.cargo.index(face)
            )
        else:
            self.action_keep(face)

    def action_keep_due(self) -> None:
        if self.turn.due:
            self.action_keep(self.turn.dice[self.turn.due[0]])
        else:
            self.model.say(lambda: _("No die can be kept just now."))

    def action_swap(self, die: int) -> None:
        picking = self.real_dice and self.turn.choosing and self.turn.rule is Cargo.EITHER
        if self.focused or not picking:
            raise SkipAction
        self.action_pick(die)

    def action_hint(self) -> None:
        self.model.hint()

    def action_keep(self, face: int) -> None:
        if self.computer_timer.on:
            self.computer_timer.skip()
        elif self.real_dice:
            self.model.say(lambda: _("Real dice go aboard by themselves."))
        else:
            self.model.play(Keep(face))

    def action_pick(self, die: int) -> None:
        """Hold or free a cargo die, or with real dice, pick the one to swap."""
        if self.computer_timer.on:
            self.computer_timer.skip()
        elif self.real_dice:
            self.model.pick_for_swap(die)
        else:
            self.model.play(Hold(None if self.turn.held == die else die))
