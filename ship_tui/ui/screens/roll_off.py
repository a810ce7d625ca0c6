"""The roll-off: who goes first."""

from textual.app import ComposeResult

from ship_tui.game import Begin
from ship_tui.i18n import _
from ship_tui.ui.screens.base import bindings
from ship_tui.ui.screens.play import PlayScreen
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.commentary import Lines
from ship_tui.ui.widgets.roll_off_board import RollOffBoard
from ship_tui.words import problems
from ship_tui.words.commentary import names, sentences
from ship_tui.words.rules import summary


class RollOffScreen(PlayScreen):
    BINDINGS = bindings({"a": "roll_all", "r": "explain", "h": "help"})

    def titles(self) -> tuple[str, str]:
        return _("Roll-off"), summary(self.game.setup.rules, self.real_dice)

    def content(self) -> ComposeResult:
        yield RollOffBoard(self.table)
        yield self.commentary(self._lines)
        yield Buttons(self._buttons, *self.sources)

    def keys(self) -> list[Button]:
        return [Button(_("Back"), "leave", "Esc"), *super().keys()]

    def go_on(self) -> None:
        self.table.attempt(lambda: self.game.play(Begin()))

    def action_explain(self) -> None:
        self.table.attempt(self.game.state.check_playing)

    def action_begin(self) -> None:
        self.go_on()

    def action_roll_all(self) -> None:
        table, before = self.table, self.game.state
        self.action_roll()
        if self.game.state is before:
            return
        while not self.game.state.roll_off.settled and table.attempt(table.session.roll):
            pass
        # Everyone's dice tumble together.
        table.motion.before = before

    def action_back(self) -> None:
        if self.table.entry.faces or self.focused or self.real_dice or self.app.notices.text:
            super().action_back()
        else:
            self.action_leave()

    def action_leave(self) -> None:
        session = self.table.session
        if not self.game.moves and not session.fault:
            with self.app.notices.reporting(problems.not_changed):
                session.page.discard()
        self.app.show_setup()

    def _buttons(self) -> list[Button]:
        if self.table.shown.roll_off.settled:
            return [Button(_("Begin"), "begin", "Enter", primary=True)]
        if self.real_dice:
            return self.typing_buttons()
        return [
            Button(_("Roll"), "roll", _("Space"), primary=True),
            Button(_("Roll all"), "roll_all", "a"),
        ]

    def _lines(self) -> Lines:
        state = self.table.shown
        roll_off = state.roll_off
        if self.table.rolling:
            return Lines(_("Rolling…"))
        happened = _("Everyone rolls two dice. The highest sum goes first.")
        if self.game.moves and (last := self.game.states[-2].roll_off.roller) is not None:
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
                happened = sentences(happened, _("Arrows show ties that were rolled again."))
            return Lines(happened, order, _("Press Enter to begin."))
        needed = _("{name} to roll.", name=state.name(roll_off.roller))
        if roll_off.tied(roll_off.roller):
            needed = (
                _("{names} are tied, and roll again.", names=names(state, roll_off.contest))
                + " "
                + needed
            )
        if self.real_dice:
            return Lines(happened, needed, self.typing_prompt())
        return Lines(happened, needed, _("Press Space to roll, or a to roll for everyone."))
