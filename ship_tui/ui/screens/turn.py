"""A turn: roll, keep, and stand or re-roll."""

from textual import events, on
from textual.actions import SkipAction
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Button

from ship_tui.analysis.sailing import sail_chance
from ship_tui.game import Cargo, Declare, Hold, Keep, Pass, Stand, Turn
from ship_tui.game.turn import BEST_CARGO, SCORES
from ship_tui.i18n import _
from ship_tui.ui.models.lines import Lines, turn_lines
from ship_tui.ui.models.services import Services
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.screens.base import letters
from ship_tui.ui.screens.play import PlayScreen
from ship_tui.ui.widgets.bars import Shortcut
from ship_tui.ui.widgets.box import Box
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.felt import CargoClicked, DieClicked
from ship_tui.ui.widgets.picture import Picture
from ship_tui.ui.widgets.stage import Stage
from ship_tui.ui.widgets.standings import Standings
from ship_tui.ui.widgets.turn_bar import TurnBar
from ship_tui.words import commentary
from ship_tui.words.numbers import chance

_SCORE_BUTTONS = {f"score-{score}": score for score in SCORES}


class TurnScreen(PlayScreen):
    BINDINGS = [
        Binding("left", "swap(0)", priority=True),
        Binding("right", "swap(1)", priority=True),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
        *letters(r="reroll", h="hint"),
    ]
    BUTTONS: tuple[str, ...] = ("go", "stand", "reroll")

    def __init__(self, services: Services, shown: ShownGame) -> None:
        super().__init__(services, shown)
        if self.real_dice:
            self.BUTTONS = (*_SCORE_BUTTONS, *self.BUTTONS, "switch")

    @property
    def turn(self) -> Turn:
        return self.game.state.turn

    def header(self) -> Picture:
        return TurnBar(self.shown)

    def picture(self) -> Widget:
        for n, id in enumerate(_SCORE_BUTTONS if self.real_dice else ()):
            self.buttons.buttons[id].add_class("score", "odd" if n % 2 else "even")
        return Box(Stage(self.shown), Standings(self.shown), id="play")

    def lines(self) -> Lines:
        return turn_lines(self.shown)

    def offers(self) -> list[Offer]:
        state, analysis = self.shown.state, self.shown.analyst.of(self.shown.state)
        turn = state.turn
        if self.autopilot.on:
            return [Offer("go", _("Skip ahead"), _("Space"))]
        if turn.over:
            name = commentary.next_player(state)
            label = _("Pass to {name}", name=name) if name else _("Pass and see the result")
            return [Offer("go", label, "Enter", primary=True)]
        stand = Offer("stand", _("Stand on {score}", score=turn.score), "Enter", primary=True)
        if self.real_dice and not turn.rolls:
            if self.shown.by_scores:
                scores = [Offer(id, str(score)) for id, score in _SCORE_BUTTONS.items()]
                return [*scores, Offer("switch", "↻ " + _("Faces"))]
            return [*self.typing_offers(), Offer("switch", "↻ " + _("Score"))]
        if self.real_dice:
            must_reroll = analysis and analysis.decision and analysis.decision.reroll
            return self.typing_offers(stand if turn.choosing and not must_reroll else None)
        if turn.score == BEST_CARGO:
            return [stand]
        if turn.choosing:
            return [stand, Offer("reroll", _("Re-roll"), "r", primary=True)]
        return [Offer("go", commentary.keep_label(turn), _("Space"), primary=True)]

    def note(self) -> str:
        turn = self.shown.state.turn
        if self.real_dice and not turn.rolls:
            return ""
        if turn.sails or turn.over or not self.preferences.odds or self.shown.rolling:
            return ""
        return _("{chance} chance to sail", chance=chance(sail_chance(turn)))

    def shortcuts(self) -> list[Shortcut]:
        settings, *rest = super().shortcuts()
        always, turn = [settings, Shortcut("h", _("Hint"), "hint"), *rest], self.shown.state.turn
        if self.shown.session.can_undo and not self.real_dice:
            return [Shortcut("u", _("Undo"), "undo"), *always]
        if self.real_dice or self.autopilot.on or turn.over or turn.sails:
            return always
        roll = Shortcut(_("Space"), _("Roll"), "roll")
        return [roll, Shortcut("6 5 4", _("Keep"), "keep_due"), *always]

    def show(self) -> None:
        super().show()
        # The move is shown first, and thought about afterwards.
        self.call_after_refresh(self.shown.think)

    def go_on(self) -> None:
        self.shown.play(Stand() if self.turn.choosing else Pass())

    def intercepts_key(self, event: events.Key) -> bool:
        self.shown.stir()
        return super().intercepts_key(event)

    def intercepts_click(self, widget: Widget) -> bool:
        self.shown.stir()
        return super().intercepts_click(widget)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.shown.stir()

    def on_screen_suspend(self) -> None:
        self.shown.breeze.stop()

    def on_cup_clicked(self) -> None:
        self.action_roll()

    def on_die_clicked(self, event: DieClicked) -> None:
        self._keep(event.face)

    def on_cargo_clicked(self, event: CargoClicked) -> None:
        self._pick(event.die)

    def on_standings_clicked(self) -> None:
        self.action_scores()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id in _SCORE_BUTTONS:
            self.shown.play(Declare(_SCORE_BUTTONS[event.button.id]))
        elif event.button.id == "switch":
            self.shown.switch_buttons()

    @on(Button.Pressed, "#go")
    def _do_the_only_thing(self) -> None:
        if self.turn.over and not self.autopilot.on:
            self.go_on()
        else:
            self.action_roll()

    @on(Button.Pressed, "#reroll")
    def action_reroll(self) -> None:
        shown = self.shown
        if not self.real_dice:
            shown.attempt(shown.session.reroll)
        elif shown.attempt(self.turn.check_choosing):
            shown.say(lambda: _("Roll the cargo again, and type the new faces."))

    def action_face(self, face: int) -> None:
        turn = self.turn
        due = [turn.dice[place] for place in turn.due]
        if self.real_dice:
            self.shown.type_face(face)
        elif face in turn.cargo and (turn.rule is Cargo.EITHER or face not in due):
            # Of two equal dice, the held one is freed.
            self._pick(1 if turn.held == 1 and turn.cargo[1] == face else turn.cargo.index(face))
        else:
            self._keep(face)

    def action_keep_due(self) -> None:
        if self.turn.due:
            self._keep(self.turn.dice[self.turn.due[0]])
        else:
            self.shown.say(lambda: _("No die can be kept just now."))

    def action_swap(self, die: int) -> None:
        picking = self.real_dice and self.turn.choosing and self.turn.rule is Cargo.EITHER
        if self.focused or not picking:
            raise SkipAction
        self._pick(die)

    def action_hint(self) -> None:
        self.shown.hint()

    def _keep(self, face: int) -> None:
        if self.autopilot.on:
            self.autopilot.skip()
        elif self.real_dice:
            self.shown.say(lambda: _("Real dice go aboard by themselves."))
        else:
            self.shown.play(Keep(face))

    def _pick(self, die: int) -> None:
        """Hold or free a cargo die, or with real dice, pick the one to swap."""
        if self.autopilot.on:
            self.autopilot.skip()
        elif self.real_dice:
            self.shown.pick_for_swap(die)
        else:
            self.shown.play(Hold(None if self.turn.held == die else die))
