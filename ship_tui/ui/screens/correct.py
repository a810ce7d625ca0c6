"""Correcting a score: choose it on the sheet, and type the right one."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.geometry import Size
from textual.widgets import DataTable, Input

from ship_tui.game import IllegalMove
from ship_tui.game.errors import InTheWay
from ship_tui.i18n import N_, _
from ship_tui.text import refusals, undo
from ship_tui.text.device import by_touch, with_keys
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.screens.base import LEAST_PICTURE, BaseScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, ONCE, SCORE_PAD, UNDO, Command
from ship_tui.ui.widgets.fleet_picture import FleetPicture
from ship_tui.ui.widgets.score_sheet import ScoreSheet
from ship_tui.ui.widgets.text_field import TextField

OK = Command("enter", "answer", N_("OK"), keys_only=True)
CHOOSE = Command("", "move(0, -1)", N_("Choose"), key_display="← ↑ → ↓", keys_only=True)
# The rows of the question, the field and the answer, as in correct.tcss.
_FORM, _SLIM_FORM, _TOUCH_FORM = 5, 6, 4


class ScoreField(TextField):
    BINDINGS = [Command("enter", "submit", group=ONCE)]


class CorrectScreen(BaseScreen[None]):
    CSS_PATH = "correct.tcss"
    AUTO_FOCUS = "#score"
    BINDINGS = [
        OK,
        Binding("up", "move(-1, 0)", priority=True),
        Binding("down", "move(1, 0)", priority=True),
        Binding("left", "move(0, -1)", priority=True),
        Binding("right", "move(0, 1)", priority=True),
    ]

    def __init__(
        self, context: AppContext, model: GameViewModel, turn: tuple[int, int] | None
    ) -> None:
        """`turn` is the round and player to select. The default is the latest turn."""
        super().__init__(context)
        self._model, self._turn = model, turn
        self._problem, self._in_the_way = "", False

    def compose(self) -> ComposeResult:
        self.title = _("Correct a score")
        self._sheet, self._field = (
            ScoreSheet(self._model, chosen=self._turn),
            ScoreField(id="score"),
        )
        self._sheet.can_focus = False
        # On a phone, the field would only raise a keyboard over the buttons.
        self._field.can_focus = not by_touch()
        self._question, self._line = TextLine(id="question"), TextLine(id="answer")
        self._pad = ButtonRow(*SCORE_PAD)
        self._pad.stripe(SCORE_PAD)
        with self.page(CHOOSE, OK, BACK.saying(_("Cancel"))):
            yield from (FleetPicture(self._model, racing=True), self._sheet, self._question)
            yield from (Center(self._field), self._line, self._pad)

    def show(self) -> None:
        super().show()
        if self.too_small:
            return
        state, rows = self._model.game.state, self.rows_above(self._pad) - LEAST_PICTURE
        rows -= _TOUCH_FORM if by_touch() else _SLIM_FORM if self.slim else _FORM
        self._sheet.show(state, Size(self.app.size.width, rows))
        try:
            question = undo.what_should_it_be(state, *self._chosen)
        except IllegalMove as error:
            question = refusals.refusal(error, state)
        self._question.show(question)
        how = with_keys(_("Type the right score, and press Enter."), _("Tap the right score."))
        self._line.show(how, self._problem)

    def intercepts(self, event: events.Event) -> bool:
        if self._in_the_way and isinstance(event, events.Key) and event.key == UNDO.key:
            # The refusal suggested this key.
            self.close()
            self._model.attempt(self._model.session.undo)
            return True
        return super().intercepts(event)

    @on(DataTable.CellHighlighted)
    @on(Input.Changed)
    def _clear_problem(self) -> None:
        self._problem, self._in_the_way = "", False
        self.show()

    def action_move(self, down: int, across: int) -> None:
        sheet = self._sheet
        sheet.move_cursor(row=sheet.cursor_row + down, column=sheet.cursor_column + across)

    @on(Input.Submitted)
    def action_answer(self) -> None:
        self.action_declare(self._field.value)

    def action_declare(self, score: int | str) -> None:
        model = self._model
        model.attempt(lambda: model.session.correct(*self._chosen, str(score)))
        if not model.refused:
            self.close()
            return
        state = model.game.state
        self._problem = refusals.correction_refusal(model.refused, state, refusals.undo_key())
        self._in_the_way = isinstance(model.refused, InTheWay)
        model.say(None)
        self._field.select_all()
        self.show()

    @property
    def _chosen(self) -> tuple[int, int]:
        return self._sheet.chosen or (0, 0)
