"""The scores: during a game, at its end, or from the logbook."""

from textual import events
from textual.app import ComposeResult

from ship_tui.game import Phase, Setup
from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.text import wrap
from ship_tui.ui.palette import Palette
from ship_tui.ui.screens import routes
from ship_tui.ui.screens.base import BaseScreen, back_key, bindings
from ship_tui.ui.table import Table
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.drawn import Picture
from ship_tui.ui.widgets.regatta import Regatta
from ship_tui.ui.widgets.score_sheet import ScoreSheet
from ship_tui.words import commentary, rules


class ScoreboardScreen(BaseScreen):
    BINDINGS = bindings(
        {"r": "rematch", "n": "new_game", "v": "review", "c": "resume", "u": "undo"}
        | {"home": "scroll_rounds(-9999)", "end": "scroll_rounds(9999)"}
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table.game)
        self.table = table
        self._sheet = ScoreSheet(table.game)
        self._rules = Picture(self._paint_rules)

    @property
    def _over(self) -> bool:
        return self.table.game.state.phase is Phase.OVER

    @property
    def _in_play(self) -> bool:
        return self.table is self.app.table

    def game_setup(self) -> Setup:
        return self.table.game.setup

    def titles(self) -> tuple[str, str]:
        state = self.table.game.state
        if self._over:
            return _("Scoreboard"), _("Game over")
        return _("Scoreboard"), commentary.round_title(state) if state.round else _("Roll-off")

    def content(self) -> ComposeResult:
        self._fit(self.app.size.width, self.app.size.height)
        yield Regatta(self.table)
        yield self._sheet
        yield self._rules
        yield Buttons(self._buttons, centred=True)

    def keys(self) -> list[Button]:
        settings, *rest = super().keys()
        undo = [Button(_("Undo"), "undo", "u")] * (self._in_play and self.game_setup().real_dice)
        rounds = [Button(_("Rounds"), "scroll_rounds(-1)", "← →")] * (
            self.table.game.state.round > 4
        )
        return [*rounds, settings, *undo, *[back_key()] * self.is_overlay, *rest]

    def on_mount(self) -> None:
        self.focus_on(self._sheet)

    def on_resize(self, event: events.Resize) -> None:
        self._fit(*event.size)

    async def action_enter(self) -> None:
        if not await self.press_focused() and not self._over:
            self.action_resume()

    def action_scroll_rounds(self, step: int) -> None:
        self._sheet.turn_rounds(step)

    def action_rematch(self) -> None:
        if self._over:
            self.app.start(self.game_setup())

    def action_new_game(self) -> None:
        self.app.show_setup()

    def action_review(self) -> None:
        if self._over:
            self.open(routes.review(self.table.game))

    def action_resume(self) -> None:
        if self._in_play:
            self.action_back()
        elif not self._over:
            self.app.sit(self.table.session)

    def action_undo(self) -> None:
        table = self.table
        if self._in_play and not table.attempt(table.game.undo) and table.remark:
            self.app.notices.post(table.remark)

    def _buttons(self) -> list[Button]:
        new_game = Button(_("New game"), "new_game", "n")
        if not self._over:
            return [Button(_("Continue"), "resume", "Enter", primary=True), new_game]
        rematch = Button(_("Rematch"), "rematch", "r", primary=True)
        return [rematch, new_game, Button(_("Review"), "review", "v")]

    def _rule_lines(self, width: int) -> list[str]:
        setup = self.game_setup()
        text = rules.summary(setup.rules, setup.real_dice)
        legend = " · ★ " + _("took the pot") if setup.rules.for_pot else ""
        return wrap(text + legend, width - 2)

    def _paint_rules(self, canvas: Canvas, palette: Palette) -> None:
        lines = self._rule_lines(canvas.width)
        for y, line in enumerate(lines, max(canvas.height - len(lines), 0)):
            canvas.write(0, y, line, palette.dim, align="centre")

    def _fit(self, width: int, height: int) -> None:
        """The scores take the rows that they need, and the picture gets the rest."""
        compact = self.has_class("compact")
        rule_rows = len(self._rule_lines(width)) + (not compact)
        free = height - rule_rows - (3 if compact else 5)
        picture = (2 if compact else 7) if self._over else 1
        self._rules.styles.height = rule_rows
        self._sheet.styles.height = max(min(self._sheet.count() + 1, free - picture), 1)
